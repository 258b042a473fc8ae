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
    """What every data file starts with."""

    checked: date
    sources: tuple[str, ...]


T = TypeVar("T", bound=Table)


def load(name: str, shape: type[T]) -> T:
    """data/NAME.yaml as `shape`. The file is parsed once."""
    return msgspec.convert(_parse(name), shape, strict=False, dec_hook=_decode)


def checked_dates() -> dict[str, date]:
    """When each file was last compared with its sources."""
    return {path.stem: load(path.stem, Table).checked for path in sorted(DATA.glob("*.yaml"))}


@cache
def _parse(name: str) -> Any:
    # The base loader leaves every scalar as text, so 3.10 never becomes 3.1.
    return yaml.load((DATA / f"{name}.yaml").read_bytes(), yaml.CBaseLoader)


def _decode(kind: type, text: str) -> Version:
    if kind is not Version:
        # How msgspec asks a hook to decline a type.
        raise NotImplementedError(kind)
    return Version.parse(text)
