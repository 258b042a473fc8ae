"""Plans, renders and fingerprints specs, each parent before its children."""

from collections.abc import Callable, Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.catalog.tools import Tool
from imagesmith.errors import BadInput
from imagesmith.lockfile import Lock, LockEntry
from imagesmith.plan.model import Plan
from imagesmith.plan.planner import make_plan
from imagesmith.plan.python.steps import with_python_steps
from imagesmith.plan.unpinned import unpinned_sources
from imagesmith.project.files import Contents
from imagesmith.project.fingerprint import FingerprintInputs
from imagesmith.project.image import Image, Variant
from imagesmith.project.locking import render_locked, with_gaps
from imagesmith.project.specs import FoundSpec, Specs
from imagesmith.render.renderer import render
from imagesmith.render.templates import Templates
from imagesmith.source import Location, Problem, suggest
from imagesmith.spec.images import images_named, with_images
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import MAX_DEPTH
from imagesmith.spec.unresolved import UnresolvedSpec
from imagesmith.spec.values import host_platform


class ProjectInputs(Struct, frozen=True):
    """The parts of a project that its images are made from."""

    root: Path
    specs: Specs
    tools: Mapping[str, Tool]
    templates: Templates
    lock: Lock | None
    contents: Contents
    name_of: Callable[[str], str | None]
    """Returns the image of the project that a reference stands for, if it is one."""
    installer: Literal["pip", "uv"]


class Resolver:
    """Collects `mistakes` instead of raising them, so that those of every image are reported together."""

    def __init__(self, project: ProjectInputs, selected: list[FoundSpec], overrides: Sequence[str]) -> None:
        self.mistakes: list[Problem] = []
        self._project = project
        self._selected = project.specs.overridden_ancestors(selected, overrides)
        self._selected |= {found.unresolved.name: found for found in selected}
        self._is_overridden = bool(overrides)
        self._variants: dict[tuple[str, str], Variant | None] = {}
        self._being_resolved: list[str] = []

    def image(self, found: FoundSpec, platforms: Sequence[str]) -> Image:
        """Returns the image for these platforms; by default for the spec's, or else for this machine's."""
        listed = found.unresolved.platforms(copy(found.problems))
        for platform in platforms:
            if listed and platform not in listed:
                hint = f"its platforms: {', '.join(listed)}"
                raise BadInput(f"{found.unresolved.name} is not for {platform}", hint)
        variants = []
        for platform in platforms or listed or [host_platform()]:
            variant = self._variant(found, platform)
            if variant:
                variants.append(variant)
        return Image(tuple(variants))

    def _variant(self, found: FoundSpec, platform: str) -> Variant | None:
        """Returns the image on one platform, or None if it has mistakes. Each is resolved only once."""
        key = found.unresolved.name, platform
        if key not in self._variants:
            problems = copy(found.problems)
            self._being_resolved.append(found.unresolved.name)
            self._variants[key] = self._resolve(found.unresolved, platform, problems)
            self._being_resolved.pop()
            self.mistakes += problems.quoted()
        return self._variants[key]

    def _resolve(self, unresolved: UnresolvedSpec, platform: str, problems: Problems) -> Variant | None:
        parent = None
        parent_name = unresolved.parent(problems)
        if parent_name:
            at = unresolved.node.section("base").entries["parent"].value.at
            parent = self._parent(parent_name, at, platform, problems)
        root_base = parent.base_chain()[0].plan.spec.base if parent else None
        spec = unresolved.decode(platform, problems, root_base, self._project.tools)
        if spec.dockerfile:
            return self._of_dockerfile(unresolved, spec, platform, problems)
        if not (parent or spec.base.os or spec.base.image):
            return None

        others = self._project_images(images_named(spec), unresolved.name, platform, problems)
        if others:
            spec = with_images(spec, {reference: other.ref for reference, other in others.items()})

        def planned(problems: Problems, *, reads_image: bool) -> Plan:
            plan = make_plan(
                unresolved.name,
                unresolved.path,
                spec,
                platform,
                problems,
                (parent.plan, parent.ref) if parent else None,
                self._project.tools,
                root_base=root_base,
                reads_image=reads_image,
            )
            if problems.found:
                return plan
            plan = replace(plan, installer=self._project.installer)
            return with_python_steps(plan, parent.plan if parent else None, problems)

        plan = planned(problems, reads_image=True)
        if problems.found:
            return None
        variant = self._rendered(plan, parent, tuple(others.values()))
        if not (_has_gaps(variant) and (root_base or spec.base).image):
            return variant

        # What the image's name states can change where a pin comes from. A lock that holds the other choice
        # keeps it, as it keeps any version.
        obstacles = Problems(problems.root)
        plan = planned(obstacles, reads_image=False)
        if obstacles.found:
            return variant
        as_locked = self._rendered(plan, parent, variant.others)
        return variant if _has_gaps(as_locked) else as_locked

    def _of_dockerfile(
        self, unresolved: UnresolvedSpec, spec: Spec, platform: str, problems: Problems
    ) -> Variant | None:
        # The Dockerfile parser is slow to import, and most specs do not need it.
        from imagesmith.plan.dockerfile import plan_dockerfile, read_dockerfile

        own = read_dockerfile(spec, platform, problems)
        if own is None:
            return None
        parents = self._project_images(own.images(), unresolved.name, platform, problems)
        if problems.found:
            return None
        planned = {reference: (parent.plan, parent.ref) for reference, parent in parents.items()}
        plan = plan_dockerfile(unresolved.name, unresolved.path, spec, platform, own, planned, problems)
        if problems.found:
            return None
        plan = replace(plan, project_tools=self._project.tools)
        return self._rendered(plan, parents.pop(own.base, None), tuple(parents.values()))

    def _project_images(
        self, references: dict[str, Location], own_name: str, platform: str, problems: Problems
    ) -> dict[str, Variant]:
        """Returns the variants that these references stand for. They are built first, as parents are."""
        found: dict[str, Variant] = {}
        for reference, at in references.items():
            name = self._project.name_of(reference)
            if not name or name == own_name:
                continue
            variant = self._parent(name, at, platform, problems)
            if variant:
                found[reference] = variant
        return found

    def _rendered(self, plan: Plan, parent: Variant | None, others: tuple[Variant, ...]) -> Variant:
        root, templates = self._project.root, self._project.templates
        plan = replace(plan, unchecked=tuple(unpinned_sources(plan)))
        if self._project.lock:
            entry = self._project.lock.entry(plan.name, plan.platform) or LockEntry()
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
        """Returns the variant of an image that another one needs, or None after reporting why not."""
        chain = self._being_resolved
        if name in chain:
            loop = [*chain[chain.index(name) :], name]
            problems.add(at, f"`parent` loop: {' -> '.join(loop)}")
            return None
        if len(chain) > MAX_DEPTH:
            problems.add(at, f"`parent` goes deeper than the limit of {MAX_DEPTH} levels")
            return None
        specs = self._project.specs
        found = self._selected.get(name) or specs.find(name)
        if found is None:
            self.mistakes += specs.unusable()
            problems.add(at, f"no image '{name}' in images/", suggest(name, specs.names()))
            return None
        listed = found.unresolved.platforms(copy(found.problems))
        if listed and platform not in listed:
            problems.add(at, f"{name} is not for {platform}", f"its platforms: {', '.join(listed)}")
            return None
        return self._variant(found, platform)


def _has_gaps(variant: Variant) -> bool:
    return bool(variant.coverage and variant.coverage.gaps)
