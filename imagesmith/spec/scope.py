"""The names that `${{ … }}` can see, and their expansion in text."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from imagesmith.source import nearest
from imagesmith.spec.nodes import Mapping, Node, Sequence, is_null
from imagesmith.spec.reader import MAX_BYTES, MAX_DEPTH

# How much data one spec's expressions may read and make, and what an item of a list counts for.
_MAX_HANDLED_BYTES = 32 << 20
_ITEM_BYTES = 32
_OPENING = "${{"
# Captures an expression, and its closing brackets if it has them. A }} between quotes does not close it.
_EXPRESSION = re.compile(r"""\$\{\{((?>(?:[^'"}]|'[^']*'|"[^"]*"|\}(?!\}))*))(\}\})?""")


def has_expression(text: str) -> bool:
    return _OPENING in text


def expressions_in(text: str) -> list[str]:
    return [match[1] for match in _EXPRESSION.finditer(text)]


class Scope:
    """Holds the variables. Each is computed when it is first used, so that one may refer to another.

    The sandbox is imported only when there is an expression, since Jinja is slow to import.
    """

    def __init__(self, **values: Any) -> None:
        self._values = values
        self._definitions: dict[str, Callable[[], Any]] = {}
        self._being_computed: list[str] = []
        self._bytes_left = _MAX_HANDLED_BYTES

    def define(self, name: str, compute: Callable[[], Any]) -> None:
        self._values.pop(name, None)
        self._definitions[name] = compute

    def define_all(self, group: str, variables: dict[str, Node]) -> None:
        """Defines each variable under its own name, and as `group.name`."""
        for name, node in variables.items():
            self.define(name, partial(self.value_of, node))

        def whole_group() -> dict[str, Any]:
            return {name: self._look_up(name) for name in variables if name not in self._being_computed}

        self.define(group, whole_group)

    def value_of(self, node: Node) -> Any:
        """Returns a node as plain data. Only whole numbers become numbers, so 3.10 stays text."""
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
        """Returns the value of text that is exactly one expression, or else the expanded text."""
        whole = _EXPRESSION.fullmatch(text)
        if whole and whole[2]:
            return self._evaluate(whole[1])
        return self.expand(text)

    def holds(self, condition: str) -> bool:
        """Returns whether an `if` is true. It may be written with or without `${{ }}`."""
        whole = _EXPRESSION.fullmatch(condition.strip())
        if whole and whole[2]:
            condition = whole[1]
        value = self._evaluate(condition)
        return bool(value) and str(value).lower() not in ("false", "no", "off")

    def expand(self, text: str) -> str:
        """Returns the text with each expression replaced by its value."""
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
            length += len(value)
            if length > MAX_BYTES:
                raise ValueError("the expanded text is over the limit of 1 MiB")
            return value

        return _EXPRESSION.sub(substitute, text)

    def _evaluate(self, source: str) -> Any:
        from imagesmith.spec.sandbox import evaluate

        return evaluate(source, self._look_up, self._count_size)

    def _count_size(self, value: Any) -> None:
        """Counts a value towards the limit. Variables made of one another can double at each level."""
        pending = [value]
        while pending and self._bytes_left >= 0:
            item = pending.pop()
            if isinstance(item, str):
                self._bytes_left -= len(item)
            elif isinstance(item, list | tuple | dict):
                self._bytes_left -= _ITEM_BYTES * len(item)
                pending.extend(item)
                if isinstance(item, dict):
                    pending.extend(item.values())
        if self._bytes_left < 0:
            limit = f"{_MAX_HANDLED_BYTES >> 20} MiB"
            raise ValueError(f"the spec's expressions handle more than the limit of {limit}")

    def _look_up(self, name: str) -> Any:
        if name in self._values:
            return self._values[name]
        if name not in self._definitions:
            from imagesmith.spec.sandbox import undefined

            known = sorted({*self._values, *self._definitions})
            guess = nearest(name, known)
            if guess:
                return undefined(f"no variable '{name}'; did you mean '{guess}'?")
            return undefined(f"no variable '{name}'; there are {', '.join(known)}")
        if name in self._being_computed:
            loop = " -> ".join([*self._being_computed, name])
            raise ValueError(f"'{name}' is defined through itself: {loop}")
        if len(self._being_computed) > MAX_DEPTH:
            raise ValueError(f"variables are nested deeper than the limit of {MAX_DEPTH} levels")
        self._being_computed.append(name)
        try:
            self._values[name] = self._definitions[name]()
        finally:
            self._being_computed.pop()
        return self._values[name]
