"""The result of `lock` for each image on each platform."""

from typing import Literal

from msgspec import Struct

from imagesmith.build.model import Result
from imagesmith.errors import ImagesmithError
from imagesmith.lockfile import LockChange

Status = Literal["up-to-date", "added", "changed", "removed", "stale", "failed", "skipped"]


class LockOutcome(Struct, frozen=True):
    name: str
    platform: str
    status: Status
    changes: tuple[LockChange, ...] = ()
    reasons: tuple[str, ...] = ()
    """Why it is stale, was skipped, or could not be tried."""
    warnings: tuple[str, ...] = ()
    """What could not be locked."""
    failed: Result | None = None
    error: ImagesmithError | None = None
    """What kept it from being tried, such as a missing secret or emulator."""
