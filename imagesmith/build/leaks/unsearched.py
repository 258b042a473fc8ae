"""Remembers which steps ran with a secret and have not been searched for it since.

A build that fails or is stopped leaves such layers in BuildKit's cache. The next one may have another token,
as every CI job does, and could not find the earlier one. The record is kept beside the user's other caches,
since BuildKit's cache outlives a checkout.
"""

import hashlib
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from imagesmith.engine.secrets import SecretValue
from imagesmith.project.state import State, user_cache


class UnsearchedSteps:
    def __init__(self, steps: Iterable[str], secrets: Sequence[SecretValue], state: State) -> None:
        self._steps, self._secrets = list(steps), secrets
        self._folder = user_cache() / "unsearched"
        with suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not os.access(self._folder, os.W_OK):
            self._folder = state.folder("unsearched")

    def record(self) -> set[str]:
        """Notes that the steps may now run. Returns those that ran with other secrets before."""
        with_others = set()
        for step in self._steps:
            own = self._marker(step)
            if any(marker != own for marker in self._markers(step)):
                with_others.add(step)
            if self._secrets:
                own.touch()
        return with_others

    def clear(self) -> None:
        for step in self._steps:
            for marker in self._markers(step):
                marker.unlink(missing_ok=True)

    def _markers(self, step: str) -> list[Path]:
        return list(self._folder.glob(f"{step}.*"))

    def _marker(self, step: str) -> Path:
        """The name has a slow, salted hash of the secrets, and never a value."""
        values = b"\0".join(secret.value for secret in self._secrets)
        hashed = hashlib.pbkdf2_hmac("sha256", values, step.encode(), iterations=20_000, dklen=4)
        return self._folder / f"{step}.{hashed.hex()}"
