"""Chooses the line that is shown with a finding, and hides the credentials in it."""

from collections.abc import Iterable

from imagesmith.credentials import HIDDEN, redact
from imagesmith.lint.findings import Excerpt, Flaw
from imagesmith.lint.trace.model import LineRange
from imagesmith.text import printable

_WIDTH = 120
_MAX_LINE_LENGTH = 4000


def hide(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        for piece in (secret, *(line.strip() for line in secret.splitlines())):
            if piece:
                text = text.replace(piece, HIDDEN)
    return redact(text)


def excerpt(flaw: Flaw, flaws: list[Flaw]) -> Excerpt | None:
    """Returns the line to show. `flaws` are all of the build's, since it may hold another one's secret."""
    place = flaw.place
    leaks = [other for other in flaws if other.secret]
    for leak in leaks:
        nearby = leak.place.source == place.source and leak.place.line <= place.line <= leak.place.end_line
        if nearby and (leak.secret not in leak.place.text or leak.secret == leak.place.text):
            return None  # It is spelled with quotes or escapes, so it could not be found and hidden.
    number, word = line_with_word(place, flaw.words)
    line = place.source.lines[number - 1]
    if len(line) > _MAX_LINE_LENGTH:
        return None
    text = printable(hide(line, {leak.secret for leak in leaks})).expandtabs(4).rstrip()
    start, word = _caret(text, word)
    cut = max(start - _WIDTH // 2, 0) if start + len(word) > _WIDTH else 0
    before = "…" if cut else ""
    after = "…" if len(text) > cut + _WIDTH else ""
    width = max(min(len(word), _WIDTH // 2), 1)
    return Excerpt(number, before + text[cut : cut + _WIDTH] + after, len(before) + start - cut, width)


def _caret(text: str, wanted: str) -> tuple[int, str]:
    """Returns the index and the word to underline: `wanted`, else a hidden secret, else the first word."""
    for word in (wanted, HIDDEN, *text.split()[:1]):
        start = _find(word, text)
        if start >= 0:
            return start, word
    return 0, ""


def line_with_word(place: LineRange, words: Iterable[str]) -> tuple[int, str]:
    """Returns the number of the first line with one of the words, and that word. Skips comments."""
    numbered = enumerate(place.source.lines[place.line - 1 : place.end_line], place.line)
    code = [(number, line) for number, line in numbered if not line.lstrip().startswith("#")]
    for word in words:
        for number, line in code:
            if _find(word, line) >= 0:
                return number, word
    return place.line, ""


def _find(word: str, text: str) -> int:
    """Returns the word's index, or -1. The start of a longer name does not count: `python` in `python3`."""
    at = text.find(word) if word else -1
    while at >= 0 and word[-1].isalnum() and text[at + len(word) : at + len(word) + 1].isalnum():
        at = text.find(word, at + 1)
    return at
