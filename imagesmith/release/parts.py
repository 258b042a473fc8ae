"""Joins the platforms that several runners have staged."""

from imagesmith.build.labels import builds_in
from imagesmith.engine.registry import RemoteImage
from imagesmith.project.image import Image
from imagesmith.release.bases import moved_bases
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import Record, StagedPart


def parts_in(remote: RemoteImage, repository: str, image: Image) -> dict[str, StagedPart]:
    """Returns those of the image's platforms that a registry's image has."""
    builds, parts = builds_in(remote), {}
    for variant in image.variants:
        if variant.fingerprint in builds:
            parts[variant.platform] = StagedPart(
                fingerprint=image.fingerprint,
                platform=variant.platform,
                repository=repository,
                digest=remote.members.get(variant.platform, remote.digest),
            )
    return parts


def join(context: ReleaseContext, image: Image, record: Record, *, keep_others: bool) -> str | None:
    """Pushes an index of the record's parts, and returns its digest, or None while a platform is lacking.

    With `keep_others`, a platform whose base has not moved is taken from the last release. Its own runner
    finds nothing new there, and so records nothing.
    """
    parts = record.parts_of(image.fingerprint)
    if keep_others:
        parts = _still_current(context, image, record) | parts
    if not parts.keys() >= set(image.platforms):
        return None
    ref = f"{context.checkout.repository('staging', image.name)}:{image.fingerprint}"
    return context.registries.create_index(
        image.name, ref, [parts[each].by_digest for each in image.platforms]
    )


def _still_current(context: ReleaseContext, image: Image, record: Record) -> dict[str, StagedPart]:
    ledger = context.checkout.ledger(image.name)
    release = record.waiting(ledger) or ledger.current
    if not release or release.fingerprint != image.fingerprint or release.digest in record.withdrawn(ledger):
        return {}
    remote = context.registries.find(image.name, release.by_digest)
    parts = parts_in(remote, release.reference.repository, image) if remote else {}
    for variant in image.variants:
        if moved_bases(context, [variant], release):
            parts.pop(variant.platform, None)
    return parts
