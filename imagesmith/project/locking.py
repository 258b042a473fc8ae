"""Applies the lock to one image on one platform. A build refuses a lock that does not cover the spec."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.lockfile import FILE_NAME, LOCAL_ONLY, LockEntry, Resolved
from imagesmith.plan.installs import with_installs
from imagesmith.plan.model import Plan
from imagesmith.project.fingerprint import LOCAL
from imagesmith.reference import Reference
from imagesmith.render.recipe import Recipe
from imagesmith.render.references import images_read, pin_images
from imagesmith.render.renderer import render
from imagesmith.render.templates import Templates
from imagesmith.source import Location, Problem
from imagesmith.text import shorten


class Coverage(Struct, frozen=True):
    """How far the lock answers what the spec asks now."""

    entry: LockEntry
    """The answers that apply."""
    references: dict[str, Location]
    """Every image that needs a digest."""
    gaps: dict[str, Location]


def render_locked(
    plan: Plan, entry: LockEntry, parent: Plan | None, root: Path, templates: Templates
) -> tuple[Plan, Recipe, Coverage]:
    plan = with_installs(plan, entry, parent, root)
    recipe = render(plan, root, templates)
    references = {reference: at for reference, at in images_read(recipe).items() if _can_move(reference)}
    digests = {reference: entry.digests[reference] for reference in references if reference in entry.digests}
    installs = {
        key: Resolved(install.inputs, install.versions)
        for key, install in plan.installs.items()
        if install.versions is not None
    }
    gaps = {reference: at for reference, at in references.items() if reference not in digests}
    gaps |= {key: install.at for key, install in plan.installs.items() if key not in installs}
    return (
        plan,
        pin_images(recipe, {name: digest for name, digest in digests.items() if digest != LOCAL_ONLY}),
        Coverage(LockEntry(digests, installs), references, gaps),
    )


def _can_move(reference: str) -> bool:
    """Returns whether a reference needs a digest. A parent does not, since its tag is its fingerprint."""
    try:
        return not reference.startswith(LOCAL) and not Reference.parse(reference).digest
    except ValueError:
        return False


def with_gaps(plan: Plan, coverage: Coverage, *, is_overridden: bool) -> Plan:
    """Notes what the lock does not cover. No lock can hold what --set asks for, so that may be built."""
    if not coverage.gaps:
        return plan
    at, unlocked = next(iter(coverage.gaps.values())), shorten(", ".join(coverage.gaps), 120)
    if is_overridden:
        problem = Problem(at, f"{FILE_NAME} does not cover this build with --set; not locked: {unlocked}")
        return replace(plan, unchecked=(*plan.unchecked, problem))
    message = f"{FILE_NAME} is out of date for {plan.name} on {plan.platform}; not locked: {unlocked}"
    return replace(
        plan, blockers=(*plan.blockers, Problem(at, message, f"run `imagesmith lock {plan.name}`"))
    )
