"""The host's AMD cards, as the kernel's compute driver, KFD, describes them in sysfs."""

from pathlib import Path

from msgspec import Struct

from imagesmith.errors import Unavailable

TOPOLOGY = Path("/sys/class/kfd/kfd/topology/nodes")
DEVICES = Path("/dev")
_LOAD_THE_DRIVER = (
    "load the driver with `sudo modprobe amdgpu`, and read `sudo dmesg | grep -iE 'amdgpu|kfd'`"
)


class AmdCard(Struct, frozen=True):
    index: str
    """Its number among the cards, as ROCR_VISIBLE_DEVICES counts them."""
    uuid: str
    """Empty for a card that has no unique id."""
    processor: str
    """Such as gfx90a. It is empty before Linux 5.15, which does not tell it."""
    render_node: Path

    @property
    def name(self) -> str:
        return f"AMD {self.processor or 'GPU'}"


def has_driver() -> bool:
    return TOPOLOGY.is_dir()


def compute_device() -> Path:
    """Returns the device that all cards share."""
    return DEVICES / "kfd"


def list_cards() -> list[AmdCard]:
    """Returns the cards that this process may use. Raises `Unavailable` if there is none."""
    if not has_driver():
        raise Unavailable("this host has no AMD compute driver", f"{_LOAD_THE_DRIVER}, or use a GPU machine")
    cards: list[AmdCard] = []
    for node in sorted(TOPOLOGY.glob("[0-9]*"), key=lambda node: int(node.name)):
        properties = _properties(node)
        render_node = DEVICES / f"dri/renderD{properties.get('drm_render_minor', 0)}"
        # A CPU is a node too. In a container, sysfs also shows the cards that were not handed over.
        if properties.get("simd_count") and render_node.exists():
            unique_id = properties.get("unique_id")
            uuid = f"GPU-{unique_id:016x}" if unique_id else ""
            processor = _processor(properties.get("gfx_target_version", 0))
            cards.append(AmdCard(str(len(cards)), uuid, processor, render_node))
    if not cards:
        raise Unavailable(f"AMD's driver has no card with a render node in {DEVICES}/dri", _LOAD_THE_DRIVER)
    if not compute_device().exists():
        hint = "if imagesmith itself runs in a container, give that container the device"
        raise Unavailable(f"AMD's driver is loaded, but there is no {compute_device()}", hint)
    return cards


def _properties(node: Path) -> dict[str, int]:
    """Returns none for a card that the process's device cgroup forbids, whose file cannot be read."""
    try:
        lines = (node / "properties").read_text("utf-8").splitlines()
    except OSError:
        return {}
    properties = {}
    for line in lines:
        name, _, value = line.partition(" ")
        if value.isdecimal():
            properties[name] = int(value)
    return properties


def _processor(target_version: int) -> str:
    """Returns gfx90a for 90010. The kernel has two decimal digits where the name has a hexadecimal one."""
    if not target_version:
        return ""
    major, rest = divmod(target_version, 10_000)
    minor, stepping = divmod(rest, 100)
    return f"gfx{major}{minor:x}{stepping:x}"
