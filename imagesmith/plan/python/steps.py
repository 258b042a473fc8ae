"""Completes the steps of a plan that install Python packages."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.plan.model import Plan
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import BuildEnv, Conda, Packages, Pip, Step, User, Uv, Workdir, is_root
from imagesmith.versions import Range


class _Point(Struct, frozen=True):
    """What is known about the image at some point of its build."""

    user: str = ""
    """It is empty for root, and where it is not known."""
    venv_owner: str | None = None
    has_toolchain: bool = False
    has_stock_python: bool = False
    """Whether python3, unless it is pinned, can only be the distribution's default."""


def with_python_steps(plan: Plan, parent: Plan | None, problems: Problems) -> Plan:
    """Returns the plan with the steps that uv's and conda's files stand for. Adds to `problems`."""
    after_toolchain = _Point(
        user=plan.user,
        venv_owner=parent.venv_owner if parent else None,
        has_toolchain=True,
        has_stock_python=not (plan.spec.base.image or parent),
    )
    after_stage: dict[str, _Point] = {}
    stages = {}
    for name, stage in plan.spec.stages.items():
        start = after_stage.get(stage.base.stage, _Point()) if stage.base else after_toolchain
        planner = _StagePlanner(plan, problems, start)
        stages[name] = replace(stage, steps=planner.planned(stage.steps))
        after_stage[name] = planner.now
    planner = _StagePlanner(plan, problems, after_toolchain)
    spec = replace(plan.spec, stages=stages, steps=planner.planned(plan.spec.steps))
    return replace(plan, spec=spec, venv_owner=planner.now.venv_owner)


class _StagePlanner:
    def __init__(self, plan: Plan, problems: Problems, start: _Point) -> None:
        self.now = start
        self._plan = plan
        self._problems = problems
        self._tools = plan.tools if start.has_toolchain else {}

    def planned(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        planned: list[Step] = []
        for step in steps:
            if isinstance(step, Uv):
                planned.append(self._uv(step))
            elif isinstance(step, Conda) and step.conda.file:
                planned += [self._pip_as("root", each) for each in self._conda(step)]
            elif self.now.venv_owner:
                # In a virtual environment, pip cannot fall back on the user's home.
                planned.append(self._pip_as(self.now.venv_owner, step))
            else:
                planned.append(step)
            if isinstance(step, User):
                self.now = replace(self.now, user="" if is_root(step.user) else step.user)
            if not _leaves_python_alone(step):
                self.now = replace(self.now, has_stock_python=False)
        for step in planned:
            self._check_that_uv_is_at_hand(step)
        return tuple(planned)

    def _pip_as(self, owner: str, step: Step) -> Step:
        """Has a `pip` step run as the owner of its environment. Any other step is returned as it is."""
        if isinstance(step, Pip) and not step.as_ and owner != (self.now.user or "root"):
            return replace(step, as_=owner)
        return step

    def _uv(self, step: Uv) -> Step:
        # These are slow to import, and most specs do not need them.
        from imagesmith.plan.python.environments import MACHINES, PYTHONS, Environment
        from imagesmith.plan.python.uv_step import plan_uv_step

        machine = MACHINES.get(self._plan.architecture, self._plan.architecture)
        wanted = self._python()
        environments = [
            Environment(python, machine, is_free_threaded=is_free_threaded)
            for python in PYTHONS
            if wanted.may_hold(python)
            for is_free_threaded in self._threadings()
        ]
        if not environments:
            self._problems.add(step.at(), f"uv cannot install for Python {wanted}", "pin a newer Python")
            return step
        self.now = replace(self.now, venv_owner=step.as_ or self.now.venv_owner or "root")
        return plan_uv_step(step, environments, self._problems)

    def _conda(self, step: Conda) -> list[Step]:
        from imagesmith.plan.python.conda_step import steps_of_conda_file

        with self._problems.at(step.conda.at("file")):
            return steps_of_conda_file(step, self._plan, self._problems.root)
        return [step]

    def _python(self) -> Range:
        """Returns what is known before the build about the version of the first python3 on PATH."""
        pin, system = self._tools.get("python"), self._plan.system
        if pin and pin.version:
            return Range.parse(pin.version.cut(2))
        if pin:
            return pin.wanted
        if self.now.has_stock_python and system and "python" in system.tools:
            return Range.parse(system.tools["python"].cut(2))
        return Range()

    def _threadings(self) -> tuple[bool, ...]:
        """Returns whether that Python is free-threaded, or both answers if that is not known."""
        pin = self._tools.get("python")
        if pin is None and self.now.has_stock_python:
            return (False,)
        if pin is None or pin.provider in ("image", "parent"):
            return (False, True)
        return (pin.wanted.free_threaded,)

    def _check_that_uv_is_at_hand(self, step: Step) -> None:
        needs_uv = isinstance(step, Uv) or (isinstance(step, Pip) and self._plan.installer == "uv")
        if needs_uv and "network" in step.node and "uv" not in self._tools:
            message = "this step installs with uv, and cannot fetch that without a network"
            self._problems.add(step.at("network"), message, 'pin uv: "*" under `toolchain`')


def _leaves_python_alone(step: Step) -> bool:
    if isinstance(step, Packages):
        return not any("python" in package for package in step.packages)
    return isinstance(step, Pip | Uv | User | Workdir | BuildEnv)
