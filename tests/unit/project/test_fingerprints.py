import os
import shutil

import pytest

from imagesmith.project.project import Project

SPEC = """
secrets: {token: {env: TOKEN}}
steps:
  - {script: install/a.sh, secrets: [token]}
  - copy: {from: data, to: /data}
"""
DOCKERFILE = """
FROM ci
ARG WHICH=a
# a remark
COPY ${WHICH}.sh *.txt /install/
RUN sh /install/a.sh
FROM scratch AS unused
COPY b.sh /
FROM ci AS last
COPY --from=0 /install /
"""


@pytest.fixture
def project(checkout):
    files = ["install/a.sh", "install/b.sh", "install/kept.txt", "install/ignored.txt", "data/file", "README"]
    for name in files:
        checkout.write(name, "true")
    checkout.write("install/.dockerignore", "ignored.txt")
    checkout.write("install/Dockerfile", DOCKERFILE)
    checkout.spec(SPEC)
    checkout.spec("dockerfile: install/Dockerfile", "written")
    return checkout


def fingerprint_inputs(root, **options):
    return {image.name: image.native.fingerprint_inputs for image in Project(root).images(**options)}


def edit(name, old, new):
    def change(root):
        (root / name).write_text((root / name).read_text().replace(old, new))

    return change


HARMLESS = {
    "another file": edit("README", "true", "x"),
    "an unused script": edit("install/b.sh", "true", "x"),
    "an ignored file": edit("install/ignored.txt", "true", "x"),
    "a comment in the spec": edit("images/ci.yaml", "steps:", "# why\n\nsteps:"),
    "a description": edit("images/ci.yaml", "steps:", "description: new\nsteps:"),
    "where a secret comes from": edit("images/ci.yaml", "env: TOKEN", "file: token"),
    "a step's name and retries": edit("images/ci.yaml", "{script", "{name: a, retries: 2, script"),
    "a comment in the Dockerfile": edit("install/Dockerfile", "a remark", "another\n\n# and more"),
    "the Dockerfile's line ends": edit("install/Dockerfile", "\n", "\r\n"),
    "a modification time": lambda root: os.utime(root / "install/a.sh", (1, 1)),
    "a umask": lambda root: (root / "data/file").chmod(0o664),
}
PARENT = "its parent ci changed"
SHAPING = {
    "a script": (
        edit("install/a.sh", "true", "x"),
        ["install/a.sh changed"],
        [PARENT, "install/a.sh changed"],
    ),
    "a mode": (lambda root: (root / "data/file").chmod(0o755), ["the mode of data/file changed"], [PARENT]),
    "a new file": (lambda root: (root / "data/new").touch(), ["data/new is new"], [PARENT]),
    "a step": (edit("images/ci.yaml", "to: /data", "to: /d"), ["'copy: data' changed"], [PARENT]),
    "the base": (
        edit("images/ci.yaml", "debian12", "debian11"),
        ["the base changed from debian:12 to debian:11"],
        [PARENT],
    ),
    "a matched file": (edit("install/kept.txt", "true", "x"), [], ["install/kept.txt changed"]),
    "an instruction": (
        edit("install/Dockerfile", "RUN sh", "RUN bash"),
        [],
        ["'RUN bash /install/a.sh' changed"],
    ),
    "an argument": (
        edit("images/written.yaml", "dockerfile:", "args: {WHICH: b}\ndockerfile:"),
        [],
        ["install/a.sh is no longer used", "install/b.sh is new", "'argument WHICH' is new"],
    ),
}


@pytest.mark.parametrize("change", HARMLESS.values(), ids=HARMLESS)
def test_what_does_not_shape_an_image_is_not_in_its_fingerprint(project, change):
    before = [each.fingerprint for each in fingerprint_inputs(project.root).values()]
    change(project.root)
    assert [each.fingerprint for each in fingerprint_inputs(project.root).values()] == before


@pytest.mark.parametrize(("change", "of_spec", "of_dockerfile"), SHAPING.values(), ids=SHAPING)
def test_what_shapes_an_image_is_named(project, change, of_spec, of_dockerfile):
    before = fingerprint_inputs(project.root)
    change(project.root)
    for (name, after), reasons in zip(
        fingerprint_inputs(project.root).items(), (of_spec, of_dockerfile), strict=True
    ):
        assert (after.fingerprint != before[name].fingerprint) == bool(reasons)
        assert after.changes_since(before[name])[: len(reasons) or None] == reasons


def test_the_checkouts_location_is_not_in_it_and_the_platform_is(project, tmp_path):
    elsewhere = shutil.copytree(project.root, tmp_path / "é else where")
    assert fingerprint_inputs(elsewhere) == fingerprint_inputs(project.root)
    one, other = (
        fingerprint_inputs(elsewhere, platforms=[each])["ci"] for each in ("linux/amd64", "linux/arm64")
    )
    assert one.fingerprint != other.fingerprint


def test_a_large_file_that_keeps_its_size_and_time_is_read_again(project, monkeypatch):
    monkeypatch.setattr("imagesmith.project.files.SETTLED_NANOSECONDS", -1)
    file = project.write("data/file", b"a" * (1 << 20))
    before, times = fingerprint_inputs(project.root)["ci"], file.stat()
    assert (project.root / ".imagesmith/digests.json").exists()
    file.write_bytes(b"b" * (1 << 20))
    os.utime(file, ns=(times.st_atime_ns, times.st_mtime_ns))
    assert fingerprint_inputs(project.root)["ci"].changes_since(before) == ["data/file changed"]
