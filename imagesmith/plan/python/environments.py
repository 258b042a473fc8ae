"""A Python on a platform, as markers and the names of wheels see it."""

import re
from collections.abc import Iterable
from functools import cache

from msgspec import Struct
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from imagesmith.versions import Version

PYTHONS = tuple(Version(f"3.{minor}") for minor in range(6, 21))
MACHINES = {"amd64": "x86_64", "arm64": "aarch64", "386": "i686", "arm": "armv7l"}
_SYSTEMS = {"linux": "Linux", "darwin": "Darwin", "win32": "Windows"}
_LAST_PATCH = 40
EXTRA_IN_MARKER = re.compile(r"""\bextra\s*(?P<comparison>[=!]=)\s*['"](?P<name>[^'"]*)['"]""")


class Environment(Struct, frozen=True):
    python: Version
    """Major and minor, such as 3.12."""
    machine: str
    system: str = "linux"
    is_free_threaded: bool = False

    def __str__(self) -> str:
        return f"Python {self.python}{'t' if self.is_free_threaded else ''} on {self.system} {self.machine}"

    def meets(self, marker: str, extras: Iterable[str] = ()) -> bool:
        """Returns whether the marker holds here. uv's markers may ask for several extras at once."""
        if not marker:
            return True
        chosen = set(extras)

        def decided(term: re.Match[str]) -> str:
            is_chosen = canonicalize_name(term["name"]) in chosen
            if is_chosen == (term["comparison"] == "=="):
                return "os_name != ''"
            return "os_name == ''"

        return _evaluate(EXTRA_IN_MARKER.sub(decided, marker), self)

    def can_install(self, wheel: str) -> bool:
        """Returns whether a wheel's file name fits. Which C library it needs is left to the build."""
        *_, interpreters, abis, platforms = wheel.removesuffix(".whl").split("-")
        if not re.search(rf"^any$|linux\w*_{self.machine}\b", platforms):
            return False
        minor = self.python.parts[1]
        exact = f"cp3{minor}"
        this_or_older = {f"cp3{older}" for older in range(minor + 1)}
        suffix = "t" if self.is_free_threaded else ""
        for abi in abis.split("."):
            if abi == "none" and re.search(rf"py3|\b{exact}\b", interpreters):
                return True
            if abi == f"abi3{suffix}" and this_or_older.intersection(interpreters.split(".")):
                return True
            if abi.removesuffix("m") == exact + suffix:
                return True
        return False


@cache
def pythons_in(specifier: str) -> tuple[Version, ...]:
    """Returns the minor versions of which some release meets a `requires-python`."""
    allowed = SpecifierSet(specifier)
    return tuple(
        python for python in PYTHONS if any(f"{python}.{patch}" in allowed for patch in range(_LAST_PATCH))
    )


@cache
def _evaluate(marker: str, environment: Environment) -> bool:
    release = f"{environment.python}.{_LAST_PATCH}"
    # Every name is given, since the rest would be taken from the host.
    values = {
        "implementation_name": "cpython",
        "implementation_version": release,
        "os_name": "nt" if environment.system == "win32" else "posix",
        "platform_machine": environment.machine,
        "platform_python_implementation": "CPython",
        "platform_release": "6.0",
        "platform_system": _SYSTEMS[environment.system],
        "platform_version": "",
        "python_full_version": release,
        "python_version": str(environment.python),
        "sys_platform": environment.system,
    }
    return Marker(marker).evaluate(values)
