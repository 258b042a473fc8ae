"""Finds the stages and steps in the output of Dockerfile.j2, and keeps what an override of it adds."""

from collections.abc import Sequence

from msgspec.structs import replace

from imagesmith.dockerfile.model import Document, Instruction
from imagesmith.dockerfile.parser import parse_instruction
from imagesmith.errors import InvalidSpec
from imagesmith.render.recipe import IMAGE_STAGE, Stage, Step
from imagesmith.source import Location, Problem

_TEMPLATE = Location("templates/Dockerfile.j2")


def place(stages: Sequence[Stage], document: Document) -> tuple[tuple[Instruction, ...], tuple[Stage, ...]]:
    """Returns the instructions before the first stage, and the stages with their lines in the document."""
    reader = _Reader(document.instructions)
    starts = [parse_instruction(stage.text) for stage in stages]
    preamble = reader.skip_to([starts[0]])
    placed: list[Stage] = []
    for index, stage in enumerate(stages):
        [start] = reader.take([starts[index]])
        steps: list[Step] = []
        for step in stage.steps:
            steps += _added(reader.skip_to(step.instructions))
            steps.append(replace(step, instructions=reader.take(step.instructions)))
        if index + 1 < len(stages):
            steps += _added(reader.skip_to([starts[index + 1]]))
        placed.append(replace(stage, line=start.line, steps=tuple(steps)))
    placed = _with_ending(placed, reader.rest())
    return preamble, tuple(map(_with_triggers, placed))


def _with_ending(stages: Sequence[Stage], ending: tuple[Instruction, ...]) -> list[Stage]:
    """Adds what follows the last FROM to the image, since a plain `docker build` puts it there."""
    result = []
    for stage in stages:
        if stage.name == IMAGE_STAGE:
            stage = replace(stage, steps=(*stage.steps, *_added(ending)))
        result.append(stage)
    return result


def _with_triggers(stage: Stage) -> Stage:
    """Moves ONBUILD instructions out of the steps, where the next step would set them off."""
    triggers: list[Instruction] = []
    steps = []
    for step in stage.steps:
        triggers += [instruction for instruction in step.instructions if instruction.onbuild]
        executed = tuple(instruction for instruction in step.instructions if not instruction.onbuild)
        steps.append(replace(step, instructions=executed))
    return replace(stage, steps=tuple(steps), triggers=tuple(triggers))


def _added(instructions: tuple[Instruction, ...]) -> list[Step]:
    if not instructions:
        return []
    return [Step("from the template", _TEMPLATE, instructions)]


class _Reader:
    """Goes through the document's instructions once."""

    def __init__(self, instructions: tuple[Instruction, ...]) -> None:
        self._instructions = instructions
        self._meanings = [instruction.meaning for instruction in instructions]
        self._position = 0

    def skip_to(self, wanted: Sequence[Instruction]) -> tuple[Instruction, ...]:
        """Moves to where these instructions come next, and returns those on the way."""
        meanings = [instruction.meaning for instruction in wanted]
        for start in range(self._position, len(self._instructions) + 1):
            if self._meanings[start : start + len(meanings)] == meanings:
                skipped = self._instructions[self._position : start]
                self._position = start
                return skipped
        message = "the template must write each `stage.text` and `step.text`, in order, on lines of their own"
        raise InvalidSpec([Problem(_TEMPLATE, message)])

    def take(self, wanted: Sequence[Instruction]) -> tuple[Instruction, ...]:
        """Moves past these instructions, and returns them as the document has them, with their lines."""
        taken = []
        for instruction in wanted:
            taken.append(replace(self._instructions[self._position], above=instruction.above))
            self._position += 1
        return tuple(taken)

    def rest(self) -> tuple[Instruction, ...]:
        return self._instructions[self._position :]
