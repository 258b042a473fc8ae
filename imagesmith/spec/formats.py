"""The version of a file's format."""

from typing import Annotated

from imagesmith.source import Problem
from imagesmith.spec.nodes import Mapping, Scalar
from imagesmith.spec.values import PositiveCount

FORMAT = 1
Format = Annotated[PositiveCount, "The version of this file's format; 1 if left out."]


def too_new(node: Mapping) -> Problem | None:
    """Returns a problem if the file's format is newer. Call it first, or its keys are reported as unknown."""
    given = node.get("format")
    if isinstance(given, Scalar) and given.text.isdecimal() and int(given.text[:9]) > FORMAT:
        return Problem(given.at, f"format {given.text} is newer than {FORMAT}", "upgrade imagesmith")
    return None
