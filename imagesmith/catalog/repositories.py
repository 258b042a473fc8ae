"""Download addresses that no longer answer."""

from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Table, load


class ClosedRepository(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    addresses: tuple[str, ...]
    """A command or URL that contains any of these uses the repository."""
    since: int
    """The year in which it closed."""
    instead: str
    """What to use in its place."""


class _Repositories(Table, frozen=True):
    closed: tuple[ClosedRepository, ...]


@cache
def closed_repositories() -> tuple[ClosedRepository, ...]:
    return load("repositories", _Repositories).closed
