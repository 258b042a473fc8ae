"""The tags that `stage` gives to images in the staging repository."""

from datetime import datetime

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
    return f"{checkout.repository('staging', name)}:{tag}"


def give_tag(context: ReleaseContext, record: Record, ref: str, digest: str) -> None:
    """Puts the tag on the digest. In production's own repository, only a waiting image's tag may move."""
    name, reference = record.name, Reference.parse(ref)
    there = context.registries.digest(name, ref)
    if there == digest:
        return
    is_waiting = record.staged and record.staged.digest == there and there not in record.released
    if (
        there
        and not is_waiting
        and reference.canonical == context.checkout.repository("production", name).canonical
    ):
        raise WorkFailed(
            f"{ref} is {there} already, and a production tag never moves", "stage it under another --tag"
        )
    context.registries.add_tag(name, f"{reference.repository}@{digest}", reference.tag)
