"""Gives a container its GPUs, by whichever means the engine has."""

import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Literal

from msgspec import Struct

from imagesmith.engine import daemon
from imagesmith.engine.docker import NoEngine
from imagesmith.errors import ImagesmithError, Unavailable
from imagesmith.run import nvidia
from imagesmith.run.nvidia import Card
from imagesmith.text import count

Route = Literal["hook", "cdi", "runtime"]
_CDI_KIND = "nvidia.com/gpu"
_GET_THE_TOOLKIT = (
    "install the NVIDIA Container Toolkit, then run: "
    "sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker"
)


class Grant(Struct, frozen=True):
    arguments: tuple[str, ...] = ()
    variables: tuple[str, ...] = ()
    cards: tuple[Card, ...] = ()
    groups: tuple[str, ...] = ()
    """The numbers of the host's groups that own the devices."""
    absence: str = ""
    """Why it has none, although it would have taken some."""
    is_surprising: bool = False
    """The host has a driver, so the user will expect a GPU."""


def grant_gpus(wanted: str, *, dry_run: bool = False) -> Grant:
    """`wanted` is auto, all, none, a number, device=IDS or empty. Raises `Unavailable` in one line."""
    if wanted in ("", "none"):
        # Where NVIDIA's runtime is the default, the image's own variable would ask for every card.
        return Grant(variables=("NVIDIA_VISIBLE_DEVICES=void",) if wanted else ())
    if wanted == "auto" and not nvidia.has_driver():
        return Grant(absence="this host has no NVIDIA driver")
    try:
        if not nvidia.has_driver() and not daemon.info().is_this_machine:
            return _granted(wanted, find_route() or "hook", ())
        return _granted(wanted, require_route(cards := _chosen(wanted, nvidia.list_cards())), cards)
    except ImagesmithError as error:
        if wanted == "auto":
            return Grant(absence=str(error), is_surprising=True)
        if dry_run:
            return _granted(wanted, "hook", ())
        if isinstance(error, NoEngine):
            raise
        raise Unavailable(f"no GPU for `gpus: {wanted}`: {error}; {error.hint}, or pass --no-gpu") from None


def find_route() -> Route | None:
    info = daemon.info()
    if info.is_this_machine and shutil.which("nvidia-container-runtime-hook") and not info.is_rootless:
        return "hook"
    if _has_cdi_devices(info):
        return "cdi"
    if shutil.which("nvidia-container-runtime-hook"):
        return "hook"
    return "runtime" if "nvidia" in (info.runtimes or ()) else None


def require_route(cards: Sequence[Card]) -> Route:
    """Returns how to hand over the cards, or raises.

    A remote daemon may have a hook that cannot be seen from here.
    """
    if route := find_route():
        return route
    if not daemon.info().is_this_machine:
        return "hook"
    raise Unavailable(f"the engine cannot hand the {cards[0].name} to a container", _GET_THE_TOOLKIT)


def may_use_cdi() -> bool:
    """Tell whether containers may get their GPUs through CDI, which tests no NVIDIA_REQUIRE_* variable."""
    route = find_route()
    if route != "hook":
        return route == "cdi"
    # From 29.2 the engine may serve --gpus through CDI. Its revisions differ in which way they try first.
    info = daemon.info()
    version = nvidia.version_or_none(".".join(info.server_version.split(".")[:2]))
    if version is None or version.is_("<", "29.2"):
        return False
    return shutil.which("nvidia-cdi-hook") is not None and _has_cdi_devices(info)


def _has_cdi_devices(info: daemon.Info) -> bool:
    if any(device.id.startswith(_CDI_KIND) for device in info.discovered_devices or ()):
        return True
    for file in (file for folder in info.cdi_folders or () for file in Path(folder).glob("*")):
        with suppress(OSError):
            if _CDI_KIND.encode() in file.read_bytes():
                return True
    return False


def _chosen(wanted: str, cards: Sequence[Card]) -> Sequence[Card]:
    has = f"the host has {count(len(cards), 'GPU')}"
    if wanted.isdecimal() and int(wanted) > len(cards):
        raise Unavailable(has, "ask for fewer")
    if not wanted.startswith("device="):
        return cards[: int(wanted)] if wanted.isdecimal() else cards
    known = {name: card for card in cards for name in (card.index, card.uuid)}
    names = [name.partition(":")[0] for name in _devices(wanted) if not name.startswith("MIG-")]
    if unknown := [name for name in names if name not in known]:
        raise Unavailable(f"{has}, and none is '{unknown[0]}'", "choose from `nvidia-smi -L`")
    return [known[name] for name in names] or cards


def _devices(wanted: str) -> list[str]:
    if wanted.isdecimal():
        return [str(index) for index in range(int(wanted))]
    return ["all"] if wanted in ("auto", "all") else wanted.removeprefix("device=").split(",")


def _granted(wanted: str, route: Route, cards: Sequence[Card]) -> Grant:
    devices, variables = _devices(wanted), ("CUDA_VISIBLE_DEVICES",)
    if route == "cdi":
        return Grant(tuple(f"--device={_CDI_KIND}={device}" for device in devices), variables, tuple(cards))
    if route == "runtime":
        visible = f"NVIDIA_VISIBLE_DEVICES={','.join(devices)}"
        return Grant(("--runtime=nvidia",), (visible, *variables), tuple(cards))
    # Docker reads the value as CSV.
    choice = f'"{wanted}"' if "," in wanted else "all" if wanted == "auto" else wanted
    return Grant((f"--gpus={choice}",), variables, tuple(cards))
