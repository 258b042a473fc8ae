"""A secret's value on the host, on its way to docker."""

from pathlib import Path

from msgspec import Struct


class SecretValue(Struct, frozen=True):
    id: str
    value: bytes
    file: Path | None = None
    """Where it was read from, if not from a variable."""

    def __repr__(self) -> str:
        return f"SecretValue({self.id!r})"
