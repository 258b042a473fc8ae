"""The images that CI has to build, in groups that can each be built side by side."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from imagesmith.build.labels import BuildInfo, builds_in
from imagesmith.build.model import Failed
from imagesmith.build.rebuild_status import rebuild_statuses
from imagesmith.build.retried_calls import RetriedCalls
from imagesmith.build.staleness import why_outdated
from imagesmith.engine import registry
from imagesmith.errors import Unavailable
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings

_QUESTIONS_AT_ONCE = 8


def stale_in_waves(project: Project, images: Sequence[Image], settings: BuildSettings) -> list[list[Image]]:
    """Returns the stale images in groups. Each is in the group after that of its last stale ancestor."""
    waves: dict[str, int] = {}
    stale = {image.name: image for image in _stale(project, images, settings)}
    for image in sorted(stale.values(), key=lambda image: len(image.native.lineage())):
        above = (waves.get(ancestor.name, -1) for each in image.variants for ancestor in each.lineage())
        waves[image.name] = max(above) + 1
    numbers = range(max(waves.values(), default=-1) + 1)
    return [[image for name, image in stale.items() if waves[name] == number] for number in numbers]


def _stale(project: Project, images: Sequence[Image], settings: BuildSettings) -> list[Image]:
    """Returns the images that CI must build.

    A runner keeps nothing, so a staging registry decides if there is one.
    """
    if not project.settings.registry.staging:
        statuses = rebuild_statuses([variant for image in images for variant in image.variants], project)
        names = {status.variant.name for status in statuses if status.status != "up-to-date"}
        return [image for image in images if image.name in names]

    def look_up(image: Image) -> dict[str, BuildInfo]:
        ref = f"{project.settings.registry.repository('staging', image.name)}:{image.fingerprint}"
        retried = RetriedCalls(project, image.native, settings, lambda _: None)
        try:
            remote = retried(f"look for {ref}", lambda: registry.inspect(ref, may_be_new=True))
        except Failed as failed:
            raise Unavailable(f"cannot look for {ref}: {failed.failure.cause}", failed.failure.hint) from None
        found = builds_in(remote) if remote else {}
        return {each.ref: found[each.fingerprint] for each in image.variants if each.fingerprint in found}

    pushed: dict[str, BuildInfo] = {}
    with ThreadPoolExecutor(_QUESTIONS_AT_ONCE) as pool:
        for builds in pool.map(look_up, images):
            pushed |= builds

    def is_stale(variant: Variant) -> bool:
        return variant.ref not in pushed or bool(why_outdated(project, variant, pushed[variant.ref], pushed))

    return [image for image in images if any(map(is_stale, image.variants))]
