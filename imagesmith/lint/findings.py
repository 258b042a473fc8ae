"""Defines a rule, the flaw that it reports, and the finding that the user is shown."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Literal

from msgspec import Struct

from imagesmith.dockerfile.model import Instruction
from imagesmith.lint.trace.model import LineRange, Trace
from imagesmith.source import Location
from imagesmith.versions import Range

Severity = Literal["error", "warning"]


class StalenessLimits(Struct, frozen=True):
    """The date and the minimum versions that staleness is measured against."""

    today: date
    floors: Mapping[str, Range] = {}


class Flaw(Struct, frozen=True):
    """What a rule reports. The linter turns it into a Finding, unless it is ignored."""

    place: LineRange
    step: Instruction | None
    """The instruction that leads there."""
    subject: str
    """Identifies it in a baseline, among those of its rule and file. It is never a secret."""
    message: str
    hint: str
    words: tuple[str, ...] = ()
    """The first of these that is in the place gets the caret."""
    severity: Severity | None = None
    """Overrides the rule's severity."""
    secret: str = ""
    """A value that no output may show."""


class Rule(Struct, frozen=True):
    name: str
    severity: Severity
    summary: str
    check: Callable[[Trace, StalenessLimits], Iterable[Flaw]]


class Excerpt(Struct, frozen=True):
    """A line to show, with credentials hidden. It may be a later line than the finding's."""

    line: int
    text: str
    start: int
    width: int


class Finding(Struct, frozen=True):
    rule: str
    severity: Severity
    location: Location
    subject: str
    message: str
    hint: str
    excerpt: Excerpt | None = None
    reached_from: tuple[Location, ...] = ()
    """For a finding in a script, the instructions that run it."""
