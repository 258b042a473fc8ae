"""What was chosen for one image on one platform, and why."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

from msgspec import Struct

from imagesmith.catalog.sources import Archive
from imagesmith.catalog.systems import System
from imagesmith.catalog.tools import Tool, all_tools
from imagesmith.dockerfile.model import Dockerfile, Instruction, Stage
from imagesmith.source import Location, Problem
from imagesmith.spec.model import Spec
from imagesmith.spec.steps import Step, User, is_root
from imagesmith.versions import Range, Version

Installer = Literal["packages", "pip", "conda", "source"]


class Provision(Struct, frozen=True):
    """How one pin is met. From `image` and `parent` it is only verified."""

    tool: str
    wanted: Range
    provider: Literal["distro", "pypi", "conda", "source", "image", "parent"]
    at: Location
    version: Version | None = None
    """As far as the catalog knows it before the build."""
    packages: tuple[str, ...] = ()
    """For the provider."""
    system_packages: tuple[str, ...] = ()
    links: dict[str, str] = {}
    """Commands in /usr/local/bin, and the programs that they stand for."""
    reason: str = ""
    nearest_base: str = ""
    """Where the distribution's own package would do."""
    archive: Archive | None = None
    """What is built, from `source`."""

    @property
    def is_aside(self) -> bool:
        """Whether it is installed in a stage of its own, and copied from there."""
        return bool(self.packages or self.archive)


class CudaProvision(Struct, frozen=True):
    version: Version
    cudnn: Version | None
    flavor: str
    provider: Literal["nvidia", "conda", "image", "parent"]
    at: Location
    packages: tuple[str, ...] = ()
    driver_requirement: str = ""
    reason: str = ""


class Ground(Struct, frozen=True):
    """What a package manager finds in an image so far."""

    system: str = ""
    """A digest of the base, as written, and its repositories."""
    python: str = ""
    """A digest of which Python it is, what is installed in it, and the variables that steer pip and conda."""
    settled: frozenset[str] = frozenset()
    """The packages that earlier steps have locked."""


class Install(Struct, frozen=True):
    """One call of a package manager, whose choice the lock records."""

    key: str
    """Its name in the lock: toolchain.cmake, pip.2, stages.ucx.packages.1."""
    installer: Installer
    at: Location
    asked: tuple[str, ...]
    inputs: str
    versions: dict[str, str] | None
    """None if the lock has none for these inputs."""
    settled: frozenset[str]
    step: Step | None = None

    @property
    def marker(self) -> str:
        """The line that names it in a Dockerfile."""
        return f"# from imagesmith.lock: {self.key}"

    @property
    def pins(self) -> list[str]:
        equals = "==" if self.installer == "pip" else "="
        return [f"{name}{equals}{version}" for name, version in sorted((self.versions or {}).items())]


class Written(Struct, frozen=True):
    """The user's own Dockerfile, with the stage to build."""

    path: str
    text: str
    dockerfile: Dockerfile
    target: Stage
    context: Path

    @property
    def stages(self) -> list[Stage]:
        return self.dockerfile.needed_for(self.target)

    @property
    def base(self) -> str:
        stage = self.target
        while stage.parent is not None:
            stage = self.dockerfile.stages[stage.parent]
        return stage.base

    def at(self, instruction: Instruction) -> Location:
        return Location(self.path, instruction.line)

    def images(self) -> dict[str, Location]:
        """Those that the build starts from, copies from or mounts, the base first."""
        found = {stage.base: self.at(stage.start) for stage in self.stages if stage.parent is None}
        for instruction in (instruction for stage in self.stages for instruction in stage.instructions):
            for name in (instruction.flag("from"), *(mount.get("from") for mount in instruction.mounts)):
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
    """Who the base leaves the image to, if that is known not to be root."""
    warnings: tuple[Problem, ...] = ()
    blockers: tuple[Problem, ...] = ()
    """What a build refuses. `plan` only warns of these, since a job may mend them before it builds."""
    unchecked: tuple[Problem, ...] = ()
    """Inputs that can change without the fingerprint changing."""
    installs: dict[str, Install] = {}
    """In the order of the build. Empty where the project has no lock."""
    ground: Ground = Ground()
    """For a child's installs."""
    written: Written | None = None
    parents: dict[str, str] = {}
    """What `written` calls images of the project, and their references."""
    project_tools: Mapping[str, Tool] = {}
    """The rows under `tools` in imagesmith.yaml."""

    @property
    def architecture(self) -> str:
        return self.platform.split("/")[1]

    @property
    def final_user(self) -> str:
        user = next((step.user for step in reversed(self.spec.steps) if isinstance(step, User)), self.user)
        return "" if is_root(user) else user

    def locked(self, what: Step | str) -> Install | None:
        """For a step, or a key of the lock."""
        found = (each for each in self.installs.values() if what is each.step or what == each.key)
        return next((install for install in found if install.versions is not None), None)

    def locked_version(self, tool: Provision) -> str | None:
        """Returns the version that the lock has for a tool from PyPI or conda-forge."""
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
            pins[name] = MeasuredRange(provision.wanted.clauses, tool.command, tool.also)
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
