"""What goes wrong with old versions of build tools."""

from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Table, load
from imagesmith.versions import Clause, Range, Version


class Defect(Struct, frozen=True, forbid_unknown_fields=True):
    tool: str
    fixed_in: Version
    consequence: str
    """What goes wrong, worded to follow the tool's name and version in a message."""
    severe: bool = False
    """It breaks ordinary builds, not only those that use a recent feature."""
    needs_cuda: bool = False
    """It affects only builds with CUDA."""


class _Defects(Table, frozen=True):
    defects: tuple[Defect, ...]


@cache
def defects(tool: str, version: Version) -> tuple[Defect, ...]:
    """Returns the defects that this version is sure to have, the severe first and then by `fixed_in`."""
    found = []
    for defect in _defects():
        fixed_versions = Range((Clause(">=", defect.fixed_in),))
        # CMake "3" may be 3.31, so a series has a defect only if all of its releases do.
        if defect.tool == tool and not fixed_versions.may_hold(version):
            found.append(defect)
    return tuple(sorted(found, key=lambda defect: (not defect.severe, defect.fixed_in)))


@cache
def _defects() -> tuple[Defect, ...]:
    return load("defects", _Defects).defects
