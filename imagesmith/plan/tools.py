"""Plans an image's tools together: what it inherits, what comes with a pin, and what a pin requires."""

from collections.abc import Mapping

from msgspec.structs import replace

from imagesmith.plan import conda, distro
from imagesmith.plan.model import Provision
from imagesmith.plan.requests import tool_requests
from imagesmith.plan.toolchain import Target, ToolRequest, choose_provider
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.versions import Range

# gfortran 15 writes modules that older ones cannot read. A conda package depends on the libgfortran5 of its
# compiler or a later one, so a limit on that library selects the builds of an older compiler.
_READS_NEW_MODULES = Range.parse(">=15")
_WITH_OLD_MODULES = "libgfortran5<15"


def plan_tools(
    spec: Spec, target: Target, inherited: Mapping[str, Provision], problems: Problems
) -> dict[str, Provision]:
    """Returns how the image gets each of its tools, including those that it has from the start."""
    requests = tool_requests(spec, target, inherited, problems)
    planner = _ToolPlanner(target, inherited, requests, problems)
    # A part follows its whole, which therefore goes first.
    for request in sorted(requests.values(), key=lambda request: bool(target.rows[request.name].part_of)):
        planner.provide(request)
    for name in requests:
        planner.refuse_conflicts(name)
        planner.add_required(name)
    for name in requests:
        planner.match_fortran_modules(name)
    return planner.tools


class _ToolPlanner:
    def __init__(
        self,
        target: Target,
        inherited: Mapping[str, Provision],
        requests: Mapping[str, ToolRequest],
        problems: Problems,
    ) -> None:
        self.tools = dict(inherited)
        self._target = target
        self._inherited = inherited
        self._requests = requests
        self._problems = problems

    def provide(self, request: ToolRequest) -> None:
        name = request.name
        whole = self.tools.get(self._target.rows[name].part_of)
        inherited = self._inherited.get(name)
        if whole and request.provider != "image":
            self.tools[name] = self._part(request, whole)
        elif inherited and request.provider is None and _is_sure_to_meet(inherited, request.wanted):
            # `any` takes either build of Python, and children must still learn which one it is.
            wanted = request.wanted
            if inherited.wanted.free_threaded and not wanted.clauses:
                wanted = inherited.wanted
            self.tools[name] = replace(inherited, wanted=wanted, at=request.at)
        else:
            chosen = choose_provider(request, self._target, self._problems)
            self.tools[name] = replace(chosen, replaces_parents=inherited is not None)
            self._add_parts(name)

    def refuse_conflicts(self, name: str) -> None:
        rows = self._target.rows
        names = list(self.tools)
        for other in names[: names.index(name)]:
            if other in rows[name].conflicts or name in rows[other].conflicts:
                hint = "remove one; for an image with each, use a `matrix`"
                if other not in self._requests:
                    hint = f"the parent has {other}; remove this pin, or start from another base"
                self._problems.add(self.tools[name].at, f"{name} cannot be pinned beside {other}", hint)

    def add_required(self, name: str) -> None:
        """Adds what the tool runs and the image may lack, from the distribution where that has it."""
        if self.tools[name].provider in ("image", "parent"):
            return
        system = self._target.system
        for required in self._target.rows[name].requires:
            if any(required == tool.tool or required in tool.parts for tool in self.tools.values()):
                continue
            tool, row = self.tools[name], self._target.rows[required]
            if system is None:
                self.tools[name] = replace(tool, if_missing=(*tool.if_missing, row))
                continue
            found = distro.packages_meeting(Range(), required, row, system)
            if found:
                self.tools[name] = replace(tool, system_packages=tool.system_packages + found.packages)
            else:
                self.provide(ToolRequest(required, Range(), tool.at, reason=f"{name} runs it"))
                self.add_required(required)

    def match_fortran_modules(self, name: str) -> None:
        """Limits a library from conda-forge to builds whose modules the image's gfortran can read."""
        tool = self.tools[name]
        if tool.provider != "conda" or not self._target.rows[name].fortran_modules:
            return
        system = self._target.system
        if "gcc" in self.tools:
            is_new = _is_sure_to_meet(self.tools["gcc"], _READS_NEW_MODULES)
        else:
            is_new = bool(system and "gcc" in system.tools and system.tools["gcc"] in _READS_NEW_MODULES)
        if not is_new:
            self.tools[name] = replace(tool, packages=(*tool.packages, _WITH_OLD_MODULES))

    def _add_parts(self, name: str) -> None:
        """Lets a gcc bring its gfortran, wherever the one that a step may install would be another's."""
        for part, row in self._target.rows.items():
            request = self._requests.get(part)
            if row.part_of != name or (request and request.provider == "image"):
                continue
            whole = self.tools[name]
            inherited = self._inherited.get(name)
            parent_has_part = part in self._inherited or (inherited is not None and part in inherited.parts)
            if whole.provider == "conda":
                subdir = conda.SUBDIRS[self._target.architecture]
                packages = tuple(package.format(subdir=subdir) for package in row.conda)
                self.tools[name] = replace(whole, parts=(part,), part_packages=packages)
            elif whole.provider == "distro" and (parent_has_part or not self._is_default(whole)):
                found = self._distro_packages(part, whole)
                links = whole.links | found.links
                self.tools[name] = replace(whole, parts=(part,), part_packages=found.packages, links=links)
            if part in self._inherited and request is None:
                self.provide(ToolRequest(part, whole.wanted, whole.at))

    def _part(self, request: ToolRequest, whole: Provision) -> Provision:
        """Returns how gfortran is provided, which is always as its gcc is."""
        reason = f"it is part of {whole.tool}"
        part = Provision(
            request.name, request.wanted, whole.provider, request.at, whole.version, reason=reason
        )
        if whole.provider in ("image", "conda"):
            return part
        if whole.provider == "parent" and (request.name in whole.parts or whole.version is None):
            return part
        found = self._distro_packages(request.name, whole)
        return replace(part, provider="distro", system_packages=found.packages, links=found.links)

    def _is_default(self, tool: Provision) -> bool:
        """Returns whether a tool from the distribution is its default version."""
        assert self._target.system
        return tool.version == self._target.system.tools.get(tool.tool)

    def _distro_packages(self, part: str, whole: Provision) -> distro.DistroPackages:
        system, row = self._target.system, self._target.rows[part]
        assert system
        if whole.version is None or self._is_default(whole):
            return distro.default_packages(part, row, system)
        return distro.side_by_side_packages(whole.version, row, system)


def as_inherited(tool: Provision) -> Provision:
    """Returns a parent's tool as its child sees it."""
    return Provision(tool.tool, tool.wanted, "parent", tool.at, tool.version, parts=tool.parts)


def _is_sure_to_meet(tool: Provision, wanted: Range) -> bool:
    """Returns whether a planned tool meets a range, whichever version it gets."""
    if wanted.clauses and wanted.free_threaded != tool.wanted.free_threaded:
        return False
    if tool.version:
        return tool.version in wanted
    return tool.wanted.implies(wanted)
