"""Turns a spec into a plan. What cannot work is refused here, before any build."""

from collections.abc import Mapping

from msgspec.structs import replace

from imagesmith.catalog.tools import Tool, all_tools
from imagesmith.plan import conda
from imagesmith.plan.base import choose_base
from imagesmith.plan.model import CudaProvision, Plan, Provision
from imagesmith.plan.requests import tool_requests
from imagesmith.plan.toolchain import choose_provider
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
) -> Plan:
    """Returns the plan for one platform. `parent` is the parent's plan, and the reference of its image."""
    architecture = platform.split("/")[1]
    if parent:
        parent_plan, base = parent
        system = parent_plan.system
        user = parent_plan.final_user
        cuda = _inherited_cuda(parent_plan.cuda)
        tools = {tool: _inherited(provision) for tool, provision in parent_plan.tools.items()}
    else:
        base, cuda = choose_base(spec.base, architecture, problems)
        system = spec.base.os
        user = ""
        tools = {}

    for request in tool_requests(spec, cuda, problems):
        inherited = tools.get(request.name)
        if inherited and request.provider is None and _is_sure_to_meet(inherited, request.wanted):
            tools[request.name] = replace(inherited, wanted=request.wanted, at=request.at)
        else:
            tool = all_tools(project_tools)[request.name]
            tools[request.name] = choose_provider(request, tool, system, architecture, problems)

    for step in spec.all_steps():
        if isinstance(step, Conda) and architecture not in conda.SUBDIRS:
            problems.add(step.at(), f"conda-forge builds nothing for {architecture}", "add an `if` on `arch`")
    warnings = tuple(problems.warnings)
    return Plan(
        name, path, spec, platform, base, system, cuda, tools, user, warnings, project_tools=project_tools
    )


def _inherited(provision: Provision) -> Provision:
    return Provision(provision.tool, provision.wanted, "parent", provision.at, provision.version)


def _inherited_cuda(cuda: CudaProvision | None) -> CudaProvision | None:
    if cuda is None or cuda.provider == "image":
        return cuda
    return replace(cuda, provider="parent", packages=(), reason="")


def _is_sure_to_meet(inherited: Provision, wanted: Range) -> bool:
    """Returns whether the parent's tool meets the child's pin, whichever version the parent got."""
    if inherited.version:
        return inherited.version in wanted
    for clause in wanted.clauses:
        outside_clause = Range((Clause(_OPPOSITES[clause.comparison], clause.bound),))
        if inherited.wanted.overlaps(outside_clause):
            return False
    return True
