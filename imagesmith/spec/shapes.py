"""The base class of the models, and the marks in their annotations that the decoder and the schema read."""

from collections.abc import Callable, Iterator
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, Union, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from imagesmith.source import Location, Problem
from imagesmith.spec.nodes import Mapping


class Parsed(Struct, frozen=True):
    """Marks a value that `function` makes from text, or refuses with ValueError(message, hint)."""

    function: Callable[[str], Any]


class InProject(Struct, frozen=True):
    """Marks a path whose target `check` examines, given the project's root."""

    check: Callable[..., None]


class Verbatim(Struct, frozen=True):
    """Marks text that may be empty."""


class PerArchitecture(Struct, frozen=True):
    """Marks a value that may be written as {amd64: …, arm64: …}."""


class Splittable(Struct, frozen=True):
    """Marks a list of words that may be written as one line, quoted as in a shell."""


class KnownTool(Struct, frozen=True):
    """Marks the keys of a mapping as names of tools that have a row."""


class Model(Struct, frozen=True, kw_only=True):
    """A YAML mapping as typed attributes. `node` is the mapping that it was decoded from."""

    node: Mapping = Mapping(Location(""), {})
    shorthand: ClassVar[str] = ""
    """The key that a bare value stands for."""

    def at(self, key: str = "") -> Location:
        """Returns the place of a key's value, or of the key if the value starts on a later line."""
        entry = self.node.entries.get(key)
        if entry is None:
            return self.node.at
        if entry.value.at.line == entry.key.at.line:
            return entry.value.at
        return entry.key.at

    def mistakes(self) -> Iterator[Problem]:
        """Yields the mistakes that involve several keys.

        A key with a bad value has its default here, but is still in `node`.
        """
        return iter(())


class Field(Struct, frozen=True):
    attribute: str
    annotation: Any
    required: bool


@cache
def fields_of(model: type[Struct]) -> dict[str, Field]:
    """Returns a model's fields by YAML key. The attribute `from_` is the key `from`."""
    by_key = {}
    for field in fields(model):
        if field.name != "node":
            by_key[field.name.rstrip("_")] = Field(field.name, field.type, field.required)
    return by_key


@cache
def unwrap(annotation: Any) -> tuple[Any, tuple[Any, ...]]:
    """Returns the type without `| None`, and its marks. A mark that is text describes the key."""
    if get_origin(annotation) is Annotated:
        inner, marks = unwrap(annotation.__origin__)
        return inner, marks + annotation.__metadata__
    if get_origin(annotation) in (Union, UnionType) and NoneType in get_args(annotation):
        return unwrap(get_args(annotation)[0])
    return annotation, ()
