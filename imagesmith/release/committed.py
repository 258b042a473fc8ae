"""A release is made of a commit: what is staged, and what its gates see."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from imagesmith.errors import BadInput, WorkFailed
from imagesmith.project.image import Image, with_ancestors
from imagesmith.project.project import Project
from imagesmith.release.context import ReleaseContext
from imagesmith.release.pins.file import PinFile
from imagesmith.release.requirements import requirements
from imagesmith.run.request import defaults_of
from imagesmith.text import shorten

_HINT = "commit or undo that; keep what is not for the image out of it, with .dockerignore"


def require_committed(context: ReleaseContext, images: Sequence[Image]) -> None:
    """Raises unless HEAD describes exactly these images and their gates."""
    differences = uncommitted_differences(context, images)
    if differences:
        lines = (f"{name}: {reason}" for name, reasons in differences.items() for reason in reasons)
        raise WorkFailed("\n".join(lines), _HINT)


def require_committed_pins(context: ReleaseContext, names: Iterable[str]) -> None:
    """Raises for a pin that HEAD lacks, since CI on the staging branch would not test the staged image."""
    checkout = context.checkout
    committed = context.git.committed([file.path for file in checkout.pin_files])
    for name in names:
        for pin in checkout.pins(name):
            path = pin.at.path
            if not PinFile(path, committed.get(path, b"")).pins_of(
                checkout.keys(name), key_of=checkout.key_of
            ):
                raise WorkFailed(
                    f"{pin.at}: this pin of {name} is not committed, so the staging branch would lack it",
                    f"commit {path}",
                )


def uncommitted_differences(context: ReleaseContext, images: Sequence[Image]) -> dict[str, list[str]]:
    """Returns how the work tree's images differ from HEAD's, by name. Those that do not are left out."""
    is_pristine = context.git.is_pristine(apart_from=context.project.state.top)
    if not images or (is_pristine and not any(map(_has_what_git_cannot_keep, images))):
        return {}
    found = {}
    with _checkout_of_head(context) as top:
        for image in images:
            differences = _differences(image, top / context.git.prefix)
            if differences:
                found[image.name] = [f"not committed: {shorten('; '.join(differences), 300)}"]
    return found


@contextmanager
def checkout_for_gates(context: ReleaseContext) -> Iterator[Path | None]:
    """Yields a clean work tree of HEAD, or None if the user's own is one."""
    if context.git.is_pristine(apart_from=context.project.state.top):
        yield None
        return
    with _checkout_of_head(context) as top:
        yield top


@contextmanager
def _checkout_of_head(context: ReleaseContext) -> Iterator[Path]:
    top = context.project.state.folder("checkouts") / os.urandom(4).hex()
    with context.git.checked_out(context.git.head, top):
        yield top


def _has_what_git_cannot_keep(image: Image) -> bool:
    """That is an empty folder, or a mode such as 600."""
    for variant in with_ancestors([image]):
        files = variant.fingerprint_inputs.files
        parents = {os.path.dirname(path) for path in files}  # noqa: PTH120 (Path is slow)
        for path, (_, content) in files.items():
            if content.mode or (content.kind == "folder" and path not in parents and "/" in path):
                return True
    return False


def _differences(image: Image, committed_root: Path) -> list[str]:
    try:
        committed = Project(committed_root, installer=image.native.plan.installer).image(
            image.name, platforms=image.platforms
        )
    except BadInput as error:
        return [f"in HEAD, {error}"]
    theirs = {(variant.name, variant.platform): variant for variant in with_ancestors([committed])}
    for variant in with_ancestors([image]):
        other = theirs.get((variant.name, variant.platform))
        if other is None or other.fingerprint != variant.fingerprint:
            changes = variant.fingerprint_inputs.changes_since(other.fingerprint_inputs) if other else []
            return changes or [f"{variant.name} changed"]
    # These are no part of a fingerprint.
    here = Path()
    if requirements(image) != requirements(committed):
        return [f"the gates of {image.native.recipe.path} changed"]
    if defaults_of(image.spec.run, here) != defaults_of(committed.spec.run, here):
        return [f"`run` of {image.native.recipe.path} changed"]
    return []
