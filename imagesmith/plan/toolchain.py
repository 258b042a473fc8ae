"""Chooses a provider for each pin: the distribution's package where it fits."""

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.catalog.sources import Archive, binutils_archive
from imagesmith.catalog.systems import System, nearest_system
from imagesmith.plan import conda, distro
from imagesmith.plan.model import Provision
from imagesmith.source import Location
from imagesmith.spec.problems import Problems
from imagesmith.versions import Range, Version

ON_PYPI = ("cmake", "ninja")
# pip is too old for today's wheels on anything older.
_OLDEST_PYTHON_FOR_WHEELS = "3.8"


class Want(Struct, frozen=True):
    tool: str
    range: Range
    at: Location
    provider: str | None = None
    reason: str = ""
    url: str = ""
    sha256: str = ""


class Toolchain:
    def __init__(self, system: System | None, architecture: str, problems: Problems) -> None:
        self.system, self.architecture, self.problems = system, architecture, problems

    def provide(self, want: Want) -> Provision:
        verified = Provision(want.tool, want.range, "image", want.at, reason=want.reason)
        with self.problems.at(want.at):
            if want.tool == "glibc":
                return self._glibc(want, verified)
            if want.provider == "image":
                return verified
            if want.provider == "source":
                return self._from_source(want, verified)
            if want.provider in (None, "distro") and (offer := self._offer(want)):
                return replace(
                    verified,
                    provider="distro",
                    version=offer.version,
                    system_packages=offer.packages,
                    links=offer.links,
                )
            return self._elsewhere(want, verified)
        return verified

    def _glibc(self, want: Want, verified: Provision) -> Provision:
        if want.provider in ("conda", "pypi", "source"):
            raise ValueError("glibc comes with the base, and can only be checked", "leave out `from`")
        version = self._version("glibc")
        if version and version not in want.range:
            raise ValueError(self._shortfall(want), self._advice(want))
        return replace(verified, version=version)

    def _from_source(self, want: Want, verified: Provision) -> Provision:
        if want.tool != "binutils":
            raise ValueError(
                "only binutils can come from source",
                f"build {want.tool} with a `source` step, and pin it in `checks`",
            )
        archive = Archive(want.url) if want.url else binutils_archive(want.range)
        if archive.version == "0":
            raise ValueError(
                f"the catalog knows no binutils {want.range}", "name one release, or give its `url`"
            )
        archive = replace(archive, sha256=want.sha256 or archive.sha256)
        return replace(verified, provider="source", version=archive.version, archive=archive)

    def _offer(self, want: Want) -> distro.Offer | None:
        if self.system is None:
            if want.provider == "distro":
                raise ValueError("`from: distro` needs to know the distribution", "add `os` beside `image`")
            return None
        if offer := distro.find_offer(want.tool, want.range, self.system):
            return offer
        if want.provider != "distro":
            return None
        if self._version(want.tool) is None or want.tool in self.system.rolling:
            return distro.default_offer(want.tool, self.system)  # The build will tell.
        raise ValueError(self._shortfall(want), self._advice(want, "leave out `from: distro`"))

    def _elsewhere(self, want: Want, verified: Provision) -> Provision:
        forced = want.provider is not None
        left = replace(
            verified,
            reason="; ".join(filter(None, [want.reason, "" if forced else self._shortfall(want)])),
            nearest_base="" if forced else self._nearest_base(want),
        )
        if want.provider == "pypi" or (not forced and want.tool in ON_PYPI and self._takes_wheels()):
            if want.tool not in ON_PYPI:
                raise ValueError(f"PyPI has no {want.tool}", "use `from: conda`, or leave out `from`")
            needed = ("make",) if want.tool == "cmake" and self.system else ()
            package = want.tool + want.range.for_installers()
            return replace(left, provider="pypi", packages=(package,), system_packages=needed)
        if self.architecture not in conda.SUBDIRS:
            missing = f"conda-forge builds nothing for {self.architecture}"
            raise ValueError(
                missing if forced else f"{self._shortfall(want)}, and {missing}", self._advice(want)
            )
        package = conda.tool_package(want.tool, want.range, self.architecture)
        packages = (package, "pip") if want.tool == "python" else (package,)
        return replace(left, provider="conda", packages=packages, system_packages=self._needs(want.tool))

    def _needs(self, tool: str) -> tuple[str, ...]:
        """What a tool from conda-forge still takes from the distribution."""
        if self.system is None:
            return ()
        apt = self.system.manager == "apt"
        return {
            "gcc": ("libc6-dev" if apt else "glibc-devel", "binutils", "make"),
            "clang": ("g++" if apt else "gcc-c++",),
            "cmake": ("make",),
        }.get(tool, ())

    def _takes_wheels(self) -> bool:
        python = self._version("python")
        return python is not None and python.is_(">=", _OLDEST_PYTHON_FOR_WHEELS)

    def _version(self, tool: str) -> Version | None:
        return self.system.tools.get(tool) if self.system else None

    def _shortfall(self, want: Want) -> str:
        if self.system is None:
            return "the base's distribution is not known"
        if version := self._version(want.tool):
            moving = " or later" if want.tool in self.system.rolling else ""
            return f"{self.system.name} has {want.tool} {version}{moving}, not {want.range}"
        return f"the catalog knows no {want.tool} in {self.system.name}"

    def _nearest_base(self, want: Want) -> str:
        def fits(system: System) -> bool:
            return distro.find_offer(want.tool, want.range, system) is not None

        nearest = self.system and nearest_system(self.system, fits)
        return nearest.name if nearest else ""

    def _advice(self, want: Want, otherwise: str = "loosen the pin") -> str:
        nearest = self._nearest_base(want)
        return f"{nearest} is the nearest base that fits; or {otherwise}" if nearest else otherwise
