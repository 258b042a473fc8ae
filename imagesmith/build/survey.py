"""What a build would do, and why."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from imagesmith.build.staleness import why_outdated
from imagesmith.build.stock import take_stock
from imagesmith.errors import Unavailable
from imagesmith.project.fingerprint import Ingredients
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.project.state import State


class Outlook(Struct, frozen=True):
    variant: Variant
    status: Literal["up-to-date", "stale", "unknown"]
    reasons: tuple[str, ...] = ()


def survey(variants: Sequence[Variant], project: Project) -> list[Outlook]:
    """Without an engine, it can still tell what changed since the last build."""
    refs = {ancestor.ref for variant in variants for ancestor in variant.lineage()}
    try:
        builds = {ref: image.build for ref, image in take_stock(refs, (), project.state).items()}
    except Unavailable:
        return [_missing(variant, project.state, has_engine=False) for variant in variants]
    outlooks = []
    for variant in variants:
        if variant.ref not in builds:
            outlooks.append(_missing(variant, project.state, has_engine=True))
        elif reason := why_outdated(project, variant, builds[variant.ref], builds):
            outlooks.append(Outlook(variant, "stale", (reason,)))
        else:
            outlooks.append(Outlook(variant, "up-to-date"))
    return outlooks


def _missing(variant: Variant, state: State, *, has_engine: bool) -> Outlook:
    last = state.read(f"built/{variant.key}.json", Ingredients)
    if last and (changes := variant.ingredients.changes_since(last)):
        return Outlook(variant, "stale", tuple(changes))
    if not has_engine:
        return Outlook(variant, "unknown", ("no engine answers",))
    return Outlook(
        variant, "stale", ("the engine no longer has it" if last else "it has not been built here",)
    )
