"""The file as it is stored, and as people leave it."""

import os
import shutil
from pathlib import Path

import pytest

from imagesmith.lockfile import Lock, LockEntry, Resolved, differences, read_lock, write_lock

SAMPLE = Path(__file__).parent / "format-1"
TEXT = (SAMPLE / "imagesmith.lock").read_text()


@pytest.fixture
def file(checkout):
    shutil.copytree(SAMPLE, checkout.root, dirs_exist_ok=True)
    return checkout.root / "imagesmith.lock"


def test_the_frozen_sample_is_still_up_to_date_and_is_written_back_the_same(checkout, file):
    outcome = checkout.call("lock", "--check")
    assert outcome.code == 0, outcome.output
    write_lock(checkout.root, read_lock(checkout.root))
    assert file.read_text() == TEXT


def test_a_byte_order_mark_and_crlf_change_nothing_and_are_left_as_they_are(checkout, file):
    clean = checkout.call("render", "ci").stdout
    file.write_bytes(saved := b"\xef\xbb\xbf" + TEXT.replace("\n", "\r\n").encode())
    assert checkout.call("render", "ci").stdout == clean
    assert checkout.call("lock").code == 0
    assert file.read_bytes() == saved


@pytest.mark.parametrize("command", [["plan"], ["lock", "--update"]])
@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (
            TEXT.replace('  "images"', '<<<<<<< HEAD\n=======\n>>>>>>> main\n  "images"'),
            "lock:3: an unfinished merge",
        ),
        ('{"format": 2, "other": []}', "upgrade imagesmith"),
        ("\n", "imagesmith.lock is empty"),
        (TEXT[:200], "truncated"),
        (TEXT.replace('"images":', '"images"'), "imagesmith.lock:3 cannot be read"),
        (TEXT.replace('"installs"', '"install"'), "unknown field `install`"),
        (TEXT.replace('"1.17.0"', '"1.17.0\\nEOF"'), "cannot be read"),
        (TEXT.replace('"six"', '"--index-url=x"'), "cannot be read"),
        (TEXT.replace('"sha256:', '"x AS y sha256:'), "cannot be read"),
        ('{"other": ' + "[" * 100_000, "cannot be read"),
        (TEXT.encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: value[:25] if len(value) < 50 else "",
)
def test_a_file_that_cannot_be_used_is_named_and_kept(checkout, file, command, saved, message):
    file.write_bytes(saved := saved if isinstance(saved, bytes) else saved.encode())
    outcome = checkout.call(*command)
    assert (outcome.code, message in outcome.stderr) == (2, True), outcome.stderr
    assert file.read_bytes() == saved


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(checkout, file, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    before = sorted(checkout.root.iterdir())
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        write_lock(checkout.root, Lock(1, {}))
    assert (file.read_text(), sorted(checkout.root.iterdir())) == (TEXT, before)


def test_a_link_stays_a_link_and_a_mode_stays(checkout, file):
    target = file.rename(checkout.root / "shared.lock")
    target.chmod(0o664)
    file.symlink_to(target)
    write_lock(checkout.root, Lock(1, {}))
    assert (file.is_symlink(), target.stat().st_mode & 0o777, read_lock(checkout.root)) == (
        True,
        0o664,
        Lock(1, {}),
    )


def test_a_step_that_only_moved_down_is_no_change():
    old = LockEntry({}, {"pip.1": Resolved("", {"six": "1"})})
    new = LockEntry({}, {"pip.1": Resolved("", {"idna": "3"}), "pip.2": Resolved("", {"six": "1"})})
    assert [(change.name, change.old, change.new) for change in differences(old, new)] == [
        ("idna", None, "3")
    ]
