"""Containers whose imagesmith was killed before it could remove them."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from imagesmith.engine import containers
from imagesmith.errors import ImagesmithError

OWNER = "imagesmith.owner"


def owner(pid: int) -> str:
    """Returns a label that names a process for as long as it lives, also among machines on one daemon."""
    return " ".join([_machine(), _boot(), _namespace(), str(pid), _start_time(pid) or "-"])


def is_orphan(label: str, state: str) -> bool:
    """Returns whether the container's process has ended. One that cannot be seen from here may be alive."""
    match label.split(" "):
        case [machine, boot, namespace, pid, start_time] if machine == _machine() and pid.isdecimal():
            if boot != _boot():
                return state != "running"
            return namespace == _namespace() and _start_time(int(pid)) != start_time
    return False


def clear_orphans() -> None:
    with suppress(ImagesmithError):
        listed = containers.labelled(OWNER)
        if orphans := [container for container, state, label in listed if is_orphan(label, state)]:
            containers.remove(*orphans)


@contextmanager
def clearing_orphans(*, beforehand: bool) -> Iterator[None]:
    """Removes orphans before the block, or else beside it so that it costs no time."""
    (thread := threading.Thread(target=clear_orphans)).start()
    if beforehand:
        thread.join()
    try:
        yield
    finally:
        thread.join()


def _machine() -> str:
    """Returns the host and the user, since /proc may hide the processes of others."""
    return f"{os.getuid()}@{os.uname().nodename}".replace(" ", "-")


def _boot() -> str:
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return "-"


def _namespace() -> str:
    with suppress(OSError):
        return str(Path("/proc/self/ns/pid").stat().st_ino)
    return "-"


def _start_time(pid: int) -> str | None:
    """Returns when the process started, or None if it has ended.

    That tells it from a later one of its number.
    """
    try:
        if not Path("/proc/self").exists():
            os.kill(pid, 0)
            return "-"
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except (OSError, OverflowError):
        return None
    return None if fields[0] == b"Z" else fields[19].decode()
