"""Represents text that is only partly known, and tracks which declarations it came from.

A mark is a private-use character put in front of a value. It is copied wherever the value is pasted, so lint
can tell later that a certain ARG ended up in a certain header.
"""

import re

UNKNOWN = "\ue000"
"""Stands for text that only a real run could tell."""

_FIRST_MARK, _LAST_MARK = 0xF0000, 0x10FFFF
_MARK = re.compile(f"[{chr(_FIRST_MARK)}-{chr(_LAST_MARK)}]")


def mark(number: int) -> str:
    """Returns the mark with this number, or "" once the private-use characters have run out."""
    return chr(_FIRST_MARK + number) if _FIRST_MARK + number <= _LAST_MARK else ""


def marks(text: str) -> str:
    """Returns the marks in the text, once each."""
    return "" if text.isascii() else "".join(dict.fromkeys(_MARK.findall(text)))


def plain(text: str) -> str:
    """Returns the text without its marks."""
    return text if text.isascii() else _MARK.sub("", text)
