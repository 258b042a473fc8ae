import json
from base64 import b64encode

import pytest

from imagesmith.engine.progress import Changed, LogLines, Said, decode
from imagesmith.masking import Mask

STEP = {"digest": "sha256:1", "name": "[step] RUN x", "started": "now"}


def log(data):
    return {"logs": [{"vertex": "sha256:1", "stream": 1, "data": b64encode(data).decode()}]}


@pytest.mark.parametrize("indent", [None, 2], ids=["one object a line", "indented"])
def test_both_layouts_are_decoded_and_a_secret_is_masked_across_chunks(indent):
    ended = STEP | {"completed": "later", "error": "no top-secret"}
    messages = [{"vertexes": [STEP]}, log(b"a top-se"), log(b"cret \xff\nno end"), {}, {"vertexes": [ended]}]
    stream = (
        "".join(json.dumps(message, indent=indent) + "\n" for message in messages) + "ERROR: top-secret\n"
    )
    assert list(decode(stream.encode().splitlines(keepends=True), Mask([b"top-secret\n"]))) == [
        Changed("[step] RUN x", ended=False),
        LogLines("[step] RUN x", 1, b"a *** \xff\n"),
        Changed("[step] RUN x", ended=True, error="no ***"),
        Said("ERROR: ***"),
        LogLines("[step] RUN x", 1, b"no end\n"),
    ]


def test_fields_that_buildkit_leaves_out_when_they_are_empty():
    assert list(decode([b'{"logs": [{"data": "aGkK"}]}\n'], Mask([]))) == [LogLines("", 0, b"hi\n")]
