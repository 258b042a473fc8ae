"""Steps that fetch or build in a helper stage, so that the tools and sources do not ship."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from imagesmith.source import Problem
from imagesmith.spec.paths import ProjectPath
from imagesmith.spec.shapes import Model, Parsed, PerArchitecture
from imagesmith.spec.steps.common import ExecutingStep
from imagesmith.spec.steps.installing import Package
from imagesmith.spec.values import (
    AbsolutePath,
    Account,
    Count,
    Line,
    Mode,
    Sha256,
    Sha512,
    Switch,
    Url,
    matching,
)

Header = Annotated[str, Parsed(matching(r"[\w-]+", "a header's name", "write it as Authorization"))]
Remote = Annotated[
    str, Parsed(matching(r"[^\s-][^\x00-\x1f]*", "a repository", "write what `git clone` takes"))
]
Ref = Annotated[str, Parsed(matching(r"\w[\w./+@-]*", "a tag, branch or commit", "write it as v1.2.0"))]


def _last_path_segment(url: str) -> str:
    return url.partition("?")[0].rstrip("/").rpartition("/")[2]


class _HelperStageStep(ExecutingStep, frozen=True, kw_only=True):
    @property
    def has_helper_stage(self) -> bool:
        return True


class Fetched(Model, frozen=True, kw_only=True):
    """The keys for an HTTP request, which `download` and `source` share."""

    url: Annotated[Url, PerArchitecture(), "Its address."] = ""
    sha256: Annotated[Sha256, PerArchitecture(), "Its checksum."] = ""
    sha512: Annotated[Sha512, PerArchitecture(), "Its checksum."] = ""
    headers: Annotated[dict[Header, Line], "For the request; the step's secrets are expanded."] = {}


class DownloadOptions(Fetched, frozen=True, kw_only=True):
    to: Annotated[Line, "The file; or, with a / at the end or with `unpack`, the folder."]
    unpack: Annotated[Switch, "It is a tar or zip archive."] = False
    strip: Annotated[Count, "How many leading folders of the archive to leave out."] = 0
    mode: Annotated[Mode, "The file's permissions, in octal; 0644 by default."] = ""
    owner: Annotated[Account, "USER or USER:GROUP."] = ""

    def mistakes(self) -> Iterator[Problem]:
        if "url" not in self.node:
            yield Problem(self.at(), "`download` needs `url`")
        if self.strip and not self.unpack:
            yield Problem(self.at("strip"), "`strip` needs `unpack: true`")
        if self.mode and self.unpack:
            yield Problem(self.at("mode"), "`mode` is for one file; an archive brings its own")


class Download(_HelperStageStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "download"
    download: Annotated[DownloadOptions, "Download a file, or unpack an archive."]

    def summary(self) -> str:
        return _last_path_segment(self.download.url)


class GitOptions(Model, frozen=True, kw_only=True):
    url: Annotated[Remote, "The repository."]
    to: Annotated[Line, "The folder for the checkout."]
    ref: Annotated[Ref, "A commit, tag or branch; by default the repository's HEAD."] = ""
    submodules: Annotated[Switch, "Check out its submodules too."] = False
    history: Annotated[Literal["none", "shallow", "full"], "How much of .git to keep."] = "shallow"
    owner: Annotated[Account, "USER or USER:GROUP."] = ""


class Git(_HelperStageStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "git"
    git: Annotated[GitOptions, "Check out a repository."]

    def summary(self) -> str:
        return f"{_last_path_segment(self.git.url)} {self.git.ref}"


class SourceOptions(Fetched, frozen=True, kw_only=True):
    git: Annotated[Remote, "A repository, with its submodules, instead of `url`."] = ""
    ref: Annotated[Ref, "Its commit, tag or branch."] = ""
    build: Annotated[Literal["cmake", "autotools", "make"] | None, "By default, as the sources suggest."] = (
        None
    )
    prefix: Annotated[AbsolutePath, "Where it is installed."] = "/usr/local"
    args: Annotated[tuple[Line, ...], "For cmake, configure or make."] = ()
    build_packages: Annotated[tuple[Package, ...], "System packages that only the build needs."] = ()
    patches: Annotated[tuple[ProjectPath, ...], "Files of the project, applied with -p1."] = ()
    subdir: Annotated[Line, "The folder of the sources in which to build."] = ""

    def mistakes(self) -> Iterator[Problem]:
        if ("url" in self.node) == ("git" in self.node):
            yield Problem(self.at(), "`source` takes either `url` or `git`")
        for key, needed in (("sha256", "url"), ("sha512", "url"), ("headers", "url"), ("ref", "git")):
            if key in self.node and needed not in self.node:
                yield Problem(self.at(key), f"`{key}` needs `{needed}`")


class Source(_HelperStageStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "source"
    source: Annotated[SourceOptions, "Build and install from source."]

    def summary(self) -> str:
        return f"{_last_path_segment(self.source.url or self.source.git)} {self.source.ref}"

    def project_paths(self) -> tuple[str, ...]:
        return self.source.patches
