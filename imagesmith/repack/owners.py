"""Finds the package that owns each file of a layer, from the lists that installers leave in that layer."""

import csv
import json
import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress

from imagesmith.repack.archive import LayerArchive

_DPKG_LIST = re.compile(r"var/lib/dpkg/info/([^/:]+)(?::\w+)?\.list")
_WHEEL_RECORD = re.compile(r"(.*/)([^/-]+)-[^/]+\.dist-info/RECORD")
_CONDA_RECORD = re.compile(r"(.*/)conda-meta/([^/]+)-[^/-]+-[^/-]+\.json")
_COMPILED = re.compile(r"(.*/)?__pycache__/([^/]+?)\.[^./]+(?:\.opt-\d)?\.pyc")


def owners_of(layer: LayerArchive) -> dict[str, str]:
    """Returns the name of the owning package, by path. A compiled Python file goes with its source."""
    owners: dict[str, str] = {}
    # In order, so that a file which two packages list has the same owner each time.
    for path in sorted(layer.members):
        if path.endswith((".list", "/RECORD", ".json")) and layer.members[path].isreg():
            # A list that cannot be read only makes its files harder to share between releases.
            with suppress(ValueError, TypeError, KeyError, csv.Error):
                for package, owned in _listed_in(layer, path):
                    if owned in layer.members:
                        owners.setdefault(owned, package)
    for path in layer.members:
        source = python_source_of(path)
        if source in owners:
            owners.setdefault(path, owners[source])
    return owners


def python_source_of(path: str) -> str:
    """Returns the path of the source of a .pyc file, or an empty string for any other file."""
    if not path.endswith((".pyc", ".pyo")):
        return ""
    compiled = _COMPILED.fullmatch(path)
    if compiled:
        return f"{compiled[1] or ''}{compiled[2]}.py"
    return path[:-1]


def _listed_in(layer: LayerArchive, path: str) -> Iterator[tuple[str, str]]:
    """Yields the package and each of its paths, if this file is a package's list."""
    if dpkg := _DPKG_LIST.fullmatch(path):
        for line in _lines(layer, path):
            # Packages list /lib/x, which is /usr/lib/x where /lib is a link.
            yield dpkg[1], line.lstrip("/")
            yield dpkg[1], f"usr{line}"
    elif wheel := _WHEEL_RECORD.fullmatch(path):
        for row in filter(None, csv.reader(_lines(layer, path))):
            yield wheel[2].lower(), posixpath.normpath(wheel[1] + row[0])
    elif conda := _CONDA_RECORD.fullmatch(path):
        yield conda[2], path
        for file in json.loads(layer.read(path))["files"]:
            yield conda[2], conda[1] + file


def _lines(layer: LayerArchive, path: str) -> list[str]:
    return layer.read(path).decode(errors="surrogateescape").splitlines()
