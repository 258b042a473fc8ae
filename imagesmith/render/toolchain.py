"""Renders the stages that install the toolchain.

What does not come from the distribution is installed in a helper stage, so that the downloads run side by
side and a changed pin leaves the others cached. The pins are verified in a stage that nothing is built on,
so that a new range which the same versions meet rebuilds no layer.
"""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from imagesmith.dockerfile.model import Instruction
from imagesmith.dockerfile.parser import parse_instruction
from imagesmith.plan.model import CudaProvision, Plan, Provision
from imagesmith.render.quoting import requirements
from imagesmith.render.recipe import TOOLCHAIN_STAGE, VERIFIED_STAGE, Stage, Step
from imagesmith.source import Location

Render = Callable[..., tuple[Instruction, ...]]
_PROVIDERS = {"conda": "conda-forge", "pypi": "PyPI", "source": "source", "nvidia": "NVIDIA's image"}


class ToolchainRenderer:
    def __init__(self, plan: Plan, render: Render, base_at: Location) -> None:
        self._plan, self._render, self._base_at = plan, render, base_at
        self._tools = [_with_links(tool, plan) for tool in plan.tools.values() if tool.provider != "parent"]
        self._cuda = plan.cuda if plan.cuda and plan.cuda.provider in ("conda", "nvidia") else None
        self._places = {tool.tool: tool.at for tool in self._tools}
        if self._cuda:
            self._places |= dict.fromkeys(("cuda", "cudnn"), self._cuda.at)

    def installing(self) -> list[Stage]:
        """Returns the helper stages and then `toolchain`, or nothing if the spec pins nothing."""
        if not self._places:
            return []
        helpers: list[Stage] = []
        steps = [self._removing(tool) for tool in self._tools if _must_remove_parents(tool)]
        steps += _from_distribution(self._tools, self._step)
        if self._cuda:
            title = _cuda_title(self._cuda)
            if self._cuda.provider == "conda":
                fetch = self._step("cuda-aside", f"fetch {title}", self._cuda.at, "toolchain.cuda")
                helpers.append(self._helper_stage("cuda", fetch))
            steps.append(self._step("cuda", title, self._cuda.at))
        wheels = [tool.at for tool in self._tools if tool.provider == "pypi"]
        if wheels:
            pip = self._step("pip", "pip, to fetch tools from PyPI", min(wheels))
            helpers.append(self._helper_stage("pip", pip))
        for tool in sorted(self._tools, key=_binutils_last):
            if tool.has_helper_stage:
                title = f"{tool.wanted.of(tool.tool)} from {_PROVIDERS[tool.provider]}"
                helpers.append(self._fetching(tool, title))
                steps.append(self._step("tool", title, tool.at, tool=tool))
        if _may_have_own_path(self._plan):
            steps.append(self._step("login-path", "keep PATH in login shells", min(self._places.values())))
        return [*helpers, Stage(TOOLCHAIN_STAGE, self._plan.base, self._base_at, tuple(steps))]

    def verifying(self) -> list[Stage]:
        """Returns the stage that measures the toolchain before any step has changed it, if there is one."""
        if not self._places:
            return []
        pins = {name: wanted for name, wanted in self._plan.pins().items() if name in self._places}
        ranges = " ".join(pin.split()[0] for pin in requirements(pins))
        verify = self._step("verify", f"verify {ranges}", min(self._places.values()), pins=pins)
        return [Stage(VERIFIED_STAGE, TOOLCHAIN_STAGE, self._plan.spec.at("toolchain"), (verify,))]

    def in_plain_builds(self) -> tuple[Step, ...]:
        """Returns the step that makes a plain `docker build`, which skips unused stages, verify the pins."""
        if not self._places:
            return ()
        return (self._step("verified", "fail unless the pins hold", min(self._places.values())),)

    def _removing(self, tool: Provision) -> Step:
        return self._step("remove", f"remove the parent's {tool.tool}", tool.at, tool=tool)

    def _fetching(self, tool: Provision, title: str) -> Stage:
        verb = "build" if tool.archive else "fetch"
        fetch = self._step("aside", f"{verb} {title}", tool.at, f"toolchain.{tool.tool}", tool=tool)
        if tool.provider == "pypi":
            stage = Stage(f"toolchain-{tool.tool}", "toolchain-pip", tool.at, (fetch,))
        else:
            stage = self._helper_stage(tool.tool, fetch)
        if not tool.setup:
            return stage
        setup = self._step("setup", f"set up {tool.tool}", tool.at, tool=tool, user="")
        return replace(stage, steps=(*stage.steps, setup))

    def _helper_stage(self, name: str, install: Step) -> Stage:
        if self._plan.user:
            install = replace(install, instructions=(parse_instruction("USER root"), *install.instructions))
        return Stage(f"toolchain-{name}", self._plan.base, self._base_at, (install,))

    def _step(self, template: str, title: str, at: Location, lock_key: str = "", **values: Any) -> Step:
        instructions = self._render(f"toolchain/{template}", at, **values)
        return Step(title, at, instructions, position="the toolchain", install=self._plan.locked(lock_key))


def _may_have_own_path(plan: Plan) -> bool:
    """Returns whether a pinned tool may be found through a folder that the distribution's PATH lacks."""
    if plan.cuda or plan.spec.base.image or plan.spec.base.parent:
        return True
    python = plan.tools.get("python")
    return python is not None and python.provider == "conda"


def _must_remove_parents(tool: Provision) -> bool:
    """Returns whether the parent's copy may shadow the tool, or be mixed with it."""
    return tool.replaces_parents and tool.provider != "image"


def _binutils_last(tool: Provision) -> tuple[bool, str]:
    """Sorts binutils last, since its `as` and `ld` must win over those that a compiler brings."""
    return tool.tool == "binutils", tool.tool


def _from_distribution(tools: list[Provision], step: Callable[..., Step]) -> Iterator[Step]:
    """Yields the one step that installs all the system packages, if any are needed."""
    if needing := [tool for tool in tools if tool.system_packages]:
        own = sorted((tool for tool in needing if not tool.has_helper_stage), key=lambda tool: tool.tool)
        names = ", ".join(tool.tool for tool in own) or "what the toolchain needs"
        packages = {package for tool in needing for package in tool.system_packages}
        packages |= {package for tool in own for package in tool.part_packages}
        yield step(
            "distro",
            f"{names} from the distribution",
            min(tool.at for tool in own or needing),
            lock_key="toolchain",
            packages=sorted(packages),
            links={name: program for tool in own for name, program in tool.links.items()},
            env={name: value for tool in own for name, value in tool.env.items()},
        )


def _with_links(tool: Provision, plan: Plan) -> Provision:
    """Makes clang `cc` and `c++` too, where it is the only compiler that is pinned."""
    if tool.tool != "clang" or "gcc" in plan.tools or tool.provider == "image":
        return tool
    return replace(tool, links=tool.links | {"cc": "clang", "c++": "clang++"})


def _cuda_title(cuda: CudaProvision) -> str:
    cudnn = f" and cuDNN {cuda.cudnn}" if cuda.cudnn else ""
    return f"CUDA {cuda.version}{cudnn} from {_PROVIDERS[cuda.provider]}"
