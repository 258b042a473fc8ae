"""Reads `# imagesmith: ignore=RULE` comments."""

import re

from imagesmith.lint.trace.model import LineRange

_COMMENT = re.compile(r"#\s*imagesmith\s*:\s*ignore\s*=\s*([\w-]+(?:\s*,\s*[\w-]+)*)", re.IGNORECASE)


def named_in(text: str) -> set[str]:
    return {name.strip().lower() for names in _COMMENT.findall(text) for name in names.split(",")}


def ignored_at(place: LineRange) -> set[str]:
    """Returns the rules named within the place, or in the comment lines directly above it."""
    lines, first = place.source.lines, place.line
    while first > 1 and lines[first - 2].lstrip().startswith("#"):
        first -= 1
    return named_in(LineRange(place.source, first, place.end_line).text)
