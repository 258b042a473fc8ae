"""Fails if a library or program that the steps added has no code for one of the cards.

It runs inside a build, on the Python that install-gpu-reader fetched. `list` notes the files with GPU code
from before the steps, and `check` reads those that are new or changed since.
"""

import argparse
import json
import mmap
import os
import re
import struct
import subprocess
import sys
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

READER = "/run/imagesmith/reader"
CUOBJDUMP = [f"{READER}/lib/ld.so", "--library-path", f"{READER}/lib", f"{READER}/bin/cuobjdump"]
NOT_OF_THE_IMAGE = {"/proc", "/sys", "/dev", "/run/imagesmith"}
NEVER_BINARY = (".py", ".pyc", ".pyi", ".h", ".hpp", ".cuh")

ELF_MAGIC = b"\x7fELF\x02\x01"  # 64 bits and little-endian, as on every host that has a GPU runtime.
ARCHIVE_MAGIC = b"!<arch>\n"
NOBITS = 8
CUDA_SECTIONS = (".nv_fatbin", "__nv_relfatbin")
HIP_SECTION = ".hip_fatbin"
BUNDLE_MAGIC = "__CLANG_OFFLOAD_BUNDLE__"
BUNDLE = re.compile(BUNDLE_MAGIC.encode() + rb"|CCOB[\x01-\x09]\x00[\x00\x01]\x00")
COMPRESSED_HEADER_SIZES = {1: 20, 2: 24, 3: 32}
AMD_TARGET = re.compile(r"-amd-amdhsa-.*?-?(gfx.+|amdgcnspirv)$")
CUOBJDUMP_LINE = re.compile(r"(ELF|PTX) file .*\.sm_(\w+)\.(?:cubin|ptx)$")


class Unreadable(Exception):
    """A file holds GPU code, and it cannot be told for which cards."""


class Section(NamedTuple):
    name: str
    start: int
    end: int


class Card(NamedTuple):
    name: str
    accepted: list[str]
    """The names of the code that runs on it."""

    @classmethod
    def parse(cls, text: str) -> "Card":
        name, _, accepted = text.partition("=")
        return cls(name, accepted.split(","))

    def runs(self, code: str) -> bool:
        processor, *features = code.split(":")
        # AMD's code may need a feature on, such as xnack+, that the card has off.
        settings = {*features, *self.name.split(":")[1:]}
        contradict = len({setting.rstrip("+-") for setting in settings}) < len(settings)
        return processor in self.accepted and not contradict


class Binary(NamedTuple):
    """A file with GPU code."""

    path: str
    sections: list[Section]
    identity: str
    """Its size, and a checksum of its start, which has the build ID. Times do not survive a layer."""


def binaries(folder: str = "/") -> Iterator[Binary]:
    pending = [folder]
    while pending:
        with os.scandir(pending.pop()) as entries:
            for entry in entries:
                if entry.path in NOT_OF_THE_IMAGE or entry.is_symlink():
                    continue
                if entry.is_dir():
                    pending.append(entry.path)
                elif entry.is_file() and not entry.name.endswith(NEVER_BINARY):
                    binary = as_binary(entry.path)
                    if binary:
                        yield binary


def as_binary(path: str) -> Binary | None:
    with Path(path).open("rb", buffering=0) as file:
        if not file.read(8).startswith((ELF_MAGIC, ARCHIVE_MAGIC)):
            return None
        with mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
            try:
                sections = [section for start in objects_in(data) for section in gpu_sections(data, start)]
            except (struct.error, ValueError, IndexError, OverflowError):
                return None  # It is cut short or only looks like one, so nothing can load it.
            if not sections:
                return None
            return Binary(path, sections, f"{len(data)} {zlib.crc32(data[: 1 << 20])}")


def objects_in(data: mmap.mmap) -> Iterator[int]:
    """Yields where each ELF object starts: at 0, or at the members of a static library."""
    if data[:6] == ELF_MAGIC:
        yield 0
        return
    header = len(ARCHIVE_MAGIC)
    while header + 60 <= len(data):
        start, size = header + 60, abs(int(data[header + 48 : header + 58]))
        if data[start : start + 6] == ELF_MAGIC:
            yield start
        header = start + size + size % 2


def gpu_sections(data: mmap.mmap, start: int) -> Iterator[Section]:
    (table,) = struct.unpack_from("<Q", data, start + 40)
    count, names_index = struct.unpack_from("<HH", data, start + 60)
    if not table:
        return
    # Numbers that are too large for the file's header are in the first section's.
    large_count, large_index = struct.unpack_from("<QI", data, start + table + 32)
    if names_index == 0xFFFF:
        names_index = large_index
    rows = data[start + table : start + table + 64 * (count or large_count)]
    headers = list(struct.iter_unpack("<II16xQQ24x", rows))
    names = start + headers[names_index][2]
    for name_offset, kind, offset, size in headers:
        name = data[names + name_offset : data.find(b"\0", names + name_offset)].decode(errors="replace")
        is_gpu_code = name in (*CUDA_SECTIONS, HIP_SECTION) or name.startswith(BUNDLE_MAGIC)
        if is_gpu_code and size and kind != NOBITS:
            yield Section(name, start + offset, start + offset + size)


def code_in(binary: Binary) -> Iterator[str]:
    """Yields names such as sm_80, compute_90 and gfx90a:xnack+, some of them many times."""
    if any(section.name in CUDA_SECTIONS for section in binary.sections):
        yield from nvidia_code(binary.path)
    for section in binary.sections:
        for bundle_id in bundle_ids(binary.path, section):
            target = AMD_TARGET.search(bundle_id)
            if target:
                yield target[1]


def nvidia_code(path: str) -> Iterator[str]:
    command = [*CUOBJDUMP, "--all-fatbin", "--list-elf", "--list-ptx", path]
    line = ""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace", env={}
    ) as cuobjdump:
        assert cuobjdump.stdout
        for line in cuobjdump.stdout:
            listed = CUOBJDUMP_LINE.match(line)
            if listed:
                kind = "sm" if listed[1] == "ELF" else "compute"
                yield f"{kind}_{listed[2]}"
    if cuobjdump.returncode:
        raise Unreadable(line.strip() or f"cuobjdump ended with {cuobjdump.returncode}")


def bundle_ids(path: str, section: Section) -> Iterator[str]:
    """Yields the IDs of clang's offload bundles, such as hipv4-amdgcn-amd-amdhsa--gfx90a."""
    if section.name.startswith(BUNDLE_MAGIC):
        # An object with relocatable device code has a section for each target.
        yield section.name
    if section.name != HIP_SECTION:
        return
    with Path(path).open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        position = section.start
        while found := BUNDLE.search(data, position, section.end):
            position = found.end()
            # A compressed bundle yields nothing until its first block is whole.
            bundle = data[found.start() : found.start() + (1 << 18)]
            try:
                yield from ids_in_header(decompressed(bundle))
            except Exception as error:  # Each decompressor has an error of its own.
                raise Unreadable(f"its offload bundle is damaged or of a new kind: {error!r}") from error


def decompressed(bundle: bytes) -> bytes:
    """Returns the start of a bundle, which lists what it holds."""
    if not bundle.startswith(b"CCOB"):
        return bundle
    version, method = struct.unpack_from("<HH", bundle, 4)
    payload = bundle[COMPRESSED_HEADER_SIZES[version] :]
    if method == 0:
        return zlib.decompressobj().decompress(payload, 1 << 16)
    from compression import zstd  # type: ignore[import-not-found]  # It came with Python 3.14.

    return bytes(zstd.ZstdDecompressor().decompress(payload, 1 << 16))


def ids_in_header(bundle: bytes) -> Iterator[str]:
    (count,) = struct.unpack_from("<Q", bundle, len(BUNDLE_MAGIC))
    position = len(BUNDLE_MAGIC) + 8
    for _ in range(count):
        (length,) = struct.unpack_from("<16xQ", bundle, position)
        position += 24 + length
        yield bundle[position - length : position].decode()


def complaint_about(binary: Binary, cards: list[Card]) -> str:
    """Returns why the file breaks the contract, or nothing. Reading stops once every card is served."""
    found: dict[str, None] = {}
    missing = cards
    try:
        for code in code_in(binary):
            found[code] = None
            missing = [card for card in missing if not card.runs(code)]
            if not missing:
                return ""
    except Unreadable as error:
        return f"the GPU code in {binary.path} cannot be read: {error}"
    if not found:
        return ""  # It has only input for link-time optimisation, which is made for no card yet.
    names = ", ".join(card.name for card in missing)
    return f"{binary.path} has no code that runs on {names}; it has {', '.join(found)}"


def is_exempt(path: str, patterns: list[str]) -> bool:
    """A pattern names a file or a folder above it: from the root if it starts with /, else at any depth."""
    for written in patterns:
        pattern = written.rstrip("/")
        if not written.startswith("/"):
            pattern = f"*/{pattern}"
        if fnmatchcase(path, pattern) or fnmatchcase(path, f"{pattern}/*"):
            return True
    return False


def is_of_vendor(path: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(Path(path).name, pattern) for pattern in patterns)


def check(options: argparse.Namespace) -> int:
    before = json.loads(options.baseline.read_text())
    added = sorted(binary for binary in binaries() if before.get(binary.path) != binary.identity)
    bound = []
    for binary in added:
        if is_exempt(binary.path, options.exempt) or is_of_vendor(binary.path, options.vendor.split(",")):
            say(f"exempt: {binary.path}")
        else:
            bound.append(binary)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        complaints = list(filter(None, pool.map(lambda binary: complaint_about(binary, options.card), bound)))
    for complaint in complaints:
        say(f"imagesmith: {complaint}")
    say(f"{len(bound) - len(complaints)} of {len(bound)} files with GPU code run on every card")
    options.output.write_text(json.dumps([binary.path for binary in bound]))
    return 1 if complaints else 0


def say(line: str) -> None:
    sys.stdout.buffer.write(os.fsencode(line) + b"\n")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["list", "check"])
    parser.add_argument("output", type=Path)
    parser.add_argument("--baseline", type=Path)
    parser.add_argument("--card", type=Card.parse, action="append", default=[], metavar="NAME=CODE,...")
    parser.add_argument("--exempt", action="append", default=[], metavar="PATTERN")
    parser.add_argument("--vendor", default="", metavar="NAME,...")
    options = parser.parse_args()
    options.output.parent.mkdir(parents=True, exist_ok=True)
    if options.action == "check":
        return check(options)
    options.output.write_text(json.dumps({binary.path: binary.identity for binary in binaries()}))
    return 0


if __name__ == "__main__":
    sys.exit(main())
