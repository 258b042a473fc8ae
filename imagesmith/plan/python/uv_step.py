"""Plans a `uv` step: checks its lock against the projects and the image, and finds the files it needs."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from msgspec.structs import asdict
from packaging.utils import canonicalize_name

from imagesmith.plan.python.environments import Environment, pythons_in
from imagesmith.plan.python.uv_files import Package, Workspace, how_to_lock, join, read_workspace
from imagesmith.plan.python.uv_selection import Selection
from imagesmith.plan.python.uv_staleness import reasons_for_staleness
from imagesmith.source import suggest
from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import PlannedUv, Uv
from imagesmith.text import shorten


def plan_uv_step(step: Uv, environments: Sequence[Environment], problems: Problems) -> Uv:
    """Returns the step with what its lock says. The image's Python is one of `environments`."""
    with problems.at(step.uv.at("project")):
        workspace = read_workspace(problems.root, step.uv.project)
        reasons = list(reasons_for_staleness(workspace))
        if reasons:
            message = f"{workspace.lock_path} is out of date: {shorten('; '.join(reasons), 200)}"
            raise ValueError(message, how_to_lock(workspace.folder))
        selection = _select(step, workspace, problems)
        packages = _packages(selection, _supported(workspace, environments), _left_out(step))
        # Only uv can ask a build backend for dependencies, and that takes the project's source.
        dynamic = [folder for folder, member in workspace.members.items() if member.has_dynamic_dependencies]
        if "--frozen" in step.args:
            dynamic = []
        local = [package for package in packages if _local_path(package)]
        paths = [
            *_workspace_files(workspace),
            *dynamic,
            *(_path_in_project(workspace, each) for each in local),
        ]
        return PlannedUv(
            **asdict(step),
            inputs=tuple(dict.fromkeys(paths)),
            packages=tuple(sorted({_as_requirement(package) for package in packages})),
            local_packages=tuple(sorted({package.name for package in local})),
            is_checked_in_build=bool(dynamic),
            required_uv=workspace.settings.required_version,
        )
    return step


def _select(step: Uv, workspace: Workspace, problems: Problems) -> Selection:
    projects = [workspace.members[step.uv.project]]
    if "--all-packages" in step.args or not projects[0].name:
        projects = list(workspace.members.values())
    names = frozenset(project.name for project in projects)
    known_groups = {group for project in projects for group in project.groups}
    known_extras = {extra for project in projects for extra in project.extras}
    for package in workspace.lock.packages:
        if package.name in names:
            known_extras.update(package.optional_dependencies)

    def chosen(key: str, given: Sequence[str], known: set[str]) -> frozenset[str]:
        if f"--all-{key}" in step.args:
            return frozenset(known)
        for name in given:
            if canonicalize_name(name) not in known:
                message = f"{join(step.uv.project, 'pyproject.toml')} has no {key[:-1]} '{name}'"
                problems.add(step.uv.at(key), message, suggest(name, sorted(known)) or f"leave out `{key}`")
        return frozenset(map(canonicalize_name, given))

    groups = chosen("groups", step.uv.groups, known_groups)
    extras = chosen("extras", step.uv.extras, known_extras)
    selection = Selection(workspace, names, groups, extras)
    conflict = selection.conflict()
    if conflict:
        raise ValueError(f"`tool.uv.conflicts` keeps {' and '.join(conflict)} apart", "choose one of them")
    return selection


def _supported(workspace: Workspace, environments: Sequence[Environment]) -> list[Environment]:
    """Returns those of the environments that the lock was made for. Raises ValueError if there is none."""
    lock, renew = workspace.lock, how_to_lock(workspace.folder)
    pythons = pythons_in(lock.requires_python)
    fitting = [environment for environment in environments if environment.python in pythons]
    if not fitting:
        raise ValueError(
            f"{workspace.lock_path} is for Python {lock.requires_python}, not for {environments[-1]}",
            f'pin python: "{lock.requires_python.replace(" ", "")}" under `toolchain`;\n'
            f"or change `requires-python`, {renew}",
        )
    if not lock.supported_markers:
        return fitting
    supported = [each for each in fitting if any(map(each.meets, lock.supported_markers))]
    if not supported:
        raise ValueError(
            f"{workspace.lock_path} is only for {' or '.join(lock.supported_markers)}, not for {fitting[0]}",
            f"add this platform to `tool.uv.environments`, {renew}",
        )
    return supported


def _left_out(step: Uv) -> set[str]:
    words = [part for word in step.args for part in word.split("=", 1)]
    return {canonicalize_name(name) for option, name in pairwise(words) if option == "--no-install-package"}


def _packages(
    selection: Selection, environments: list[Environment], left_out: Collection[str]
) -> list[Package]:
    """Returns what may be installed. Raises ValueError if each environment lacks a wheel for something."""
    found: list[Package] = []
    misses = []
    for environment in environments:
        packages = [package for package in selection.packages(environment) if package.name not in left_out]
        missing = [package for package in packages if not _can_install(package, environment)]
        if missing:
            misses.append(f"{shorten(', '.join(map(_as_requirement, missing)), 120)} for {environment}")
        found += packages
    if len(misses) == len(environments):
        workspace = selection.workspace
        raise ValueError(
            f"{workspace.lock_path} has neither a wheel nor the source of {misses[0]}",
            "pin a Python that it has wheels for; or give the dependency a marker, or add this platform to\n"
            f"`tool.uv.required-environments`, {how_to_lock(workspace.folder)}",
        )
    return found


def _can_install(package: Package, environment: Environment) -> bool:
    is_built_here = package.sdist is not None or package.source.folder or package.source.git
    return bool(is_built_here) or any(environment.can_install(wheel.name) for wheel in package.wheels)


def _as_requirement(package: Package) -> str:
    if package.version:
        return f"{package.name}=={package.version}"
    return package.name


def _workspace_files(workspace: Workspace) -> Iterator[str]:
    yield workspace.lock_path
    yield from (join(folder, "pyproject.toml") for folder in workspace.members)
    if (workspace.root / workspace.path_of("uv.toml")).is_file():
        yield workspace.path_of("uv.toml")


def _local_path(package: Package) -> str:
    """Returns the file or folder that a package is installed from, if it is not downloaded."""
    source = package.source
    if source.registry and "://" not in source.registry:
        return source.registry
    return source.path or source.directory or source.editable


def _path_in_project(workspace: Workspace, package: Package) -> str:
    path = workspace.path_of(_local_path(package))
    try:
        check_exists(workspace.root, parse_relative(path))
    except ValueError as error:
        hint = f"give it a relative path inside the project, {how_to_lock(workspace.folder)}"
        raise ValueError(
            f"{workspace.lock_path} takes {package.name} from a path: {error.args[0]}", hint
        ) from None
    return path
