"""Completes the steps of a plan that install Python packages."""

from collections.abc import Sequence

from msgspec.structs import replace

from imagesmith.plan.model import Plan
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import BuildEnv, Conda, Packages, Pip, Step, User, Uv, Workdir, is_root
from imagesmith.versions import Range


def with_python_steps(plan: Plan, parent: Plan | None, problems: Problems) -> Plan:
    """Returns the plan with the steps that uv's and conda's files stand for. Adds to `problems`."""
    inherited = parent.venv_owner if parent else None
    owners: dict[str, str | None] = {}
    stages = {}
    for name, stage in plan.spec.stages.items():
        owner = owners.get(stage.base.stage) if stage.base else inherited
        planner = _StagePlanner(plan, problems, owner, has_toolchain=stage.base is None)
        stages[name] = replace(stage, steps=planner.planned(stage.steps))
        owners[name] = planner.venv_owner
    planner = _StagePlanner(plan, problems, inherited, has_toolchain=True)
    spec = replace(plan.spec, stages=stages, steps=planner.planned(plan.spec.steps))
    return replace(plan, spec=spec, venv_owner=planner.venv_owner)


class _StagePlanner:
    def __init__(
        self, plan: Plan, problems: Problems, venv_owner: str | None, *, has_toolchain: bool
    ) -> None:
        self.venv_owner = venv_owner
        self._plan = plan
        self._problems = problems
        self._tools = plan.tools if has_toolchain else {}
        self._has_stock_python = has_toolchain and not (plan.spec.base.image or plan.spec.base.parent)

    def planned(self, steps: Sequence[Step]) -> tuple[Step, ...]:
        planned: list[Step] = []
        for step in steps:
            if isinstance(step, Uv):
                planned.append(self._uv(step))
            elif isinstance(step, Conda) and step.conda.file:
                planned += self._conda(step)
            elif isinstance(step, Pip) and self.venv_owner and not step.as_:
                # In a virtual environment, pip cannot fall back on the user's home.
                planned.append(replace(step, as_=self.venv_owner))
            else:
                planned.append(step)
            self._has_stock_python &= _leaves_python_alone(step)
        for step in planned:
            self._check_that_uv_is_at_hand(step)
        return tuple(planned)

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
        if step.as_ and not is_root(step.as_):
            self.venv_owner = step.as_
        self.venv_owner = self.venv_owner or "root"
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
        if self._has_stock_python and system and "python" in system.tools:
            return Range.parse(system.tools["python"].cut(2))
        return Range()

    def _threadings(self) -> tuple[bool, ...]:
        """Returns whether that Python is free-threaded, or both answers if that is not known."""
        pin = self._tools.get("python")
        if pin is None and self._has_stock_python:
            return (False,)
        if pin is None or pin.provider in ("image", "parent"):
            return (False, True)
        return (str(pin.wanted).endswith("t"),)

    def _check_that_uv_is_at_hand(self, step: Step) -> None:
        needs_uv = isinstance(step, Uv) or (isinstance(step, Pip) and self._plan.installer == "uv")
        if needs_uv and "network" in step.node and "uv" not in self._tools:
            message = "this step installs with uv, and cannot fetch that without a network"
            self._problems.add(step.at("network"), message, 'pin uv: "*" under `toolchain`')


def _leaves_python_alone(step: Step) -> bool:
    if isinstance(step, Packages):
        return not any("python" in package for package in step.packages)
    return isinstance(step, Pip | Uv | User | Workdir | BuildEnv)
