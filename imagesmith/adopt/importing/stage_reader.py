"""Goes through the stages that the target needs, instruction by instruction."""

import re
from graphlib import TopologicalSorter

from imagesmith.adopt.importing import placeholders, settings
from imagesmith.adopt.importing.bases import BaseImage
from imagesmith.adopt.importing.copies import read_copy
from imagesmith.adopt.importing.document import Item
from imagesmith.adopt.importing.draft import CannotImport, SpecDraft
from imagesmith.adopt.importing.runs import read_run
from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.adopt.importing.variables import StageVariables
from imagesmith.dockerfile.model import Instruction, Stage
from imagesmith.spec.consistency import is_free_for_a_stage

_UNDECODED = re.compile(r"[\udc80-\udcff]")
_DIRECTIVE = re.compile(r"(?:syntax|escape|check)\s*=", re.IGNORECASE)


class StageReader:
    def __init__(self, draft: SpecDraft, text: str) -> None:
        self._draft, self._dockerfile = draft, draft.dockerfile
        self._lines = text.removeprefix("\ufeff").split("\n")
        self._globals = StageVariables.before_stages(draft)
        self._stages: dict[int, StageDraft] = {}
        self._comments = self._gather_comments()
        first = self._dockerfile.instructions[0]
        self.header = [line for line in self._comments.pop(first.line) if not _DIRECTIVE.match(line)]

    def read(self, target: Stage) -> StageDraft:
        dockerfile = self._dockerfile
        for instruction in dockerfile.preamble:
            comments = self._comments.get(instruction.line, ())
            for name, default in instruction.pairs:
                if declared := self._globals.declare_arg(name, default, self._globals, instruction.line):
                    declared.comments, comments = declared.comments + comments, ()
            self.header += comments
        needed = {stage.index: dockerfile.dependencies(stage) for stage in dockerfile.needed_for(target)}
        for stage in dockerfile.stages:
            if stage.index not in needed:
                message = f"stage {stage.name or stage.index} is left out, since the image does not use it"
                if stage.name:
                    message += f"; --target {stage.name} imports it"
                self._draft.note(stage.start.line, message)
        for index in TopologicalSorter(needed).static_order():
            self._stages[index] = self._read_stage(dockerfile.stages[index])
        final = self._stages[target.index]
        final.comments += self._comments.get(0, ())
        return final

    def _read_stage(self, written: Stage) -> StageDraft:
        line, name = written.start.line, self._stage_name(written)
        base = self._globals.expand_fully(written.start.arguments[0], line)
        if written.parent is None:
            stage = StageDraft(self._draft, name, BaseImage(base, line, self._draft))
        else:
            stage = self._stages[written.parent].child(name)
            if placeholders.VAR.search(base):
                self._draft.note(line, f"FROM stays the stage {written.base}, whatever its variables become")
        if platform := written.start.flag("platform"):
            stage.platform = Item(self._globals.expand_fully(platform, line), line)
            if "BUILDPLATFORM" in platform:
                self._draft.note(
                    line, "--platform is left out; every stage is built for the image's platform"
                )
        stage.comments += self._comments.get(line, ())
        for instruction in written.instructions:
            stage.line = instruction.line
            stage.comments += self._comments[instruction.line]
            texts = [*instruction.arguments, *(doc.body for doc in instruction.heredocs)]
            if any(map(_UNDECODED.search, texts)):
                raise CannotImport(instruction.line, "the instruction is not UTF-8", "save the file as UTF-8")
            self._read_instruction(stage, instruction)
        return stage

    def _read_instruction(self, stage: StageDraft, instruction: Instruction) -> None:
        def find_stage(reference: str) -> StageDraft | None:
            found = self._dockerfile.stage(reference)
            if found is None:
                return None
            source = self._stages[found.index]
            stage.sources.append(source)
            return source

        match "ONBUILD" if instruction.onbuild else instruction.keyword:
            case "RUN":
                read_run(stage, instruction, self._lines, find_stage)
            case "COPY" | "ADD":
                read_copy(stage, instruction, find_stage)
            case "ARG":
                settings.read_arg(stage, instruction, self._globals)
            case "ENV":
                settings.read_env(stage, instruction)
            case "WORKDIR":
                settings.read_workdir(stage, instruction)
            case "USER":
                settings.read_user(stage, instruction)
            case "SHELL":
                stage.shell = instruction.arguments
                stage.note("SHELL goes with each step that needs it, and the image does not pass it on")
            case "ONBUILD":
                stage.note(
                    "ONBUILD is left out; put its instruction into the images that are built on this one"
                )
            case _:
                settings.read_config(stage, instruction)

    def _stage_name(self, stage: Stage) -> str:
        if self._dockerfile.stage(stage.name) is not stage:  # It has no name, or shares it.
            return f"stage-{stage.index}"
        return stage.name if is_free_for_a_stage(stage.name) else f"stage-{stage.name}"

    def _gather_comments(self) -> dict[int, tuple[str, ...]]:
        """Returns the comments by the line of their instruction; those at the end are under 0."""

        def between(start: int, end: int) -> tuple[str, ...]:
            lines = map(str.strip, self._lines[start:end])
            return tuple(line[1:].removeprefix(" ") for line in lines if line.startswith("#"))

        comments, done = {}, 0
        for instruction in self._dockerfile.instructions:
            end = instruction.heredocs[0].line - 1 if instruction.heredocs else instruction.end_line
            comments[instruction.line] = between(done, end)
            done = instruction.end_line
        return comments | {0: between(done, len(self._lines))}
