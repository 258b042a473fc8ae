"""Reads the files in data/, each of which says when it was checked and against what."""

from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml
from msgspec import Struct

from imagesmith.versions import Version

DATA = Path(__file__).with_name("data")


class Table(Struct, frozen=True):
    """The keys that every data file starts with."""

    checked: date
    sources: tuple[str, ...]


class Names(tuple[str, ...]):
    """A list of names. A data file may write a single name without the brackets."""

    __slots__ = ()


T = TypeVar("T", bound=Table)


def load(name: str, model: type[T]) -> T:
    """Returns data/NAME.yaml as an instance of `model`. The file is parsed only once."""
    return msgspec.convert(_parse(name), model, strict=False, dec_hook=_decode_custom_type)


def checked_dates() -> dict[str, date]:
    """Returns the date on which each file was last compared with its sources."""
    return {path.stem: load(path.stem, Table).checked for path in sorted(DATA.glob("*.yaml"))}


@cache
def _parse(name: str) -> Any:
    # The base loader leaves every scalar as text, so 3.10 never becomes 3.1.
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)


def _decode_custom_type(kind: type, value: Any) -> Version | Names:
    if kind is Version:
        return Version.parse(value)
    if kind is Names and isinstance(value, str):
        return Names([value])
    if kind is Names:
        return Names(msgspec.convert(value, list[str]))
    # msgspec expects this exception for a type that the hook does not handle.
    raise NotImplementedError(kind)
