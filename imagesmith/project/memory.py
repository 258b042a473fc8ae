"""Answers about a project, for use while nothing that went into them has changed.

Reading a project takes longer than the engine takes to run a container or to say that it has an image, and
a CI job asks many times. This module imports none of what reads one.
"""

import os
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from msgspec import Struct

from imagesmith.project.state import State
from imagesmith.project.witness import Testimony, stamp

T = TypeVar("T")
_PACKAGE = Path(__file__).parent.parent


class _Record(Struct, Generic[T], frozen=True):
    question: str
    program: list[int]
    testimony: Testimony
    answer: T


class Memory(Generic[T]):
    """For one question. Make it before the project is read, as it notes what imagesmith itself is then."""

    def __init__(self, kind: type[T], *question: object) -> None:
        surroundings = str(Path.cwd()), os.environ.get("HOME"), os.uname().machine, sys.version
        self._record: type[_Record[T]] = _Record[kind]  # type: ignore[valid-type]
        self._question = ascii((kind.__name__, *question, *surroundings))
        self._file = f"answers/{zlib.crc32(self._question.encode()):08x}.json"
        self._program = list(_program())

    def recall(self) -> T | None:
        for folder in (Path.cwd(), *Path.cwd().parents):
            if record := State(folder).read(self._file, self._record):
                is_same = (record.question, record.program) == (self._question, self._program)
                return record.answer if is_same and record.testimony.still_holds() else None
        return None

    def remember(self, answer: T, testimony: Testimony, root: Path) -> None:
        if testimony.is_settled:
            State(root).try_write(self._file, _Record(self._question, self._program, testimony, answer))


def _program() -> Iterator[int]:
    """When each of imagesmith's own files last changed, and the folder of its dependencies."""
    yield from stamp(str(Path(msgspec.__file__).parent.parent), True)[1]
    pending = [str(_PACKAGE)]
    while pending:
        for entry in sorted(os.scandir(pending.pop()), key=lambda entry: entry.name):
            if not entry.is_dir():
                yield entry.stat().st_ctime_ns
            elif entry.name != "__pycache__":
                pending.append(entry.path)
