"""Renders each step by its template, and then the Dockerfile around the steps."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from imagesmith.dockerfile.model import Instruction
from imagesmith.plan import rocm
from imagesmith.plan.model import Plan
from imagesmith.render.from_dockerfile import recipe_from_dockerfile, variables_set_in
from imagesmith.render.gpu import CHECKER_INPUT, ContractRenderer, variables_set_by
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
        own = plan.own_dockerfile
        opening = renderer.gpu_variables(variables_set_in(own, plan.spec.args))
        checks = renderer.checks(plan.user, before_steps=plan.base)
        recipe = recipe_from_dockerfile(plan, own, opening, checks, renderer.inputs.found, root)
    else:
        recipe = renderer.recipe()
    return replace(recipe, inputs=recipe.inputs | helper_inputs(templates.helpers, recipe.instructions))


class _Renderer:
    def __init__(self, plan: Plan, inputs: Inputs, templates: Templates) -> None:
        self.plan, self.inputs, self.templates = plan, inputs, templates
        self._contract = ContractRenderer(plan.gpu, self.instructions) if plan.gpu else None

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
        stages = self._with_rocm(toolchain.installing())
        below = Stage("", TOOLCHAIN_STAGE, top)
        if not stages:
            # Without a tag, FROM would take a side stage of the same name for the image.
            below = Stage("", f"{plan.base}:latest" if plan.base in spec.stages else plan.base, base_at)
        users: dict[str, str] = {}
        for name, side in spec.stages.items():
            start, user = replace(below, name=name), plan.user
            if side.base:
                start, user = Stage(name, side.base.source, side.base.at()), users.get(side.base.stage, "")
            if not (side.base and side.base.stage):
                variables = self.gpu_variables(variables_set_by(side.steps), is_on_base=side.base is None)
                start = replace(start, steps=variables)
            renderer = self._stage_renderer(start, user, spec.has_bash(name))
            stages += renderer.render(side.steps, f"stage {name}, step")
            users[name] = renderer.user

        start = replace(below, name=IMAGE_STAGE, steps=self.gpu_variables(variables_set_by(spec.steps)))
        image = self._stage_renderer(start, plan.user, spec.has_bash())
        *earlier, last = image.render(spec.steps, "step")
        at = min((spec.at(key) for key in CONFIG_KEYS if key in spec.node), default=top)
        config = self.instructions("config", at, spec=spec)
        if config:
            last = replace(last, steps=(*last.steps, Step("what containers start with", at, config)))

        # The last stage is what a plain `docker build` builds.
        plain = Stage("", IMAGE_STAGE, top, toolchain.in_plain_builds())
        checks = self.checks(image.user, before_steps=below.source)
        return [*stages, *earlier, last, *toolchain.verifying(), *checks, plain]

    def gpu_variables(self, set_by_spec: Collection[str], *, is_on_base: bool = True) -> tuple[Step, ...]:
        """Returns the steps that open a stage. A parent has set the variables of its contract already."""
        if self._contract is None or (is_on_base and self.plan.gpu and self.plan.gpu.is_inherited):
            return ()
        return self._contract.variables(set_by_spec)

    def checks(self, user: str, before_steps: str) -> list[Stage]:
        """Returns the stages after the image's own, whose steps start from `before_steps`."""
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
        stages = [
            *measuring,
            *self._stage_renderer(start, user, spec.has_bash()).render(spec.checks, "check"),
        ]
        report = [step("report", "the measured versions", top)]
        if self._contract:
            self.inputs.found |= CHECKER_INPUT
            stages += self._contract.checking(before_steps)
            report.append(self._contract.reporting())
        return [*stages, Stage(REPORT_STAGE, "scratch", top, tuple(report))]

    def _with_rocm(self, toolchain: list[Stage]) -> list[Stage]:
        """Ends the toolchain with the step that shows the base's ROCm to programs."""
        provision = self.plan.tools.get(rocm.TOOL)
        if provision is None or provision.provider == "parent" or rocm.TOOL in self.plan.spec.toolchain:
            return toolchain
        *helpers, last = toolchain
        instructions = self.instructions("toolchain/rocm", provision.at, rocm=provision)
        step = Step(f"ROCm {provision.version}", provision.at, instructions, position="the toolchain")
        return [*helpers, replace(last, steps=(*last.steps, step))]

    def _stage_renderer(self, start: Stage, user: str, has_bash: bool) -> StageRenderer:
        return StageRenderer(self.plan, self.instructions, self.inputs, start, user, has_bash)
