"""ROCm's releases, the cards that each serves, and who packages it."""

from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Table, load
from imagesmith.catalog.systems import System
from imagesmith.versions import Version


class RocmRelease(Struct, frozen=True, forbid_unknown_fields=True):
    newest: Version
    """The last patch release of the series."""
    systems: tuple[str, ...]
    """The systems for which AMD publishes images."""
    targets: tuple[str, ...]
    """The processors that AMD supports."""


class DistroRocm(Struct, frozen=True, forbid_unknown_fields=True):
    version: Version
    runtime: tuple[str, ...]
    devel: tuple[str, ...]


class CondaRocm(Struct, frozen=True, forbid_unknown_fields=True):
    package: str
    versions: tuple[Version, ...]


class RocmFacts(Table, frozen=True):
    repositories: dict[str, str]
    flavors: dict[str, str]
    releases: dict[Version, RocmRelease]
    first_compiled: dict[str, Version]
    distributions: dict[str, DistroRocm]
    conda: CondaRocm

    def release(self, version: Version) -> RocmRelease | None:
        """Returns the series of a version: 6.4 for 6.4 and 6.4.1, and the newest 6.x for 6."""
        for series in sorted(self.releases, reverse=True):
            if series.is_("==", version.cut(2)):
                return self.releases[series]
        return None

    def image(self, system: System, version: Version, flavor: str) -> str:
        """Returns the reference that AMD's naming gives, in which 6.4.0 is 6.4."""
        tag = version.cut(2) if version.padded(3)[2] == 0 else version
        return f"{self.repositories[system.name]}:{tag}{self.flavors[flavor]}"


@cache
def rocm_facts() -> RocmFacts:
    return load("rocm", RocmFacts)
