"""Secrets on the host: how they reach docker, and how they are kept out of what it prints."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO
from urllib.parse import quote, quote_plus

from msgspec import Struct

# Hiding anything shorter would garble the log, and show where the value is by doing so.
_SHORTEST = 4


class SecretValue(Struct, frozen=True):
    id: str
    value: bytes
    file: Path | None = None
    """Where it was read from, if not from a variable."""

    def __repr__(self) -> str:
        return f"SecretValue({self.id!r})"


class Mask:
    """Works on whole lines, so a secret of several lines is hidden line by line."""

    def __init__(self, values: Iterable[bytes]) -> None:
        forms = {form for value in values for form in _forms(value.rstrip(b"\n")) if len(form) >= _SHORTEST}
        longest_first = sorted(forms, key=len, reverse=True)
        self._pattern = re.compile(b"|".join(map(re.escape, longest_first))) if forms else None

    def __call__(self, text: bytes) -> bytes:
        return self._pattern.sub(b"***", text) if self._pattern else text

    def copy(self, source: IO[bytes], target: IO[bytes]) -> None:
        while lines := source.readlines(1 << 20):
            target.write(self(b"".join(lines)))


def _forms(value: bytes) -> Iterator[bytes]:
    yield from (line.strip() for line in value.split(b"\n"))
    yield from (quoted.encode() for quoted in (quote(value), quote(value, safe=""), quote_plus(value)))
    # What stands before it, such as "user:", shifts base64. Keep the characters that the value alone decides.
    for shift in range(3):
        encoded = b64encode(bytes(shift) + value)[(shift * 4 + 2) // 3 : (shift + len(value)) * 4 // 3]
        if len(value) > _SHORTEST:
            yield encoded
            # `base64` breaks its lines after 76 characters.
            pieces = (encoded[start : start + 76] for start in range(0, len(encoded), 76))
            yield from (piece for piece in pieces if shift == 0 and len(piece) >= 8)
