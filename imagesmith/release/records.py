"""An image's record on the staging branch: what is waiting, and what was decided about it."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from imagesmith.ledger import (
    BaseRecord,
    Commit,
    Digest,
    Evidence,
    Ledger,
    LedgerEntry,
    Moment,
    Stored,
    StoredDocument,
    Subject,
    Tagged,
)

RECORDS = ".imagesmith-staging"
"""At the top of the staging branch's tree. A project in a subfolder has the same subfolder here."""
# Another commit's runners may still be at work, but most parts that are left over were abandoned.
_MOST_OTHER_PARTS = 12


class Staged(Tagged, frozen=True, kw_only=True):
    fingerprint: str
    platforms: tuple[str, ...]
    commit: Commit
    uncommitted: tuple[str, ...] = ()
    """Its sources that differed from that commit. Only records from before that was refused have any."""
    tools: dict[str, str] = {}
    bases: tuple[BaseRecord, ...] = ()
    by: str
    at: Moment
    evidence: tuple[Evidence, ...] = ()
    """All that was ever run on this digest, the oldest first."""

    def latest(self, subject: Subject) -> Evidence | None:
        return next((each for each in reversed(self.evidence) if each.subject == subject), None)


class StagedPart(Stored, frozen=True, kw_only=True):
    """One platform of an image, which is in a registry and waits for the others."""

    fingerprint: str
    """The whole image's."""
    platform: str
    repository: str
    digest: Digest

    @property
    def by_digest(self) -> str:
        return f"{self.repository}@{self.digest}"


class Record(StoredDocument, frozen=True, kw_only=True):
    staged: Staged | None = None
    parts: tuple[StagedPart, ...] = ()
    """The oldest first. Runners of several commits may be at work, so they are of any fingerprint."""
    promoted: LedgerEntry | None = None
    """Kept here so that every clone writes the same entry into its ledger."""
    rollbacks: tuple[LedgerEntry, ...] = ()
    """Kept here so that a clone which lacks them in its ledger cannot undo them."""
    released: tuple[Digest, ...] = ()
    """Each digest that was promoted, so that `prune` keeps it even where the ledger lacks it."""

    def parts_of(self, fingerprint: str) -> dict[str, StagedPart]:
        return {part.platform: part for part in self.parts if part.fingerprint == fingerprint}

    def lacking(self, fingerprint: str, platforms: Iterable[str]) -> tuple[str, ...]:
        """Returns the platforms that are still to come, or none unless the image is staged in part."""
        parts = self.parts_of(fingerprint)
        return tuple(platform for platform in platforms if parts and platform not in parts)

    def with_parts(self, new: Collection[StagedPart]) -> "Record":
        """Returns the record with these parts in place of any earlier ones of their platforms."""
        replaced = {(part.fingerprint, part.platform) for part in new}
        kept = [
            part for part in self.parts if part in new or (part.fingerprint, part.platform) not in replaced
        ]
        return replace(self, parts=tuple(dict.fromkeys([*kept, *new])))

    def with_staged(self, staged: Staged) -> "Record":
        """Returns the record with the whole image, and without its parts."""
        others = [part for part in self.parts if part.fingerprint != staged.fingerprint]
        parts = tuple(others[-_MOST_OTHER_PARTS:])
        return replace(self, staged=staged, parts=parts, promoted=None)

    def withdrawn(self, ledger: Ledger) -> set[str]:
        return ledger.withdrawn | {entry.withdrawn for entry in self.rollbacks if entry.withdrawn}

    def waiting(self, ledger: Ledger) -> Staged | None:
        """What is staged, unless production has had it."""
        staged = self.staged
        return (
            None if not staged or ledger.knows(staged) or staged.digest in self.withdrawn(ledger) else staged
        )


def withdrawn_build(fingerprint: str, record: Record, ledger: Ledger) -> str | None:
    """Returns the digest of the fingerprint's last build, if a rollback withdrew it."""
    releases: list[Staged | LedgerEntry | None] = [record.staged, *reversed(ledger.entries)]
    for release in releases:
        if release and release.fingerprint == fingerprint:
            return release.digest if release.digest in record.withdrawn(ledger) else None
    return None
