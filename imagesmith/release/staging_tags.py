"""The tags that `stage` gives to images in the staging repository."""

from datetime import datetime

from imagesmith.build.labels import builds_in
from imagesmith.errors import BadInput, WorkFailed
from imagesmith.project.image import Image
from imagesmith.project.settings import parse_tag
from imagesmith.reference import Reference
from imagesmith.release.checkout import PLACES
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import Record
from imagesmith.release.tags import new_tag
from imagesmith.spec.scope import Scope


def expand_tag(given: str, name: str) -> str:
    return parse_tag(Scope(name=name).expand(given))


def staging_ref(context: ReleaseContext, image: Image, given_tag: str, moment: datetime) -> str:
    """Returns the reference to stage the image under. Raises if its pins would be taken for another's."""
    name, checkout = image.name, context.checkout
    promotion = context.project.settings.promotion
    if given_tag:
        tag = expand_tag(given_tag, name)
    else:
        tag = new_tag(promotion, name, moment, context.git.head, image.fingerprint)
    for which in PLACES:
        reference = Reference.parse(f"{checkout.repository(which, name)}:{tag}")
        if checkout.key_of(reference) not in checkout.keys(name):
            raise BadInput(
                f"all images share {reference.repository}, and the tag {tag} does not tell that it is {name}",
                "start or end it with the image's name, as in '${{ name }}-v2'",
            )
    if tag == image.fingerprint and _is_production_too(context, name):
        raise BadInput(
            f"{name} cannot be released under its fingerprint, since each build in staging moves that tag",
            "add the date to `promotion.tag`, or give staging a repository of its own",
        )
    return f"{checkout.repository('staging', name)}:{tag}"


def give_tag(context: ReleaseContext, image: Image, record: Record, ref: str, digest: str) -> None:
    """Puts the tag on the digest. In production's own repository, it is not taken from a release."""
    name, reference = image.name, Reference.parse(ref)
    there = context.registries.digest(name, ref)
    if there == digest:
        return
    if (
        there
        and _is_production_too(context, name)
        and not _is_unreleased(context, image, record, reference, there)
    ):
        raise WorkFailed(
            f"{ref} is {there} already, and a production tag never moves", "stage it under another --tag"
        )
    context.registries.add_tag(name, f"{reference.repository}@{digest}", reference.tag)


def _is_production_too(context: ReleaseContext, name: str) -> bool:
    return len({context.checkout.repository(which, name).canonical for which in PLACES}) == 1


def _is_unreleased(
    context: ReleaseContext, image: Image, record: Record, reference: Reference, digest: str
) -> bool:
    """Returns whether the tag is a waiting image's, or was left by a run that stopped before its commit."""
    pinned = [pin.reference.tag for pin in context.checkout.pins(image.name)]
    if (
        digest in record.released
        or reference.tag in pinned
        or context.checkout.ledger(image.name).entry_for(reference)
    ):
        return False
    if record.staged and record.staged.digest == digest:
        return True
    remote = context.registries.find(image.name, str(reference))
    return remote is not None and builds_in(remote).keys() == {each.fingerprint for each in image.variants}
