"""File locks, by which builds take turns, whether in one process or in several."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from imagesmith import process
from imagesmith.build.model import Listener, announced
from imagesmith.project.fingerprint import digest
from imagesmith.project.state import State

# Loading a base that the engine has takes less, and waiting for that is not worth a line.
_SILENT_SECONDS = 3


def build_lock(state: State, key: str, listen: Listener) -> AbstractContextManager[None]:
    """Lets only one build of an image run, since two would share its logs and its context."""
    waiting = announced(listen, key, "wait for another imagesmith that is building it")
    return _locked(state.folder("locks") / key, waiting, 0)


def base_lock(base: str, key: str, listen: Listener) -> AbstractContextManager[None]:
    """Lets only one of this user's builds load a base. Bases share 16 files, so that these do not pile up."""
    file = Path(tempfile.gettempdir(), f"imagesmith-{os.getuid()}-base-{digest(base)[0]}.lock")
    return _locked(
        file, announced(listen, key, "wait for another build that is loading a base"), _SILENT_SECONDS
    )


@contextmanager
def _locked(file: Path, waiting: AbstractContextManager[None], silent_seconds: float) -> Iterator[None]:
    lock = FileLock(file)
    if not _acquired(lock, silent_seconds):
        with waiting:
            while not _acquired(lock, 0):
                process.pause(0.2)
    try:
        yield
    finally:
        lock.release()


def _acquired(lock: FileLock, seconds: float) -> bool:
    with suppress(Timeout):
        lock.acquire(timeout=seconds)
    return lock.is_locked
