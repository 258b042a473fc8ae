"""Tells whether uv.lock still answers what the projects ask, without uv and without a network.

The lock repeats each project's requirements, but respells their markers and splits them by source. So the
two sides are compared by the environments in which each requirement applies.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from urllib.parse import parse_qsl, unquote, urlsplit

from msgspec import Struct
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import Version

from imagesmith.plan.python.environments import EXTRA_IN_MARKER, Environment, pythons_in
from imagesmith.plan.python.uv_files import (
    DeclaredSource,
    LockedRequirement,
    Package,
    Pyproject,
    Workspace,
    has_pyproject,
    join,
    read_pyproject,
)

_PLATFORMS = (("x86_64", "linux"), ("aarch64", "linux"), ("arm64", "darwin"), ("AMD64", "win32"))


class _Use(Struct, frozen=True):
    """One case in which a package is required: where, for which extra of the project, and with which own."""

    environment: Environment
    for_extra: str
    extras: frozenset[str]


class _Demand:
    """All that one list of requirements says about one package."""

    def __init__(self) -> None:
        self.uses: set[_Use] = set()
        self.specifiers: set[SpecifierSet] = set()
        self.origins: set[str] = set()


def reasons_for_staleness(workspace: Workspace) -> Iterator[str]:
    """Yields what has changed since the lock was made. Raises ValueError for a file that is not valid."""
    yield from _member_changes(workspace)
    yield from _python_changes(workspace)
    yield from _Comparison(workspace, workspace.folder, workspace.members[workspace.folder]).of_settings()
    for package in workspace.lock.packages:
        folder = workspace.path_of(package.source.folder)
        if package.source.folder and has_pyproject(workspace.root, folder):
            pyproject = read_pyproject(workspace.root, folder)
            if pyproject.name:
                yield from _Comparison(workspace, folder, pyproject).of_project(package)


def _member_changes(workspace: Workspace) -> Iterator[str]:
    locked = {(package.name, workspace.path_of(package.source.folder)) for package in workspace.lock.packages}
    members = {member.name: folder for folder, member in workspace.members.items() if member.name}
    listed = workspace.lock.manifest.members
    for name, folder in members.items():
        if (name, folder) not in locked or (listed and name not in listed):
            yield f"it lacks the project {name}"
    for name in listed:
        if name not in members:
            yield f"{name} has left the workspace"


def _python_changes(workspace: Workspace) -> Iterator[str]:
    stated = [member.project.requires_python for member in workspace.members.values()]
    required = ",".join(dict.fromkeys(filter(None, stated)))
    if required and pythons_in(required) != pythons_in(workspace.lock.requires_python):
        yield f"it is for Python {workspace.lock.requires_python}, and `requires-python` is {required}"


class _Comparison:
    """Compares one pyproject.toml with what the lock remembers of it."""

    def __init__(self, workspace: Workspace, folder: str, pyproject: Pyproject) -> None:
        self._workspace = workspace
        self._folder = folder
        self._pyproject = pyproject
        self._path = join(folder, "pyproject.toml")
        self._environments = [
            Environment(python, machine, system)
            for python in pythons_in(workspace.lock.requires_python)
            for machine, system in _PLATFORMS
        ]

    def of_settings(self) -> Iterator[str]:
        settings, lock = self._workspace.settings, self._workspace.lock
        yield from self._of_list("constraint", settings.constraint_dependencies, lock.manifest.constraints)
        overrides = [each for each in settings.override_dependencies if isinstance(each, str)]
        locked_overrides = [each for each in lock.manifest.overrides if each.name]
        yield from self._of_list("override", overrides, locked_overrides)
        if not self._pyproject.name:
            yield from self._of_groups(lock.manifest.dependency_groups)
        markers = settings.environments
        if isinstance(markers, str):
            markers = [markers]
        if self._supported_by(markers) != self._supported_by(lock.supported_markers):
            yield f"`tool.uv.environments` changed in {self._path}"

    def of_project(self, package: Package) -> Iterator[str]:
        project = self._pyproject.project
        if project.version and package.version and Version(project.version) != Version(package.version):
            yield f"it has {package.name} {package.version}, and {self._path} says {project.version}"
        if not self._pyproject.has_dynamic_dependencies:
            declared = self._declared({"": project.dependencies, **self._pyproject.extras})
            yield from self._differences("dependency", declared, self._locked(package.metadata.requires_dist))
        if self._folder in self._workspace.members:
            yield from self._of_groups(package.metadata.requires_dev)

    def _supported_by(self, markers: Sequence[str]) -> list[Environment]:
        return [each for each in self._environments if not markers or any(map(each.meets, markers))]

    def _of_groups(self, locked: dict[str, tuple[LockedRequirement, ...]]) -> Iterator[str]:
        groups = self._pyproject.groups
        for name in sorted(groups.keys() | locked.keys()):
            yield from self._of_list(f"{name} group's", groups.get(name, ()), locked.get(name, ()))

    def _of_list(self, noun: str, texts: Sequence[str], locked: Iterable[LockedRequirement]) -> Iterator[str]:
        return self._differences(noun, self._declared({"": texts}), self._locked(locked))

    def _differences(self, noun: str, now: dict[str, _Demand], then: dict[str, _Demand]) -> Iterator[str]:
        for name in sorted(now.keys() | then.keys()):
            if name not in then:
                yield f"the {noun} {name} is new in {self._path}"
            elif name not in now:
                yield f"the {noun} {name} is gone from {self._path}"
            elif not self._is_same(name, now[name], then[name]):
                yield f"the {noun} {name} changed in {self._path}"

    def _is_same(self, name: str, now: _Demand, then: _Demand) -> bool:
        if now.uses != then.uses:
            return False
        sources = self._sources_of(name)
        if self._is_member(name) or any(source.workspace for _, source in sources):
            return True
        origins = now.origins.copy()
        must_have_origin = bool(origins)
        for folder, source in sources:
            origins.add(self._origin_of_source(folder, source))
            must_have_origin |= not (source.marker or source.extra or source.group)
        if not then.origins <= origins or (must_have_origin and not then.origins):
            return False
        # The lock drops the specifier of what comes from no index.
        if any(not origin.startswith("index ") for origin in then.origins):
            return then.specifiers <= now.specifiers
        return then.specifiers == now.specifiers

    def _declared(self, texts_by_extra: dict[str, Sequence[str]]) -> dict[str, _Demand]:
        demands: dict[str, _Demand] = defaultdict(_Demand)
        for extra, texts in texts_by_extra.items():
            for text in texts:
                try:
                    requirement = Requirement(text)
                except InvalidRequirement:
                    raise ValueError(f"'{text}' in {self._path} is not a requirement") from None
                uses = self._uses(str(requirement.marker or ""), requirement.extras, [extra])
                if not uses:
                    continue
                demand = demands[canonicalize_name(requirement.name)]
                demand.uses |= uses
                demand.specifiers.add(requirement.specifier)
                if requirement.url:
                    demand.origins.add(self._origin_of_url(requirement.url))
        return demands

    def _locked(self, requirements: Iterable[LockedRequirement]) -> dict[str, _Demand]:
        demands: dict[str, _Demand] = defaultdict(_Demand)
        for requirement in requirements:
            for_extras = [term["name"] for term in EXTRA_IN_MARKER.finditer(requirement.marker)]
            uses = self._uses(requirement.marker, requirement.extras, for_extras or [""])
            if not uses:
                continue
            demand = demands[requirement.name]
            demand.uses |= uses
            origin = self._origin_in_lock(requirement)
            if origin:
                demand.origins.add(origin)
            if requirement.index or not origin:
                demand.specifiers.add(SpecifierSet(requirement.specifier))
        return demands

    def _uses(self, marker: str, extras: Iterable[str], for_extras: Sequence[str]) -> set[_Use]:
        own_extras = frozenset(map(canonicalize_name, extras))
        return {
            _Use(environment, extra, own_extras)
            for environment in self._environments
            for extra in for_extras
            if environment.meets(marker, [extra])
        }

    def _sources_of(self, name: str) -> list[tuple[str, DeclaredSource]]:
        """Returns the project's sources for a package, or else the workspace's, each with its folder."""
        tables = [(self._folder, self._pyproject.tool.uv.sources)]
        if self._folder in self._workspace.members:
            tables.append((self._workspace.folder, self._workspace.settings.sources))
        for folder, table in tables:
            for declared_name, sources in table.items():
                if canonicalize_name(declared_name) != name:
                    continue
                if isinstance(sources, DeclaredSource):
                    return [(folder, sources)]
                return [(folder, source) for source in sources]
        return []

    def _origin_of_source(self, folder: str, source: DeclaredSource) -> str:
        if source.path:
            return f"path {join(folder, source.path)}"
        if source.git:
            return _git_origin(source.git, source.rev or source.tag or source.branch)
        if source.url:
            return f"url {_address(source.url)}"
        for index in (*self._pyproject.tool.uv.index, *self._workspace.settings.index):
            if index.name == source.index:
                return _index_origin(index.url)
        return f"index {source.index}"

    def _origin_of_url(self, url: str) -> str:
        if url.startswith("git+"):
            _, _, ref = urlsplit(url).path.partition("@")
            return _git_origin(url.replace(f"@{ref}", "") if ref else url, ref)
        if url.startswith("file:") or "://" not in url:
            path = re.sub(r"^file:(?://)?(?:/?\$\{PROJECT_ROOT\}/)?", "", url)
            return f"path {join(self._folder, path)}"
        return f"url {_address(url)}"

    def _origin_in_lock(self, requirement: LockedRequirement) -> str:
        path = requirement.folder or requirement.path
        if path:
            return f"path {self._workspace.path_of(path)}"
        if requirement.git:
            query = dict(parse_qsl(urlsplit(requirement.git).query))
            return _git_origin(
                requirement.git, query.get("rev") or query.get("tag") or query.get("branch", "")
            )
        if requirement.url:
            return f"url {_address(requirement.url)}"
        if requirement.index:
            return _index_origin(requirement.index)
        return ""

    def _is_member(self, name: str) -> bool:
        return any(member.name == name for member in self._workspace.members.values())


def _address(url: str) -> str:
    """Returns the host and the path. uv leaves credentials out of the lock."""
    parts = urlsplit(url)
    return f"{parts.hostname}{unquote(parts.path).rstrip('/')}"


def _git_origin(url: str, ref: str) -> str:
    return f"git {_address(url).removesuffix('.git')} {ref}"


def _index_origin(url: str) -> str:
    if url.startswith(("http://", "https://")):
        return f"index {_address(url)}"
    # The lock has its absolute path on the machine that made it.
    return "index in a folder"
