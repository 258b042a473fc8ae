"""Renders each step by its template, then the Dockerfile around them, and notes where each ended up."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from imagesmith.errors import InvalidSpec
from imagesmith.plan.model import Plan
from imagesmith.render.inputs import Inputs
from imagesmith.render.pieces import Pieces
from imagesmith.render.recipe import (
    CHECKS_STAGE,
    IMAGE_STAGE,
    MEASURED_STAGE,
    REPORT_STAGE,
    Recipe,
    Stage,
    Step,
)
from imagesmith.render.templates import Templates
from imagesmith.render.toolchain import toolchain_stages
from imagesmith.source import Location, Problem
from imagesmith.spec.model import CONFIG_KEYS


def render(plan: Plan, root: Path, templates: Templates) -> Recipe:
    renderer = _Renderer(plan, Inputs(root), templates)
    if plan.written:
        from imagesmith.render.written import recipe_of_written

        checks = renderer.checks(plan.user)
        renderer.inputs.add_helpers(templates.helpers, "")
        return recipe_of_written(plan, plan.written, checks, renderer.inputs.found, root)
    stages = renderer.stages()
    dockerfile = templates.render("Dockerfile", plan=plan, stages=stages) + "\n"
    preamble, located = _locate(stages, dockerfile)
    renderer.inputs.add_helpers(templates.helpers, dockerfile)
    used = {secret for stage in stages for step in stage.steps for secret in step.secrets}
    return Recipe(
        name=plan.name,
        path=plan.path,
        platform=plan.platform,
        dockerfile=dockerfile,
        stages=located,
        inputs=renderer.inputs.found,
        secrets={name: secret for name, secret in plan.spec.secrets.items() if name in used},
        preamble=preamble,
        description=plan.spec.description,
        pins={tool: provision.at for tool, provision in plan.tools.items()},
    )


class _Renderer:
    def __init__(self, plan: Plan, inputs: Inputs, templates: Templates) -> None:
        self.plan, self.inputs, self.templates = plan, inputs, templates

    def text(self, template: str, **values: Any) -> str:
        python = self.plan.tools.get("python")
        shared = {
            "plan": self.plan,
            "context": self.inputs,
            "user": self.plan.user,
            "python_from_conda": python is not None and python.provider == "conda",
        }
        return self.templates.render(template, **shared | values)

    def stages(self) -> list[Stage]:
        plan, spec = self.plan, self.plan.spec
        top = Location(plan.path, 1)
        base_key = next(key for key in ("parent", "image", "os") if key in spec.base.node)
        stages = [Stage("base", plan.base, spec.base.at(base_key)), *toolchain_stages(plan, self.text)]
        users = {"toolchain": plan.user}
        for name, side in spec.stages.items():
            start = Stage(name, side.base.source if side.base else "toolchain", (side.base or side).at())
            pieces = Pieces(self.text, self.inputs, start, users.get(start.source, ""), spec.has_bash(name))
            stages += pieces.of(side.steps, f"stage {name}, step")
            users[name] = pieces.user

        image = Pieces(
            self.text, self.inputs, Stage(IMAGE_STAGE, "toolchain", top), plan.user, spec.has_bash()
        )
        *earlier, last = image.of(spec.steps, "step")
        if config := self.text("config", spec=spec):
            at = min(spec.at(key) for key in CONFIG_KEYS if key in spec.node)
            last = replace(last, steps=(*last.steps, Step("what containers start with", at, config)))

        # The last stage is what a plain `docker build` builds.
        return [*stages, *earlier, last, *self.checks(image.user), Stage("", IMAGE_STAGE, top)]

    def checks(self, user: str) -> list[Stage]:
        """The stages after the image's own."""
        plan, spec = self.plan, self.plan.spec
        top = Location(plan.path, 1)

        def step(template: str, title: str, at: Location) -> Step:
            return Step(title, at, self.text(template, pins=plan.pins(), user=user), position="the checks")

        measure = step("measure", "measure the pins in the finished image", spec.at("toolchain"))
        aside, first = [], measure
        if plan.pins() and spec.checks:
            aside = [Stage(MEASURED_STAGE, IMAGE_STAGE, top, (measure,), part_of=CHECKS_STAGE)]
            first = step("measured", "go on if the pins still hold", measure.at)
        start = Stage(CHECKS_STAGE, IMAGE_STAGE, top, (first,))
        report = step("report", "the measured versions", top)
        return [
            *aside,
            *Pieces(self.text, self.inputs, start, user, spec.has_bash()).of(spec.checks, "check"),
            Stage(REPORT_STAGE, "scratch", top, (report,)),
        ]


def _locate(stages: list[Stage], dockerfile: str) -> tuple[str, tuple[Stage, ...]]:
    """Find each part in the Dockerfile. What an overriding template adds goes with the part before it."""
    text, position, line = f"\n{dockerfile}", 0, 0
    lines: list[int] = []
    additions: list[str] = []
    parts: list[Stage | Step] = []
    for stage in stages:
        parts += [stage, *stage.steps]
    for part in parts:
        if (start := text.find(f"\n{part.text}\n", position)) < 0:
            message = (
                "the template must write each `stage.text` and `step.text`, in order, on lines of their own"
            )
            raise InvalidSpec([Problem(Location("templates/Dockerfile.j2"), message)])
        additions.append(_instructions(text[position:start]))
        lines.append(line := line + text.count("\n", position, start + 1))
        position = start + 1 + len(part.text)
        line += part.text.count("\n")
    preamble, *additions = [*additions, _instructions(text[position:])]

    located: list[Stage] = []
    for part, line, added in zip(parts, lines, additions, strict=True):
        if isinstance(part, Stage):
            extra = Step("from the template", Location("templates/Dockerfile.j2"), added, line=line + 1)
            located.append(replace(part, line=line, steps=(extra,) if added else ()))
        else:
            step = replace(part, line=line, text=f"{part.text}\n{added}".rstrip("\n"))
            located[-1] = replace(located[-1], steps=(*located[-1].steps, step))
    return preamble, tuple(located)


def _instructions(text: str) -> str:
    return "\n".join(line for line in text.split("\n") if line.strip() and not line.lstrip().startswith("#"))
