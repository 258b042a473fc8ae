"""What an image's ledger says about the builds of one fingerprint."""

from datetime import datetime

from msgspec import Struct

from imagesmith.ledger import Ledger, LedgerEntry


class Withdrawal(Struct, frozen=True):
    """A rollback withdrew a build. The engine's copy may have no digest, so it is known by its build time."""

    after: datetime | None
    """When an earlier build of the same fingerprint was promoted, if one was."""
    until: datetime

    def covers(self, built: datetime) -> bool:
        return built <= self.until and (self.after is None or built > self.after)


class Releases(Struct, frozen=True):
    latest: LedgerEntry | None = None
    """The last build that reached production and was not withdrawn."""
    withdrawals: tuple[Withdrawal, ...] = ()

    @classmethod
    def of(cls, ledger: Ledger, fingerprint: str) -> "Releases":
        rollback_times = {entry.withdrawn: entry.at for entry in ledger.entries if entry.withdrawn}
        latest = None
        withdrawals = []
        for entry in ledger.entries:
            if entry.action != "promote" or entry.fingerprint != fingerprint:
                continue
            rolled_back_at = rollback_times.get(entry.digest)
            if rolled_back_at:
                withdrawals.append(Withdrawal(latest.at if latest else None, rolled_back_at))
            else:
                latest = entry
        return cls(latest, tuple(withdrawals))

    @property
    def is_mended(self) -> bool:
        """Whether a build has been promoted since the last rollback."""
        promoted = self.latest and self.latest.at
        return bool(promoted and all(promoted >= withdrawal.until for withdrawal in self.withdrawals))

    def is_withdrawn(self, built: datetime) -> bool:
        return any(withdrawal.covers(built) for withdrawal in self.withdrawals)
