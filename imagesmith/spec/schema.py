"""Writes the JSON Schema that editors use, from the same annotations that the decoder reads."""

from collections.abc import Collection
from typing import Any, Literal, get_args, get_origin

from imagesmith.catalog.tools import catalog_tools
from imagesmith.spec.nodes import Node
from imagesmith.spec.shapes import Model, PerArchitecture, fields_of, unwrap
from imagesmith.spec.steps import KINDS, Step
from imagesmith.spec.values import ToolName

Schema = dict[str, Any]
# An editor reads 12.6 as a number and `true` as a boolean; imagesmith reads both as text.
_TEXT: Schema = {"type": ["string", "number", "boolean"]}
_EXPRESSION: Schema = {"type": "string", "pattern": r"\$\{\{"}
_NULL: Schema = {"type": "null"}


def json_schema(model: type[Model], title: str, project_tools: Collection[str] = ()) -> Schema:
    """Returns the schema of a file that holds this model."""
    writer = _SchemaWriter([*catalog_tools(), *project_tools])
    schema: Schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": title}
    schema |= writer.of_model(model)
    if "steps" in fields_of(model):
        schema["$defs"] = {"step": {"oneOf": [writer.of_model(kind) for kind in KINDS.values()]}}
    return schema


class _SchemaWriter:
    def __init__(self, tool_names: list[str]) -> None:
        self._tool_names = tool_names

    def of_model(self, model: type[Model]) -> Schema:
        properties = {}
        required = []
        for key, field in fields_of(model).items():
            properties[key] = self._of_annotation(field.annotation, optional=not field.required)
            if field.required:
                required.append(key)
        return {
            "type": "object",
            "properties": properties,
            "required": required,
            "patternProperties": {"^x-": {}},
            "additionalProperties": False,
        }

    def _of_annotation(self, annotation: Any, *, optional: bool = False) -> Schema:
        kind, marks = unwrap(annotation)
        forms = self._accepted_forms(kind)
        if optional:
            forms.append(_NULL)
        if PerArchitecture() in marks:
            forms.append({"type": "object", "additionalProperties": _TEXT})
        schema = forms[0] if len(forms) == 1 else {"anyOf": forms}
        description = " ".join(mark for mark in marks if isinstance(mark, str))
        if description:
            return schema | {"description": description}
        return schema

    def _accepted_forms(self, kind: Any) -> list[Schema]:
        """Returns a schema for each way in which a value of this type may be written."""
        origin, arguments = get_origin(kind), get_args(kind)
        if kind == Node:
            return [{}]
        if kind is Step:
            return [{"$ref": "#/$defs/step"}]
        if kind is bool:
            return [{"type": "boolean"}, _EXPRESSION]
        if origin is tuple:
            item = self._of_annotation(arguments[0])
            return [{"type": "array", "items": item}, item]
        if origin is dict:
            return [self._of_mapping(*arguments)]
        if origin is Literal:
            return [{"enum": list(arguments)}, _EXPRESSION]
        if isinstance(kind, type) and issubclass(kind, Model):
            if kind.shorthand:
                return [self.of_model(kind), self._of_annotation(fields_of(kind)[kind.shorthand].annotation)]
            return [self.of_model(kind)]
        return [_TEXT]

    def _of_mapping(self, key_type: Any, value_type: Any) -> Schema:
        values = self._of_annotation(value_type, optional=True)
        if key_type == ToolName:
            properties = dict.fromkeys(self._tool_names, values)
            return {"type": "object", "properties": properties, "additionalProperties": False}
        return {"type": "object", "additionalProperties": values}
