"""Reads what a uv workspace is made of: uv.lock, and each project's pyproject.toml."""

import posixpath
import tomllib
from fnmatch import fnmatch
from functools import lru_cache
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from imagesmith.spec.paths import check_file, matches
from imagesmith.spec.requirements import with_included

Table = TypeVar("Table", bound=Struct)
_LOCK_VERSION = 1


class _Table(Struct, frozen=True, kw_only=True, rename="kebab"):
    """A table of TOML, of which only the keys that matter here are read."""


class Origin(_Table, frozen=True, kw_only=True):
    """Where a package comes from. Paths start at the root of the workspace."""

    registry: str = ""
    git: str = ""
    url: str = ""
    path: str = ""
    directory: str = ""
    editable: str = ""
    virtual: str = ""

    @property
    def folder(self) -> str:
        return self.directory or self.editable or self.virtual


class LockedRequirement(Origin, frozen=True, kw_only=True):
    """A requirement as a project stated it when the lock was made."""

    name: str = ""
    extras: tuple[str, ...] = ()
    specifier: str = ""
    marker: str = ""
    index: str = ""


class Dependency(_Table, frozen=True, kw_only=True):
    """Points at a locked package. It has a version and a source only where the name is not enough."""

    name: str
    version: str = ""
    source: Origin | None = None
    extra: tuple[str, ...] = ()
    marker: str = ""


class Wheel(_Table, frozen=True, kw_only=True):
    url: str = ""
    path: str = ""
    filename: str = ""

    @property
    def name(self) -> str:
        return self.filename or posixpath.basename(self.path or unquote(urlsplit(self.url).path))


class Metadata(_Table, frozen=True, kw_only=True):
    requires_dist: tuple[LockedRequirement, ...] = ()
    requires_dev: dict[str, tuple[LockedRequirement, ...]] = {}


class Package(_Table, frozen=True, kw_only=True):
    name: str
    source: Origin
    version: str = ""
    dependencies: tuple[Dependency, ...] = ()
    optional_dependencies: dict[str, tuple[Dependency, ...]] = {}
    dev_dependencies: dict[str, tuple[Dependency, ...]] = {}
    sdist: dict[str, Any] | None = None
    wheels: tuple[Wheel, ...] = ()
    metadata: Metadata = Metadata()


class Manifest(_Table, frozen=True, kw_only=True):
    members: tuple[str, ...] = ()
    constraints: tuple[LockedRequirement, ...] = ()
    overrides: tuple[LockedRequirement, ...] = ()
    dependency_groups: dict[str, tuple[LockedRequirement, ...]] = {}


class UvLock(_Table, frozen=True, kw_only=True):
    version: int
    requires_python: str = ""
    supported_markers: tuple[str, ...] = ()
    conflicts: tuple[tuple[dict[str, str], ...], ...] = ()
    manifest: Manifest = Manifest()
    packages: tuple[Package, ...] = field(default=(), name="package")


class DeclaredSource(_Table, frozen=True, kw_only=True):
    """An entry of `tool.uv.sources`."""

    workspace: bool | str = False
    index: str = ""
    git: str = ""
    rev: str = ""
    tag: str = ""
    branch: str = ""
    url: str = ""
    path: str = ""
    marker: str = ""
    extra: str = ""
    group: str = ""


class Index(_Table, frozen=True, kw_only=True):
    url: str
    name: str = ""


class Members(_Table, frozen=True, kw_only=True):
    members: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()


class UvSettings(_Table, frozen=True, kw_only=True):
    managed: bool = True
    required_version: str = ""
    workspace: Members | None = None
    sources: dict[str, DeclaredSource | list[DeclaredSource]] = {}
    index: tuple[Index, ...] = ()
    default_groups: str | list[str] = field(default_factory=lambda: ["dev"])
    dev_dependencies: tuple[str, ...] = ()
    constraint_dependencies: tuple[str, ...] = ()
    override_dependencies: tuple[str | dict[str, Any], ...] = ()
    environments: str | list[str] = []


class Files(_Table, frozen=True, kw_only=True):
    file: str | list[str] = []


class DynamicFields(_Table, frozen=True, kw_only=True):
    dependencies: Files | None = None
    optional_dependencies: dict[str, Files] = {}


class Setuptools(_Table, frozen=True, kw_only=True):
    dynamic: DynamicFields = DynamicFields()


class Tools(_Table, frozen=True, kw_only=True):
    uv: UvSettings = UvSettings()
    setuptools: Setuptools = Setuptools()


class Project(_Table, frozen=True, kw_only=True):
    name: str = ""
    version: str = ""
    requires_python: str = ""
    dynamic: tuple[str, ...] = ()
    dependencies: tuple[str, ...] = ()
    optional_dependencies: dict[str, tuple[str, ...]] = {}


class Pyproject(_Table, frozen=True, kw_only=True):
    project: Project = Project()
    dependency_groups: dict[str, tuple[str | dict[str, str], ...]] = {}
    tool: Tools = Tools()

    @property
    def name(self) -> str:
        """Returns the normalised name, which is empty for the root of a workspace that is no project."""
        return canonicalize_name(self.project.name)

    @property
    def has_dynamic_dependencies(self) -> bool:
        return bool({"dependencies", "optional-dependencies"}.intersection(self.project.dynamic))

    @property
    def extras(self) -> dict[str, tuple[str, ...]]:
        return {
            canonicalize_name(name): listed for name, listed in self.project.optional_dependencies.items()
        }

    @property
    def groups(self) -> dict[str, list[str]]:
        """Returns the requirements of each group, with those of the groups that it includes."""
        groups = {str(canonicalize_name(name)): self._group(name, ()) for name in self.dependency_groups}
        if self.tool.uv.dev_dependencies:
            groups.setdefault("dev", []).extend(self.tool.uv.dev_dependencies)
        return groups

    def _group(self, name: str, included_by: tuple[str, ...]) -> list[str]:
        by_name = {canonicalize_name(group): items for group, items in self.dependency_groups.items()}
        name = canonicalize_name(name)
        if name in included_by:
            raise ValueError(f"the dependency group '{name}' includes itself")
        requirements = []
        for item in by_name.get(name, ()):
            if isinstance(item, str):
                requirements.append(item)
            else:
                requirements += self._group(item.get("include-group", ""), (*included_by, name))
        return requirements


class Workspace(Struct, frozen=True):
    """A project that stands alone counts as a workspace of one."""

    root: Path
    """The root of imagesmith's project, from which every path here starts."""
    folder: str
    members: dict[str, Pyproject]
    """By folder. The workspace's own is among them, even if it is no project."""
    lock: UvLock

    @property
    def settings(self) -> UvSettings:
        return self.members[self.folder].tool.uv

    @property
    def lock_path(self) -> str:
        return self.path_of("uv.lock")

    def path_of(self, relative: str) -> str:
        return join(self.folder, relative)


def join(folder: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(folder, path))


def how_to_lock(folder: str) -> str:
    if folder == ".":
        return "run `uv lock`, and commit uv.lock"
    return f"run `uv lock` in {folder}, and commit uv.lock"


def read_workspace(root: Path, project: str) -> Workspace:
    """Returns the workspace that the project in this folder belongs to. Raises ValueError."""
    folder = _workspace_folder(root, project)
    path = join(folder, "uv.lock")
    if not (root / path).exists():
        raise ValueError(f"no file '{path}' in the project", how_to_lock(folder))
    lock = _read(root, path, UvLock, hint=f"restore or delete it; then {how_to_lock(folder)}")
    if lock.version != _LOCK_VERSION:
        raise ValueError(f"{path} has version {lock.version} of uv's format", "upgrade imagesmith")
    return Workspace(root, folder, _members(root, folder), lock)


def read_pyproject(root: Path, folder: str) -> Pyproject:
    """Returns the file, with the requirements that setuptools takes from other files written into it."""
    pyproject = _read(root, join(folder, "pyproject.toml"), Pyproject)
    project, in_files = pyproject.project, pyproject.tool.setuptools.dynamic
    dynamic = set(project.dynamic)
    if "dependencies" in dynamic and in_files.dependencies:
        dynamic.remove("dependencies")
        project = replace(project, dependencies=_requirements_in(root, folder, in_files.dependencies))
    if "optional-dependencies" in dynamic and in_files.optional_dependencies:
        dynamic.remove("optional-dependencies")
        extras = {
            name: _requirements_in(root, folder, files)
            for name, files in in_files.optional_dependencies.items()
        }
        project = replace(project, optional_dependencies=extras)
    return replace(pyproject, project=replace(project, dynamic=tuple(sorted(dynamic))))


def _requirements_in(root: Path, folder: str, files: Files) -> tuple[str, ...]:
    names = [files.file] if isinstance(files.file, str) else files.file
    lines_by_path = with_included(root, [join(folder, name) for name in names])
    return tuple(line for lines in lines_by_path.values() for line in lines)


def has_pyproject(root: Path, folder: str) -> bool:
    """Returns whether the folder has one, and is inside the project."""
    path = (root / folder / "pyproject.toml").resolve()
    return path.is_relative_to(root.resolve()) and path.is_file()


def _workspace_folder(root: Path, project: str) -> str:
    if read_pyproject(root, project).tool.uv.workspace is None:
        for parent in map(str, PurePosixPath(project).parents):
            if has_pyproject(root, parent) and project in _members(root, parent):
                return parent
    return project


def _members(root: Path, folder: str) -> dict[str, Pyproject]:
    members = {folder: read_pyproject(root, folder)}
    listed = members[folder].tool.uv.workspace or Members()
    for pattern in listed.members:
        for path in matches(root, join(folder, pattern)):
            is_excluded = any(fnmatch(path, join(folder, excluded)) for excluded in listed.exclude)
            if is_excluded or not has_pyproject(root, path):
                continue
            member = read_pyproject(root, path)
            if member.tool.uv.managed:
                members[path] = member
    return members


def _read(root: Path, path: str, table: type[Table], hint: str = "") -> Table:
    check_file(root, path)
    try:
        return msgspec.convert(_parse((root / path).read_bytes()), table)
    except (ValueError, msgspec.ValidationError) as error:
        raise ValueError(f"{path} cannot be read: {error}", hint) from None


@lru_cache(maxsize=64)
def _parse(content: bytes) -> dict[str, Any]:
    """A lock is often a megabyte, and every image of a matrix reads the same one."""
    return tomllib.loads(content.decode("utf-8-sig"))
