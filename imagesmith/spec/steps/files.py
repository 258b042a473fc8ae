"""Steps that put files into the image."""

from collections.abc import Iterator
from typing import Annotated, ClassVar

from imagesmith.source import Problem
from imagesmith.spec.shapes import Model, Parsed, Verbatim
from imagesmith.spec.steps.commands import check_size
from imagesmith.spec.steps.common import Step
from imagesmith.spec.values import (
    AbsolutePath,
    Account,
    Identifier,
    ImageReference,
    Line,
    Mode,
    Owner,
    Switch,
)


def parse_content(text: str) -> str:
    if "\r" in text:
        raise ValueError("`content` cannot hold a carriage return", "`copy` such a file from the project")
    return check_size(text, "`copy` the file from the project")


class CopyOptions(Model, frozen=True, kw_only=True):
    from_: Annotated[
        tuple[Line, ...], "Files, folders or patterns; in the project, unless `stage` or `image` is given."
    ]
    to: Annotated[Line, "Where they go. End a folder with /."]
    stage: Annotated[Identifier, "Copy out of this side stage."] = ""
    image: Annotated[ImageReference, "Copy out of this image."] = ""
    owner: Annotated[Owner, "USER or USER:GROUP."] = ""
    mode: Annotated[Mode, "Permissions, in octal."] = ""
    unpack: Annotated[Switch, "Unpack the project's tar archives into `to`."] = False
    libraries: Annotated[Switch, "Also bring the shared libraries that the copied programs need."] = False

    def mistakes(self) -> Iterator[Problem]:
        if self.stage and self.image:
            yield Problem(self.at("image"), "`copy` takes `stage` or `image`, not both")
        if self.unpack and (self.stage or self.image):
            yield Problem(self.at("unpack"), "only the project's own archives can be unpacked")
        if self.libraries and "stage" not in self.node and "image" not in self.node:
            hint = "add the `stage` or `image` that has them, or install them with `packages`"
            yield Problem(self.at("libraries"), "the project's own files bring no `libraries`", hint)


class Copy(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "copy"
    needs_bash: ClassVar[bool] = False
    copy: Annotated[CopyOptions, "Copy from the project, a side stage or an image."]
    expand: Annotated[Switch, "Replace $NAME with the image's variable, in paths of images."] = False

    def summary(self) -> str:
        return ", ".join(self.copy.from_)

    def project_paths(self) -> tuple[str, ...]:
        if "stage" in self.copy.node or "image" in self.copy.node:
            return ()
        return self.copy.from_


class FileOptions(Model, frozen=True, kw_only=True):
    path: Annotated[Line, "The file; missing folders are made."]
    content: Annotated[str, Parsed(parse_content), Verbatim(), "Its text, exactly as written."]
    mode: Annotated[Mode, "Permissions, in octal; 0644 for a new file."] = ""
    owner: Annotated[Account, "USER or USER:GROUP."] = ""
    append: Annotated[Switch, "Add the text to the file, as whole lines."] = False


class File(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "file"
    file: Annotated[FileOptions, "Write a file."]

    def summary(self) -> str:
        return self.file.path


class LinkOptions(Model, frozen=True, kw_only=True):
    path: Annotated[Line, "The link; a file or link of that name is replaced."]
    target: Annotated[Line, "What it points to."]


class Link(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "link"
    link: Annotated[tuple[LinkOptions, ...], "Symbolic links."]

    def summary(self) -> str:
        return ", ".join(link.path for link in self.link)


class Ldconfig(Step, frozen=True, kw_only=True):
    kind: ClassVar[str] = "ldconfig"
    ldconfig: Annotated[tuple[AbsolutePath, ...], "Folders in which the loader finds shared libraries."]
