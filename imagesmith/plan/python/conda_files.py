"""Reads the files that describe a conda environment: environment.yml, an explicit lock, and conda-lock's."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
import yaml
from msgspec import Struct

from imagesmith.spec.nodes import Mapping, Node, Scalar, items_of
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import parse

_PACKAGE_URL = re.compile(
    r"\w+://\S+/(?P<subdir>[\w-]+)/(?P<name>[^/]+)-(?P<version>[^-/]+)-(?P<build>[^-/]+)"
    r"\.(?:conda|tar\.bz2)(?:#[\w:]+)?"
)
_KEYS = ("name", "prefix", "channels", "dependencies", "variables", "platforms", "category")
_SELECTORS = {"sel(linux)": True, "sel(unix)": True, "sel(osx)": False, "sel(win)": False}


class CondaFile(Struct, frozen=True, kw_only=True):
    packages: tuple[str, ...]
    """Match specifications; from a lock, the addresses of packages in the order of installation."""
    channels: tuple[str, ...] = ()
    pip: tuple[str, ...] = ()
    """The lines of a requirements file."""
    variables: dict[str, str] = {}
    is_lock: bool = False


class _LockedPackage(Struct, frozen=True):
    name: str
    manager: Literal["conda", "pip"]
    platform: str
    url: str
    hash: dict[str, str] = {}
    dependencies: dict[str, str] = {}
    category: str = "main"


class _CondaLock(Struct, frozen=True):
    version: str
    package: list[_LockedPackage]


def read_conda_file(root: Path, path: str, subdir: str) -> CondaFile:
    """Returns what the file asks for on conda's platform `subdir`. Raises ValueError."""
    try:
        text = (root / path).read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8", "save it as UTF-8") from None
    if re.search(r"(?m)^\s*@EXPLICIT\s*$", text):
        return _read_explicit(text, path, subdir)
    if re.search(r"(?m)^package:", text):
        return _read_conda_lock(text, path, subdir)
    return _read_environment(text, path, Problems(root))


def python_in(file: CondaFile) -> str:
    """Returns the release or series of Python that the file insists on, or an empty string."""
    for package in file.packages:
        address = _PACKAGE_URL.fullmatch(package)
        if address and address["name"] == "python":
            package = f"python={address['version']}"
        asked = re.match(r"(?:[\w-]+::)?python\s*(?:==?|\s)\s*(\d+\.\d+(?:\.\d+)?)[^|,]*$", package)
        if asked:
            return asked[1]
    return ""


def _read_explicit(text: str, path: str, subdir: str) -> CondaFile:
    urls, pip = [], []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("# pip ") and " @ " in line:
            # That is how conda-lock writes pip's packages into this format.
            pip.append(line.removeprefix("# pip "))
        elif line and not line.startswith(("#", "@EXPLICIT")):
            address = _PACKAGE_URL.fullmatch(line)
            if address is None or line.startswith("file:"):
                raise ValueError(f"{path}:{number} is not the address of a package on a server")
            if address["subdir"] not in (subdir, "noarch"):
                raise ValueError(
                    f"{path} is a lock for {address['subdir']}, and the image is {subdir}",
                    f"write one for {subdir}, with `conda-lock --kind explicit --platform {subdir}`;\n"
                    "${{ arch }} in `file` picks a lock for each platform",
                )
            urls.append(line)
    return CondaFile(packages=tuple(urls), pip=tuple(pip), is_lock=True)


def _read_conda_lock(text: str, path: str, subdir: str) -> CondaFile:
    try:
        lock = msgspec.convert(yaml.load(text, yaml.CBaseLoader), _CondaLock)
    except (yaml.YAMLError, msgspec.ValidationError) as error:
        raise ValueError(f"{path} cannot be read: {error}", "run `conda-lock` to write it again") from None
    if lock.version != "1":
        raise ValueError(f"{path} has version {lock.version} of conda-lock's format", "upgrade imagesmith")
    # conda-lock itself installs these two categories, and others only on request.
    wanted = [each for each in lock.package if each.platform == subdir and each.category in ("main", "dev")]
    if not wanted:
        platforms = ", ".join(sorted({package.platform for package in lock.package})) or "no platform"
        raise ValueError(
            f"{path} is a lock for {platforms}, and the image is {subdir}",
            f"add {subdir} to the `platforms` of its source, and run `conda-lock`",
        )
    conda = {package.name: package for package in wanted if package.manager == "conda"}
    pip = {package.name: package for package in wanted if package.manager == "pip"}
    return CondaFile(
        packages=tuple(_with_checksum(each, "md5", "#") for each in _dependencies_first(conda)),
        pip=tuple(f"{name} @ {_with_checksum(each, 'sha256', '#sha256=')}" for name, each in pip.items()),
        is_lock=True,
    )


def _with_checksum(package: _LockedPackage, algorithm: str, separator: str) -> str:
    checksum = package.hash.get(algorithm)
    if not checksum or "#" in package.url or package.url.startswith("git+"):
        return package.url
    return f"{package.url}{separator}{checksum}"


def _dependencies_first(packages: dict[str, _LockedPackage]) -> list[_LockedPackage]:
    remaining = dict(packages)
    ordered = []

    def visit(name: str) -> None:
        package = remaining.pop(name, None)
        if package:
            for dependency in package.dependencies:
                visit(dependency)
            ordered.append(package)

    # Python and pip depend on each other. Starting from pip puts Python first.
    for name in ("pip", *packages):
        visit(name)
    return ordered


def _read_environment(text: str, path: str, problems: Problems) -> CondaFile:
    document = parse(text, path, problems)
    if problems.found:
        first = problems.found[0]
        raise ValueError(f"{first.location}: {first.message}", first.hint)
    if not isinstance(document, Mapping) or "dependencies" not in document:
        hint = "name an environment.yml, a conda-lock.yml, or a lock with the line @EXPLICIT"
        raise ValueError(f"{path} has no `dependencies`", hint)
    for name, entry in document.entries.items():
        if name not in _KEYS:
            raise ValueError(f"{entry.key.at}: unknown key '{name}'", f"its keys are {', '.join(_KEYS)}")

    dependencies = list(_dependencies(document))
    packages = [_text(item) for key, item in dependencies if key != "pip"]
    pip = [_text(item) for key, item in dependencies if key == "pip"]
    channels = [_text(item) for item in items_of(document.get("channels"))]
    variables = {name: _text(entry.value) for name, entry in document.section("variables").entries.items()}
    return CondaFile(
        packages=tuple(packages),
        channels=tuple(channel for channel in channels if channel != "nodefaults"),
        pip=tuple(pip),
        variables=variables,
    )


def _dependencies(document: Mapping) -> Iterator[tuple[str, Node]]:
    """Yields each dependency that applies on Linux, after the key that it is under, if any."""
    for item in items_of(document.get("dependencies")):
        if not isinstance(item, Mapping):
            yield "", item
            continue
        for key, entry in item.entries.items():
            if key != "pip" and key not in _SELECTORS:
                raise ValueError(f"{entry.key.at}: unknown key '{key}'", "write a package as NAME=VERSION")
            if key == "pip" or _SELECTORS[key]:
                yield from ((key, each) for each in items_of(entry.value))


def _text(node: Node) -> str:
    if not isinstance(node, Scalar) or "\n" in node.text.strip():
        raise ValueError(f"{node.at}: expected one line of text", "quote text that holds ': '")
    return node.text.strip()
