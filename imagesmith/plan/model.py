"""The plan of one image on one platform: what was chosen, and why."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from imagesmith.catalog.architectures import Architecture
from imagesmith.catalog.sources import Archive
from imagesmith.catalog.systems import System
from imagesmith.catalog.tools import Tool, all_tools
from imagesmith.dockerfile.model import Dockerfile, Instruction, Stage
from imagesmith.source import Location, Problem
from imagesmith.spec.model import Spec
from imagesmith.spec.steps import Step, User, is_root
from imagesmith.versions import Range, Version

Installer = Literal["packages", "pip", "uv", "conda", "source"]


class Provision(Struct, frozen=True):
    """Says how one pin is met. With the providers `image` and `parent`, the tool is only verified."""

    tool: str
    wanted: Range
    provider: Literal["distro", "pypi", "conda", "source", "image", "parent"]
    at: Location
    version: Version | None = None
    """The version that it will have, if that is known before the build."""
    packages: tuple[str, ...] = ()
    """What is installed from PyPI or conda-forge. The first is the tool, with the pin's range."""
    system_packages: tuple[str, ...] = ()
    """What is installed with apt or dnf."""
    links: dict[str, str] = {}
    """Commands in /usr/local/bin, and the programs that they stand for."""
    reason: str = ""
    """Why this provider was chosen, for `plan` to show."""
    nearest_base: str = ""
    """The nearest system whose own package would meet the pin."""
    archive: Archive | None = None
    """The archive that the provider `source` builds."""
    constraints: tuple[str, ...] = ()
    """Specs for conda that say which builds of the tool will do, also in later `conda` steps."""
    setup: str = ""
    """Commands that run in its prefix after the install."""
    files: tuple[str, ...] = ()
    """Patterns for the headers and libraries in its prefix that compilers and the loader must find."""
    env: dict[str, str] = {}
    parts: tuple[str, ...] = ()
    """The tools that come with it whether or not they are pinned, as gfortran does with gcc."""
    part_packages: tuple[str, ...] = ()
    """Their packages. They take the tool's own version, so they are not among the lock's inputs."""
    replaces_parents: bool = False
    """Whether the parent has the tool too, perhaps in the same prefix."""
    if_missing: tuple[Tool, ...] = ()
    """Tools that it requires, which only the build can look for, since the distribution is not known."""

    @property
    def has_helper_stage(self) -> bool:
        """Returns whether it is installed in a helper stage, and copied from there."""
        return bool(self.packages or self.archive)


class CudaProvision(Struct, frozen=True):
    """Says which CUDA the image has, and where it comes from."""

    version: Version
    cudnn: Version | None
    flavor: str
    provider: Literal["nvidia", "conda", "image", "parent"]
    at: Location
    packages: tuple[str, ...] = ()
    driver_requirement: str = ""
    reason: str = ""


class GpuContract(Struct, frozen=True):
    """The cards on which the GPU code that an image's steps add must run."""

    architectures: tuple[Architecture, ...]
    exempt: tuple[str, ...]
    at: Location
    is_inherited: bool = False

    def __str__(self) -> str:
        return " ".join(map(str, self.architectures))


class InstallState(Struct, frozen=True):
    """Describes the image at some point of its build, as far as that decides what an installer chooses."""

    system: str = ""
    """A digest of the base, as written, and its repositories."""
    python: str = ""
    """A digest of which Python it is, what is installed in it, and the variables that pip and conda read."""
    locked_packages: frozenset[str] = frozenset()
    """The packages that earlier steps have locked."""


class Install(Struct, frozen=True):
    """One call of a package manager. The lock records the versions that it chose."""

    key: str
    """Its name in the lock: toolchain.cmake, pip.2, stages.ucx.packages.1."""
    installer: Installer
    at: Location
    asked: tuple[str, ...]
    """The packages and options that it is given, sorted."""
    inputs: str
    """A digest of `asked` and of the image so far. The lock's versions hold only for the same digest."""
    versions: dict[str, str] | None
    """None if the lock has none for these inputs."""
    settled: frozenset[str]
    """The packages that earlier steps have locked."""
    step: Step | None = None

    @property
    def marker(self) -> str:
        """Returns the line that names it in a Dockerfile."""
        return f"# from imagesmith.lock: {self.key}"

    @property
    def pins(self) -> list[str]:
        """Returns the locked versions, spelled as the installer takes them."""
        equals = "==" if self.installer == "pip" else "="
        return [f"{name}{equals}{version}" for name, version in sorted((self.versions or {}).items())]


class OwnDockerfile(Struct, frozen=True):
    """The user's own Dockerfile, with the stage to build."""

    path: str
    text: str
    dockerfile: Dockerfile
    target: Stage
    context: Path

    @property
    def stages(self) -> list[Stage]:
        """Returns the stages that the target needs."""
        return self.dockerfile.needed_for(self.target)

    @property
    def base(self) -> str:
        """Returns the image that the target starts from, through any earlier stages."""
        stage = self.target
        while stage.parent is not None:
            stage = self.dockerfile.stages[stage.parent]
        return stage.base

    def at(self, instruction: Instruction) -> Location:
        return Location(self.path, instruction.line)

    def images(self) -> dict[str, Location]:
        """Returns the images that the build starts from, copies from or mounts, the base first."""
        found = {stage.base: self.at(stage.start) for stage in self.stages if stage.parent is None}
        for stage in self.stages:
            for instruction in stage.instructions:
                mounted = [mount.get("from") for mount in instruction.mounts]
                for name in [instruction.flag("from"), *mounted]:
                    if name and self.dockerfile.stage(name) is None:
                        found.setdefault(name, self.at(instruction))
        return {self.base: found[self.base]} | found


class Plan(Struct, frozen=True):
    name: str
    path: str
    spec: Spec
    platform: str
    base: str
    """The reference after FROM."""
    system: System | None
    cuda: CudaProvision | None
    tools: dict[str, Provision]
    user: str = ""
    """The user that the base runs as. It is empty for root, and where it is not known."""
    warnings: tuple[Problem, ...] = ()
    blockers: tuple[Problem, ...] = ()
    """Problems that stop a build. `plan` only warns, since a job may fix them before it builds."""
    unchecked: tuple[Problem, ...] = ()
    """Inputs that can change without the fingerprint changing."""
    installs: dict[str, Install] = {}
    """The calls of package managers, in the order of the build. Empty if the project has no lock."""
    install_state: InstallState = InstallState()
    """The state after the last step, from which a child's installs start."""
    own_dockerfile: OwnDockerfile | None = None
    parents: dict[str, str] = {}
    """The names by which that Dockerfile refers to images of the project, and those images' references."""
    project_tools: Mapping[str, Tool] = {}
    """The rows under `tools` in imagesmith.yaml."""
    gpu: GpuContract | None = None
    installer: Literal["pip", "uv"] = "pip"
    """What a `pip` step installs with."""
    venv_owner: str | None = None
    """The owner of /opt/venv in the finished image, if a `uv` step has made it."""

    @property
    def architecture(self) -> str:
        return self.platform.split("/")[1]

    @property
    def final_user(self) -> str:
        """Returns the user that the finished image runs as, or an empty string for root."""
        user = self.user
        for step in self.spec.steps:
            if isinstance(step, User):
                user = step.user
        if is_root(user):
            return ""
        return user

    def locked(self, what: Step | str) -> Install | None:
        """Returns the install of a step, or of a key of the lock, if the lock has versions for it."""
        for install in self.installs.values():
            is_match = what is install.step or what == install.key
            if is_match and install.versions is not None:
                return install
        return None

    def locked_version(self, tool: Provision) -> str | None:
        """Returns the version that the lock has for a tool from PyPI or conda-forge."""
        whole = all_tools(self.project_tools)[tool.tool].part_of
        if whole and tool.provider == "conda":
            tool = self.tools[whole]
        install = self.locked(f"toolchain.{tool.tool}")
        if not (install and install.versions and tool.packages):
            return None
        package = re.split("[<>=!]", tool.packages[0])[0]
        if tool.provider == "pypi":
            # The lock holds the normalised names of PyPI's packages.
            package = re.sub(r"[-_.]+", "-", package).lower()
        version, _, _build = install.versions.get(package, "").partition("=")
        return version or None

    def pins(self) -> dict[str, Range]:
        """Returns the range of everything that is measured in the finished image."""
        pins: dict[str, Range] = {}
        for name, provision in self.tools.items():
            tool = all_tools(self.project_tools)[name]
            pins[name] = MeasuredRange(
                provision.wanted.clauses, provision.wanted.free_threaded, tool.command, tool.also
            )
        if self.cuda is None:
            return pins

        range_type = Range
        if self.cuda.provider == "image":
            if not self.spec.has_bash():
                return pins
            range_type = RangeIfFound
        pins["cuda"] = range_type.parse(self.cuda.version.cut(2))
        if self.cuda.cudnn:
            pins["cudnn"] = range_type.parse(self.cuda.cudnn.cut(2))
        return pins


class MeasuredRange(Range, frozen=True):
    """The range of a pinned tool, with the `command` and `also` of its row."""

    command: str = ""
    also: tuple[str, ...] = ()

    def of(self, tool: str) -> str:
        """Returns the argument for verify-tools, such as `clang>=15 clang,clang++ --version`."""
        requirement = super().of(tool)
        if self.command == f"{tool} --version" and not self.also:
            return requirement
        program, _, arguments = self.command.partition(" ")
        programs = ",".join([program, *self.also])
        return f"{requirement} {programs} {arguments}".rstrip(" ")


class RangeIfFound(Range, frozen=True):
    """The range of a CUDA that the spec only describes. The image may keep it where it cannot be found."""

    def of(self, tool: str) -> str:
        """Returns the argument for verify-tools, where a question mark means "skip it if not found"."""
        return f"{super().of(tool)}?"
