"""The packages that differ between two images, in groups that can be moved from one into the other."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.bisect.ownership import Installed, installed_in
from imagesmith.bisect.snapshot import Snapshot, is_same
from imagesmith.repack.owners import python_source_of

_PYTHON_FOLDER = re.compile(r"(.*/lib(?:64)?)/python\d\.\d+t?")
_BOOKKEEPING = re.compile(
    r"^/(?:tmp|run|var/(?:log|cache|tmp)|var/lib/(?:apt|dpkg|dnf|rpm)|usr/lib/sysimage)/"
    r"|/(?:\.cache|pkgs|conda-meta|__pycache__)/|^/etc/ld\.so\.cache$"
)


class PackageChange(Struct, frozen=True, omit_defaults=True):
    section: str
    name: str
    old: str | None
    new: str | None
    environment: str = ""
    """Only for a package that is in several."""


class PackageGroup(Struct, frozen=True):
    """What moves as one. That is a single package, unless Python's version has changed."""

    packages: tuple[PackageChange, ...]
    paths: frozenset[str]
    """Its files in either image."""
    obstacle: str = ""
    """Why it cannot be moved."""


class Differences(Struct, frozen=True):
    groups: list[PackageGroup]
    immovable: list[PackageGroup]
    other_files: list[str]
    """The files that differ and belong to none of those packages, without logs and caches."""


def differences(good: Snapshot, bad: Snapshot) -> Differences:
    all_paths = good.files.keys() | bad.files.keys()
    differing = {path for path in all_paths if not is_same(good.files.get(path), bad.files.get(path))}
    groups = list(_changed_packages(installed_in(good), installed_in(bad)))
    # Packages of one source have equal versions and often need each other, so halving should not part them.
    groups.sort(key=lambda group: [(each.section, each.old or "", each.new or "") for each in group.packages])
    groups = _with_python_as_one(groups, good, bad)
    groups = _with_generated_files(groups, differing, good, bad)
    groups = [_unless_in_volume(group, differing, good, bad) for group in groups]

    other_files = []
    for path in sorted(differing.difference(*(group.paths for group in groups))):
        file = bad.files.get(path) or good.files[path]
        if file.kind != "folder" and not _BOOKKEEPING.search(path):
            other_files.append(path)
    movable = [group for group in groups if not group.obstacle]
    return Differences(movable, [group for group in groups if group.obstacle], other_files)


def _changed_packages(before: Sequence[Installed], after: Sequence[Installed]) -> Iterator[PackageGroup]:
    sides: dict[tuple[str, str], tuple[list[Installed], list[Installed]]] = defaultdict(lambda: ([], []))
    for side, packages in enumerate((before, after)):
        for each in packages:
            sides[each.package.section, each.package.name][side].append(each)
    for (section, name), (old, new) in sorted(sides.items()):
        for environment, olds, news in _by_environment(old, new):
            if _identity(olds) == _identity(news):
                continue
            change = PackageChange(section, name, _version(olds), _version(news), environment)
            paths = frozenset[str]().union(*(each.paths or () for each in olds + news))
            if any(each.paths is None for each in olds + news):
                yield PackageGroup((change,), paths, "there is no list of its files that can be read")
            else:
                yield PackageGroup((change,), paths)


def _by_environment(
    old: list[Installed], new: list[Installed]
) -> Iterator[tuple[str, list[Installed], list[Installed]]]:
    """Pairs the copies of a package. As in `diff`, the environment is named only if there are several."""
    before, after = ({each.package.environment for each in side} for side in (old, new))
    if len(before) <= 1 and len(after) <= 1:
        yield "", old, new
        return
    for environment in sorted(before | after):
        olds, news = (
            [each for each in side if each.package.environment == environment] for side in (old, new)
        )
        yield environment, olds, news


def _identity(copies: Sequence[Installed]) -> set[tuple[object, ...]]:
    return {(each.package.version, each.package.build, each.package.folder, each.recorded) for each in copies}


def _version(copies: Sequence[Installed]) -> str | None:
    versions = {f"{each.package.version} {each.package.build}".strip() or "unknown" for each in copies}
    return ", ".join(sorted(versions)) or None


def _with_python_as_one(groups: list[PackageGroup], good: Snapshot, bad: Snapshot) -> list[PackageGroup]:
    """Joins a Python whose version changed with the packages in its folders, which no other Python finds."""
    folders = _replaced_python_folders(good, bad)
    if not folders:
        return groups
    inside = frozenset(
        path for path in good.files.keys() | bad.files.keys() if f"{path}/".startswith(folders)
    )
    members = [group for group in groups if not inside.isdisjoint(group.paths)]
    others = [group for group in groups if inside.isdisjoint(group.paths)]
    packages = tuple(change for group in members for change in group.packages if change.old != change.new)
    python = PackageGroup(packages, inside.union(*(group.paths for group in members)))
    if all(change.section == "pip" for change in packages):
        python = replace(python, obstacle="it is installed for another Python, which is no package")
    return [python, *others]


def _replaced_python_folders(good: Snapshot, bad: Snapshot) -> tuple[str, ...]:
    """Returns folders such as lib/python3.11/ and lib/python3.12/, where one has taken the other's place."""
    old, new = (
        {
            path
            for path, file in side.files.items()
            if file.kind == "folder" and _PYTHON_FOLDER.fullmatch(path)
        }
        for side in (good, bad)
    )
    gone, come = ({path.rpartition("/")[0] for path in paths} for paths in (old - new, new - old))
    return tuple(f"{path}/" for path in old ^ new if path.rpartition("/")[0] in gone & come)


def _with_generated_files(
    groups: list[PackageGroup], differing: set[str], good: Snapshot, bad: Snapshot
) -> list[PackageGroup]:
    """Adds what no list names: compiled Python files, and links such as those of update-alternatives."""
    owners = {path: index for index, group in enumerate(groups) for path in group.paths}
    added: dict[int, set[str]] = defaultdict(set)
    for path in differing - owners.keys():
        origins = [python_source_of(path)]
        for side, other in ((good, bad), (bad, good)):
            # Only a link that would dangle in the other image, since any other may be the user's own change.
            if (
                path in side.files
                and side.files[path].kind == "link"
                and side.follow(path) not in other.files
            ):
                origins.append(side.follow(path))
        for origin in origins:
            if origin in owners:
                added[owners[origin]].add(path)
    return [replace(group, paths=group.paths | added[index]) for index, group in enumerate(groups)]


def _unless_in_volume(group: PackageGroup, differing: set[str], *sides: Snapshot) -> PackageGroup:
    """The engine does not keep what is written to a volume's folder."""
    for side in sides:
        for volume in (side.image.config and side.image.config.volumes) or ():
            folder = side.follow(volume.rstrip("/")) + "/"
            if any(path.startswith(folder) for path in group.paths & differing):
                return replace(group, obstacle=f"it has files in the volume {volume}")
    return group
