"""Markdown in which other people's text stays text."""

import re
from collections.abc import Iterable, Sequence

from imagesmith.text import printable


def code(text: str) -> str:
    """Returns the text as a code span, in which nothing is a link, a mention or HTML."""
    if not (line := " ".join(printable(text).split())):
        return ""
    fence = _fence(line, 1)
    return f"{fence} {line} {fence}" if "`" in line else f"`{line}`"


def code_block(text: str) -> str:
    fence = _fence(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def link(label: str, url: str) -> str:
    """Returns a link. `label` is Markdown already."""
    target = re.sub(r"[\s<>()`|\\]", lambda match: f"%{ord(match[0]):02X}", printable(url))
    return f"[{label}]({target})"


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Returns a table of cells that are Markdown already. A bar would end a cell even within a code span."""
    lines = ("| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (headings, *rows))
    return "\n".join([next(lines), "|---" * len(headings) + "|", *lines])


def _fence(text: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", text))])
