"""Renders each step by its template, and then the Dockerfile around the steps."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from imagesmith.dockerfile.model import Instruction
from imagesmith.plan.model import Plan
from imagesmith.render.from_dockerfile import recipe_from_dockerfile
from imagesmith.render.helpers import helper_inputs
from imagesmith.render.inputs import Inputs
from imagesmith.render.placing import place
from imagesmith.render.recipe import (
    CHECKS_STAGE,
    IMAGE_STAGE,
    MEASURED_STAGE,
    REPORT_STAGE,
    TOOLCHAIN_STAGE,
    Recipe,
    Stage,
    Step,
)
from imagesmith.render.stages import StageRenderer
from imagesmith.render.templates import Templates
from imagesmith.render.toolchain import ToolchainRenderer
from imagesmith.source import Location
from imagesmith.spec.model import CONFIG_KEYS


def render(plan: Plan, root: Path, templates: Templates) -> Recipe:
    renderer = _Renderer(plan, Inputs(root), templates)
    if plan.own_dockerfile:
        checks = renderer.checks(plan.user)
        recipe = recipe_from_dockerfile(plan, plan.own_dockerfile, checks, renderer.inputs.found, root)
    else:
        recipe = renderer.recipe()
    return replace(recipe, inputs=recipe.inputs | helper_inputs(templates.helpers, recipe.instructions))


class _Renderer:
    def __init__(self, plan: Plan, inputs: Inputs, templates: Templates) -> None:
        self.plan, self.inputs, self.templates = plan, inputs, templates

    def recipe(self) -> Recipe:
        plan = self.plan
        stages = self.stages()
        document = self.templates.render("Dockerfile", Location(plan.path, 1), plan=plan, stages=stages)
        preamble, placed = place(stages, document)
        used = {secret for stage in stages for step in stage.steps for secret in step.secrets}
        return Recipe(
            name=plan.name,
            path=plan.path,
            platform=plan.platform,
            document=document,
            stages=placed,
            inputs=self.inputs.found,
            secrets={name: secret for name, secret in plan.spec.secrets.items() if name in used},
            preamble=preamble,
            description=plan.spec.description,
            pins={tool: provision.at for tool, provision in plan.tools.items()},
        )

    def instructions(self, template: str, at: Location, /, **values: Any) -> tuple[Instruction, ...]:
        python = self.plan.tools.get("python")
        shared = {
            "plan": self.plan,
            "context": self.inputs,
            "user": self.plan.user,
            "python_from_conda": python is not None and python.provider == "conda",
        }
        return self.templates.render(template, at, **shared | values).instructions

    def stages(self) -> list[Stage]:
        plan, spec = self.plan, self.plan.spec
        top = Location(plan.path, 1)
        base_key = next(key for key in ("parent", "image", "os") if key in spec.base.node)
        base_at = spec.base.at(base_key)
        toolchain = ToolchainRenderer(plan, self.instructions, base_at)
        stages = toolchain.installing()
        below = Stage("", TOOLCHAIN_STAGE, top)
        if not stages:
            # Without a tag, FROM would take a side stage of the same name for the image.
            below = Stage("", f"{plan.base}:latest" if plan.base in spec.stages else plan.base, base_at)
        users: dict[str, str] = {}
        for name, side in spec.stages.items():
            start, user = replace(below, name=name), plan.user
            if side.base:
                start, user = Stage(name, side.base.source, side.base.at()), users.get(side.base.stage, "")
            renderer = self._stage_renderer(start, user, spec.has_bash(name))
            stages += renderer.render(side.steps, f"stage {name}, step")
            users[name] = renderer.user

        image = self._stage_renderer(replace(below, name=IMAGE_STAGE), plan.user, spec.has_bash())
        *earlier, last = image.render(spec.steps, "step")
        at = min((spec.at(key) for key in CONFIG_KEYS if key in spec.node), default=top)
        config = self.instructions("config", at, spec=spec)
        if config:
            last = replace(last, steps=(*last.steps, Step("what containers start with", at, config)))

        # The last stage is what a plain `docker build` builds.
        plain = Stage("", IMAGE_STAGE, top, toolchain.in_plain_builds())
        return [*stages, *earlier, last, *toolchain.verifying(), *self.checks(image.user), plain]

    def checks(self, user: str) -> list[Stage]:
        """Returns the stages after the image's own."""
        plan, spec = self.plan, self.plan.spec
        top = Location(plan.path, 1)

        def step(template: str, title: str, at: Location) -> Step:
            instructions = self.instructions(template, at, pins=plan.pins(), user=user)
            return Step(title, at, instructions, position="the checks")

        measure = step("measure", "measure the pins in the finished image", spec.at("toolchain"))
        measuring, first = [], measure
        if plan.pins() and spec.checks:
            measuring = [Stage(MEASURED_STAGE, IMAGE_STAGE, top, (measure,), part_of=CHECKS_STAGE)]
            first = step("measured", "go on if the pins still hold", measure.at)
        start = Stage(CHECKS_STAGE, IMAGE_STAGE, top, (first,))
        report = step("report", "the measured versions", top)
        return [
            *measuring,
            *self._stage_renderer(start, user, spec.has_bash()).render(spec.checks, "check"),
            Stage(REPORT_STAGE, "scratch", top, (report,)),
        ]

    def _stage_renderer(self, start: Stage, user: str, has_bash: bool) -> StageRenderer:
        return StageRenderer(self.plan, self.instructions, self.inputs, start, user, has_bash)
