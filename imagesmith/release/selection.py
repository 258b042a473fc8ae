"""Which images `stage` takes, and which of their platforms."""

from collections.abc import Sequence
from copy import copy

from imagesmith.build.options import Options
from imagesmith.errors import BadInput, InvalidSpec, WorkFailed
from imagesmith.ledger import LedgerEntry, read_ledger
from imagesmith.project.image import Image, with_ancestors
from imagesmith.project.project import Project
from imagesmith.release.ancestors import newer_ancestor
from imagesmith.release.bases import moved_bases
from imagesmith.release.branch import Tip
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import withdrawn_build

USUAL_PLATFORM = "linux/amd64"


def released_images(
    project: Project, names: Sequence[str] = (), first_platform: str = USUAL_PLATFORM
) -> list[Image]:
    """Returns the named images or all, for the same platforms on any machine.

    A spec that lists none stays on the platform of its last release, and before that is for `first_platform`.
    """
    if not names and (problems := project.specs.unusable()):
        raise InvalidSpec(problems)
    names_by_platforms: dict[Sequence[str], list[str]] = {}
    selected = project.specs.select(names)
    for unresolved, found_problems in selected:
        platforms: Sequence[str] = ()
        if not unresolved.platforms(copy(found_problems)):
            current = read_ledger(project.root, unresolved.name).current
            platforms = current.platforms[:1] if current and current.platforms else (first_platform,)
        names_by_platforms.setdefault(platforms, []).append(unresolved.name)
    images = []
    for platforms, group in names_by_platforms.items():
        images += project.images(group, platforms=platforms)
    order = [unresolved.name for unresolved, _ in selected]
    return sorted(images, key=lambda image: order.index(image.name))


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
    left_out = {}
    for image in images:
        if not options.no_cache and (digest := _still_withdrawn(context, tip, image, pull=options.pull)):
            left_out[image.name] = digest
    for image in images:
        if platforms and set(platforms).isdisjoint(image.platforms):
            continue
        released = _release_of(context, image)
        ancestors = [each.name for each in with_ancestors([image]) if each.name in left_out]
        if image.name in left_out:
            warnings.append(f"{withdrawn_error(image.name, left_out[image.name])}, so it is left out")
        elif ancestors and options.pull:
            warnings.append(f"{image.name} is built on {ancestors[0]}, so it is left out too")
        elif options.is_forced or retag or not released or newer_ancestor(context, tip, image, released):
            due.append(image)
    return due, warnings


def _release_of(context: ReleaseContext, image: Image) -> LedgerEntry | None:
    """Returns what production has, if that is a build of this spec."""
    current = context.checkout.ledger(image.name).current
    return current if current and current.fingerprint == image.fingerprint else None


def _still_withdrawn(context: ReleaseContext, tip: Tip, image: Image, *, pull: bool) -> str | None:
    """Returns the digest of the spec's last build, if it was withdrawn and another would be no better."""
    record, ledger = tip.record(image.name), context.checkout.ledger(image.name)
    withdrawn = withdrawn_build(image.fingerprint, record, ledger)
    # Where production has an earlier build of this spec, the base was at fault, and a newer one may help.
    if withdrawn and pull and _release_of(context, image):
        for entry in ledger.entries:
            if entry.digest == withdrawn and moved_bases(context, image.variants, entry):
                return None
    return withdrawn


def withdrawn_error(name: str, digest: str) -> WorkFailed:
    return WorkFailed(
        f"this spec of {name} gave {digest}, which a rollback withdrew",
        "mend the spec, or build it afresh with --no-cache",
    )
