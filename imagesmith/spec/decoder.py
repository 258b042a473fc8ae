"""Nodes into models, guided by their annotations. A bad value is recorded and left out; the rest goes on."""

import shlex
from collections.abc import Collection
from typing import Any, Literal, TypeVar, get_args, get_origin

from msgspec import Struct

from imagesmith.catalog.tools import catalog_tools
from imagesmith.source import Location, suggest
from imagesmith.spec.nodes import Mapping, Node, Scalar, Sequence, is_blank, is_null, items_of, singleton
from imagesmith.spec.problems import Problems
from imagesmith.spec.scope import Scope, has_expression
from imagesmith.spec.shapes import (
    InProject,
    Model,
    Parsed,
    PerArchitecture,
    Splittable,
    Verbatim,
    fields_of,
    unwrap,
)
from imagesmith.spec.steps import KINDS, Step
from imagesmith.spec.values import ToolName, parse_architecture

M = TypeVar("M", bound=Model)
_LEFT_OUT: Any = object()


class Decoder:
    def __init__(
        self, problems: Problems, scope: Scope | None = None, project_tools: Collection[str] = ()
    ) -> None:
        """Without a scope, `${{ … }}` stays as it is written."""
        self.problems, self.scope = problems, scope
        self.project_tools = project_tools
        self._unused = False

    def field(self, model: type[Struct], node: Mapping, key: str, default: Any) -> Any:
        """One key of a model, by itself."""
        given = node.get(key)
        value = _LEFT_OUT if given is None else self.value(fields_of(model)[key].annotation, given, key)
        return default if value is _LEFT_OUT else value

    def whole(self, model: type[M], node: Mapping) -> M:
        """A model that requires no key."""
        decoded: M = self.model(model, node, "")
        return decoded

    def value(self, annotation: Any, node: Node, key: str) -> Any:
        kind, marks = unwrap(annotation)
        if kind == Node:
            return node
        if isinstance(node, Mapping) and PerArchitecture() in marks:
            return self.for_architecture(kind, marks, node, key)
        if isinstance(node, Scalar) and Splittable() in marks:
            return self.words(node, key)
        if get_origin(kind) is tuple:
            values = (self.value(get_args(kind)[0], item, key) for item in self.spliced(node))
            return tuple(value for value in values if value is not _LEFT_OUT)
        if get_origin(kind) is dict:
            return self.mapping(*get_args(kind), node=node, key=key)
        if isinstance(kind, type) and issubclass(kind, Step):
            return self.conditional(kind, node, key)
        if isinstance(kind, type) and issubclass(kind, Model):
            return self.model(kind, node, key)
        return self.scalar(kind, marks, node, key)

    def refuse(self, at: Location, message: str, hint: str = "") -> Any:
        self.problems.add(at, message, hint)
        return _LEFT_OUT

    def for_architecture(self, kind: Any, marks: tuple[Any, ...], node: Mapping, key: str) -> Any:
        wanted = self.scope and self.scope.expand("${{ arch }}")
        values = {}
        for entry in node.entries.values():
            with self.problems.at(entry.key.at):
                values[parse_architecture(entry.key.text)] = entry.value
        if wanted in values:
            return self.scalar(kind, marks, values[wanted], key)
        if self._unused:
            return _LEFT_OUT
        return self.refuse(node.at, f"`{key}` has nothing for {wanted}", "add it, or give the step an `if`")

    def words(self, node: Scalar, key: str) -> Any:
        if isinstance(listed := self.try_evaluate(node), list):
            return tuple(map(str, listed))
        if (line := self.scalar(str, (), node, key)) is _LEFT_OUT:
            return line
        try:
            words = tuple(shlex.split(line))
        except ValueError:
            return self.refuse(node.at, f"a quote in `{key}` is never closed")
        if operator := next((word for word in words if word in ("&&", "||", "|", ";", ">", "&")), None):
            return self.refuse(
                node.at, f"no shell reads `{key}`, so {operator} would be an argument", "write [sh, -c, '…']"
            )
        return words

    def spliced(self, node: Node) -> list[Node]:
        """A list's items, with those of aliased lists and of expressions that give a list in their place."""
        items: list[Node] = []
        for item in items_of(node):
            if isinstance(item, Sequence) and item.at.line < node.at.line:
                items += self.spliced(item)
            elif isinstance(item, Scalar) and isinstance(value := self.try_evaluate(item), list):
                items += [Scalar(item.at, str(element), plain=False) for element in value]
            else:
                items.append(item)
        return items

    def try_evaluate(self, node: Scalar) -> Any:
        try:
            return self.scope.evaluate(node.text) if self.scope else None
        except ValueError:
            return None  # Reported when the item is read as text.

    def scalar(self, kind: Any, marks: tuple[Any, ...], node: Node, key: str) -> Any:
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Sequence) else "a mapping"
            return self.refuse(
                node.at,
                f"`{key}` takes text here, not {found}",
                "quote text that holds ': ' or starts with [ or {",
            )
        if is_blank(node) and any(isinstance(mark, Parsed) for mark in marks) and Verbatim() not in marks:
            return self.refuse(node.at, f"`{key}` has no value")
        if self._unused and has_expression(node.text):
            return _LEFT_OUT
        with self.problems.at(node.at):
            value: Any = self.scope.expand(node.text) if self.scope and key != "if" else node.text
            if "\0" in value:
                raise ValueError("text cannot hold a NUL character")
            if get_origin(kind) is Literal and (value := value.strip().lower()) not in get_args(kind):
                raise ValueError(f"`{key}` cannot be '{value}'", suggest(value, get_args(kind)))
            for mark in marks:
                if isinstance(mark, Parsed):
                    value = mark.function(value)
                elif isinstance(mark, InProject) and not self._unused:
                    mark.check(self.problems.root, value)
            return value
        return _LEFT_OUT

    def mapping(self, keys: Any, values: Any, *, node: Node, key: str) -> Any:
        if is_blank(node):
            return {}
        if not isinstance(node, Mapping):
            return self.refuse(node.at, f"`{key}` takes keys and values", "write each as NAME: VALUE")
        decoded = {}
        for name, entry in node.entries.items():
            if is_null(entry.value):
                continue
            if keys == ToolName and name not in self.tool_names():
                hint = suggest(name, self.tool_names())
                if key == "toolchain":
                    hint += "\nto pin another tool, add a row for it under `tools` in imagesmith.yaml"
                self.refuse(entry.key.at, f"unknown tool '{name}' in `{key}`", hint)
                continue
            pair = self.value(keys, entry.key, key), self.value(values, entry.value, name)
            if all(part is not _LEFT_OUT for part in pair):
                decoded[pair[0]] = pair[1]
        return decoded

    def tool_names(self) -> list[str]:
        return list(dict.fromkeys([*catalog_tools(), *self.project_tools]))

    def model(self, model: type[Model], node: Node, key: str) -> Any:
        fields = fields_of(model)
        if not isinstance(node, Mapping):
            if model.shorthand:
                value = self.value(fields[model.shorthand].annotation, node, key)
                arguments: Any = {"node": singleton(model.shorthand, node), model.shorthand: value}
                return _LEFT_OUT if value is _LEFT_OUT else model(**arguments)
            if not is_blank(node):
                return self.refuse(
                    node.at, f"`{key}` takes keys and values", f"its keys are {', '.join(fields)}"
                )
            node = Mapping(node.at, {})

        values = {}
        for name, entry in node.entries.items():
            if name not in fields and not name.startswith("x-"):
                hint = "quote text that holds ': '" if " " in name else suggest(name, fields)
                self.refuse(entry.key.at, f"unknown key {name!r}" + (key and f" in `{key}`"), hint)
            elif name in fields and name in node:
                values[fields[name].attribute] = self.value(fields[name].annotation, entry.value, name)
        values = {attribute: value for attribute, value in values.items() if value is not _LEFT_OUT}
        missing = [name for name, field in fields.items() if field.required and field.attribute not in values]
        for name in missing:
            if name not in node:
                self.refuse(node.at, f"`{key}` needs `{name}`")
        if missing:
            return _LEFT_OUT
        decoded = model(node=node, **values)
        self.problems.found += decoded.mistakes()
        return decoded

    def conditional(self, kind: type[Step], node: Node, key: str) -> Any:
        """A step that its `if` leaves out is still checked, but for its expressions and files."""
        condition = node.get("if") if isinstance(node, Mapping) else None
        if isinstance(condition, Scalar) and self.scope:
            self._unused = True
            with self.problems.at(condition.at):
                self._unused = not self.scope.holds(condition.text)
        step = self.step(node) if kind is Step else self.model(kind, node, key)
        unused, self._unused = self._unused, False
        return _LEFT_OUT if unused else step

    def step(self, node: Node) -> Any:
        if not isinstance(node, Mapping):
            return self.refuse(node.at, "a step is its kind and a value", "for example: - run: make install")
        kinds = [key for key in node.entries if key in KINDS]
        if len(kinds) > 1:
            hint = "start each step with its own '- '" + (
                "; `as` names a step's user" if "user" in kinds else ""
            )
            return self.refuse(
                node.entries[kinds[1]].key.at, f"one step cannot be both `{kinds[0]}` and `{kinds[1]}`", hint
            )
        if not kinds:
            unknown = next(
                (entry.key for key, entry in node.entries.items() if key not in fields_of(KINDS["run"])), None
            )
            if unknown is None:
                return self.refuse(node.at, "this step does not say what to do", suggest("", KINDS))
            return self.refuse(
                unknown.at, f"unknown kind of step {unknown.text!r}", suggest(unknown.text, KINDS)
            )
        return self.model(KINDS[kinds[0]], node, kinds[0])
