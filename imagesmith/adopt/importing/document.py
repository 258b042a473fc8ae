"""Writes a spec as the YAML that a person would type, with comments, which no YAML library writes."""

import math
import re
from typing import Any

import yaml
from msgspec import Struct

from imagesmith.adopt.importing.placeholders import in_spec_syntax
from imagesmith.spec.steps import KINDS
from imagesmith.text import printable

_WIDTH = 100
_PLAIN = re.compile(r"[\w/.$(+^](?:.*[^\s:])?|--?\w\S*(?<!:)|-\w \S+(?<!:)")
_FLOW_INDICATORS = re.compile(r"[,\[\]{}?]")


class Item(Struct, eq=False):
    """A value, the comments above it, and the line of the Dockerfile that it comes from."""

    value: Any
    line: int = 0
    comments: tuple[str, ...] = ()
    anchor: str = ""
    comments_below: tuple[str, ...] = ()


class Alias(Struct, frozen=True):
    anchor: str


class SpecDocument:
    def __init__(self, header: list[str], sections: dict[str, Any]) -> None:
        self._lines: list[str] = []
        self._origins: list[int] = []
        self._origin = 0
        self._comment(header, "")
        for key, value in sections.items():
            if self._lines:
                self._write("")
            self._entry("", f"{key}:", value)

    @property
    def text(self) -> str:
        return "\n".join(self._lines) + "\n"

    def origin(self, line: int) -> int:
        """Returns the line of the Dockerfile that a line of the spec comes from."""
        return self._origins[min(line, len(self._origins)) - 1]

    def _write(self, line: str) -> None:
        self._lines.append(line)
        self._origins.append(self._origin)

    def _comment(self, comments: list[str] | tuple[str, ...], indent: str) -> None:
        for comment in comments:
            text = " ".join(printable(comment).splitlines())
            prefix = "#" if text.startswith("#") else "# "
            self._write(f"{indent}{prefix}{text}".rstrip())

    def _entry(self, indent: str, lead: str, value: Any) -> None:
        """Writes a value with its comments. `lead` is a key with its colon, or a dash."""
        if not isinstance(value, Item):
            self._value(indent, lead, value)
            return
        if value.comments and lead == "-" and self._lines[-1].startswith(indent):
            self._write("")
        self._origin = value.line or self._origin
        self._comment(value.comments, indent)
        self._value(indent, f"{lead} &{value.anchor}" if value.anchor else lead, value.value)
        self._comment(value.comments_below, indent)

    def _value(self, indent: str, lead: str, value: Any) -> None:
        if isinstance(value, dict | list):
            if flow := _on_one_line(indent, lead, value):
                self._write(f"{indent}{lead} {flow}")
            else:
                self._collection(indent, lead, value)
        elif isinstance(value, str) and _suits_block(in_spec_syntax(value)):
            self._block(indent, lead, in_spec_syntax(value))
        else:
            self._write(f"{indent}{lead} {_scalar(value, flow=False)}")

    def _block(self, indent: str, lead: str, text: str) -> None:
        indicator = "|" if text.endswith("\n") else "|-"
        self._write(f"{indent}{lead} {indicator}")
        for line in text.removesuffix("\n").split("\n"):
            self._write(f"{indent}  {line}" if line else "")

    def _collection(self, indent: str, lead: str, value: dict[str, Any] | list[Any]) -> None:
        start = len(self._lines)
        if isinstance(value, list) or lead != "-":
            self._write(indent + lead)
        if isinstance(value, list):
            for item in value:
                self._entry(f"{indent}  ", "-", item)
        else:
            for key, item in value.items():
                self._entry(f"{indent}  ", f"{_scalar(key, flow=False)}:", item)
        if isinstance(value, dict) and lead == "-":
            self._lines[start] = f"{indent}- {self._lines[start].lstrip()}"


def _suits_block(text: str) -> bool:
    is_printable = text.replace("\n", "").replace("\t", "").isprintable()
    return "\n" in text and is_printable and not re.search(r"\A\s|\n\s*\n\Z|\n\s+\Z", text)


def _on_one_line(indent: str, lead: str, value: dict[str, Any] | list[Any]) -> str | None:
    """Returns the collection in flow style, unless it is a step, a top-level mapping, or too long."""
    if isinstance(value, dict):
        is_step = lead == "-" and not value.keys().isdisjoint(KINDS)
        if is_step or not indent:
            return None
    flow = _flow(value)
    return flow if flow and len(indent + lead + flow) < _WIDTH else None


def _flow(value: Any) -> str | None:
    """Returns the value in flow style, or None if it has comments or line breaks."""
    if isinstance(value, Item) or (isinstance(value, str) and "\n" in value):
        return None
    if not isinstance(value, dict | list):
        return _scalar(value, flow=True)
    items = [_flow(item) for item in (value.values() if isinstance(value, dict) else value)]
    if None in items:
        return None
    if isinstance(value, list):
        return f"[{', '.join(map(str, items))}]"
    pairs = [f"{_scalar(key, flow=True)}: {item}" for key, item in zip(value, items, strict=True)]
    return "{" + ", ".join(pairs) + "}"


def _scalar(value: str | bool | int | Alias, *, flow: bool) -> str:
    if isinstance(value, Alias):
        return f"*{value.anchor}"
    if not isinstance(value, str):
        return str(value).lower()
    text = in_spec_syntax(value)
    is_plain = (
        _PLAIN.fullmatch(text)
        and not re.search(": | #", text)
        and not (flow and _FLOW_INDICATORS.search(text))
    )
    if is_plain and text.isprintable() and _reads_as_typed(text):
        return text
    if text.isprintable() and ('"' in text or "\\" in text):
        return "'" + text.replace("'", "''") + "'"
    return yaml.safe_dump(text, default_style='"', allow_unicode=True, width=math.inf).rstrip("\n")


def _reads_as_typed(text: str) -> bool:
    """Returns whether every YAML tool reads the text unquoted as it is; 3.10, 0755 and `no` change."""
    try:
        read = yaml.load(text, yaml.CSafeLoader)
        return type(read) in (str, int, float) and str(read) == text
    except (yaml.YAMLError, ValueError):
        return False
