"""Turns a user's Dockerfile into a Recipe: each instruction is a step, and the spec's checks come after."""

from collections.abc import Mapping
from pathlib import Path

from msgspec.structs import replace

from imagesmith.dockerfile import model
from imagesmith.dockerfile.editing import at_line, on_one_line, with_mounts, with_sources, without_onbuild
from imagesmith.dockerfile.model import Instruction, Run
from imagesmith.dockerfile.settings import Settings, settings_along
from imagesmith.dockerfile.variables import expand_leniently
from imagesmith.dockerfile.writer import write_instruction
from imagesmith.plan.model import OwnDockerfile, Plan
from imagesmith.render.copied import FOLDER, Copied
from imagesmith.render.recipe import (
    CHECKS_STAGE,
    GPU_BASELINE_STAGE,
    GPU_CODE_STAGE,
    GPU_READER_STAGE,
    IMAGE_STAGE,
    MEASURED_STAGE,
    OWN_CONTEXT,
    REPORT_STAGE,
    Input,
    Recipe,
    Stage,
    Step,
)
from imagesmith.render.wrapping import can_wrap, secret_ids, wrapped
from imagesmith.text import shorten

_TAKEN_NAMES = (
    IMAGE_STAGE,
    MEASURED_STAGE,
    CHECKS_STAGE,
    REPORT_STAGE,
    OWN_CONTEXT,
    GPU_READER_STAGE,
    GPU_BASELINE_STAGE,
    GPU_CODE_STAGE,
)
_TITLE_WIDTH = 60


def recipe_from_dockerfile(
    plan: Plan,
    own: OwnDockerfile,
    opening: tuple[Step, ...],
    checks: list[Stage],
    own_inputs: dict[str, Input],
    root: Path,
) -> Recipe:
    """Returns the recipe.

    `opening` goes before the steps of each stage that starts from an image. `own_inputs` has the files that
    the checks use.
    """
    copied = Copied(own, root)
    converter = _Converter(plan, own, copied)
    opening = tuple(step.edited(_for_users_build) for step in opening)
    stages = []
    for written in own.stages:
        stage = converter.stage(written)
        if written.parent is None:
            stage = replace(stage, steps=(*opening, *stage.steps))
        stages.append(stage)
    stages += [stage.edited(_for_users_build) for stage in checks]
    used = {secret for stage in stages for step in stage.steps for secret in step.secrets}
    return Recipe(
        name=plan.name,
        path=plan.path,
        platform=plan.platform,
        document=own.dockerfile.document,
        stages=tuple(stages),
        inputs=own_inputs | copied.inputs,
        secrets={name: secret for name, secret in plan.spec.secrets.items() if name in used},
        preamble=own.dockerfile.preamble,
        description=plan.spec.description,
        pins={tool: provision.at for tool, provision in plan.tools.items()},
        arguments=plan.spec.args,
        labels=plan.spec.labels,
        context=FOLDER,
        renamed=copied.renamed,
    )


def variables_set_in(own: OwnDockerfile, arguments: Mapping[str, str]) -> set[str]:
    """Returns the variables to which the Dockerfile or the spec's `args` give a value."""
    instructions = list(own.dockerfile.preamble)
    for stage in own.stages:
        instructions += stage.instructions
    names = set(arguments)
    for instruction in instructions:
        if isinstance(instruction, model.Env | model.Arg):
            names.update(name for name, value in instruction.pairs if value is not None)
    return names


class _Converter:
    def __init__(self, plan: Plan, own: OwnDockerfile, copied: Copied) -> None:
        self.plan, self.own, self.copied = plan, own, copied
        self.dockerfile = own.dockerfile

    def stage(self, stage: model.Stage) -> Stage:
        """Converts a stage. Its parent's ONBUILD triggers become its first steps."""
        executed = self.dockerfile.executed_in(stage)
        along = settings_along(self.dockerfile, stage, self.plan.spec.args)
        noun = "step"
        if stage is not self.own.target:
            noun = f"stage {stage.name or stage.index}, step"
        trigger_count = sum(instruction.onbuild for instruction in executed)
        steps: list[Step] = []
        for index, instruction in enumerate(executed):
            step = self._step(without_onbuild(instruction), along[index])
            if instruction.onbuild:
                position = f"ONBUILD {index + 1} of {trigger_count} from {stage.base}"
                steps.append(replace(step, position=position))
            else:
                number = index + 1 - trigger_count
                position = f"{noun} {number} of {len(executed) - trigger_count}"
                steps.append(replace(step, position=position, number=number))
        if stage.parent is None:
            source = self.plan.parents.get(stage.base, stage.base)
        else:
            source = self._name(self.dockerfile.stages[stage.parent])
        return Stage(
            self._name(stage),
            source,
            self.own.at(stage.start),
            tuple(steps),
            stage.start.line,
            flags=stage.start.flags,
            triggers=tuple(instruction for instruction in stage.instructions if instruction.onbuild),
        )

    def _step(self, instruction: Instruction, settings: Settings) -> Step:
        self.copied.take(instruction, settings)
        title = shorten(write_instruction(on_one_line(instruction, self.dockerfile.escape)), _TITLE_WIDTH)
        instruction = with_sources(instruction, self._source_in_recipe)
        step = Step(title, self.own.at(instruction), (instruction,))
        if isinstance(instruction, Run):
            return self._run_step(step, instruction, settings)
        return step

    def _run_step(self, step: Step, run: Run, settings: Settings) -> Step:
        secrets = []
        for written_id in secret_ids(run):
            name = expand_leniently(written_id, settings.values, self.dockerfile.escape)
            if name in self.plan.spec.secrets:
                secrets.append(name)
        ssh = any(mount.get("type") == "ssh" for mount in run.mounts)
        step = replace(step, secrets=tuple(secrets), ssh=ssh)
        commands = run.script.strip()
        if commands and not run.is_json:
            step = replace(step, title=shorten(f"RUN {commands}", _TITLE_WIDTH), commands=commands)
        if can_wrap(run, settings.shell):
            step = replace(step, instructions=(wrapped(run, settings.shell, secrets, self.copied.names),))
        return step

    def _source_in_recipe(self, source: str) -> str:
        """Returns what the recipe calls the stage or the project's image that `from=` names."""
        stage = self.dockerfile.stage(source)
        if stage:
            return self._name(stage)
        return self.plan.parents.get(source, source)

    def _name(self, stage: model.Stage) -> str:
        if stage is self.own.target:
            return IMAGE_STAGE
        if stage.name not in _TAKEN_NAMES and self.dockerfile.stage(stage.name) is stage:
            return stage.name
        return f"{stage.name or 'stage'}-{stage.index}"


def _for_users_build(instruction: Instruction) -> Instruction:
    """Adapts a rendered instruction to a build whose context and escape character are the user's."""
    instruction = with_mounts(instruction, _from_own_context)
    return at_line(on_one_line(instruction, "\\"), 0)


def _from_own_context(mount: dict[str, str]) -> dict[str, str]:
    if mount.get("type", "bind") == "bind" and not mount.get("from"):
        return mount | {"from": OWN_CONTEXT}
    return mount
