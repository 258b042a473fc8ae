"""Whether a build would rebuild each image, and why."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from imagesmith.build.local_images import find_local_builds
from imagesmith.build.staleness import why_outdated
from imagesmith.errors import Unavailable
from imagesmith.project.fingerprint import FingerprintInputs
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.project.state import State


class RebuildStatus(Struct, frozen=True):
    variant: Variant
    status: Literal["up-to-date", "stale", "unknown"]
    reasons: tuple[str, ...] = ()


def rebuild_statuses(variants: Sequence[Variant], project: Project) -> list[RebuildStatus]:
    """Returns the status of each variant.

    Without an engine, it still names what changed since the last build.
    """
    refs = {ancestor.ref for variant in variants for ancestor in variant.lineage()}
    try:
        builds = {ref: image.build for ref, image in find_local_builds(refs, (), project.state).items()}
    except Unavailable:
        return [_without_image(variant, project.state, has_engine=False) for variant in variants]
    statuses = []
    for variant in variants:
        if variant.ref not in builds:
            statuses.append(_without_image(variant, project.state, has_engine=True))
        elif reason := why_outdated(project, variant, builds[variant.ref], builds):
            statuses.append(RebuildStatus(variant, "stale", (reason,)))
        else:
            statuses.append(RebuildStatus(variant, "up-to-date"))
    return statuses


def _without_image(variant: Variant, state: State, *, has_engine: bool) -> RebuildStatus:
    last = state.read(f"built/{variant.key}.json", FingerprintInputs)
    if last and (changes := variant.fingerprint_inputs.changes_since(last)):
        return RebuildStatus(variant, "stale", tuple(changes))
    if not has_engine:
        return RebuildStatus(variant, "unknown", ("no engine answers",))
    return RebuildStatus(
        variant, "stale", ("the engine no longer has it" if last else "it has not been built here",)
    )
