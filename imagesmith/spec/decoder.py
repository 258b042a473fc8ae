"""Turns nodes into models, guided by the models' annotations.

A bad value is recorded as a problem and left out, so that one run finds all the mistakes.
"""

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
    Field,
    InProject,
    Model,
    Parsed,
    PerArchitecture,
    Splittable,
    Verbatim,
    fields_of,
    unwrap,
)
from imagesmith.spec.steps import KINDS, ExecutingStep, Step
from imagesmith.spec.values import ToolName, parse_architecture

M = TypeVar("M", bound=Model)
# Returned in place of a value that is wrong, or that belongs to a step whose `if` is false.
_LEFT_OUT: Any = object()
_SHELL_OPERATORS = ("&&", "||", "|", ";", ">", "&")


class Decoder:
    """Each method's `key` is the YAML key that the node is under, for messages."""

    def __init__(
        self, problems: Problems, scope: Scope | None = None, project_tools: Collection[str] = ()
    ) -> None:
        """Without a scope, `${{ … }}` stays as it is written."""
        self._problems = problems
        self._scope = scope
        self._project_tools = project_tools
        self._in_skipped_step = False

    def field(self, model: type[Struct], node: Mapping, key: str, default: Any) -> Any:
        """Returns the value of one key of a model, without decoding the others."""
        given = node.get(key)
        if given is None:
            return default
        value = self.value(fields_of(model)[key].annotation, given, key)
        if value is _LEFT_OUT:
            return default
        return value

    def whole(self, model: type[M], node: Mapping) -> M:
        """Returns a whole file as a model. The model must have a default for every key."""
        decoded: M = self._model(model, node, "")
        return decoded

    def value(self, annotation: Any, node: Node, key: str) -> Any:
        """Returns the node as the type that the annotation names."""
        kind, marks = unwrap(annotation)
        if kind == Node:
            return node
        if isinstance(node, Mapping) and PerArchitecture() in marks:
            return self._for_architecture(kind, marks, node, key)
        if isinstance(node, Scalar) and Splittable() in marks:
            return self._words(node, key)
        if get_origin(kind) is tuple:
            values = [self.value(get_args(kind)[0], item, key) for item in self._flattened(node)]
            return tuple(value for value in values if value is not _LEFT_OUT)
        if get_origin(kind) is dict:
            key_type, value_type = get_args(kind)
            return self._mapping(key_type, value_type, node, key)
        if isinstance(kind, type) and issubclass(kind, Step):
            return self._step(kind, node, key)
        if isinstance(kind, type) and issubclass(kind, Model):
            return self._model(kind, node, key)
        return self._scalar(kind, marks, node, key)

    def _refuse(self, at: Location, message: str, hint: str = "") -> Any:
        self._problems.add(at, message, hint)
        return _LEFT_OUT

    def _for_architecture(self, kind: Any, marks: tuple[Any, ...], node: Mapping, key: str) -> Any:
        """Returns this platform's value out of {amd64: …, arm64: …}."""
        architecture = self._scope.expand("${{ arch }}") if self._scope else None
        values = {}
        for entry in node.entries.values():
            with self._problems.at(entry.key.at):
                values[parse_architecture(entry.key.text)] = entry.value
        if architecture in values:
            return self._scalar(kind, marks, values[architecture], key)
        if self._in_skipped_step:
            return _LEFT_OUT
        hint = "add it, or give the step an `if`"
        return self._refuse(node.at, f"`{key}` has nothing for {architecture}", hint)

    def _words(self, node: Scalar, key: str) -> Any:
        """Returns a line split into words, as a shell would split it."""
        listed = self._list_from_expression(node)
        if listed is not None:
            return tuple(listed)
        line = self._scalar(str, (), node, key)
        if line is _LEFT_OUT:
            return _LEFT_OUT
        try:
            words = tuple(shlex.split(line))
        except ValueError:
            return self._refuse(node.at, f"a quote in `{key}` is never closed")
        for word in words:
            if word in _SHELL_OPERATORS:
                message = f"no shell reads `{key}`, so {word} would be an argument"
                return self._refuse(node.at, message, "write [sh, -c, '…']")
        return words

    def _flattened(self, node: Node) -> list[Node]:
        """Returns a list's items. An alias or an expression that gives a list is replaced by its items."""
        items: list[Node] = []
        for item in items_of(node):
            # An alias has the place of its anchor, which is above the list that uses it.
            if isinstance(item, Sequence) and item.at.line < node.at.line:
                items += self._flattened(item)
                continue
            listed = self._list_from_expression(item)
            if listed is None:
                items.append(item)
            else:
                items += [Scalar(item.at, text, plain=False) for text in listed]
        return items

    def _list_from_expression(self, node: Node) -> list[str] | None:
        """Returns the items if the node is one expression that gives a list, or else None."""
        if self._scope is None or not isinstance(node, Scalar):
            return None
        try:
            value = self._scope.evaluate(node.text)
        except ValueError:
            return None  # It is reported when the node is read as text.
        if not isinstance(value, list):
            return None
        return [str(element) for element in value]

    def _scalar(self, kind: Any, marks: tuple[Any, ...], node: Node, key: str) -> Any:
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Sequence) else "a mapping"
            hint = "quote text that holds ': ' or starts with [ or {"
            return self._refuse(node.at, f"`{key}` takes text here, not {found}", hint)
        is_parsed = any(isinstance(mark, Parsed) for mark in marks)
        if is_blank(node) and is_parsed and Verbatim() not in marks:
            return self._refuse(node.at, f"`{key}` has no value")
        if self._in_skipped_step and has_expression(node.text):
            return _LEFT_OUT
        with self._problems.at(node.at):
            return self._parse_text(kind, marks, node.text, key)
        return _LEFT_OUT

    def _parse_text(self, kind: Any, marks: tuple[Any, ...], text: str, key: str) -> Any:
        """Expands the text and applies the annotation's checks. Raises ValueError(message, hint)."""
        if self._scope and key != "if":
            text = self._scope.expand(text)
        if "\0" in text:
            raise ValueError("text cannot hold a NUL character")
        if get_origin(kind) is Literal:
            text = text.strip().lower()
            if text not in get_args(kind):
                raise ValueError(f"`{key}` cannot be '{text}'", suggest(text, get_args(kind)))
        value: Any = text
        for mark in marks:
            if isinstance(mark, Parsed):
                value = mark.function(value)
            elif isinstance(mark, InProject) and not self._in_skipped_step:
                mark.check(self._problems.root, value)
        return value

    def _mapping(self, key_type: Any, value_type: Any, node: Node, key: str) -> Any:
        if is_blank(node):
            return {}
        if not isinstance(node, Mapping):
            return self._refuse(node.at, f"`{key}` takes keys and values", "write each as NAME: VALUE")
        decoded = {}
        for name, entry in node.entries.items():
            if is_null(entry.value):
                continue
            if key_type == ToolName and not self._check_tool_name(entry.key, key):
                continue
            decoded_key = self.value(key_type, entry.key, key)
            decoded_value = self.value(value_type, entry.value, name)
            if decoded_key is not _LEFT_OUT and decoded_value is not _LEFT_OUT:
                decoded[decoded_key] = decoded_value
        return decoded

    def _check_tool_name(self, name: Scalar, key: str) -> bool:
        """Returns whether the tool has a row, and reports it if not."""
        known = dict.fromkeys([*catalog_tools(), *self._project_tools])
        if name.text in known:
            return True
        hint = suggest(name.text, known)
        if key == "toolchain":
            hint += "\nto pin another tool, add a row for it under `tools` in imagesmith.yaml"
        self._problems.add(name.at, f"unknown tool '{name.text}' in `{key}`", hint)
        return False

    def _model(self, model: type[Model], node: Node, key: str) -> Any:
        fields = fields_of(model)
        if not isinstance(node, Mapping):
            if model.shorthand:
                return self._model_from_shorthand(model, node, key)
            if not is_blank(node):
                hint = f"its keys are {', '.join(fields)}"
                return self._refuse(node.at, f"`{key}` takes keys and values", hint)
            node = Mapping(node.at, {})

        values = self._values_of_fields(fields, node, key)
        missing = [name for name, field in fields.items() if field.required and field.attribute not in values]
        for name in missing:
            # A key that is there with a bad value has been reported already.
            if name not in node:
                self._problems.add(node.at, f"`{key}` needs `{name}`")
        if missing:
            return _LEFT_OUT
        decoded = model(node=node, **values)
        self._problems.found += decoded.mistakes()
        return decoded

    def _model_from_shorthand(self, model: type[Model], node: Node, key: str) -> Any:
        """Decodes `gcc: 12` as `gcc: {version: 12}`."""
        value = self.value(fields_of(model)[model.shorthand].annotation, node, key)
        if value is _LEFT_OUT:
            return _LEFT_OUT
        return model(node=singleton(model.shorthand, node), **{model.shorthand: value})

    def _values_of_fields(self, fields: dict[str, Field], node: Mapping, key: str) -> dict[str, Any]:
        """Returns the good values by attribute, and reports the keys that the model does not have."""
        values = {}
        for name, entry in node.entries.items():
            if name in fields and not is_null(entry.value):
                value = self.value(fields[name].annotation, entry.value, name)
                if value is not _LEFT_OUT:
                    values[fields[name].attribute] = value
            elif name not in fields and not name.startswith("x-"):
                message = f"unknown key {name!r}"
                if key:
                    message += f" in `{key}`"
                hint = "quote text that holds ': '" if " " in name else suggest(name, fields)
                self._problems.add(entry.key.at, message, hint)
        return values

    def _step(self, kind: type[Step], node: Node, key: str) -> Any:
        """Decodes a step. One whose `if` is false is left out, but its keys and plain values are checked."""
        is_skipped = self._is_skipped(node)
        self._in_skipped_step = is_skipped
        step = self._step_of_any_kind(node) if kind is Step else self._model(kind, node, key)
        self._in_skipped_step = False
        if is_skipped:
            return _LEFT_OUT
        return step

    def _is_skipped(self, step: Node) -> bool:
        """Returns whether the step has an `if` that is false, or that cannot be evaluated."""
        if self._scope is None or not isinstance(step, Mapping):
            return False
        condition = step.get("if")
        if not isinstance(condition, Scalar):
            return False
        with self._problems.at(condition.at):
            return not self._scope.holds(condition.text)
        return True

    def _step_of_any_kind(self, node: Node) -> Any:
        if not isinstance(node, Mapping):
            return self._refuse(node.at, "a step is its kind and a value", "for example: - run: make install")
        kinds = [key for key in node.entries if key in KINDS]
        # `env` and `workdir` are steps of their own, and also keys of a step that runs commands.
        if any(issubclass(KINDS[kind], ExecutingStep) for kind in kinds):
            kinds = [kind for kind in kinds if kind not in fields_of(ExecutingStep)]
        if len(kinds) == 1:
            return self._model(KINDS[kinds[0]], node, kinds[0])
        if len(kinds) > 1:
            hint = "start each step with its own '- '"
            if "user" in kinds:
                hint += "; `as` names a step's user"
            message = f"one step cannot be both `{kinds[0]}` and `{kinds[1]}`"
            return self._refuse(node.entries[kinds[1]].key.at, message, hint)
        # The first key that is no ordinary option of a step was probably meant as its kind.
        for name, entry in node.entries.items():
            if name not in fields_of(KINDS["run"]):
                return self._refuse(entry.key.at, f"unknown kind of step {name!r}", suggest(name, KINDS))
        return self._refuse(node.at, "this step does not say what to do", suggest("", KINDS))
