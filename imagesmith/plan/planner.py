"""Turns a spec into a plan. What cannot work is refused here, before any build."""

from collections.abc import Mapping

from msgspec.structs import replace

from imagesmith.catalog.tools import Tool, all_tools
from imagesmith.plan import conda, rocm
from imagesmith.plan.base import choose_base, with_facts_of_image
from imagesmith.plan.contract import plan_contract
from imagesmith.plan.cuda import inherited_cuda
from imagesmith.plan.model import Plan, Provision
from imagesmith.plan.requests import tool_requests
from imagesmith.plan.toolchain import ToolRequest, choose_provider
from imagesmith.spec.base import Base
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import Conda
from imagesmith.versions import Clause, Range

_OPPOSITES = {">=": "<", ">": "<=", "<=": ">", "<": ">=", "==": "!=", "!=": "=="}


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
        tools = {tool: _inherited(provision) for tool, provision in parent_plan.tools.items()}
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

    for request in tool_requests(spec, cuda, problems):
        inherited = tools.get(request.name)
        if inherited and request.provider is None and _is_sure_to_meet(inherited, request.wanted):
            tools[request.name] = replace(inherited, wanted=request.wanted, at=request.at)
        else:
            tool = all_tools(project_tools)[request.name]
            if written.image and written.os is None and system and architecture in conda.SUBDIRS:
                request = _with_python_from_conda(request)
            tools[request.name] = choose_provider(request, tool, system, architecture, problems)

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


def _with_python_from_conda(request: ToolRequest) -> ToolRequest:
    """Keeps a spec's `run: pip install` working, which a distribution's Python may refuse."""
    if request.name != "python" or request.provider is not None:
        return request
    return replace(request, provider="conda", reason="write `os` beside `image` for the distribution's")


def _inherited(provision: Provision) -> Provision:
    return Provision(provision.tool, provision.wanted, "parent", provision.at, provision.version)


def _is_sure_to_meet(inherited: Provision, wanted: Range) -> bool:
    """Returns whether the parent's tool meets the child's pin, whichever version the parent got."""
    if inherited.version:
        return inherited.version in wanted
    for clause in wanted.clauses:
        outside_clause = Range((Clause(_OPPOSITES[clause.comparison], clause.bound),))
        if inherited.wanted.overlaps(outside_clause):
            return False
    return True
