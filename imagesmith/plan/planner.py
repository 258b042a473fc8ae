"""Turns a spec into a plan. What cannot work is refused here, before any build."""

from collections.abc import Mapping

from imagesmith.catalog.tools import Tool, all_tools
from imagesmith.plan import conda, rocm
from imagesmith.plan.base import choose_base, with_facts_of_image
from imagesmith.plan.contract import plan_contract
from imagesmith.plan.cuda import inherited_cuda
from imagesmith.plan.model import Plan
from imagesmith.plan.toolchain import Target
from imagesmith.plan.tools import as_inherited, plan_tools
from imagesmith.spec.base import Base
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import Conda


def make_plan(
    name: str,
    path: str,
    spec: Spec,
    platform: str,
    problems: Problems,
    parent: tuple[Plan, str] | None = None,
    project_tools: Mapping[str, Tool] = {},
    *,
    root_base: Base | None = None,
    reads_image: bool = True,
) -> Plan:
    """Returns the plan for one platform. `parent` is the parent's plan, and the reference of its image.

    `root_base` is the base of a child's oldest ancestor. With `reads_image`, what the name of its `image`
    states counts as if the spec said it.
    """
    architecture = platform.split("/")[1]
    written = root_base or spec.base
    if parent:
        parent_plan, base = parent
        system = parent_plan.system
        user = parent_plan.final_user
        cuda = inherited_cuda(parent_plan.cuda)
        if not reads_image:
            system = written.os
            cuda = cuda if written.cuda else None
        contract = parent_plan.gpu
        tools = {tool: as_inherited(provision) for tool, provision in parent_plan.tools.items()}
    else:
        described = with_facts_of_image(spec.base) if reads_image else spec.base
        chosen = choose_base(described, architecture, problems)
        base, system, cuda = chosen.reference, described.os, chosen.cuda
        user = ""
        contract = None
        tools = {rocm.TOOL: chosen.rocm} if chosen.rocm else {}
    contract = plan_contract(spec, contract, cuda, tools.get(rocm.TOOL), platform, problems)
    if spec.base.rocm and rocm.TOOL in spec.toolchain:
        at = spec.toolchain[rocm.TOOL].at()
        problems.add(at, "`base.rocm` pins ROCm already", "leave it out of `toolchain`")

    is_read_from_name = bool(written.image and written.os is None and system)
    target = Target(system, architecture, cuda, all_tools(project_tools), is_read_from_name)
    tools = plan_tools(spec, target, tools, problems)

    for step in spec.all_steps():
        if isinstance(step, Conda) and architecture not in conda.SUBDIRS:
            problems.add(step.at(), f"conda-forge builds nothing for {architecture}", "add an `if` on `arch`")
    warnings = tuple(problems.warnings)
    return Plan(
        name,
        path,
        spec,
        platform,
        base,
        system,
        cuda,
        tools,
        user,
        warnings,
        project_tools=project_tools,
        gpu=contract,
    )
