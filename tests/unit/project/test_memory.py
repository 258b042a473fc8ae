"""A remembered answer must never outlive what it was made from."""

import os
import time

import pytest

from imagesmith.cli.run_project import Session
from imagesmith.project import witness
from imagesmith.project.memory import Memory
from imagesmith.project.project import Project
from imagesmith.run.shortcut import Shortcut

FILES = {
    "imagesmith.yaml": "build: {network: host}",
    "images/_base.yaml": "base: {os: debian12}",
    "images/parent.yaml": "extends: _base\nsteps: [script: install.sh]",
    "images/ci.yaml": """
        base: {parent: parent}
        steps:
          - copy: {from: tree, to: /tree}
          - copy: {from: "parts/*/deep/x.txt", to: /parts/}
          - copy: {from: link, to: /link}
    """,
    "install.sh": "#!/bin/sh\necho 1\n",
    "tree/a/small": "1",
    "tree/large": "1" * (1 << 19),
    "parts/a/deep/x.txt": "1",
    "parts/b/deep/other": "1",
    "one": "1",
    "two": "2",
    "templates/steps/unused": "",
    "src/main.c": "",
}


def memory(*overrides):
    return Memory(Shortcut, "ci", overrides)


def rewrite_unseen(file):
    before = file.stat()
    file.write_bytes(file.read_bytes().replace(b"1", b"2"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def relink(root):
    (root / "link").unlink()
    (root / "link").symlink_to("two")


CHANGES = {
    "a script of the parent": lambda root: rewrite_unseen(root / "install.sh"),
    "a small file": lambda root: rewrite_unseen(root / "tree/a/small"),
    "a large file": lambda root: rewrite_unseen(root / "tree/large"),
    "a mode": lambda root: (root / "tree/a/small").chmod(0o755),
    "a new file in a folder": lambda root: (root / "tree/a/new").touch(),
    "a file that is gone": lambda root: (root / "tree/large").unlink(),
    "a new match of a pattern": lambda root: (root / "parts/b/deep/x.txt").touch(),
    "a link's target": relink,
    "a new .dockerignore": lambda root: (root / ".dockerignore").write_text("tree/a\n"),
    "a new template": lambda root: (root / "templates/steps/copy.j2").write_text("COPY a b"),
    "an inherited spec": lambda root: (root / "images/_base.yaml").write_text("base: {os: debian13}"),
}


@pytest.fixture
def remembered(checkout, monkeypatch):
    for name, text in FILES.items():
        checkout.write(name, text)
    (checkout.root / "link").symlink_to("one")
    monkeypatch.chdir(checkout.root / "src")
    monkeypatch.setattr(witness, "SETTLED_NANOSECONDS", 0)
    monkeypatch.setattr("imagesmith.project.memory._program", lambda: [1])
    Project().image("ci")
    Project().state.folder("answers")
    time.sleep(0.02)  # Past the tick of the file system's clock.
    Session(["ci"], [], "", memory())
    return memory().recall()


def test_it_is_what_reading_the_project_gives(remembered):
    assert (remembered.ref, remembered.network) == (Project().image("ci").native.ref, "host")


@pytest.mark.parametrize("change", CHANGES)
def test_what_changes_the_image_is_noticed(checkout, remembered, change):
    CHANGES[change](checkout.root)
    assert Project().image("ci").native.ref != remembered.ref
    assert memory().recall() is None


@pytest.mark.parametrize(
    "name", ["imagesmith.yaml", "imagesmith.lock", "images/ci.yml", "src/imagesmith.yaml"]
)
def test_so_is_what_could(checkout, remembered, name):
    assert remembered
    checkout.write(name, "format: 1")
    assert memory().recall() is None


def test_so_is_another_imagesmith_or_another_question(remembered, monkeypatch):
    assert remembered
    assert memory("run.sudo=true").recall() is None
    monkeypatch.setattr("imagesmith.project.memory._program", lambda: [2])
    assert memory().recall() is None


def test_the_work_of_a_job_does_not_disturb_it(checkout, remembered):
    checkout.write("src/main.o", "")
    checkout.write("parts/b/deep/more", "")
    assert remembered
    assert memory().recall() == remembered


def test_a_file_that_may_still_change_within_a_tick_is_not_relied_on(checkout, monkeypatch):
    checkout.spec("")
    monkeypatch.chdir(checkout.root)
    monkeypatch.setattr(witness, "SETTLED_NANOSECONDS", 3600 * 10**9)
    Session(["ci"], [], "", memory())
    assert memory().recall() is None


def test_a_change_during_the_work_shows(tmp_path):
    (file := tmp_path / "a").write_text("1")
    with witness.watching() as testimony:
        file.read_text()
        file.unlink()
    assert not testimony.still_holds()


def test_a_damaged_record_is_as_good_as_none(checkout, remembered):
    [record] = checkout.root.glob(".imagesmith/answers/*")
    record.write_bytes(record.read_bytes()[:-9])
    assert memory().recall() is None
