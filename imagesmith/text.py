"""Other programs' output, made safe and short enough to show."""

import re

_ESCAPES = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]"  # colours and cursor movement
    r"|\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)?"  # titles, links, the clipboard
    r"|\x1b[ -/]*[0-~]"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Returns the text without terminal escapes and control characters, except tabs and newlines."""
    return _ESCAPES.sub("", text)


def printable_bytes(data: bytes) -> bytes:
    """Returns the same as `printable`, for output that has not been decoded."""
    return printable(data.decode(errors="ignore")).encode()


def shorten(text: str, width: int) -> str:
    """Returns the text on one line of at most `width` characters."""
    line = " ".join(text.split())
    return line if len(line) <= width else line[: width - 1].rstrip() + "…"


def slug(text: str) -> str:
    """Returns a short form of the text that is fit for a file's name."""
    return re.sub(r"[^a-z0-9_]+", "-", text.lower())[:40].strip("-")


def duration(seconds: float) -> str:
    if seconds < 60:
        return f"{seconds:.1f} s" if seconds < 10 else f"{seconds:.0f} s"
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes} min {rest} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"


def size(octets: int) -> str:
    return f"{octets / 1e9:.2f} GB" if octets >= 1e9 else f"{octets / 1e6:.0f} MB"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
