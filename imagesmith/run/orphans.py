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
    """Names a process for as long as it lives, also to other machines and containers on one daemon."""
    return " ".join([_machine(), _boot(), _namespace(), str(pid), _birth(pid) or "-"])


def is_orphan(label: str, state: str) -> bool:
    """Only where this process can tell: a run that it cannot see may be alive."""
    match label.split(" "):
        case [machine, boot, namespace, pid, birth] if machine == _machine() and pid.isdecimal():
            if boot != _boot():
                return state != "running"
            return namespace == _namespace() and _birth(int(pid)) != birth
    return False


def clear_orphans() -> None:
    with suppress(ImagesmithError):
        listed = containers.labelled(OWNER)
        if orphans := [container for container, state, label in listed if is_orphan(label, state)]:
            containers.remove(*orphans)


@contextmanager
def clearing_orphans(*, beforehand: bool) -> Iterator[None]:
    """Otherwise beside the block, so that it costs no time."""
    (thread := threading.Thread(target=clear_orphans)).start()
    if beforehand:
        thread.join()
    try:
        yield
    finally:
        thread.join()


def _machine() -> str:
    """With the user, since /proc may hide the processes of others."""
    return f"{os.getuid()}@{os.uname().nodename}".replace(" ", "-")


def _boot() -> str:
    with suppress(OSError):
        return Path("/proc/sys/kernel/random/boot_id").read_text().strip()
    return "-"


def _namespace() -> str:
    with suppress(OSError):
        return str(Path("/proc/self/ns/pid").stat().st_ino)
    return "-"


def _birth(pid: int) -> str | None:
    """When it started, which tells it from a later process of that number. None if it has ended."""
    try:
        if not Path("/proc/self").exists():
            os.kill(pid, 0)
            return "-"
        fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    except (OSError, OverflowError):
        return None
    return None if fields[0] == b"Z" else fields[19].decode()
