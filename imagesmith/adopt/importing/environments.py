"""Turns `uv sync`, and conda's installs from a file, into typed steps, where those do the same.

The steps install into /opt/venv and /opt/conda. Where the command used another folder, that becomes a link.
"""

import posixpath
import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from imagesmith.adopt.importing.scripts import unchanged_source
from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.catalog.bases import recognise
from imagesmith.plan.conda import SUBDIRS
from imagesmith.plan.python.conda_files import read_conda_file
from imagesmith.plan.python.conda_step import pip_step_of
from imagesmith.plan.python.environments import pythons_in
from imagesmith.plan.python.uv_files import Workspace, read_workspace
from imagesmith.plan.python.uv_staleness import reasons_for_staleness
from imagesmith.spec.steps import Conda, is_root
from imagesmith.spec.steps.installing import CondaOptions

StepAndLink = tuple[dict[str, Any], dict[str, str] | None]

_UV_HARMLESS = re.compile(
    r"-q|--(?:frozen|locked|no-cache|compile-bytecode|no-editable|inexact|quiet|no-progress|link-mode)"
)
_UV_PASSED_ON = ("--all-extras", "--all-groups", "--all-packages", "--no-build-isolation")
_UV_CHOOSING = re.compile(r"--(?:group|extra|dev|no-dev|no-default-groups|no-install-(?:project|workspace))")
_UV_WITH_VALUE = ("--group", "--extra", "--link-mode")
_CONDA_NAMES = {"-f": "--file", "-n": "--name", "-p": "--prefix", "-y": "--yes", "-q": "--quiet"}
_CONDA_WITH_VALUE = ("--file", "--name", "--prefix")
_CONDA_ELSEWHERE = re.compile(
    r"(?i)(?<![\w/:.-])[~$/][\w{}/.]*(?:(?:mini|ana)conda|miniforge|mambaforge)\d?(?:/|\s|$)"
)
_CREATES_ENVIRONMENT = re.compile(r"(?:conda|mamba)(?: env)? create\b")


def uv_step(stage: StageDraft, words: list[str]) -> StepAndLink | None:
    if words[:2] != ["uv", "sync"]:
        return None
    options = _options(words[2:], _UV_WITH_VALUE)
    for option in options:
        if not (_UV_HARMLESS.fullmatch(option) or _UV_CHOOSING.fullmatch(option) or option in _UV_PASSED_ON):
            return None
    pyproject = _file_in_project(stage, "pyproject.toml")
    project = posixpath.dirname(pyproject) or "."
    workspace = _fresh_workspace(stage, project) if pyproject else None
    if (
        workspace is None
        or _installs_own_code(workspace, options)
        or _may_use_another_python(stage, workspace)
    ):
        return None

    groups = [*_default_groups(stage, workspace, project, options), *options.get("--group", ())]
    chosen = {"project": project, "groups": list(dict.fromkeys(groups)), "extras": options.get("--extra")}
    step: dict[str, Any] = {"uv": {key: value for key, value in chosen.items() if value}}
    passed_on = [option for option in options if option in _UV_PASSED_ON]
    if passed_on:
        step["args"] = passed_on
    user = _user(stage)
    if not is_root(user):
        step["as"] = user
    venv = stage.resolve(_variable(stage, "UV_PROJECT_ENVIRONMENT") or ".venv")
    return _with_link(stage, step, venv, "/opt/venv")


def conda_step(stage: StageDraft, words: list[str]) -> StepAndLink | None:
    match words:
        case ["conda" | "mamba" | "micromamba", "env", "create" | "update", *arguments]:
            pass
        case ["micromamba", "create" | "install", *arguments]:
            pass
        case _:
            return None
    options = _options([_CONDA_NAMES.get(word, word) for word in arguments], _CONDA_WITH_VALUE)
    files = options.get("--file", ["environment.yml"])
    if not options.keys() <= set(_CONDA_NAMES.values()) or len(files) > 1 or not _has_one_conda_prefix(stage):
        return None
    path = _file_in_project(stage, files[0])
    if not path or not _can_be_a_step(stage, path):
        return None

    name_in_file = re.search(
        r"""(?m)^name:\s*['"]?([\w.-]+)""", (stage.draft.root / path).read_text("utf-8-sig")
    )
    name = name_in_file[1] if name_in_file and "install" not in words[:2] else "base"
    name = options.get("--name", [name])[-1]
    prefix = "/opt/conda" if name == "base" else f"/opt/conda/envs/{name}"
    prefix = stage.resolve(options.get("--prefix", [prefix])[-1])
    return _with_link(stage, {"conda": {"file": path}}, prefix, "/opt/conda")


def _options(words: list[str], with_value: tuple[str, ...]) -> dict[str, list[str]]:
    """Returns the values of each option. A word that is no option counts as an unknown one."""
    options: dict[str, list[str]] = {}
    remaining = iter(words)
    for word in remaining:
        option, equals, value = word.partition("=")
        if option in with_value and not equals:
            value = next(remaining, "")
        options.setdefault(option, []).append(value)
    return options


def _with_link(stage: StageDraft, step: dict[str, Any], asked: str, used: str) -> StepAndLink | None:
    if asked == used:
        return step, None
    # Another stage would copy the link without what it leads to.
    is_only_stage = len(stage.draft.dockerfile.stages) == 1
    if not is_only_stage or not asked.startswith("/") or asked in ("/usr", "/usr/local"):
        return None
    return step, {"path": asked, "target": used}


def _file_in_project(stage: StageDraft, path: str) -> str:
    """Returns the project's file that is surely at this path of the image, or an empty string."""
    place = PurePosixPath(stage.resolve(path))
    for mount_point, source in stage.mounted.items():
        if place.is_relative_to(mount_point):
            mounted = posixpath.normpath(source / place.relative_to(mount_point))
            return mounted if (stage.draft.root / mounted).is_file() else ""
    found = unchanged_source(stage, str(place))
    if found is None:
        return ""
    source, _ = found
    return stage.draft.in_project(source)


def _variable(stage: StageDraft, name: str) -> str:
    value = stage.variables.known.get(name)
    return stage.draft.fill_vars(value.text) if value else ""


def _steps_so_far(stage: StageDraft) -> Iterator[dict[str, Any]]:
    for ancestor in stage.lineage():
        yield from (step.value for step in ancestor.steps)


def _user(stage: StageDraft) -> str:
    users = [step["user"] for step in _steps_so_far(stage) if "user" in step]
    return str(users[-1]) if users else "root"


def _fresh_workspace(stage: StageDraft, project: str) -> Workspace | None:
    """Returns the workspace if the image has its lock, and that is up to date."""
    try:
        workspace = read_workspace(stage.draft.root, project)
        is_stale = any(reasons_for_staleness(workspace))
    except ValueError:
        return None
    lock_in_image = posixpath.relpath(workspace.lock_path, project)
    if is_stale or _file_in_project(stage, lock_in_image) != workspace.lock_path:
        return None
    return workspace


def _installs_own_code(workspace: Workspace, options: dict[str, list[str]]) -> bool:
    members = {member.name for member in workspace.members.values()}
    built = [each for each in workspace.lock.packages if each.name in members and not each.source.virtual]
    if "--no-install-workspace" in options or not built:
        return False
    return "--no-install-project" not in options or len(members) > 1


def _may_use_another_python(stage: StageDraft, workspace: Workspace) -> bool:
    """Returns whether uv would download a Python, where the step takes the image's."""
    if _variable(stage, "UV_PYTHON") or any("uv python" in command for command in stage.commands):
        return True
    base = recognise(stage.base.reference)
    python = base.tools.get("python") or (base.system and base.system.tools.get("python"))
    if not python:
        return False
    preferred = _file_in_project(stage, ".python-version")
    if preferred and not (stage.draft.root / preferred).read_text("utf-8-sig").startswith(python.cut(2)):
        return True
    return python.cut(2) not in pythons_in(workspace.lock.requires_python)


def _default_groups(
    stage: StageDraft, workspace: Workspace, project: str, options: dict[str, list[str]]
) -> list[str]:
    pyproject = workspace.members[project]
    defaults = pyproject.tool.uv.default_groups
    groups = [group for group in pyproject.groups if defaults == "all" or group in defaults]
    if "--no-default-groups" in options:
        groups = []
    if "--dev" in options and "dev" in pyproject.groups:
        groups.append("dev")
    if "--no-dev" in options or _variable(stage, "UV_NO_DEV") in ("1", "true"):
        return [group for group in groups if group != "dev"]
    return groups


def _has_one_conda_prefix(stage: StageDraft) -> bool:
    """Returns whether conda is in /opt/conda, as in its makers' images, and gets one environment at most."""
    texts = "\n".join([*stage.commands, _variable(stage, "PATH").replace(":", " ")])
    if _CONDA_ELSEWHERE.search(texts) or _variable(stage, "MAMBA_ROOT_PREFIX") not in ("", "/opt/conda"):
        return False
    runs = [each.script for each in stage.draft.dockerfile.instructions if each.keyword == "RUN"]
    return len(_CREATES_ENVIRONMENT.findall("\n".join(runs))) <= 1


def _can_be_a_step(stage: StageDraft, path: str) -> bool:
    root = stage.draft.root
    try:
        file = read_conda_file(root, path, SUBDIRS[stage.draft.arch])
        pip = pip_step_of(Conda(conda=CondaOptions(file=path)), file, root)
    except (ValueError, OSError, KeyError):
        return False
    # The step would install a copy of a local package, where the command links to the image's files.
    return not pip.files
