"""buildx's rawjson progress as typed events, with secrets masked."""

import json
from base64 import b64decode
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any

from msgspec import Struct

from imagesmith.masking import Mask

STDERR = 2
_FIRST_OPERATION = "load build definition"


class Changed(Struct, frozen=True):
    """An operation has started or ended. One can start again after it has ended."""

    name: str
    ended: bool
    cached: bool = False
    error: str = ""
    is_replayed: bool = False
    """It ran before this solve began, for another that is still under way."""

    @property
    def runs_commands(self) -> bool:
        return "] RUN " in self.name or "] ONBUILD RUN " in self.name


class LogLines(Struct, frozen=True):
    """Whole lines, but for the last that an operation prints."""

    name: str
    stream: int
    text: bytes


class Said(Struct, frozen=True):
    """A line from buildx itself."""

    text: str


Event = Changed | LogLines | Said


def decode(lines: Iterable[bytes], mask: Mask) -> Iterator[Event]:
    names: dict[str, str] = {}
    unfinished: dict[tuple[str, int], bytes] = {}
    began: datetime | None = None

    def masked(text: str) -> str:
        return mask(text.encode(errors="replace")).decode(errors="replace")

    for message in _messages(lines):
        if isinstance(message, str):
            yield Said(masked(message))
            continue
        vertexes = _listed(message, "vertexes")
        names |= {vertex["digest"]: masked(vertex.get("name", "")) for vertex in vertexes}
        started = [vertex for vertex in vertexes if vertex.get("started")]
        began = began or next((_start_of(v) for v in started if _FIRST_OPERATION in v.get("name", "")), None)
        yield from (Changed(names[v["digest"]], ended=False) for v in started if not v.get("completed"))
        for log in _listed(message, "logs"):
            key = names.get(log.get("vertex", ""), ""), log.get("stream", 0)
            whole, newline, unfinished[key] = (
                unfinished.get(key, b"") + b64decode(log.get("data") or "")
            ).rpartition(b"\n")
            if newline:
                yield LogLines(*key, mask(whole + newline))
        for vertex in (vertex for vertex in started if vertex.get("completed")):
            yield Changed(
                names[vertex["digest"]],
                ended=True,
                cached=bool(vertex.get("cached")),
                error=masked(vertex.get("error", "")),
                is_replayed=began is not None and _start_of(vertex) < began,
            )
    yield from (LogLines(*key, mask(rest + b"\n")) for key, rest in unfinished.items() if rest)


def _start_of(vertex: dict[str, Any]) -> datetime:
    return datetime.fromisoformat(vertex["started"])


def _messages(lines: Iterable[bytes]) -> Iterator[dict[str, Any] | str]:
    """buildx 0.13 indents each object over many lines, and later ones write one to a line."""
    pending: list[bytes] = []
    for line in lines:
        if not pending and line.rstrip() != b"{" and not line.startswith((b'{"', b"{}")):
            yield line.decode(errors="replace").rstrip()
            continue
        pending.append(line)
        if line[:1] in b"{}" and line.rstrip().endswith(b"}"):
            yield json.loads(b"".join(pending).decode(errors="replace"), object_hook=_in_lower_case)
            pending.clear()


def _in_lower_case(fields: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in fields.items()}


def _listed(message: dict[str, Any], key: str) -> list[dict[str, Any]]:
    return message.get(key) or []
