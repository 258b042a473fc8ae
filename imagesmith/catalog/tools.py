"""The tools that a spec can pin: how each is measured, and the packages that provide it."""

from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Names, Table, load
from imagesmith.catalog.systems import System
from imagesmith.versions import Version


class SideBySide(Struct, frozen=True, forbid_unknown_fields=True):
    """How a distribution packages the versions of a tool that install beside its default one."""

    packages: tuple[str, ...]
    """The packages' names, with {version}."""
    path: str
    """Where the programs are, with {program} and {version}."""


class Tool(Struct, frozen=True, forbid_unknown_fields=True):
    """One row of data/tools.yaml, or of a project's `tools`. docs/catalog.md describes the keys."""

    command: str
    also: Names = Names()
    apt: Names = Names()
    dnf: Names = Names()
    pypi: Names = Names()
    conda: Names = Names()
    needs: dict[str, Names] = {}
    links: dict[str, str] = {}
    versions: dict[str, Version] = {}
    requires: Names = Names()
    conflicts: Names = Names()
    setup: str = ""
    files: Names = Names()
    env: dict[str, str] = {}
    side_by_side: dict[str, SideBySide] = {}
    part_of: str = ""
    only_where_listed: bool = False
    fortran_modules: bool = False
    is_from_project: bool = False

    @property
    def has_packages(self) -> bool:
        """Returns whether the tool can be installed. If not, it can only be checked."""
        return bool(self.apt or self.dnf or self.pypi or self.conda)

    @property
    def program(self) -> str:
        """Returns the program that `command` runs."""
        return self.command.split()[0]

    def distro_packages(self, system: System) -> tuple[str, ...]:
        """Returns the packages of the distribution's default version."""
        if manager_key(system) == "apt":
            return self.apt
        return self.dnf


class _Tools(Table, frozen=True):
    tools: dict[str, Tool]


@cache
def catalog_tools() -> Mapping[str, Tool]:
    """Returns the packaged rows by name."""
    return load("tools", _Tools).tools


def all_tools(project_tools: Mapping[str, Tool]) -> dict[str, Tool]:
    """Returns the packaged rows and the project's.

    The project's row wins, so that it keeps working when a later catalog gains a tool of that name.
    """
    return {**catalog_tools(), **project_tools}


def manager_key(system: System) -> str:
    """Returns the key of a row that holds this system's packages. yum takes the same names as dnf."""
    if system.manager == "apt":
        return "apt"
    return "dnf"
