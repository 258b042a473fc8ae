"""A user's Dockerfile as a Recipe: each instruction a step, and the spec's checks after them."""

import re
from pathlib import Path

from msgspec.structs import replace

from imagesmith.dockerfile.model import Instruction
from imagesmith.dockerfile.model import Stage as WrittenStage
from imagesmith.dockerfile.settings import Settings, settings_along
from imagesmith.dockerfile.variables import expand_leniently
from imagesmith.plan.model import Plan, Written
from imagesmith.render.copied import FOLDER, Copied
from imagesmith.render.recipe import (
    CHECKS_STAGE,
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

_TAKEN_NAMES = (IMAGE_STAGE, MEASURED_STAGE, CHECKS_STAGE, REPORT_STAGE, OWN_CONTEXT)
# These know no heredocs, and BuildKit's own frontend does all that they do.
_OLD_FRONTEND = re.compile(r"(docker\.io/)?docker/dockerfile:(experimental|1-experimental|1\.[0-3](\D.*)?)")
_SOURCE_FLAG = re.compile(r"""(?i)(?<=[-,="']from=)[^\s,"']+""")


def recipe_of_written(
    plan: Plan, written: Written, checks: list[Stage], own_inputs: dict[str, Input], root: Path
) -> Recipe:
    copied = Copied(written, root)
    converter = _Converter(plan, written, copied)
    stages = [converter.stage(stage) for stage in written.stages]
    stages += [replace(stage, steps=tuple(map(_beside_written, stage.steps))) for stage in checks]
    used = {secret for stage in stages for step in stage.steps for secret in step.secrets}
    return Recipe(
        name=plan.name,
        path=plan.path,
        platform=plan.platform,
        dockerfile=written.text,
        stages=tuple(stages),
        inputs=own_inputs | copied.inputs,
        secrets={name: secret for name, secret in plan.spec.secrets.items() if name in used},
        preamble=converter.preamble(),
        description=plan.spec.description,
        pins={tool: provision.at for tool, provision in plan.tools.items()},
        arguments=plan.spec.args,
        labels=plan.spec.labels,
        context=FOLDER,
        renamed=copied.renamed,
    )


class _Converter:
    def __init__(self, plan: Plan, written: Written, copied: Copied) -> None:
        self.plan, self.written, self.copied = plan, written, copied
        self.dockerfile = written.dockerfile
        self._lines = written.text.removeprefix("\ufeff").split("\n")

    def preamble(self) -> str:
        frontend = self.dockerfile.frontend
        lines = [f"# syntax={frontend}"] if frontend and not _OLD_FRONTEND.fullmatch(frontend) else []
        lines += ["# escape=`"] if self.dockerfile.escape == "`" else []
        return "\n".join([*lines, *map(self._text, self.dockerfile.preamble)])

    def stage(self, stage: WrittenStage) -> Stage:
        along = settings_along(self.dockerfile, stage, self.plan.spec.args)
        own = [pair for pair in zip(stage.instructions, along, strict=False) if not pair[0].onbuild]
        is_target = stage is self.written.target
        noun = "step" if is_target else f"stage {stage.name or stage.index}, step"
        steps: list[Step] = []
        default_command = ""
        for number, (instruction, settings) in enumerate(own, 1):
            step = self._step(instruction, settings)
            # ENTRYPOINT clears a CMD that is not of its own stage, and each step becomes a stage.
            if instruction.keyword == "CMD":
                default_command = f"{step.text}\n"
            elif instruction.keyword == "ENTRYPOINT":
                step = replace(step, text=default_command + step.text)
            steps.append(replace(step, position=f"{noun} {number} of {len(own)}", number=number))
        parent = None if stage.parent is None else self.dockerfile.stages[stage.parent]
        return Stage(
            self._name(stage),
            self._name(parent) if parent else self.plan.parents.get(stage.base, stage.base),
            self.written.at(stage.start),
            tuple(steps),
            stage.start.line,
            flags=stage.start.flags,
            triggers="\n".join(self._text(each) for each in stage.instructions if each.onbuild),
        )

    def _step(self, instruction: Instruction, settings: Settings) -> Step:
        self.copied.take(instruction, settings)
        text = self._text(instruction)
        said = instruction.script.strip() if instruction.keyword == "RUN" and not instruction.is_json else ""
        title = shorten(f"RUN {said}" if said else re.sub(r"[\\`]\n", "", text), 60)
        step = Step(title, self.written.at(instruction), text, line=instruction.line)
        if instruction.keyword != "RUN":
            return step
        ids = (
            expand_leniently(name, settings.values, self.dockerfile.escape)
            for name in secret_ids(instruction)
        )
        declared = tuple(name for name in ids if name in self.plan.spec.secrets)
        if can_wrap(instruction, settings.shell):
            flags = [self._with_our_names(flag) for flag in instruction.flags]
            text = wrapped(instruction, flags, settings.shell, declared, self.copied.names)
        ssh = any(mount.get("type") == "ssh" for mount in instruction.mounts)
        return replace(step, text=text, commands=said, secrets=declared, ssh=ssh)

    def _text(self, instruction: Instruction) -> str:
        """As written, but for comments and line ends."""
        lines = self._lines[instruction.line - 1 : instruction.end_line]
        head = instruction.heredocs[0].line - instruction.line if instruction.heredocs else len(lines)
        kept = [line.rstrip() for line in lines[:head] if line.strip() and not line.lstrip().startswith("#")]
        text = "\n".join(kept).lstrip()
        return "\n".join([self._with_our_names(text) if instruction.flags else text, *lines[head:]])

    def _with_our_names(self, flags: str) -> str:
        def renamed(match: re.Match[str]) -> str:
            stage = self.dockerfile.stage(match[0])
            return self._name(stage) if stage else self.plan.parents.get(match[0], match[0])

        return _SOURCE_FLAG.sub(renamed, flags)

    def _name(self, stage: WrittenStage) -> str:
        if stage is self.written.target:
            return IMAGE_STAGE
        is_own = stage.name not in _TAKEN_NAMES and self.dockerfile.stage(stage.name) is stage
        return stage.name if is_own else f"{stage.name or 'stage'}-{stage.index}"


def _beside_written(step: Step) -> Step:
    """A rendered step, where the context and the escape character are the user's."""
    head, heredoc, body = step.text.partition("<<'")
    head = head.replace("--mount=source=", f"--mount=from={OWN_CONTEXT},source=").replace("\\\n", "")
    return replace(step, text=head + heredoc + body)
