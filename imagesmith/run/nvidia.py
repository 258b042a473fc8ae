"""The host's NVIDIA driver and cards, as nvidia-smi reports them."""

import csv
import re
import shutil
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from imagesmith import process
from imagesmith.errors import Unavailable
from imagesmith.text import shorten
from imagesmith.versions import Version

_FIELDS = ("index", "uuid", "name", "driver_version", "compute_cap")
_VIRTUAL_BRANDS = {
    "virtualapplications": "vapps",
    "virtualpc": "vpc",
    "virtualcomputeserver": "vcs",
    "rtxvirtualworkstation": "vws",
    "cloudgaming": "cloudgaming",
    "vgaming": "cloudgaming",
}


class Card(Struct, frozen=True):
    index: str
    uuid: str
    name: str
    driver: Version
    capability: Version | None = None
    """Old drivers do not tell it."""
    brand: str = ""
    """As NVIDIA_REQUIRE_CUDA spells it; empty when not known."""
    cuda: Version | None = None
    """The newest CUDA that the driver was made for."""


def has_driver() -> bool:
    return shutil.which("nvidia-smi") is not None


def list_cards() -> list[Card]:
    """Returns the cards without their brand and CUDA version, which is quick.

    Raises `Unavailable` if there is none.
    """
    if not has_driver():
        raise Unavailable("there is no nvidia-smi on PATH", "install NVIDIA's driver, or use a GPU machine")
    for fields in (_FIELDS, _FIELDS[:-1]):
        answer = process.run(["nvidia-smi", f"--query-gpu={','.join(fields)}", "--format=csv,noheader"])
        if cards := parse_cards(answer.stdout):
            return cards
        if "not a valid field" not in (said := f"{answer.stdout}\n{answer.stderr}".strip()):
            break
    raise Unavailable(f"nvidia-smi says: {shorten(said, 160) or 'nothing'}", _advice(said))


def describe_cards() -> list[Card]:
    return with_details(list_cards(), process.run(["nvidia-smi", "--query"]).stdout)


def parse_cards(listing: str) -> list[Card]:
    rows = csv.reader(listing.splitlines(), skipinitialspace=True)
    return [
        Card(row[0], row[1], row[2], driver, version_or_none(row[4]) if row[4:] else None)
        for row in rows
        if len(row) >= 4 and row[0].isdecimal() and (driver := version_or_none(row[3]))
    ]


def with_details(cards: Sequence[Card], report: str) -> list[Card]:
    """Returns the cards with what the output of `nvidia-smi --query` adds."""
    stated = re.search(r"(?m)^CUDA (?:UMD )?Version\s*:\s*([\d.]+)", report)
    cuda = version_or_none(stated[1]) if stated else None
    found = re.findall(r"(?s)Product Brand\s*: *([^\r\n]*).*?GPU UUID\s*: *(\S+)", report)
    brands = {uuid: _brand(brand) for brand, uuid in found if brand != "N/A"}
    return [replace(card, brand=brands.get(card.uuid, ""), cuda=cuda) for card in cards]


def _brand(text: str) -> str:
    name = re.sub(r"[^a-z]", "", text.lower())
    return _VIRTUAL_BRANDS.get(name.removeprefix("nvidia"), name)


def version_or_none(text: str) -> Version | None:
    try:
        return Version.parse(text.strip())
    except ValueError:
        return None


def _advice(said: str) -> str:
    if "version mismatch" in said:
        return "the driver was updated under its running kernel module; restart the host"
    if "Insufficient Permissions" in said:
        return "join the group that owns /dev/nvidiactl"
    return "load the driver with `sudo modprobe nvidia`, and read `sudo dmesg | grep NVRM` if that fails"
