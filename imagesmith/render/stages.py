"""Renders a list of steps as stages.

A step that works in a helper stage needs all that the steps before it made, so the stage is cut there. The
helper stage does the work, and the main stage takes the result and goes on.
"""

import shlex
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from imagesmith.plan.model import Plan
from imagesmith.render.inputs import Inputs
from imagesmith.render.quoting import command, setup
from imagesmith.render.recipe import SCRIPTS_MOUNT, Stage, Step
from imagesmith.render.templates import outdated_override
from imagesmith.render.toolchain import Render
from imagesmith.spec import steps as kinds

_STAGED = "source=/tmp/.imagesmith/staged,target=/run/imagesmith/staged"


class StageRenderer:
    """Renders the steps of one stage of the spec, starting from `start`."""

    def __init__(
        self, plan: Plan, render: Render, inputs: Inputs, start: Stage, user: str, has_bash: bool
    ) -> None:
        self.user = user
        """The user that the stage runs as at this point, or an empty string for root."""
        self._plan = plan
        self._render = partial(render, bash=has_bash)
        self._inputs = inputs
        self._current = start
        self._steps = list(start.steps)
        self._finished: list[Stage] = []

    def render(self, steps: Sequence[kinds.Step], noun: str) -> list[Stage]:
        """Returns the stages in order. The last has the name of the spec's stage."""
        for number, step in enumerate(steps, 1):
            render = partial(
                self._render,
                f"steps/{step.kind}",
                step.at(),
                user=self.user,
                earlier=steps[: number - 1],
                is_check=isinstance(step, kinds.Check),
            )
            empty = Step(
                step.title, step.at(), (), f"{noun} {number} of {len(steps)}", number, name=step.name
            )
            if step.has_helper_stage:
                assert isinstance(step, kinds.ExecutingStep)
                rendered = self._with_helper_stage(step, empty, render)
            else:
                instructions = render(step=step, is_aside=False, aside="")
                rendered = self._described(step, replace(empty, instructions=instructions))
            if isinstance(step, kinds.Copy) and step.copy.libraries:
                rendered = self._with_libraries(step, rendered)
            if isinstance(step, kinds.User) and step.user_.has_details and "add-user --" not in rendered.text:
                raise outdated_override("steps/user.j2", "`uid` and `groups`", step.at())
            self._steps.append(rendered)
            if isinstance(step, kinds.User):
                self.user = "" if kinds.is_root(step.user) else step.user
        return [*self._finished, replace(self._current, steps=tuple(self._steps))]

    def _with_helper_stage(self, step: kinds.ExecutingStep, empty: Step, render: Render) -> Step:
        """Adds the stage that does the step's work, and returns the step that puts the result in place."""
        whole = self._current.name
        if self._steps:
            name = f"{whole}.before-{empty.number}"
            self._finished.append(replace(self._current, name=name, part_of=whole, steps=tuple(self._steps)))
            self._current = replace(self._current, source=name)
            self._steps = []
        # It may have to install its tools, so it works as root and hands the files over.
        render = partial(render, step=replace(step, as_=""), owner=step.as_)
        work = self._described(step, replace(empty, instructions=render(is_aside=True)))
        work = replace(work, name="", user="")
        helper = Stage(
            f"{whole}.helper-{empty.number}", self._current.source, step.at(), (work,), part_of=whole
        )
        self._finished.append(helper)
        placing = render(is_aside=False, aside=f"from={helper.name},{_STAGED}")
        return replace(
            empty, title=f"put in place: {empty.title}", instructions=placing, retries=step.retries
        )

    def _with_libraries(self, step: kinds.Copy, copying: Step) -> Step:
        """Adds a stage on top of the copy's origin, and returns the step with what brings the libraries."""
        whole = self._current.name
        name = f"{whole}.helper-{copying.number}"
        render = partial(self._render, "libraries", step.at(), step=step, user=self.user, aside=name)
        recording = replace(
            copying, title="note LD_LIBRARY_PATH", instructions=render(is_aside=True), name=""
        )
        origin = step.copy.stage or step.copy.image
        self._finished.append(Stage(name, origin, step.at(), (recording,), part_of=whole))
        return replace(copying, instructions=copying.instructions + render(is_aside=False))

    def _described(self, step: kinds.Step, rendered: Step) -> Step:
        """Adds what a failure report, `debug` and `lock` need to know."""
        if not isinstance(step, kinds.ExecutingStep):
            return rendered
        own_setup = setup(step)
        if own_setup and own_setup not in rendered.text and shlex.quote(own_setup) not in rendered.text:
            raise outdated_override(f"steps/{step.kind}.j2", "a step's own `env` and `workdir`", step.at())
        folder = self._inputs.folder_for(step) if step.project_paths() else ""
        rendered = replace(
            rendered,
            secrets=step.secrets,
            ssh=step.ssh,
            user=step.as_,
            setup=own_setup,
            retries=step.retries,
            folder=folder,
            install=self._plan.locked(step),
        )
        if isinstance(step, kinds.Run):
            return replace(rendered, commands=step.run)
        if isinstance(step, kinds.Script):
            commands = command([*step.shell, step.installed or f"{SCRIPTS_MOUNT}/{step.script}"], step.args)
            return replace(rendered, commands=commands, script=step.script, installed=step.installed)
        return rendered
