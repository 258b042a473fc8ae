"""Which images `stage` takes, and which of their platforms."""

from collections.abc import Sequence
from copy import copy

from imagesmith.build.options import Options
from imagesmith.errors import BadInput, InvalidSpec, WorkFailed
from imagesmith.ledger import read_ledger
from imagesmith.project.image import Image
from imagesmith.project.project import Project
from imagesmith.release.ancestors import newer_ancestor
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import withdrawn_build

USUAL_PLATFORM = "linux/amd64"


def released_images(project: Project, first_platform: str = USUAL_PLATFORM) -> list[Image]:
    """Returns every image, for the same platforms on any machine.

    A spec that lists none stays on the platform of its last release, and before that is for `first_platform`.
    """
    if problems := project.specs.unusable():
        raise InvalidSpec(problems)
    names_by_platforms: dict[Sequence[str], list[str]] = {}
    for unresolved, found_problems in project.specs.select(()):
        platforms: Sequence[str] = ()
        if not unresolved.platforms(copy(found_problems)):
            current = read_ledger(project.root, unresolved.name).current
            platforms = current.platforms[:1] if current and current.platforms else (first_platform,)
        names_by_platforms.setdefault(platforms, []).append(unresolved.name)
    images = []
    for platforms, names in names_by_platforms.items():
        images += project.images(names, platforms=platforms)
    return sorted(images, key=lambda image: image.name)


def named_images(context: ReleaseContext, images: Sequence[Image], platforms: Sequence[str]) -> list[Image]:
    """Returns the images, each with all of its platforms. One whose spec lists none gets the given one."""
    chosen = []
    for image in images:
        if image.spec.platforms:
            if others := [platform for platform in platforms if platform not in image.platforms]:
                raise BadInput(
                    f"{image.name} is not for {others[0]}", f"it is for {', '.join(image.platforms)}"
                )
        elif len(platforms) > 1:
            raise BadInput(f"{image.name} is for one platform", "list several under `platforms` in its spec")
        chosen.append(context.as_built_for(image, platforms))
    return chosen


def due_images(
    context: ReleaseContext,
    images: Sequence[Image],
    options: Options,
    platforms: Sequence[str],
    *,
    retag: bool,
) -> tuple[list[Image], list[str]]:
    """Returns the images that differ from production, and a warning for each that was withdrawn."""
    tip, due, warnings = context.branch.fetch(), [], []
    for image in images:
        if platforms and set(platforms).isdisjoint(image.platforms):
            continue
        ledger = context.checkout.ledger(image.name)
        released = (
            ledger.current if ledger.current and ledger.current.fingerprint == image.fingerprint else None
        )
        withdrawn = withdrawn_build(image.fingerprint, tip.record(image.name), ledger)
        # Where production has this spec, it was not the spec that was at fault, and a new base may help.
        if withdrawn and not options.no_cache and not (options.pull and released):
            warnings.append(f"{withdrawn_error(image.name, withdrawn)}, so it is left out")
        elif options.is_forced or retag or not released or newer_ancestor(context, tip, image, released):
            due.append(image)
    return due, warnings


def withdrawn_error(name: str, digest: str) -> WorkFailed:
    return WorkFailed(
        f"this spec of {name} gave {digest}, which a rollback withdrew",
        "mend the spec, or build it afresh with --no-cache",
    )
