"""A parent can be staged again under the same fingerprint. Its children are then behind it."""

from imagesmith.build.labels import BuildInfo, builds_in
from imagesmith.build.local_images import inspected
from imagesmith.build.staleness import rebuilt_ancestors, withdrawn_ancestors
from imagesmith.ledger import LedgerEntry
from imagesmith.project.image import Image, Variant
from imagesmith.release.branch import Tip
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import Staged


def newer_ancestor(
    context: ReleaseContext, tip: Tip, image: Image, release: Staged | LedgerEntry
) -> Staged | None:
    """Returns an ancestor's record, if that was staged with other layers than this release is built on."""
    for variant in image.variants:
        for ancestor in variant.lineage()[:-1]:
            staged = _staged(context, tip, ancestor)
            if staged is None:
                continue
            theirs = _build(context, ancestor, staged.by_digest)
            ours = theirs and _build(context, variant, release.by_digest)
            if theirs and ours and rebuilt_ancestors(variant, ours, {ancestor.ref: theirs}):
                return staged
    return None


def withdrawn_ancestor(context: ReleaseContext, image: Image, staged: Staged) -> str | None:
    """Returns the name of an ancestor whose withdrawn build the staged image is made from."""
    project = context.project
    for variant in image.variants:
        if any(project.releases(ancestor).withdrawals for ancestor in variant.lineage()[:-1]):
            build = _build(context, variant, staged.by_digest)
            for ancestor in withdrawn_ancestors(project, variant, build) if build else ():
                return ancestor.name
    return None


def pull_staged(context: ReleaseContext, tip: Tip, ancestor: Variant) -> None:
    """Pulls the staged build, unless the engine has a later one. The fingerprint's tag may be older."""
    staged = _staged(context, tip, ancestor)
    remote = staged and context.registries.find(ancestor.name, staged.by_digest)
    build = remote and builds_in(remote).get(ancestor.fingerprint)
    if not (staged and remote and build):
        return
    if all(local.build.built < build.built for local in inspected([ancestor.ref])):
        context.registries.pull_as(ancestor, staged.reference.repository, remote)


def _staged(context: ReleaseContext, tip: Tip, variant: Variant) -> Staged | None:
    record = tip.record(variant.name)
    withdrawn = record.withdrawn(context.checkout.ledger(variant.name))
    return record.staged if record.staged and record.staged.digest not in withdrawn else None


def _build(context: ReleaseContext, variant: Variant, ref: str) -> BuildInfo | None:
    remote = context.registries.find(variant.name, ref)
    return builds_in(remote).get(variant.fingerprint) if remote else None
