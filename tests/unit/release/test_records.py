from pathlib import Path

import pytest

from imagesmith.errors import BadInput
from imagesmith.ledger import Ledger, decode
from imagesmith.release.records import Record

SAMPLES = Path(__file__).parent / "samples"
KINDS = pytest.mark.parametrize("kind", [Ledger, Record])


def sample(kind):
    return (SAMPLES / f"{kind.__name__.lower()}.json").read_bytes()


@KINDS
def test_format_1_is_read_and_written_as_it_was_frozen(kind):
    assert decode(kind, "ci", sample(kind), "here").encode() == sample(kind)


@KINDS
def test_as_saved_on_windows(kind):
    saved = b"\xef\xbb\xbf" + sample(kind).replace(b"\n", b" \r\n")
    assert decode(kind, "ci", saved, "here") == decode(kind, "ci", sample(kind), "here")


@KINDS
@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (b'"format": 1', b'"format": 2, "entries": 5, "staged": 5', "upgrade imagesmith"),
        (b'  "name"', b'<<<<<<< HEAD\n  "name"', "merge conflict"),
        (b'"ref": "', b'"ref": "--', "not an image reference"),
        (b'"sha256:', b'"md5:', "is damaged"),
        (b'"commit": "', b'"commit": "--output=', "is damaged"),
        (b"}", b"", "is damaged"),
        (b"Tester", b"\xff", "is not UTF-8"),
    ],
)
def test_what_cannot_be_trusted_is_refused(kind, old, new, words):
    with pytest.raises(BadInput) as refusal:
        decode(kind, "ci", sample(kind).replace(old, new), "here")
    assert words in f"{refusal.value} {refusal.value.hint}"
