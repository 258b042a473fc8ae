"""Evaluates `[ ... ]` where its words alone settle the result."""

import operator
from collections.abc import Callable
from fnmatch import fnmatchcase

from imagesmith.shell.values import UNKNOWN

_NUMERIC: dict[str, Callable[[int, int], bool]] = {
    f"-{name}": getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")
}


def holds(words: list[str]) -> bool | None:
    """Evaluates the words between the brackets. Returns None if only a real run could tell."""
    if "(" not in words:
        for index, word in enumerate(words[1:], 1):
            if word in ("||", "-o"):
                return _combine(words[:index], words[index + 1 :], decided_by=True)
        for index, word in enumerate(words[1:], 1):
            if word in ("&&", "-a"):
                return _combine(words[:index], words[index + 1 :], decided_by=False)
    if words[:1] == ["!"]:
        negated = holds(words[1:])
        return None if negated is None else not negated
    if any(UNKNOWN in word for word in words):
        return None
    return _simple(words)


def _combine(left: list[str], right: list[str], *, decided_by: bool) -> bool | None:
    """Evaluates an "or", which one true side decides, or an "and", which one false side decides."""
    sides = holds(left), holds(right)
    if decided_by in sides:
        return decided_by
    if None in sides:
        return None
    return not decided_by


def _simple(words: list[str]) -> bool | None:
    match words:
        case [text] | ["-n", text]:
            return bool(text)
        case ["-z", text]:
            return not text
        case [left, "=" | "==" | "!=" as comparison, right]:
            return fnmatchcase(left, right) != (comparison == "!=")
        case [left, comparison, right] if comparison in _NUMERIC and _is_number(left) and _is_number(right):
            return _NUMERIC[comparison](int(left), int(right))
    return None


def _is_number(word: str) -> bool:
    return word.isdecimal() and len(word) < 20
