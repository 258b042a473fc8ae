import io
import random
import struct
import tarfile

import pytest

from imagesmith.repack import splitting
from imagesmith.repack.compression import compress, uncompressed
from imagesmith.repack.history import marker, steps_of_layers
from imagesmith.repack.image import MOST_LAYERS, RepackedImage
from imagesmith.repack.times import EPOCH

NOW = 1_800_000_000


@pytest.fixture(autouse=True)
def _small_packages_count(monkeypatch):
    monkeypatch.setattr(splitting, "SMALLEST", 1000)


def tar_of(files, time):
    """Each value is a file's bytes, or the target of a hard link."""
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w") as archive:
        for path, content in files.items():
            member = tarfile.TarInfo(path)
            member.mtime, member.mode = time, 0o755
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.LNKTYPE, content, b""
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return stream.getvalue()


@pytest.fixture
def repack(tmp_path_factory):
    """Repacks an image of a base layer and these steps. None starts a child."""

    def run(*steps, time=NOW):
        folder = tmp_path_factory.mktemp("layers")
        history, count = [{"created_by": "base"}], 1
        for files in (None, *steps):
            history.append(
                {"created_by": marker("" if files is None else f"step {count}"), "empty_layer": True}
            )
            if files is not None:
                (folder / str(count)).write_bytes(tar_of(files, time + count))
                history.append({"created_by": "RUN"})
                count += 1
        config = {"history": history, "rootfs": {"diff_ids": [f"sha256:{n}" for n in range(count)]}}
        return RepackedImage(config, lambda index: folder / str(index))

    return run


def apply(files, layer):
    """Unpacks a layer as the OCI image specification says, into a dictionary."""
    with tarfile.open(fileobj=io.BytesIO(layer)) as archive:
        members, lower = archive.getmembers(), set(files)
        for member in members:
            folder, _, name = member.name.rpartition("/")
            if name.startswith(".wh."):
                gone = f"{folder}/" if name == ".wh..wh..opq" else f"{folder}/{name[4:]}/"
                for path in lower:
                    if f"{path}/".startswith(gone):
                        files.pop(path, None)
        for member in members:
            if "/.wh." not in member.name:
                files[member.name] = archive.extractfile(member).read(), member.mtime
    return files


def files_of(image):
    files = {}
    for layer in image.layers[1:]:
        apply(files, b"".join(layer.blocks()))
    return files


def package(name, size=2000, fill=b"x"):
    return {f"usr/bin/{name}": fill * size, f"var/lib/dpkg/info/{name}.list": f"/bin/{name}\n".encode()}


@pytest.mark.parametrize("seed", range(30))
def test_the_files_are_those_of_the_exported_layers(repack, seed):
    chance, steps, expected = random.Random(seed), [], {}
    for _ in range(4):
        files = {}
        for _ in range(12):
            folder, name = chance.choice(["a/b", "a/c", "d"]), chance.choice("pqrstu")
            kind = chance.choice([name] * 8 + [".wh..wh..opq", f".wh.{name}"])
            if not {f"{folder}/{name}", f"{folder}/.wh.{name}"} & files.keys():
                files[f"{folder}/{kind}"] = (
                    b"" if kind != name else chance.randbytes(chance.choice([0, 9, 1500]))
                )
        files["z/link"] = next(path for path in files if "/.wh." not in path)
        steps.append(files)
        apply(expected, tar_of(files, 0))
    found = files_of(repack(*steps))
    assert {path: file[0] for path, file in found.items()} == {
        path: file[0] for path, file in expected.items()
    }


def test_layers_depend_neither_on_the_time_nor_on_the_steps_below(repack):
    first = repack(package("git"), package("perl"))
    assert repack(package("git"), package("perl"), time=NOW + 999).diff_ids == first.diff_ids
    assert repack({"new": b""}, package("git"), package("perl")).diff_ids[2:] == first.diff_ids[1:]


def test_a_new_package_leaves_the_layers_of_its_neighbours(repack):
    wheel = {"site/big/x.so": b"y" * 5000, "site/big-1.dist-info/RECORD": b"big/x.so,,\n"}
    conda = {"opt/lib/c.so": b"z" * 4000, "opt/conda-meta/c-1-0.json": b'{"files": ["lib/c.so"]}'}
    old = repack(package("git") | wheel | conda)
    new = repack(package("git") | wheel | conda | package("jq", 10))
    assert [layer.part.name for layer in new.layers[1:]] == ["big", "c", "git", ""]
    assert new.diff_ids[:-1] == old.diff_ids[:-1]
    assert steps_of_layers(new.config({})) == ["", *["step 1"] * 4]


def test_generations_stay_within_the_limit_and_a_parent_keeps_its_layers(repack):
    def many(prefix):
        return {f"{prefix}/{number}": b"x" * (1000 + number) for number in range(200)}

    parent = repack(many("a"))
    family = repack(many("a"), None, many("b"), None, many("c"), None, many("d"))
    assert len(parent.layers) <= MOST_LAYERS // 2
    assert len(family.layers) <= MOST_LAYERS
    assert family.diff_ids[: len(parent.layers)] == parent.diff_ids


def test_a_pushed_image_is_not_repacked_again(repack):
    config = repack(package("git")).config({})
    assert RepackedImage(config, lambda _: pytest.fail("a layer was read")).config({}) == config


@pytest.mark.parametrize(("magic", "flags"), [(3495, bytes(4)), (3379, b""), (62211, b"")])
def test_compiled_python_stays_valid_only_if_it_was(repack, magic, flags):
    def compiled(time):
        return struct.pack("<H", magic) + b"\r\n" + flags + struct.pack("<I", time) + b"sizecode"

    sources = {"m/a.py": b"", "m/b.py": b""}
    caches = {"m/__pycache__/a.cpython-311.pyc": compiled(NOW + 1), "m/b.pyc": compiled(EPOCH)}
    files = files_of(repack(sources, caches))
    assert files["m/__pycache__/a.cpython-311.pyc"][0] == compiled(files["m/a.py"][1])
    assert files["m/b.pyc"][0] != compiled(files["m/b.py"][1])


def test_make_sees_a_replaced_source_as_newer_and_a_childs_file_too(repack):
    files = files_of(repack({"a.c": b"1", "b.c": b"1"}, {"a.o": b""}, {"a.c": b"2"}, None, {"c.c": b""}))
    assert files["b.c"][1] == files["a.o"][1] < files["a.c"][1] < files["c.c"][1]


def test_make_is_misled_neither_by_a_chown_nor_by_a_patch_before_it(repack):
    files = files_of(repack({"a.c": b"1", "a.o": b""}, {"a.o": b""}, {"a.c": b"2"}))
    assert files["a.o"][1] < files["a.c"][1]
    files = files_of(repack({"a.c": b"1"}, {"a.c": b"2"}, {"a.o": b""}))
    assert files["a.o"][1] >= files["a.c"][1]


def test_a_child_of_a_pushed_build_tree_keeps_its_times_too(repack, tmp_path):
    config = repack({"a.o": b"", "a.d": b""}).config({})
    config["history"] += [{"created_by": marker(title), "empty_layer": True} for title in ("", "edit")] + [{}]
    config["rootfs"]["diff_ids"].append("sha256:child")
    (file := tmp_path / "child").write_bytes(tar_of({"a.c": b""}, NOW + 9))
    child = RepackedImage(config, lambda _: file).layers[-1]
    assert apply({}, b"".join(child.blocks()))["a.c"][1] == NOW + 9


def test_a_build_tree_keeps_its_times_since_it_depends_on_the_bases_headers(repack):
    files = files_of(repack({"a.c": b""}, {"a.o": b"", "a.d": b""}, {"a.h": b""}))
    assert files["a.c"][1] < NOW < files["a.o"][1] < files["a.h"][1]


def test_ccache_can_tell_two_compilers_of_one_size_apart(repack):
    one, other = (files_of(repack(package("gcc", fill=fill)))["usr/bin/gcc"] for fill in (b"1", b"2"))
    assert one[1] != other[1]


@pytest.mark.parametrize("compression", ["gzip", "zstd"])
def test_what_is_compressed_can_be_read_again(tmp_path, compression):
    (file := tmp_path / "layer").write_bytes(b"".join(compress([b"one", b"two" * 999], compression)))
    assert file.stat().st_size < 100
    assert uncompressed(file).read_bytes() == b"one" + b"two" * 999
