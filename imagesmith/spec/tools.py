"""The rows under `tools` in imagesmith.yaml, which add to the tools that a spec can pin."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated

from imagesmith.catalog.loading import Names
from imagesmith.catalog.systems import System, parse_system
from imagesmith.catalog.tools import Tool, catalog_tools, manager_key
from imagesmith.source import Problem, suggest
from imagesmith.spec.nodes import items_of
from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.steps.installing import Package
from imagesmith.spec.values import ExactVersion, Line, Variable, matching, one_line

# The templates set these up by name, so another row could not take full effect.
_BUILT_IN = ("binutils", "gcc", "clang", "python", "glibc", "cuda", "cudnn")
# A tool gets the stage toolchain-NAME and the folder /opt/NAME, and these are in use.
_RESERVED = ("pip", "conda", "installed", "verified", "measured")
_NAME = r"\w[\w.+-]*"
_PROGRAM = r"[\w/][\w./+-]*"

_parse_name = matching(
    r"[a-z][a-z0-9]*(?:[_-][a-z0-9]+)*",
    "a tool's name",
    "use lower-case letters and digits, joined by _ or -",
)


def _parse_new_tool_name(text: str) -> str:
    name = _parse_name(text)
    if name in _BUILT_IN:
        raise ValueError(f"{name} is built in, and cannot be redefined", "remove the row, or rename it")
    if name in _RESERVED:
        raise ValueError(
            f"a tool cannot be called '{name}'", f"imagesmith uses {', '.join(_RESERVED)} itself"
        )
    return name


def _parse_command(text: str) -> str:
    program, *arguments = one_line(text).split(maxsplit=1)
    if not re.fullmatch(_PROGRAM, program, re.ASCII):
        raise ValueError(
            "`command` must start with a program's name or path", "for example: protoc --version"
        )
    return " ".join([program, *arguments])


_parse_other_program = matching(
    rf"{_PROGRAM}|{_NAME}:{_NAME}|\$[A-Za-z_]\w*",
    "a program",
    "write its name alone; it gets the arguments of `command`",
)
_parse_bare_package = matching(
    rf"{_NAME}(?:\{{subdir\}}|=?\{{cuda\}})?",
    "a package's name",
    "write the name alone; a spec's pin gives the version",
)
_parse_wheel = matching(
    r"\w[\w.-]*(?:\{cuda\})?", "a package's name", "write the name alone; a spec's pin gives the version"
)
_parse_files = matching(
    r"(?:include|lib)/[\w*][\w*.+-]*",
    "a header or a library",
    "write it as include/NAME or lib/NAME, with * for any text",
)

NewToolName = Annotated[str, Parsed(_parse_new_tool_name)]
_OtherProgram = Annotated[str, Parsed(_parse_other_program)]
_CondaPackage = Annotated[str, Parsed(_parse_bare_package)]
_Wheel = Annotated[str, Parsed(_parse_wheel)]
_LinkName = Annotated[str, Parsed(matching(_NAME, "a command's name", "write it without a folder"))]
_LinkTarget = Annotated[str, Parsed(matching(_PROGRAM, "a program", "write a name in /usr/bin, or a path"))]
_Files = Annotated[str, Parsed(_parse_files)]
_OtherTool = Annotated[str, Parsed(_parse_name)]
_SystemName = Annotated[System, Parsed(parse_system)]


class Needs(Model, frozen=True, kw_only=True):
    apt: tuple[Package, ...] = ()
    dnf: tuple[Package, ...] = ()


class ToolRow(Model, frozen=True, kw_only=True):
    command: Annotated[str, Parsed(_parse_command), "Prints the tool's version, such as protoc --version."]
    also: Annotated[tuple[_OtherProgram, ...], "Other programs that must meet the pin too."] = ()
    apt: Annotated[tuple[Package, ...], "Its packages on Debian and Ubuntu."] = ()
    dnf: Annotated[tuple[Package, ...], "Its packages on Rocky Linux and AlmaLinux."] = ()
    pypi: Annotated[tuple[_Wheel, ...], "Its wheels. The pin applies to the first."] = ()
    conda: Annotated[
        tuple[_CondaPackage, ...], "Its conda-forge packages. The pin applies to the first."
    ] = ()
    needs: Annotated[Needs, "System packages that it needs when it comes from PyPI or conda-forge."] = Needs()
    links: Annotated[dict[_LinkName, _LinkTarget], "Commands to add for the distribution's programs."] = {}
    versions: Annotated[dict[_SystemName, ExactVersion], "What distributions have: {debian12: 3.21}."] = {}
    requires: Annotated[
        tuple[_OtherTool, ...], "Tools that it runs. Any version is added unless they are pinned."
    ] = ()
    conflicts: Annotated[tuple[_OtherTool, ...], "Tools that cannot be pinned beside it."] = ()
    setup: Annotated[
        str, "Commands for bash, run in /opt/TOOL after an install from PyPI or conda-forge."
    ] = ""
    files: Annotated[
        tuple[_Files, ...], "Headers and libraries in /opt/TOOL for compilers and the loader."
    ] = ()
    env: Annotated[dict[Variable, Line], "Variables to set in the image. {prefix} is /opt/TOOL."] = {}

    def as_tool(self) -> Tool:
        """Returns the row in the form that the catalog's rows have."""
        needs = {"apt": self.needs.apt, "dnf": self.needs.dnf}
        return Tool(
            command=self.command,
            also=Names(self.also),
            apt=Names(self.apt),
            dnf=Names(self.dnf),
            pypi=Names(self.pypi),
            conda=Names(map(str.lower, self.conda)),
            needs={manager: Names(packages) for manager, packages in needs.items() if packages},
            links=self.links,
            versions={system.name: version for system, version in self.versions.items()},
            requires=Names(self.requires),
            conflicts=Names(self.conflicts),
            setup=self.setup,
            files=Names(self.files),
            env=self.env,
            is_from_project=True,
        )

    def mistakes(self) -> Iterator[Problem]:
        for key in ("apt", "dnf", "pypi", "conda"):
            if key in self.node and not items_of(self.node.get(key)):
                yield Problem(self.at(key), f"`{key}` names no package", "name one, or leave the key out")
        is_in_distro = "apt" in self.node or "dnf" in self.node
        is_elsewhere = "pypi" in self.node or "conda" in self.node
        if not is_elsewhere:
            yield from self._mistakes_without_prefix()
        if "links" in self.node and not is_in_distro:
            yield Problem(self.at("links"), "`links` has no effect without `apt` or `dnf`")
        if not is_in_distro and not is_elsewhere:
            for key in ("requires", "env"):
                if key in self.node:
                    yield Problem(
                        self.at(key), f"`{key}` has no effect on a tool without packages", "leave it out"
                    )
            # The tool is only checked, and `versions` lets `plan` refuse a pin before the build.
            return
        for system in self.versions:
            key = manager_key(system)
            if key not in self.node:
                yield Problem(
                    self.at("versions"), f"the version for {system.name} has no effect without `{key}`"
                )

    def _mistakes_without_prefix(self) -> Iterator[Problem]:
        hints = {
            "needs": "add these packages to `apt` or `dnf`",
            "setup": "use a `run` step",
            "files": "leave it out",
        }
        for key, hint in hints.items():
            if key in self.node:
                yield Problem(self.at(key), f"`{key}` has no effect without `pypi` or `conda`", hint)
        if any("{prefix}" in value for value in self.env.values()):
            yield Problem(self.at("env"), "there is no {prefix} without `pypi` or `conda`", "write the path")


def unknown_tools(rows: Mapping[str, ToolRow]) -> Iterator[Problem]:
    """Yields a problem for each name under `requires` or `conflicts` that is no other tool's."""
    for own_name, row in rows.items():
        others = [name for name in (*catalog_tools(), *rows) if name != own_name]
        for key, names in (("requires", row.requires), ("conflicts", row.conflicts)):
            for name in names:
                if name not in others:
                    yield Problem(row.at(key), f"'{name}' in `{key}` is no other tool", suggest(name, others))
