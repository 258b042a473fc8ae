"""How the checker reads AMD's compressed bundles, on ELF files that the test writes."""

import runpy
import struct
import zlib

import pytest

from imagesmith.render.gpu import CHECKER_INPUT

[SCRIPT] = CHECKER_INPUT.values()
checker = runpy.run_path(str(SCRIPT.source))


def bundle(*targets):
    ids = [b"host-x86_64-unknown-linux-gnu-", *(b"hipv4-amdgcn-amd-amdhsa--" + each for each in targets)]
    entries = b"".join(struct.pack("<QQQ", 0x61, 0, len(each)) + each for each in ids)
    return b"__CLANG_OFFLOAD_BUNDLE__" + struct.pack("<Q", len(ids)) + entries


def compressed(content, version, header_size):
    return (b"CCOB" + struct.pack("<HH", version, 0)).ljust(header_size, b"\1") + zlib.compress(content)


def library(fatbin):
    names = b"\0.hip_fatbin\0"
    header = b"\x7fELF\2\1".ljust(40, b"\0") + struct.pack("<Q12xHH", 64, 3, 1)
    sections = [(0, 0, 0, 0), (0, 3, 256, len(names)), (1, 1, 256 + len(names), len(fatbin))]
    return header + b"".join(struct.pack("<II16xQQ24x", *each) for each in sections) + names + fatbin


@pytest.mark.parametrize(
    ("fatbin", "complaint"),
    [
        (bundle(b"gfx908") + bundle(b"gfx90a:sramecc+"), ""),
        (compressed(bundle(b"gfx90a"), 1, 20), ""),
        (compressed(bundle(b"gfx90a:xnack-"), 2, 24), ""),
        (compressed(bundle(b"gfx90a:xnack+", b"gfx942"), 3, 32), "it has gfx90a:xnack+, gfx942"),
        (compressed(bundle(b"gfx90a"), 4, 40), "cannot be read"),
    ],
    ids=["two bundles", "version 1", "version 2", "another feature", "a later version"],
)
def test_bundles(tmp_path, fatbin, complaint):
    (tmp_path / "libk.so").write_bytes(library(fatbin))
    [binary] = checker["binaries"](str(tmp_path))
    said = checker["complaint_about"](binary, [checker["Card"].parse("gfx90a:xnack-=gfx90a")])
    assert (bool(said), complaint in said) == (bool(complaint), True), said
