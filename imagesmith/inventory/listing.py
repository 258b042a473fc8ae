"""Reads what templates/helpers/list-contents prints."""

import posixpath
import re
from collections.abc import Iterator
from typing import Literal

from msgspec import Struct
from packaging.utils import canonicalize_name

_TOOLS = {"ld": "binutils", "python3": "python", "nvcc": "cuda", "getconf": "glibc"}
_PYTHON_METADATA = re.compile(
    r"(?P<folder>.*)/(?P<name>[^/]+?)(?:-(?P<version>\d[^-/]*)(?:-py[^/]*)?)?\.(?:dist|egg)-info"
)
_CONDA_RECORD = re.compile(
    r"(?P<folder>.*)/conda-meta/(?P<name>.+)-(?P<version>[^-]+)-(?P<build>[^-]+)\.json"
)
_SITE_PACKAGES = re.compile(r"(?:/lib(?:64)?/python[^/]*)?/(?:site|dist)-packages$")
_CACHES = re.compile(r"/(?:pkgs|\.cache)/")


class Package(Struct, frozen=True, kw_only=True):
    section: Literal["system", "pip", "conda"]
    name: str
    """For a Python package, the normalised name."""
    version: str
    """It is empty where the package does not say."""
    installer: str
    """dpkg, rpm, apk, conda, pip or uv; for a Python package, whatever its metadata says, or nothing."""
    build: str = ""
    """Conda's build string."""
    folder: str = ""
    """The folder of Python's packages, or conda's prefix."""
    metadata: str = ""
    """The path of a Python package's .dist-info or .egg-info, or of conda's record."""
    is_from_index: bool = True
    """False for what was installed from an address or a folder."""

    @property
    def environment(self) -> str:
        """Returns the prefix that it is installed in, or nothing for a cache or another package's own copy.

        The prefix lacks Python's version, so that it stays the same across an upgrade.
        """
        is_importable = self.section != "pip" or _SITE_PACKAGES.search(self.folder)
        if not is_importable or _CACHES.search(f"{self.folder}/"):
            return ""
        return _SITE_PACKAGES.sub("", self.folder) or "/"


class Listing(Struct, frozen=True):
    parts: dict[str, str]
    """What each command printed, and the text of each file, by their names."""

    @classmethod
    def parse(cls, output: str) -> "Listing":
        _, *pieces = re.split(r"\n==> (.+)\n", output)
        return cls(dict(zip(pieces[::2], pieces[1::2], strict=True)))

    @property
    def is_complete(self) -> bool:
        """Returns whether the script ran to its end."""
        return "end" in self.parts

    @property
    def system_installer(self) -> str:
        """Returns the installer whose packages a `packages` step adds to."""
        return "dpkg" if "apt-get" in self.parts else "rpm"

    def system_name(self) -> str:
        release = self.parts.get("/etc/os-release") or self.parts.get("/usr/lib/os-release", "")
        return _field(release, "PRETTY_NAME=").strip("\"'")

    def tools(self) -> dict[str, str]:
        """Returns the version that each tool on PATH gives for itself."""
        versions = {}
        for part, said in self.parts.items():
            if not part.startswith("tool "):
                continue
            command = part.removeprefix("tool ")
            # What is in brackets is the distribution's own numbering.
            line = re.sub(r"\(.*?\)", "", said.partition("\n")[0])
            if command == "nvcc":
                line = said.partition(", V")[2]
            version = re.search(r"(?<!\S)\d+(?:\.\d+)+", line)
            if version:
                versions[_TOOLS.get(command, command)] = version[0]
        return versions

    def packages(self) -> Iterator[Package]:
        for part, text in self.parts.items():
            if part == "rpm":
                yield from _rpm_packages(text)
            elif part.startswith("/var/lib/dpkg/status"):
                yield from _dpkg_packages(text)
            elif part.endswith("/lib/apk/db/installed"):
                yield from _apk_packages(text)
            elif record := _CONDA_RECORD.fullmatch(part):
                name, version, build, folder = record.group("name", "version", "build", "folder")
                yield Package(
                    section="conda",
                    name=name,
                    version=version,
                    build=build,
                    installer="conda",
                    folder=folder,
                    metadata=part,
                )
            elif metadata := _PYTHON_METADATA.fullmatch(part):
                yield self._python_package(metadata)

    def _python_package(self, path: re.Match[str]) -> Package:
        def file(name: str) -> str | None:
            return self.parts.get(posixpath.join(path[0], name))

        headers = file("METADATA") or file("PKG-INFO") or ""
        installer = (file("INSTALLER") or "").strip()
        # That is all that an old pip leaves of itself, after `setup.py install`.
        if file("installed-files.txt") is not None:
            installer = "pip"
        return Package(
            section="pip",
            name=canonicalize_name(_field(headers, "Name:") or path["name"]),
            version=_field(headers, "Version:") or path["version"] or "",
            installer=installer,
            folder=path["folder"],
            metadata=path[0],
            is_from_index=file("direct_url.json") is None,
        )


def _field(text: str, prefix: str) -> str:
    found = re.search(f"(?m)^{prefix}(.*)", text)
    return found[1].strip() if found else ""


def _rpm_packages(text: str) -> Iterator[Package]:
    for line in text.splitlines():
        name, _, version = line.partition(" ")
        if version and name != "gpg-pubkey":
            yield Package(
                section="system", name=name, version=version.removeprefix("(none):"), installer="rpm"
            )


def _dpkg_packages(text: str) -> Iterator[Package]:
    for entry in text.split("\n\n"):
        name, status = _field(entry, "Package:"), _field(entry, "Status:")
        # Distroless images keep one file for each package, without a status.
        if name and (not status or status.endswith(" installed")):
            yield Package(section="system", name=name, version=_field(entry, "Version:"), installer="dpkg")


def _apk_packages(text: str) -> Iterator[Package]:
    for entry in text.split("\n\n"):
        name = _field(entry, "P:")
        if name:
            yield Package(section="system", name=name, version=_field(entry, "V:"), installer="apk")
