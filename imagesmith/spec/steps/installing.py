"""Steps that install packages."""

import posixpath
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar

from imagesmith.source import Problem
from imagesmith.spec.nodes import items_of
from imagesmith.spec.paths import ProjectFile, ProjectFolder, ProjectPath, check_exists, parse_relative
from imagesmith.spec.requirements import file_option, is_outside_project, with_included
from imagesmith.spec.shapes import InProject, Model, Parsed, PerArchitecture
from imagesmith.spec.steps.common import ExecutingStep
from imagesmith.spec.values import Line, Sha256, Switch, Url, is_url, matching, one_line, parse_url
from imagesmith.text import slug

# Conda sends a token as the start of the path.
TOKEN_IN_CHANNEL = re.compile(r"://[^/]+/t/[\w-]{16,}/")
# Options of `uv sync` that would select other packages than the plan has checked, or another place for them.
_DECIDED_BY_UV_STEP = re.compile(
    r"--(?:(?:no-|only-)?(?:group|dev)|(?:no-)?extra|package|project|directory|python|script|locked"
    r"|upgrade(?:-\w+)?|active|dry-run|check)(?:=.*)?|-[pPU].*"
)


def parse_requirement(text: str) -> str:
    # It is slow to import, and only `pip` steps need it.
    from packaging.requirements import InvalidRequirement, Requirement

    requirement = one_line(text)
    option = file_option(requirement)
    if option:
        flag, path = option
        if not is_outside_project(path):
            path = parse_relative(path)
        return f"{flag} {path}"
    if requirement.startswith("-"):
        raise ValueError(
            f"'{requirement}' is an option, not a requirement", "use `index_url`, `extra_index_url` or `args`"
        )
    if re.fullmatch(r"[\w./-]+\.(?:txt|in)", requirement):
        raise ValueError(f"'{requirement}' is a file, not a requirement", f"write -r {requirement}")
    is_url_or_path = re.match(r"[\w+]+://|\.{0,2}/", requirement)
    if not is_url_or_path:
        try:
            Requirement(requirement)
        except InvalidRequirement:
            corrected = re.sub(r"(?<![<>=!~])=(?!=)", "==", requirement)
            hint = "write one per list item, such as numpy>=2,<3"
            if corrected != requirement:
                hint = f"did you mean '{corrected}'?"
            raise ValueError(f"'{requirement}' is not a pip requirement", hint) from None
    return requirement


def _file_in_project(item: str) -> str:
    """Returns the path in `-r PATH` or `-c PATH` if it is a file of the project, or else an empty string."""
    option = file_option(item)
    if option is None:
        return ""
    _, path = option
    if is_outside_project(path):
        return ""
    return path


def _check_requirements(root: Path, item: str) -> None:
    path = _file_in_project(item)
    if path:
        with_included(root, [path])


def _parse_key(text: str) -> str:
    if is_url(text):
        return parse_url(text)
    return parse_relative(text)


def _check_key(root: Path, key: str) -> None:
    if not is_url(key):
        check_exists(root, key)


parse_package = matching(
    r"[\w@/][\w.+:~=*()@/^-]*", "a package", "write one per list item, as NAME or NAME=VERSION"
)

parse_channel = matching(r"\w[\w.:/@${}%+~-]*", "a channel", "write its name or its URL, one per list item")

Package = Annotated[str, Parsed(parse_package)]
Channel = Annotated[str, Parsed(parse_channel)]
GroupName = Annotated[
    str, Parsed(matching(r"[A-Za-z0-9][\w.-]*", "the name of a group or an extra", "write one per list item"))
]
CondaPackage = Annotated[
    str,
    Parsed(
        matching(r"\w[\w.+*<>=!~,|: \[\]-]*", "a conda package", "write one per list item, such as numpy>=2")
    ),
]
Requirement = Annotated[str, Parsed(parse_requirement), InProject(_check_requirements)]
Key = Annotated[str, Parsed(_parse_key), InProject(_check_key)]
Suite = Annotated[
    str, Parsed(matching(r"[\w./$()+~-]+", "a suite or a component", "write one per list item"))
]


class Packages(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "packages"
    packages: Annotated[tuple[Package, ...], "System packages, for apt or dnf."]
    recommends: Annotated[Switch, "Also install what they recommend."] = False
    args: Annotated[tuple[Line, ...], "Other options of the install, such as --allow-downgrades."] = ()


class RepositoryOptions(Model, frozen=True, kw_only=True):
    url: Annotated[Url, PerArchitecture(), "apt's URI, or dnf's baseurl."]
    key: Annotated[Key, PerArchitecture(), "Its signing key: a URL, or a file of the project."] = ""
    key_sha256: Annotated[Sha256, PerArchitecture(), "The checksum of the key at that URL."] = ""
    trusted: Annotated[Switch, "It has no key; install from it anyway."] = False
    suite: Annotated[Suite, "For apt. By default the base's codename; / for a flat repository."] = ""
    components: Annotated[tuple[Suite, ...], "For apt. By default main."] = ()

    @property
    def id(self) -> str:
        """Returns the name of the repository's files in the image."""
        place = f"{self.url.partition('://')[2]} {self.suite}"
        checksum = zlib.crc32(f"{place} {self.components}".encode())
        return f"{slug(place)}-{checksum:08x}"

    def mistakes(self) -> Iterator[Problem]:
        if ("key" in self.node) == self.trusted:
            yield Problem(self.at(), "a repository has either `key` or `trusted: true`")
        if self.key_sha256 and not is_url(self.key):
            yield Problem(self.at("key_sha256"), "`key_sha256` is for a key that is downloaded")
        if self.components and self.suite.endswith("/"):
            yield Problem(
                self.at("components"), "a flat repository, whose suite ends in /, has no components"
            )


class Repository(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "repository"
    repository: Annotated[RepositoryOptions, "Another source of system packages."]

    @property
    def has_helper_stage(self) -> bool:
        return is_url(self.repository.key)

    def summary(self) -> str:
        return self.repository.url

    def project_paths(self) -> tuple[str, ...]:
        key = self.repository.key
        if key and not is_url(key):
            return (key,)
        return ()


class Pip(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "pip"
    pip: Annotated[tuple[Requirement, ...], "Requirements, or -r FILE, for the first python3 on PATH."]
    index_url: Annotated[Url, "An index to use instead of PyPI."] = ""
    extra_index_url: Annotated[tuple[Url, ...], "Indexes to use as well."] = ()
    find_links: Annotated[tuple[Line, ...], "Pages, or folders of the image, that list wheels."] = ()
    args: Annotated[tuple[Line, ...], "Other options of `pip install`, such as --no-deps."] = ()
    files: Annotated[tuple[ProjectPath, ...], "Other files that its requirements files need."] = ()

    def arguments(self, project: str) -> list[str]:
        """Returns the requirements as pip's arguments. `project` is where the project's files are mounted."""
        words: list[str] = []
        for item in self.pip:
            option = file_option(item)
            if option is None:
                words.append(item)
                continue
            flag, path = option
            if not is_outside_project(path):
                path = f"{project}/{path}"
            words += [flag, path]
        return words

    def requirements_files(self) -> tuple[str, ...]:
        """Returns the requirements and constraints files that are in the project."""
        paths = [_file_in_project(item) for item in self.pip]
        return tuple(path for path in paths if path)

    def project_paths(self) -> tuple[str, ...]:
        return (*self.requirements_files(), *self.files)


class CondaOptions(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "packages"
    packages: Annotated[tuple[CondaPackage, ...], "Packages, such as numpy>=2."] = ()
    file: Annotated[ProjectFile, "An environment.yml, a conda-lock.yml or an explicit lock."] = ""
    channels: Annotated[tuple[Channel, ...], "Channels, ahead of the file's. By default conda-forge."] = ()

    def __iter__(self) -> Iterator[str]:
        """Yields the packages, since templates read `step.conda` as their list."""
        return iter(self.packages)

    def __len__(self) -> int:
        return len(self.packages)


class Conda(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "conda"
    conda: Annotated[CondaOptions, "Conda packages, or a file that lists them, into /opt/conda."]
    channels: Annotated[tuple[Channel, ...], "Channels for a list of packages. By default conda-forge."] = ()

    @property
    def all_channels(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.channels, *self.conda.channels)))

    def summary(self) -> str:
        return self.conda.file or ", ".join(self.conda.packages)

    def mistakes(self) -> Iterator[Problem]:
        if "file" not in self.conda.node and not items_of(self.conda.node.get("packages")):
            yield Problem(self.at(), "`conda` is empty", "list packages, or name a `file`")


class UvOptions(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "project"
    project: Annotated[ProjectFolder, "The folder with pyproject.toml; it may be a workspace's member."] = "."
    groups: Annotated[tuple[GroupName, ...], "Dependency groups. No other is installed, not even dev."] = ()
    extras: Annotated[tuple[GroupName, ...], "Optional dependencies."] = ()


class Uv(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "uv"
    uv: Annotated[UvOptions, "The dependencies in a project's uv.lock, into /opt/venv."]
    args: Annotated[tuple[Line, ...], "Other options of `uv sync`, such as --all-packages."] = ()

    def summary(self) -> str:
        return ", ".join(
            [posixpath.normpath(f"{self.uv.project}/pyproject.toml"), *self.uv.groups, *self.uv.extras]
        )

    def mistakes(self) -> Iterator[Problem]:
        for argument in filter(_DECIDED_BY_UV_STEP.fullmatch, self.args):
            hint = "choose packages with `project`, `groups` and `extras`, and Python under `toolchain`"
            yield Problem(self.at("args"), f"a `uv` step does not take {argument}", hint)


class PlannedUv(Uv, frozen=True, kw_only=True):
    """A `uv` step, with what the planner has read in its project."""

    inputs: tuple[str, ...]
    """The files and folders that decide what is installed."""
    packages: tuple[str, ...]
    """What is installed, as NAME==VERSION. Where the image's Python is not known, for any that it may be."""
    local_packages: tuple[str, ...]
    """The names of those that come from files of the project."""
    is_checked_in_build: bool
    """Whether only uv can tell that the lock is up to date."""
    required_uv: str

    def project_paths(self) -> tuple[str, ...]:
        return self.inputs
