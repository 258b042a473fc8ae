"""Chooses where each pinned tool comes from: the distribution if it can meet the pin, else PyPI or conda."""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.catalog.sources import Archive, binutils_archive
from imagesmith.catalog.systems import System, nearest_system
from imagesmith.catalog.tools import Tool, manager_key
from imagesmith.plan import conda, distro
from imagesmith.plan.model import CudaProvision, Provision
from imagesmith.source import Location
from imagesmith.spec.problems import Problems
from imagesmith.versions import Range, Version

# The pip that comes with an older Python cannot install today's wheels.
_OLDEST_PYTHON_FOR_WHEELS = "3.8"
# conda-forge's builds of Python end in the tag of their ABI, such as cp314 or cp314t.
_FREE_THREADED_BUILDS = "python=*=*_cp3*t"
_BUILDS_WITH_GIL = "python[build='^.*[^t]$']"


class ToolRequest(Struct, frozen=True):
    """A tool that the image must have, because the spec pins it or because nvcc needs it."""

    name: str
    wanted: Range
    at: Location
    provider: str | None = None
    """The pin's `from`, or None to let the planner choose."""
    reason: str = ""
    url: str = ""
    sha256: str = ""


class Target(Struct, frozen=True):
    """The image that tools are chosen for."""

    system: System | None
    architecture: str
    cuda: CudaProvision | None
    rows: Mapping[str, Tool]
    """Every tool that it may pin."""
    is_read_from_name: bool = False
    """Whether the system is known only from the name of the base image."""


def choose_provider(request: ToolRequest, target: Target, problems: Problems) -> Provision:
    """Returns how the request is met. If it cannot be, that is added to `problems`."""
    chooser = _ProviderChooser(request, target, problems)
    with problems.at(request.at):
        return chooser.choose()
    return chooser.in_image


class _ProviderChooser:
    """Its methods raise ValueError(message, hint) for a request that cannot be met."""

    def __init__(self, request: ToolRequest, target: Target, problems: Problems) -> None:
        self.request = request
        self.name = request.name
        self.tool = target.rows[request.name]
        self.system = target.system
        self.architecture = target.architecture
        self.cuda = target.cuda
        self.problems = problems
        self.in_image = Provision(request.name, request.wanted, "image", request.at, reason=request.reason)
        self.distro_version: Version | None = None
        if self.system:
            self.distro_version = distro.default_version(self.name, self.tool, self.system)

    def choose(self) -> Provision:
        if not self.tool.has_packages:
            return self._only_checked()
        match self.request.provider:
            case "image":
                return self.in_image
            case "source":
                return self._from_source()
            case "distro":
                return self._from_distro(self._required_distro_packages())
            case "pypi":
                return self._from_pypi()
            case "conda":
                return self._from_conda()
        return self._from_best_provider()

    def _from_best_provider(self) -> Provision:
        if self.system:
            packages = distro.packages_meeting(self.request.wanted, self.name, self.tool, self.system)
            if packages:
                return self._from_distro(packages)

        if self.request.wanted.free_threaded:
            return replace(self._from_conda(), reason="the catalog has no other free-threaded build")

        is_on_conda_forge = bool(self.tool.conda) and self.architecture in conda.SUBDIRS
        if self.tool.pypi and (self._can_install_wheels() or not self.tool.conda):
            return self._with_reason_for_leaving_distro(self._from_pypi())
        if is_on_conda_forge:
            return self._with_reason_for_leaving_distro(self._from_conda())

        is_untried = self.distro_version is None and self.tool.is_from_project
        if self.system and is_untried and self.tool.distro_packages(self.system):
            # Nothing else has the tool, and the build measures whether this package meets the pin.
            provision = self._from_distro(distro.default_packages(self.name, self.tool, self.system))
            return replace(provision, reason="its version is not known until it is installed")

        if self.tool.conda:
            message = f"{self._why_not_distro()}, and conda-forge builds nothing for {self.architecture}"
            raise ValueError(message, self._advice("loosen the pin"))
        hint = f"add `conda` to tools.{self.name} in imagesmith.yaml"
        if self.system is None:
            hint = f"add `os` beside `image`, or {hint}"
        raise ValueError(
            f"{self._why_not_distro()}, and {self.name} has no other package", self._advice(hint)
        )

    def _only_checked(self) -> Provision:
        # `from: distro` is true of glibc, which every distribution's base has.
        accepted = [None, "image"]
        if not self.tool.is_from_project:
            accepted.append("distro")
        if self.request.provider not in accepted:
            raise ValueError(f"{self.name} comes with the base, and can only be checked", "leave out `from`")
        if self.distro_version and self.distro_version not in self.request.wanted:
            raise ValueError(self._why_not_distro(), self._advice("loosen the pin"))
        return replace(self.in_image, version=self.distro_version)

    def _from_source(self) -> Provision:
        if self.name != "binutils":
            hint = f"build {self.name} with a `source` step, and check its version in `checks`"
            raise ValueError("only binutils can come from source", hint)
        url = self.request.url
        archive = Archive(url) if url else binutils_archive(self.request.wanted)
        # The range has no lower bound, and holds none of the known releases.
        if archive.version == "0":
            message = f"the catalog knows no binutils {self.request.wanted}"
            raise ValueError(message, "name one release, or give its `url`")
        if self.request.sha256:
            archive = replace(archive, sha256=self.request.sha256)
        return replace(
            self.in_image,
            provider="source",
            version=archive.version,
            archive=archive,
            env=self._env_in_prefix(),
        )

    def _required_distro_packages(self) -> distro.DistroPackages:
        """Returns the packages for `from: distro`."""
        if self.system is None:
            raise ValueError("`from: distro` needs to know the distribution", "add `os` beside `image`")
        if not self.tool.distro_packages(self.system):
            raise self._no_package(manager_key(self.system))
        packages = distro.packages_meeting(self.request.wanted, self.name, self.tool, self.system)
        if packages:
            return packages
        if self.distro_version is None or distro.is_rolling(self.name, self.tool, self.system):
            # The default package may meet the pin, and the build measures whether it does.
            return distro.default_packages(self.name, self.tool, self.system)
        raise ValueError(self._why_not_distro(), self._advice("leave out `from: distro`"))

    def _from_distro(self, found: distro.DistroPackages) -> Provision:
        return replace(
            self.in_image,
            provider="distro",
            version=found.version,
            system_packages=found.packages,
            links=found.links,
            env={name: value for name, value in self.tool.env.items() if "{prefix}" not in value},
        )

    def _from_pypi(self) -> Provision:
        if not self.tool.pypi:
            raise self._no_package("pypi")
        return replace(self._in_own_prefix(self.tool.pypi), provider="pypi")

    def _from_conda(self) -> Provision:
        if not self.tool.conda:
            raise self._no_package("conda")
        if self.architecture not in conda.SUBDIRS:
            message = f"conda-forge builds nothing for {self.architecture}"
            raise ValueError(message, self._advice("loosen the pin"))
        subdir = conda.SUBDIRS[self.architecture]
        packages = [package.replace("{subdir}", subdir) for package in self.tool.conda]
        constraints: tuple[str, ...] = ()
        if self.request.wanted.free_threaded:
            # As one of the packages, it gives 3.14t other inputs in the lock than 3.14.
            packages.append(_FREE_THREADED_BUILDS)
            constraints = (_FREE_THREADED_BUILDS,)
        elif self.name == "python":
            constraints = (_BUILDS_WITH_GIL,)
        return replace(self._in_own_prefix(packages), provider="conda", constraints=constraints)

    def _in_own_prefix(self, packages: Sequence[str]) -> Provision:
        """Returns what PyPI and conda-forge share. The range goes on the first package, the tool itself."""
        first, *others = map(self._for_cuda, packages)
        return replace(
            self.in_image,
            packages=(first + self.request.wanted.for_installers(), *others),
            system_packages=self._needs(),
            setup=self.tool.setup,
            files=tuple(self.tool.files),
            env=self._env_in_prefix(),
        )

    def _env_in_prefix(self) -> dict[str, str]:
        return {name: value.replace("{prefix}", f"/opt/{self.name}") for name, value in self.tool.env.items()}

    def _for_cuda(self, package: str) -> str:
        if "{cuda}" not in package:
            return package
        if self.cuda is None:
            message = f"{self.name} is built for one CUDA, and the base names none"
            raise ValueError(message, "add `cuda` under `base`, or remove the pin")
        return package.replace("{cuda}", self.cuda.version.cut(1))

    def _needs(self) -> tuple[str, ...]:
        """Returns the system packages that the tool needs when it comes from PyPI or conda-forge."""
        if self.system:
            return tuple(self.tool.needs.get(manager_key(self.system), ()))
        if self.tool.needs and self.tool.is_from_project:
            message = f"the `needs` of {self.name} are not installed, since the distribution is not known"
            self.problems.warn(self.request.at, message, "add `os` beside `image`")
        return ()

    def _can_install_wheels(self) -> bool:
        if self.system is None or "python" not in self.system.tools:
            return False
        return self.system.tools["python"].is_(">=", _OLDEST_PYTHON_FOR_WHEELS)

    def _no_package(self, key: str) -> ValueError:
        if self.tool.is_from_project:
            hint = f"add `{key}` to tools.{self.name} in imagesmith.yaml, or leave out `from`"
            return ValueError(f"{self.name} has no `{key}` package", hint)
        hint = "leave out `from`"
        if self.tool.conda:
            hint = f"use `from: conda`, or {hint}"
        if key == "pypi":
            return ValueError(f"PyPI has no {self.name}", hint)
        return ValueError(f"the catalog has no `{key}` package for {self.name}", hint)

    def _with_reason_for_leaving_distro(self, provision: Provision) -> Provision:
        reason = self._why_not_distro()
        if provision.reason:
            reason = f"{provision.reason}; {reason}"
        return replace(provision, reason=reason, nearest_base=self._nearest_base())

    def _why_not_distro(self) -> str:
        if self.system is None:
            return "the base's distribution is not known"
        if self.distro_version:
            version = str(self.distro_version)
            if distro.is_rolling(self.name, self.tool, self.system):
                version += " or later"
            return f"{self.system.name} has {self.name} {version}, not {self.request.wanted}"
        if not self.tool.distro_packages(self.system):
            if not self.tool.is_from_project:
                return f"the catalog takes no {self.name} from {self.system.name}"
            return f"{self.name} has no `{manager_key(self.system)}` package"
        if self.tool.is_from_project:
            return f"the version of {self.name} in {self.system.name} is not known; `from: distro` tries it"
        return f"the catalog knows no {self.name} in {self.system.name}"

    def _nearest_base(self) -> str:
        """Returns the nearest system whose own package meets the pin, or an empty string."""
        if self.system is None:
            return ""

        def meets_pin(system: System) -> bool:
            return distro.packages_meeting(self.request.wanted, self.name, self.tool, system) is not None

        nearest = nearest_system(self.system, meets_pin)
        if nearest is None:
            return ""
        return nearest.name

    def _advice(self, otherwise: str) -> str:
        nearest = self._nearest_base()
        if nearest:
            return f"{nearest} is the nearest base that fits; or {otherwise}"
        return otherwise
