"""The names that `${{ … }}` can see, and their expansion in text."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from imagesmith.source import nearest
from imagesmith.spec.nodes import Mapping, Node, Sequence, is_null
from imagesmith.spec.reader import MAX_BYTES, MAX_DEPTH

_MAX_HANDLED = 32 << 20
_ITEM_BYTES = 32
_OPENING = "${{"
_EXPRESSION = re.compile(r"""\$\{\{((?>(?:[^'"}]|'[^']*'|"[^"]*"|\}(?!\}))*))(\}\})?""")


def has_expression(text: str) -> bool:
    return _OPENING in text


def expressions_in(text: str) -> list[str]:
    return [match[1] for match in _EXPRESSION.finditer(text)]


class Scope:
    """Each name is worked out when it is first used, so that one may be defined through another."""

    def __init__(self, **values: Any) -> None:
        self._values = values
        self._definitions: dict[str, Callable[[], Any]] = {}
        self._underway: list[str] = []
        self._allowance = _MAX_HANDLED

    def define(self, name: str, compute: Callable[[], Any]) -> None:
        self._values.pop(name, None)
        self._definitions[name] = compute

    def define_all(self, group: str, variables: dict[str, Node]) -> None:
        """Each variable by its own name, and as `group.name`."""
        for name, node in variables.items():
            self.define(name, partial(self.value_of, node))
        self.define(
            group, lambda: {name: self._look_up(name) for name in variables if name not in self._underway}
        )

    def value_of(self, node: Node) -> Any:
        if isinstance(node, Mapping):
            return {key: self.value_of(entry.value) for key, entry in node.entries.items()}
        if isinstance(node, Sequence):
            return [self.value_of(item) for item in node.items]
        if is_null(node):
            return None
        if node.plain and node.text.lower() in ("true", "false"):
            return node.text.lower() == "true"
        if node.plain and re.fullmatch("0|[1-9][0-9]{0,17}", node.text):
            return int(node.text)
        return self.evaluate(node.text)

    def evaluate(self, text: str) -> Any:
        """Like `expand`, but text that is one expression keeps that expression's type."""
        whole = _EXPRESSION.fullmatch(text)
        return self._evaluate(whole[1]) if whole and whole[2] else self.expand(text)

    def holds(self, condition: str) -> bool:
        """`if`, with or without `${{ }}` around it."""
        whole = _EXPRESSION.fullmatch(condition.strip())
        value = self._evaluate(whole[1] if whole and whole[2] else condition)
        return bool(value) and str(value).lower() not in ("false", "no", "off")

    def expand(self, text: str) -> str:
        if not has_expression(text):
            return text
        from imagesmith.spec.sandbox import as_text

        length = len(text)

        def substitute(match: re.Match[str]) -> str:
            nonlocal length
            if not match[2]:
                raise ValueError(
                    "${{ is never closed", "close it with }}; for the text itself write ${{ '${{' }}"
                )
            value = as_text(self._evaluate(match[1]))
            if (length := length + len(value)) > MAX_BYTES:
                raise ValueError("the expanded text is over the limit of 1 MiB")
            return value

        return _EXPRESSION.sub(substitute, text)

    def _evaluate(self, source: str) -> Any:
        from imagesmith.spec.sandbox import evaluate

        return evaluate(source, self._look_up, self._charge)

    def _charge(self, value: Any) -> None:
        """Variables that are made of one another can double in size at each level."""
        pending = [value]
        while pending and self._allowance >= 0:
            item = pending.pop()
            self._allowance -= len(item) if isinstance(item, str) else 0
            if isinstance(item, list | tuple | dict):
                self._allowance -= _ITEM_BYTES * len(item)
                pending += [*item, *item.values()] if isinstance(item, dict) else item
        if self._allowance < 0:
            raise ValueError(f"the spec's expressions handle more than the limit of {_MAX_HANDLED >> 20} MiB")

    def _look_up(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        if name not in self._definitions:
            from imagesmith.spec.sandbox import undefined

            known = sorted({*self._values, *self._definitions})
            guess = nearest(name, known)
            return undefined(
                f"no variable '{name}'; "
                + (f"did you mean '{guess}'?" if guess else f"there are {', '.join(known)}")
            )
        if name in self._underway:
            raise ValueError(f"'{name}' is defined through itself: {' -> '.join([*self._underway, name])}")
        if len(self._underway) > MAX_DEPTH:
            raise ValueError(f"variables are nested deeper than the limit of {MAX_DEPTH} levels")
        self._underway.append(name)
        try:
            self._values[name] = self._definitions[name]()
        finally:
            self._underway.pop()
        return self._values[name]
