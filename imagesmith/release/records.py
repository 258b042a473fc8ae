"""An image's record on the staging branch: what is waiting, and what was decided about it."""

from imagesmith.ledger import Commit, Evidence, Ledger, LedgerEntry, Moment, StoredDocument, Subject, Tagged

RECORDS = ".imagesmith-staging"
"""At the top of the staging branch's tree. A project in a subfolder has the same subfolder here."""


class Staged(Tagged, frozen=True, kw_only=True):
    fingerprint: str
    platforms: tuple[str, ...]
    commit: Commit
    uncommitted: tuple[str, ...] = ()
    """Its sources that differed from that commit. Only records from before that was refused have any."""
    tools: dict[str, str] = {}
    by: str
    at: Moment
    evidence: tuple[Evidence, ...] = ()
    """All that was ever run on this digest, the oldest first."""

    def latest(self, subject: Subject) -> Evidence | None:
        return next((each for each in reversed(self.evidence) if each.subject == subject), None)


class Record(StoredDocument, frozen=True, kw_only=True):
    staged: Staged | None = None
    promoted: LedgerEntry | None = None
    """Kept here so that every clone writes the same entry into its ledger."""
    rollbacks: tuple[LedgerEntry, ...] = ()
    """Kept here so that a clone which lacks them in its ledger cannot undo them."""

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
