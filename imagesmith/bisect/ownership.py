"""The files of each installed package, from the lists that dpkg, rpm, pip and conda keep."""

import csv
import json
import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from imagesmith.bisect.snapshot import Snapshot
from imagesmith.inventory.listing import Package

_DPKG_INFO = re.compile(r"/var/lib/dpkg/info/([^/:]+?)(?::[\w-]+)?\.\w+")


class Installed(Struct, frozen=True):
    package: Package
    paths: frozenset[str] | None
    """None if its installer keeps no list that can be read."""
    recorded: frozenset[str] = frozenset()
    """What pip or conda recorded of its files. That tells apart two installations of one version."""


def installed_in(snapshot: Snapshot) -> list[Installed]:
    """Returns the packages. A Python package that conda or the system installed counts only as theirs."""
    packages = [each for each in snapshot.listing.packages() if each.environment]
    system_lists = _system_lists(snapshot)
    found, owned = [], set[str]()
    for package in packages:
        if package.section == "pip":
            continue
        if package.section == "conda":
            found.append(_conda_package(snapshot, package))
        elif (package.installer, package.name) in system_lists:
            found.append(
                Installed(package, _present(snapshot, system_lists[package.installer, package.name]))
            )
        else:
            found.append(Installed(package, None))
        owned.update(found[-1].paths or ())
    for package in packages:
        marks = (package.metadata, f"{package.metadata}/METADATA", f"{package.metadata}/PKG-INFO")
        if package.section == "pip" and owned.isdisjoint(marks):
            found.append(_python_package(snapshot, package))
    return found


def _system_lists(snapshot: Snapshot) -> dict[tuple[str, str], list[str]]:
    lists: dict[tuple[str, str], list[str]] = defaultdict(list)
    for path in snapshot.files:
        info = _DPKG_INFO.fullmatch(path)
        if info:
            lists["dpkg", info[1]] += [path, *snapshot.texts.get(path, "").splitlines()]
    for line in snapshot.rpm_files.splitlines():
        name, _, path = line.partition(" ")
        lists["rpm", name].append(path)
    if snapshot.rpm_files:
        # A package without files has no line.
        for package in snapshot.listing.packages():
            lists.setdefault(("rpm", package.name), [])
    return lists


def _conda_package(snapshot: Snapshot, package: Package) -> Installed:
    try:
        files = json.loads(snapshot.texts[package.metadata])["files"]
        paths = [package.metadata, *(f"{package.folder}/{file}" for file in files)]
    except (ValueError, KeyError, TypeError):
        return Installed(package, None)
    recorded = frozenset(path for path in paths if not path.endswith(".pyc"))
    return Installed(package, _present(snapshot, paths), recorded)


def _python_package(snapshot: Snapshot, package: Package) -> Installed:
    record = snapshot.texts.get(f"{package.metadata}/RECORD")
    legacy = f"{package.metadata}/installed-files.txt"
    if record:
        try:
            rows = list(csv.reader(record.splitlines()))
        except csv.Error:
            return Installed(package, None)
        paths, hashes = [], set()
        for row in filter(None, rows):
            paths.append(posixpath.join(package.folder, row[0]))
            # Scripts, metadata and compiled files vary with the installer.
            if not re.search(r"^\.\./|\.dist-info/|\.pyc$", row[0]):
                hashes.add(",".join(row[:2]))
        return Installed(package, _present(snapshot, paths), frozenset(hashes))
    if legacy in snapshot.texts:
        paths = [posixpath.join(package.metadata, line) for line in snapshot.texts[legacy].splitlines()]
        return Installed(package, _present(snapshot, [legacy, *paths]))
    return Installed(package, None)


def _present(snapshot: Snapshot, listed: Iterable[str]) -> frozenset[str]:
    """Slim images leave out files that their packages list."""
    return frozenset(path for path in map(snapshot.locate, listed) if path in snapshot.files)
