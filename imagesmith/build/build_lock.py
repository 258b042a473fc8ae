"""Two builds of one image would share its logs and its context, so a file lock lets only one run."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from imagesmith import process
from imagesmith.build.model import Ended, Listener, Started
from imagesmith.project.state import State

_WAITING = "wait for another imagesmith that is building it"


@contextmanager
def build_lock(state: State, key: str, listen: Listener) -> Iterator[None]:
    lock = FileLock(state.folder("locks") / key, blocking=False)
    if not _acquired(lock):
        listen(Started(key, _WAITING))
        while not _acquired(lock):
            process.pause(0.2)
        listen(Ended(key, _WAITING, "done"))
    try:
        yield
    finally:
        lock.release()


def _acquired(lock: FileLock) -> bool:
    with suppress(Timeout):
        lock.acquire()
    return lock.is_locked
