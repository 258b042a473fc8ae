"""Which images and platforms a call of `lock` covers, and whether the lock is stale for them."""

from collections.abc import Iterator, Sequence
from copy import copy

from msgspec import Struct

from imagesmith.errors import BadInput
from imagesmith.lock.model import LockOutcome, Status
from imagesmith.lockfile import FORMAT, Lock, LockEntry
from imagesmith.project.image import Image, Variant, with_ancestors
from imagesmith.project.project import Project


class Selection(Struct, frozen=True):
    lock: Lock
    """Empty where the project has none yet."""
    variants: list[Variant]
    """Parents first. With the named images come their ancestors, and their descendants that are locked."""
    named: set[str]
    obsolete: list[tuple[str, str]]
    """Names and platforms that only the lock still has."""


def select(project: Project, names: Sequence[str], platforms: Sequence[str]) -> Selection:
    lock = project.lock or Lock(FORMAT, {})
    project = project.under(lock)
    every = with_ancestors(_images(project, lock, platforms))
    named = {found[0].name for found in project.specs.select(names)}
    wanted = [
        variant
        for variant in every
        if (not platforms or variant.platform in platforms)
        and any(each.name in named for each in variant.lineage())
        and (variant.name in named or lock.entry(variant.name, variant.platform))
    ]
    if platforms and not wanted:
        raise BadInput(f"no such image is for {' or '.join(platforms)}", "add it to the spec's `platforms`")
    current = {(variant.name, variant.platform) for variant in every}
    obsolete = [
        (name, platform)
        for name, entries in lock.images.items()
        for platform in entries
        if (name, platform) not in current
        and (not names or name in named)
        and (not platforms or platform in platforms)
    ]
    # An image may have been loaded more than once.
    lineages = {(each.name, each.platform): each for variant in wanted for each in variant.lineage()}
    return Selection(lock, list(lineages.values()), named, obsolete)


def check(selection: Selection) -> list[LockOutcome]:
    outcomes = []
    for variant in selection.variants:
        reasons = tuple(_reasons(variant, selection.lock.entry(variant.name, variant.platform)))
        status: Status = "stale" if reasons else "up-to-date"
        outcomes.append(LockOutcome(variant.name, variant.platform, status, reasons=reasons))
    gone = ("no spec describes it any more",)
    return outcomes + [LockOutcome(*each, "stale", reasons=gone) for each in selection.obsolete]


def _images(project: Project, lock: Lock, asked: Sequence[str]) -> Iterator[Image]:
    """Yields every image, also for the platforms that other machines locked if its spec lists none."""
    images = project.images()
    yield from images
    for image, (unresolved, problems) in zip(images, project.specs.select(()), strict=True):
        others = {*lock.images.get(image.name, ()), *asked} - {image.native.platform}
        if not unresolved.platforms(copy(problems)) and (possible := _possible(project, image, others)):
            yield project.image(image.name, platforms=possible)


def _possible(project: Project, image: Image, platforms: set[str]) -> list[str]:
    """Returns those of the platforms that every ancestor is built for."""
    for ancestor in image.native.lineage():
        platforms = platforms.intersection(ancestor.plan.spec.platforms or platforms)
    return sorted(platforms)


def _reasons(variant: Variant, stored: LockEntry | None) -> Iterator[str]:
    assert variant.coverage
    if stored is None:
        yield "it is not in the lock"
        return
    used, gaps = variant.coverage.entry, variant.coverage.gaps
    for name, at in gaps.items():
        why = "it, or what comes before it, changed" if name in stored.installs else "it is not in the lock"
        yield f"{name} ({at}): {why}"
    if not gaps and used != stored:
        ours, theirs = ({**entry.digests, **entry.installs} for entry in (used, stored))
        unused = [name for name, value in theirs.items() if ours.get(name) != value]
        yield (
            f"the lock has more than the spec uses: {', '.join(unused)}" if unused else "steps were repeated"
        )
