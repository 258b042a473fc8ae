"""Checks that hold for any image: the engine, buildx, the disks and the catalog."""

import shutil
import tempfile
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from imagesmith.catalog.loading import checked_dates
from imagesmith.engine import buildx, daemon, progress
from imagesmith.errors import ImagesmithError
from imagesmith.run.doctor.model import HostCheck, failed, failed_with, ok, warning
from imagesmith.spec.values import host_platform
from imagesmith.text import shorten, size

_GB = 10**9
_NEWER_DOCKER = "install Docker Engine 26 or newer, with buildx 0.13 or newer"
_FREE_THE_ENGINE = "free some with `imagesmith prune` and `docker builder prune`, or move Docker's data-root"
# BuildKit learnt here-documents after secret and cache mounts, and this needs no base image.
_PROBE = "FROM scratch\nCOPY <<END /probe\nbuilt\nEND\n"


def check_engine() -> HostCheck:
    try:
        info = daemon.info()
    except ImagesmithError as error:
        return failed_with("engine", error, "check that `docker version` works")
    if info.os_type != "linux":
        return failed("engine", f"it runs {info.os_type} containers", "switch Docker to Linux containers")
    facts = [
        f"Docker {info.server_version} on {info.architecture}",
        "containerd store" if info.has_containerd_store else "classic store",
        "rootless" if info.is_rootless else "",
        "" if info.is_this_machine else f"on {info.name}",
    ]
    return ok("engine", ", ".join(filter(None, facts)))


def check_buildx(builder: str) -> HostCheck:
    """By building, since a distribution's BuildKit may not know its own version."""
    try:
        version = buildx.version()
        has_built = _builds(builder)
    except ImagesmithError as error:
        said = shorten(str(error).strip().rpartition("\n")[2], 200)
        fix = "choose one from `docker buildx ls`" if "no builder" in said else _NEWER_DOCKER
        return failed("buildx", said, error.hint or fix)
    if not has_built:
        return failed("buildx", "a trial build gave no result or no progress", _NEWER_DOCKER)
    number = f"{version}; " if version else ""
    return ok("buildx", f"{number}a trial build had here-documents, JSON progress and a file export")


def check_network(network: str) -> Iterator[HostCheck]:
    if network not in ("host", "none") and not daemon.info().forwards_ipv4:
        fix = "set `build.network: host`, or run `sudo sysctl net.ipv4.ip_forward=1` and restart Docker"
        yield warning("network", "IPv4 forwarding is off, so builds and containers reach no other host", fix)


def check_engine_disk(*, for_cuda: bool) -> HostCheck:
    info = daemon.info()
    if not info.is_this_machine:
        return HostCheck("disk", "skipped", f"the engine keeps its images on {info.name}")
    return check_disk(Path(info.docker_root_dir), (30 if for_cuda else 10) * _GB, _FREE_THE_ENGINE)


def check_state_disk(folder: Path) -> Iterator[HostCheck]:
    """Only worth a line when it is short."""
    if (check := check_disk(folder, _GB, "free some there: it holds build contexts and logs")).status != "ok":
        yield check


def check_disk(folder: Path, ample: int, fix: str) -> HostCheck:
    """A tenth of what is ample is too little."""
    free = _free(folder)
    detail = f"{size(free)} free for {folder}"
    if free >= ample:
        return ok("disk", detail)
    return (failed if free < ample // 10 else warning)("disk", f"{detail}; {size(ample)} is safe", fix)


def check_catalog(today: date) -> HostCheck:
    dates = checked_dates()
    if old := [name for name, checked in dates.items() if (today - checked).days > 365]:
        detail = f"over a year old, last checked from {min(dates.values())}: {', '.join(old)}"
        return warning("catalog", detail, "upgrade imagesmith, to learn of newer releases and ends of life")
    return ok("catalog", f"checked on {min(dates.values())} or later")


def _builds(builder: str) -> bool:
    with tempfile.TemporaryDirectory() as name:
        (dockerfile := Path(name, "Dockerfile")).write_text(_PROBE)
        request = buildx.Solve(
            dockerfile=dockerfile,
            context=Path(name),
            platform=host_platform(),
            builder=builder,
            folder=Path(name, "result"),
        )
        events = list(buildx.solve(request))
        has_progress = any(isinstance(event, progress.Changed) for event in events)
        return has_progress and Path(name, "result/probe").is_file()


def _free(folder: Path) -> int:
    """Or of the nearest folder above that exists, and that the user may look at."""
    try:
        return shutil.disk_usage(folder).free
    except OSError:
        if folder == folder.parent:
            raise
        return _free(folder.parent)
