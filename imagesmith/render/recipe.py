"""A Recipe is all that a build needs to know about an image on one platform."""

import re
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.dockerfile.model import Document, Instruction, Run
from imagesmith.dockerfile.writer import write_document, write_with_comments
from imagesmith.plan.model import Install
from imagesmith.source import Location
from imagesmith.spec.model import Secret

SCRIPTS_MOUNT = "/run/imagesmith/project"
OWN_CONTEXT = "imagesmith-inputs"
CACHE_ID = "imagesmith"
"""The id of the cache mount in which the step wrapper keeps logs and downloads."""
TOOLCHAIN_STAGE = "toolchain"
VERIFIED_STAGE = "toolchain-verified"
IMAGE_STAGE = "image"
CHECKS_STAGE = "checks"
MEASURED_STAGE = "toolchain-measured"
GPU_READER_STAGE = "toolchain-gpu-reader"
GPU_BASELINE_STAGE = "toolchain-gpu-baseline"
GPU_CODE_STAGE = "toolchain-gpu-code"
REPORT_STAGE = "report"
"""Runs the checks, and holds the file `tools`, with a measured version on each line."""
# These know no heredocs, and BuildKit's own frontend does all that they do.
_OLD_FRONTEND = re.compile(r"(docker\.io/)?docker/dockerfile:(experimental|1-experimental|1\.[0-3](\D.*)?)")


class Step(Struct, frozen=True):
    """Instructions that succeed or fail together, and the place in the user's files that they come from."""

    title: str
    at: Location
    instructions: tuple[Instruction, ...]
    position: str = ""
    """Such as "step 5 of 6"."""
    number: int = 0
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
    setup: str = ""
    """Shell text that gives it its own `env` and `workdir`."""
    retries: int | None = None
    install: Install | None = None
    """What the lock holds for the packages that the step installs."""

    @property
    def text(self) -> str:
        """The instructions as Dockerfile.j2 writes them."""
        return write_with_comments(self.instructions)

    @property
    def line(self) -> int:
        """The line of the Dockerfile on which the step starts, or 0 if it has no instructions."""
        return self.instructions[0].line if self.instructions else 0

    @property
    def run(self) -> Run | None:
        """The step's first RUN, if it has one."""
        for instruction in self.instructions:
            if isinstance(instruction, Run):
                return instruction
        return None

    def edited(self, edit: Callable[[Instruction], Instruction]) -> "Step":
        """Returns the step with each instruction passed through `edit`."""
        return replace(self, instructions=tuple(map(edit, self.instructions)))


class Stage(Struct, frozen=True):
    name: str
    source: str
    """An image, or the name of an earlier stage."""
    at: Location
    steps: tuple[Step, ...] = ()
    line: int = 0
    part_of: str = ""
    """The stage that the user knows, where that one is split around helper stages."""
    flags: tuple[str, ...] = ()
    triggers: tuple[Instruction, ...] = ()
    """Its ONBUILD instructions."""

    @property
    def text(self) -> str:
        """The FROM line as Dockerfile.j2 writes it."""
        return f"FROM {self.source} AS {self.name}" if self.name else f"FROM {self.source}"

    @property
    def whole(self) -> str:
        return self.part_of or self.name

    def edited(self, edit: Callable[[Instruction], Instruction]) -> "Stage":
        """Returns the stage with each instruction of its steps passed through `edit`."""
        return replace(self, steps=tuple(step.edited(edit) for step in self.steps))


class Input(Struct, frozen=True):
    """A file, link or empty folder of the build context."""

    source: Path
    label: str
    """What the user calls it."""
    executable: bool = False
    """Whatever its own mode is."""
    is_in_fingerprint: bool = True
    keeps_mode: bool = False
    """It is copied into the image, so a mode that was set on purpose, such as 600, matters."""


class Recipe(Struct, frozen=True):
    name: str
    path: str
    platform: str
    document: Document
    """The Dockerfile that people read: the rendered one, or the user's own."""
    stages: tuple[Stage, ...]
    """What is built."""
    inputs: dict[str, Input]
    """By their paths in the context."""
    secrets: dict[str, Secret]
    preamble: tuple[Instruction, ...] = ()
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
    def dockerfile(self) -> str:
        return write_document(self.document)

    @property
    def directives(self) -> list[str]:
        """The parser directives that a build needs."""
        directives = []
        frontend = self.document.frontend
        if frontend and not _OLD_FRONTEND.fullmatch(frontend):
            directives.append(f"# syntax={frontend}")
        if self.document.escape != "\\":
            directives.append(f"# escape={self.document.escape}")
        return directives

    @property
    def encoded(self) -> bytes:
        """The Dockerfile. A user's own comes back byte for byte."""
        return self.dockerfile.encode(errors="surrogateescape")

    @property
    def steps(self) -> list[Step]:
        return [step for stage in self.stages for step in stage.steps]

    @property
    def instructions(self) -> list[Instruction]:
        """The instructions of the preamble and of every step."""
        instructions = list(self.preamble)
        for step in self.steps:
            instructions += step.instructions
        return instructions

    @property
    def base(self) -> str:
        """The image that the finished one starts from."""
        sources = {stage.name: stage.source for stage in self.stages}
        source = IMAGE_STAGE
        while source in sources:
            source = sources.pop(source)
        return source

    @property
    def triggers(self) -> tuple[Instruction, ...]:
        """The finished image's ONBUILD instructions."""
        return next(stage.triggers for stage in self.stages if stage.name == IMAGE_STAGE)

    def origin(self, line: int) -> Location:
        """Returns the place in the user's files that a line of the Dockerfile comes from."""
        parts: list[Stage | Step] = [*self.stages, *self.steps]
        before = [part for part in parts if 0 < part.line <= line]
        return max(before, key=lambda part: part.line).at if before else Location(self.path)
