"""Which images `stage` takes, and which of their platforms."""

from collections.abc import Sequence

from imagesmith.build.options import Options
from imagesmith.errors import BadInput, WorkFailed
from imagesmith.project.image import Image
from imagesmith.release.ancestors import newer_ancestor
from imagesmith.release.branch import Tip
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import withdrawn_build

_USUAL_PLATFORM = "linux/amd64"


def named_images(context: ReleaseContext, images: Sequence[Image], platforms: Sequence[str]) -> list[Image]:
    """Returns the images, each with all of its platforms. One whose spec lists none gets the given one."""
    chosen = []
    for image in images:
        if image.spec.platforms:
            for platform in set(platforms) - set(image.platforms):
                raise BadInput(
                    f"{image.name} is not for {platform}", f"it is for {', '.join(image.platforms)}"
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
    for image in _on_platforms(context, tip, images, platforms):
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


def _on_platforms(
    context: ReleaseContext, tip: Tip, images: Sequence[Image], platforms: Sequence[str]
) -> list[Image]:
    """Returns the images for any of the platforms. Of several runners, one takes a spec that lists none."""
    if not platforms:
        return list(images)
    found = []
    for image in images:
        last = tip.record(image.name).staged or context.checkout.ledger(image.name).current
        listed = image.platforms
        if not image.spec.platforms:
            listed = (last.platforms if last else ())[:1] or (_USUAL_PLATFORM,)
        if set(listed) & set(platforms):
            found.append(context.as_built_for(image, listed))
    return found
