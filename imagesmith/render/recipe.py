"""All that a build needs to know about an image on one platform."""

from pathlib import Path

from msgspec import Struct

from imagesmith.source import Location
from imagesmith.spec.model import Secret

SCRIPTS_MOUNT = "/run/imagesmith/project"
OWN_CONTEXT = "imagesmith-inputs"
IMAGE_STAGE = "image"
CHECKS_STAGE = "checks"
MEASURED_STAGE = "toolchain-measured"
REPORT_STAGE = "report"
"""Runs the checks, and holds one file, `tools`, with a measured version on each line."""


class Step(Struct, frozen=True):
    """Instructions that succeed or fail together, and the place in the user's files that they come from."""

    title: str
    at: Location
    text: str
    position: str = ""
    """Such as "step 5 of 6"."""
    number: int = 0
    line: int = 0
    """Where `text` starts in the Dockerfile."""
    name: str = ""
    """What --until calls it."""
    commands: str = ""
    """The shell text as the user wrote it."""
    script: str = ""
    folder: str = ""
    """The part of the context that holds its script."""
    installed: str = ""
    """Where its script runs from, if that is a copy in the image."""
    secrets: tuple[str, ...] = ()
    ssh: bool = False
    user: str = ""
    retries: int | None = None


class Stage(Struct, frozen=True):
    name: str
    source: str
    """An image, or the name of an earlier stage."""
    at: Location
    steps: tuple[Step, ...] = ()
    line: int = 0
    part_of: str = ""
    """The stage that the user knows, where that is cut in pieces around work that is done aside."""
    flags: tuple[str, ...] = ()
    triggers: str = ""
    """Its ONBUILD instructions."""

    @property
    def text(self) -> str:
        return f"FROM {self.source} AS {self.name}" if self.name else f"FROM {self.source}"

    @property
    def whole(self) -> str:
        return self.part_of or self.name


class Input(Struct, frozen=True):
    """A file, link or empty folder of the build context."""

    source: Path
    label: str
    """What the user calls it."""
    executable: bool = False
    """Whatever its own mode is."""
    shapes_image: bool = True
    keeps_mode: bool = False
    """It is copied into the image, so a mode that was set on purpose, such as 600, matters."""


class Recipe(Struct, frozen=True):
    name: str
    path: str
    platform: str
    dockerfile: str
    stages: tuple[Stage, ...]
    inputs: dict[str, Input]
    """By their paths in the context."""
    secrets: dict[str, Secret]
    preamble: str = ""
    """Instructions before the first stage."""
    description: str = ""
    pins: dict[str, Location] = {}
    """Where each measured tool is pinned."""
    arguments: dict[str, str] = {}
    labels: dict[str, str] = {}
    """Those that the build adds to a user's Dockerfile. A rendered one has them as instructions."""
    context: str = ""
    """The folder of the inputs that a user's Dockerfile sees. All of them are then in OWN_CONTEXT."""
    renamed: dict[str, str] = {}
    """The files that such a Dockerfile copies under another name: by that name, their paths."""

    @property
    def encoded(self) -> bytes:
        """The Dockerfile. A user's own comes back byte for byte."""
        return self.dockerfile.encode(errors="surrogateescape")

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for step in stage.steps]

    @property
    def base(self) -> str:
        """The image that the finished one starts from."""
        sources = {stage.name: stage.source for stage in self.stages}
        source = IMAGE_STAGE
        while source in sources:
            source = sources.pop(source)
        return source

    @property
    def triggers(self) -> str:
        """The finished image's ONBUILD instructions."""
        return next(stage.triggers for stage in self.stages if stage.name == IMAGE_STAGE)

    def origin(self, line: int) -> Location:
        """The place in the user's files that a line of the Dockerfile comes from."""
        parts: list[Stage | Step] = [*self.stages, *self.steps]
        before = [part for part in parts if part.line <= line]
        return max(before, key=lambda part: part.line).at if before else Location(self.path)
