"""The bases that a release was built on, and whether their tags have moved since."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from imagesmith.build.labels import BuildInfo, builds_in
from imagesmith.build.model import Warned
from imagesmith.engine import registry
from imagesmith.engine.registry_client import RegistryFailed, RepositoryDenied
from imagesmith.ledger import BaseRecord, LedgerEntry
from imagesmith.project.image import Variant
from imagesmith.release.content import has_same_content
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import Staged


class MovedBase(Struct, frozen=True):
    ref: str
    old: str
    new: str
    locked: bool
    """Whether the lock holds the old digest, so that `stage --pull` would not follow the tag."""


def bases_to_record(context: ReleaseContext, variant: Variant, build: BuildInfo) -> Iterator[BaseRecord]:
    """Yields the bases that a registry serves. Of any other, `status` could not ask whether it has moved."""
    for ref, digests in build.bases.items():
        try:
            if registry.digest(ref):
                yield BaseRecord(platform=variant.platform, ref=ref, digests=tuple(digests))
        except RepositoryDenied:
            pass  # Docker Hub answers so for the name of an image that was only built here.
        except RegistryFailed as error:
            context.listen(Warned(variant.key, f"`status` will not notice when {ref} moves: {error}"))


def moved_bases(
    context: ReleaseContext, variants: Sequence[Variant], release: Staged | LedgerEntry
) -> list[MovedBase]:
    """Returns the bases whose tags have other digests now, unless a build on those gave the same content."""
    moved = []
    for variant in variants:
        found = list(_moved(context, variant, release))
        if found and not _is_same_on_new_bases(context, variant, release, found):
            moved += found
    return list(dict.fromkeys(moved))


def moved_since(context: ReleaseContext, name: str, base: MovedBase, released: datetime) -> datetime:
    """Returns when the base's new image was made, or the time of the release if that is later."""
    remote = context.registries.find(name, f"{base.ref}@{base.new}")
    configs = remote.configs if remote else ()
    return max([released, *(config.created for config in configs if config.created)])


def _moved(context: ReleaseContext, variant: Variant, release: Staged | LedgerEntry) -> Iterator[MovedBase]:
    locks = filter(None, (each.fingerprint_inputs.locked for each in variant.lineage()))
    locked = {ref for lock in locks for ref in lock.digests}
    for base in release.bases:
        if base.platform == variant.platform:
            current = context.registries.base_digest(variant.name, base.ref)
            if current and current not in base.digests:
                yield MovedBase(base.ref, base.digests[0], current, base.ref in locked)


def _is_same_on_new_bases(
    context: ReleaseContext, variant: Variant, release: Staged | LedgerEntry, moved: list[MovedBase]
) -> bool:
    """`stage --pull` records nothing of such a build, but leaves it under its fingerprint."""
    name, registries = variant.name, context.registries
    latest = registries.find(
        name, f"{context.checkout.repository('staging', name)}:{variant.fingerprint}", may_be_new=True
    )
    build = builds_in(latest).get(variant.fingerprint) if latest else None
    if not latest or not build or any(base.new not in build.bases.get(base.ref, ()) for base in moved):
        return False
    released = registries.find(name, release.by_digest)
    return released is not None and has_same_content(latest, released)
