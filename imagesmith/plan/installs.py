"""Lists a plan's calls of package managers, and gives each the versions that the lock has for it.

Locked versions hold only for the same requirements, the same Python and the same earlier packages. An
install's `inputs` is a digest of those, so a stale entry of the lock is recognised without a network.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from imagesmith.catalog.sources import binutils_release
from imagesmith.lockfile import LockEntry
from imagesmith.plan.model import Install, Installer, InstallState, Plan, Provision
from imagesmith.source import Location
from imagesmith.spec import steps as kinds
from imagesmith.spec.requirements import with_included
from imagesmith.versions import Version

_READ_BY_INSTALLERS = re.compile(r"PATH|VIRTUAL_ENV|PYTHON(?:HOME|PATH|USERBASE)|(?:PIP|CONDA|MAMBA)_\w+")


def with_installs(plan: Plan, entry: LockEntry, parent: Plan | None, root: Path) -> Plan:
    """Returns the plan with its `installs`, and the versions that this entry of the lock has for them."""
    collector = _InstallCollector(entry, root)
    at_start = parent.install_state if parent else _state_of_image(plan.base)
    after_toolchain = collector.add_toolchain(plan, at_start)

    after_stage: dict[str, InstallState] = {}
    for name, stage in plan.spec.stages.items():
        if stage.base is None:
            start = after_toolchain
        elif stage.base.stage in after_stage:
            start = after_stage[stage.base.stage]
        else:
            start = _state_of_image(stage.base.source)
        after_stage[name] = collector.add_steps(stage.steps, f"stages.{name}.", start)
    at_end = collector.add_steps(plan.spec.steps, "", after_toolchain)

    tools = {name: _with_locked_archive(tool, collector.installs) for name, tool in plan.tools.items()}
    return replace(plan, tools=tools, installs=collector.installs, install_state=at_end)


def series_of(key: str) -> str:
    """Returns a key of the lock without its number: pip for pip.1 and pip.2."""
    return re.sub(r"\.\d+$", "", key)


class _InstallCollector:
    """Its methods take the state before a part of the build, and return the state after it."""

    def __init__(self, entry: LockEntry, root: Path) -> None:
        self.installs: dict[str, Install] = {}
        self._versions_by_inputs = {locked.inputs: locked.versions for locked in entry.installs.values()}
        self._root = root

    def add_toolchain(self, plan: Plan, state: InstallState) -> InstallState:
        # Each tool goes into an empty prefix, so the image's Python packages do not affect it.
        isolated = InstallState(state.system, state.system)
        if plan.cuda and plan.cuda.packages:
            self._add("toolchain.cuda", "conda", plan.cuda.at, plan.cuda.packages, isolated)

        for name, tool in sorted(plan.tools.items()):
            key = f"toolchain.{name}"
            versions = None
            if tool.packages:
                installer: Installer = "pip" if tool.provider == "pypi" else "conda"
                versions = self._add(key, installer, tool.at, tool.packages, isolated)
            elif tool.archive and tool.version and tool.archive == binutils_release(tool.version):
                self._add(key, "source", tool.at, [tool.wanted.of(name)], isolated)
            if name == "python" and tool.provider != "parent":
                state = _after_python_change(state, tool.provider, versions)

        packages: list[str] = []
        for tool in plan.tools.values():
            packages += tool.system_packages
        if packages:
            at = min(tool.at for tool in plan.tools.values() if tool.system_packages)
            self._add("toolchain", "packages", at, packages, isolated)
        return state

    def add_steps(self, steps: Sequence[kinds.Step], key_prefix: str, state: InstallState) -> InstallState:
        count_by_kind: Counter[str] = Counter()
        for step in steps:
            count_by_kind[step.kind] += 1
            key = f"{key_prefix}{step.kind}.{count_by_kind[step.kind]}"
            match step:
                case kinds.Packages(packages=packages):
                    self._add(key, "packages", step.at(), packages, state, step)
                case kinds.Repository(repository=repository):
                    state = replace(state, system=_digest(state.system, repository.url, repository.suite))
                case kinds.Pip():
                    versions = self._add(key, "pip", step.at(), self._pip_request(step), state, step)
                    state = _after_python_change(state, "pip", versions)
                case kinds.PlannedUv():
                    versions = self._add(key, "uv", step.at(), [*step.packages, *step.args], state, step)
                    state = _after_python_change(state, "uv", versions)
                case kinds.Conda():
                    versions = self._add(key, "conda", step.at(), _conda_request(step), state, step)
                    state = _after_python_change(state, "conda", versions)
                case kinds.Env(env=variables) | kinds.BuildEnv(build_env=variables):
                    names = sorted(name for name in variables if _READ_BY_INSTALLERS.fullmatch(name))
                    if names:
                        state = _after_python_change(state, [(name, variables[name]) for name in names])
        return state

    def _pip_request(self, step: kinds.Pip) -> list[str]:
        """Returns the step's requirements, the lines of its requirements files, and its options."""
        request = list(step.pip)
        for path, lines in with_included(self._root, step.requirements_files()).items():
            request += [f"{path}: {line}" for line in lines]
        options = {
            "index_url": step.index_url,
            "extra_index_url": step.extra_index_url,
            "find_links": step.find_links,
            "args": step.args,
        }
        request += [json.dumps([name, value]) for name, value in options.items() if value]
        return request

    def _add(
        self,
        key: str,
        installer: Installer,
        at: Location,
        request: Iterable[str],
        state: InstallState,
        step: kinds.Step | None = None,
    ) -> dict[str, str] | None:
        """Records an install, and returns its locked versions if the lock has them."""
        # Spaces, repeats and order do not change what an installer chooses.
        asked = tuple(sorted({"".join(item.split()) for item in request}))
        image_so_far = state.system if installer == "packages" else state.python
        if isinstance(step, kinds.ExecutingStep):
            own = {name: value for name, value in step.env.items() if _READ_BY_INSTALLERS.fullmatch(name)}
            if own:
                image_so_far = _digest(image_so_far, own)
        inputs = _digest(series_of(key), installer, asked, image_so_far)
        versions = self._versions_by_inputs.get(inputs)
        self.installs[key] = Install(key, installer, at, asked, inputs, versions, state.locked_packages, step)
        return versions


def _conda_request(step: kinds.Conda) -> list[str]:
    request = list(step.conda.packages)
    if step.all_channels:
        # As one item, since their order is their priority.
        request.append(json.dumps(["channels", step.all_channels]))
    return request


def _state_of_image(reference: str) -> InstallState:
    return InstallState(_digest(reference), _digest(reference))


def _after_python_change(
    state: InstallState, change: object, versions: dict[str, str] | None = None
) -> InstallState:
    python = _digest(state.python, change, versions)
    return InstallState(state.system, python, state.locked_packages.union(versions or ()))


def _with_locked_archive(tool: Provision, installs: dict[str, Install]) -> Provision:
    """Returns a tool that is built from source with the lock's release, in place of the catalog's newest."""
    install = installs.get(f"toolchain.{tool.tool}")
    if not (tool.archive and install and install.versions):
        return tool
    locked = install.versions.get(tool.tool, "")
    if not re.fullmatch(r"\d+(\.\d+)*", locked) or Version(locked) not in tool.wanted:
        return tool
    return replace(tool, version=Version(locked), archive=binutils_release(Version(locked)))


def _digest(*values: object) -> str:
    """Returns a short hash. It is part of the lock's format: a change here makes every lock stale."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
