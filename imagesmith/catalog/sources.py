"""The release archives of tools that can be built from source."""

from msgspec import Struct

from imagesmith.catalog.loading import Table, load
from imagesmith.versions import Range, Version


class Archive(Struct, frozen=True):
    url: str
    sha256: str = ""
    version: Version | None = None


class _Releases(Struct, frozen=True, forbid_unknown_fields=True):
    url: str
    releases: dict[Version, str]
    """The sha256 of each release."""


class _Sources(Table, frozen=True):
    binutils: _Releases


def binutils_archive(wanted: Range) -> Archive:
    """Returns the newest known release in the range, or else its lowest version, without a checksum."""
    tool = load("sources", _Sources).binutils
    version = max((release for release in tool.releases if release in wanted), default=wanted.lowest())
    assert version is not None
    return binutils_release(version)


def binutils_release(version: Version) -> Archive:
    """Returns the archive of one release, with its checksum if the catalog has it."""
    tool = load("sources", _Sources).binutils
    return Archive(tool.url.format(version=version), tool.releases.get(version, ""), version)
