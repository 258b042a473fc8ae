"""Takes specs to their variants, each parent before its children."""

from collections.abc import Sequence
from copy import copy
from typing import TYPE_CHECKING

from msgspec.structs import replace

from imagesmith.errors import BadInput
from imagesmith.lockfile import Entry
from imagesmith.plan.model import Plan
from imagesmith.plan.planner import make_plan
from imagesmith.plan.unpinned import unpinned_sources
from imagesmith.project.fingerprint import FingerprintInputs
from imagesmith.project.image import Image, Variant
from imagesmith.project.locking import render_locked, with_gaps
from imagesmith.project.specs import Found
from imagesmith.render.renderer import render
from imagesmith.source import Location, Problem, suggest
from imagesmith.spec.images import images_named, with_images
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import MAX_DEPTH
from imagesmith.spec.unresolved import UnresolvedSpec
from imagesmith.spec.values import host_platform

if TYPE_CHECKING:
    from imagesmith.project.project import Project


class Resolver:
    """Goes on past a mistake, so that those of every image are reported together."""

    def __init__(self, project: "Project", selected: list[Found], overrides: Sequence[str]) -> None:
        self.mistakes: list[Problem] = []
        self._project = project
        self._selected = project.specs.ancestors_under(selected, overrides)
        self._selected |= {found[0].name: found for found in selected}
        self._is_overridden = bool(overrides)
        self._variants: dict[tuple[str, str], Variant | None] = {}
        self._under_way: list[str] = []

    def image(self, found: Found, wanted: Sequence[str]) -> Image:
        unresolved, problems = found
        listed = unresolved.platforms(copy(problems))
        if listed and (others := [platform for platform in wanted if platform not in listed]):
            raise BadInput(f"{unresolved.name} is not for {others[0]}", f"its platforms: {', '.join(listed)}")
        variants = (self._variant(found, platform) for platform in wanted or listed or [host_platform()])
        return Image(tuple(filter(None, variants)))

    def _variant(self, found: Found, platform: str) -> Variant | None:
        unresolved, problems = found[0], copy(found[1])
        key = unresolved.name, platform
        if key not in self._variants:
            self._under_way.append(unresolved.name)
            self._variants[key] = self._resolve(unresolved, platform, problems)
            self._under_way.pop()
            self.mistakes += problems.quoted()
        return self._variants[key]

    def _resolve(self, unresolved: UnresolvedSpec, platform: str, problems: Problems) -> Variant | None:
        parent = None
        if name := unresolved.parent(problems):
            at = unresolved.node.section("base").entries["parent"].value.at
            parent = self._parent(name, at, platform, problems)
        root_base = parent.base_chain()[0].plan.spec.base if parent else None
        tools = self._project.settings.tools
        spec = unresolved.decode(platform, problems, root_base, tools)
        if spec.dockerfile:
            return self._of_dockerfile(unresolved, spec, platform, problems)
        if not (parent or spec.base.os or spec.base.image):
            return None
        others = self._project_images(images_named(spec), unresolved.name, platform, problems)
        if others:
            spec = with_images(spec, {called: other.ref for called, other in others.items()})
        above = (parent.plan, parent.ref) if parent else None
        plan = make_plan(unresolved.name, unresolved.path, spec, platform, problems, above, tools)
        return None if problems.found else self._rendered(plan, parent, tuple(others.values()))

    def _of_dockerfile(
        self, unresolved: UnresolvedSpec, spec: Spec, platform: str, problems: Problems
    ) -> Variant | None:
        from imagesmith.plan.dockerfile import plan_written, read_written

        if (written := read_written(spec, platform, problems)) is None:
            return None
        parents = self._project_images(written.images(), unresolved.name, platform, problems)
        if problems.found:
            return None
        above = {called: (parent.plan, parent.ref) for called, parent in parents.items()}
        plan = plan_written(unresolved.name, unresolved.path, spec, platform, written, above, problems)
        plan = replace(plan, project_tools=self._project.settings.tools)
        return self._rendered(plan, parents.pop(written.base, None), tuple(parents.values()))

    def _project_images(
        self, references: dict[str, Location], own_name: str, platform: str, problems: Problems
    ) -> dict[str, Variant]:
        """Returns the variants that these references stand for. They are built first, as parents are."""
        found: dict[str, Variant] = {}
        for called, at in references.items():
            name = self._project.name_of(called)
            if name and name != own_name and (variant := self._parent(name, at, platform, problems)):
                found[called] = variant
        return found

    def _rendered(self, plan: Plan, parent: Variant | None, others: tuple[Variant, ...]) -> Variant:
        root, templates = self._project.root, self._project.templates
        plan = replace(plan, unchecked=tuple(unpinned_sources(plan)))
        if lock := self._project.lock:
            entry = lock.entry(plan.name, plan.platform) or Entry()
            plan, recipe, coverage = render_locked(
                plan, entry, parent.plan if parent else None, root, templates
            )
            plan = with_gaps(plan, coverage, is_overridden=self._is_overridden)
        else:
            recipe, coverage = render(plan, root, templates), None
        fingerprint_inputs = FingerprintInputs.of(
            recipe, self._project.contents, coverage.entry if coverage else None
        )
        return Variant(
            plan, recipe, fingerprint_inputs, fingerprint_inputs.fingerprint, parent, coverage, others
        )

    def _parent(self, name: str, at: Location, platform: str, problems: Problems) -> Variant | None:
        specs, chain = self._project.specs, self._under_way
        if name in chain:
            problems.add(at, f"`parent` loop: {' -> '.join([*chain[chain.index(name) :], name])}")
        elif len(chain) > MAX_DEPTH:
            problems.add(at, f"`parent` goes deeper than the limit of {MAX_DEPTH} levels")
        elif (found := self._selected.get(name) or specs.find(name)) is None:
            self.mistakes += specs.unusable()
            problems.add(at, f"no image '{name}' in images/", suggest(name, specs.names()))
        elif (listed := found[0].platforms(copy(found[1]))) and platform not in listed:
            problems.add(at, f"{name} is not for {platform}", f"its platforms: {', '.join(listed)}")
        else:
            return self._variant(found, platform)
        return None
