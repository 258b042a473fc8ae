"""Finds the distribution's own packages for a tool."""

import posixpath

from msgspec import Struct

from imagesmith.catalog.systems import System
from imagesmith.catalog.tools import Tool, manager_key
from imagesmith.versions import Range, Version


class DistroPackages(Struct, frozen=True):
    """One version of a tool, as a distribution packages it."""

    version: Version | None
    """None if the catalog does not know it."""
    packages: tuple[str, ...]
    links: dict[str, str]


def default_version(name: str, tool: Tool, system: System) -> Version | None:
    """Returns the version that the distribution installs by default, if that is known."""
    if system.name in tool.versions:
        return tool.versions[system.name]
    if tool.is_from_project:
        # The catalog's figure is for the catalog's packages, and this row may name others.
        return None
    return system.tools.get(tool.part_of or name)


def is_rolling(name: str, tool: Tool, system: System) -> bool:
    """Returns whether the distribution upgrades the tool within a release, so that it may be newer by now."""
    return name in system.rolling and not tool.is_from_project


def default_packages(name: str, tool: Tool, system: System) -> DistroPackages:
    """Returns the packages of the distribution's default version."""
    links = {command: posixpath.join("/usr/bin", program) for command, program in tool.links.items()}
    return DistroPackages(default_version(name, tool, system), tuple(tool.distro_packages(system)), links)


def packages_meeting(wanted: Range, name: str, tool: Tool, system: System) -> DistroPackages | None:
    """Returns packages that are sure to meet the range: the default ones, or else the newest beside them."""
    default = default_packages(name, tool, system)
    if wanted.free_threaded or (tool.has_packages and not default.packages):
        return None
    if default.version is None:
        # A tool without a figure in the catalog may be outside dnf's default repositories, as ninja is.
        is_available = tool.is_from_project or (system.manager == "apt" and not tool.only_where_listed)
        if is_available and not wanted.clauses:
            return default
    elif is_rolling(name, tool, system):
        has_only_lower_bounds = all(clause.comparison in (">=", ">") for clause in wanted.clauses)
        if default.version in wanted and has_only_lower_bounds:
            return default
    elif _is_sure_to_meet(default.version, wanted):
        return default
    return _newest_side_by_side(wanted, name, tool, system)


def side_by_side_packages(version: Version, tool: Tool, system: System) -> DistroPackages:
    """Returns the packages of one of the system's `alternatives`."""
    naming = tool.side_by_side[manager_key(system)]
    packages = tuple(package.format(version=version) for package in naming.packages)
    links = {}
    for command, program in tool.links.items():
        links[command] = naming.path.format(program=program, version=version)
    return DistroPackages(version, packages, links)


def _newest_side_by_side(wanted: Range, name: str, tool: Tool, system: System) -> DistroPackages | None:
    if manager_key(system) not in tool.side_by_side:
        return None
    default = default_version(name, tool, system)
    for version in sorted(system.alternatives.get(name, ()), reverse=True):
        is_default = default is not None and default.is_("==", version)
        if not is_default and _is_sure_to_meet(version, wanted):
            return side_by_side_packages(version, tool, system)
    return None


def _is_sure_to_meet(version: Version, wanted: Range) -> bool:
    """Returns whether the version is precise enough to promise the range: gcc 11 may not meet >=11.3."""
    precision = len(version.parts)
    for clause in wanted.clauses:
        is_more_precise = any(clause.bound.parts[precision:])
        if is_more_precise and clause.bound.is_("==", version):
            return False
    return version in wanted
