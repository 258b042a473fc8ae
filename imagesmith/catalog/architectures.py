"""GPU architectures as people spell them, and which code runs on which card.

One value stands both for a card and for the code that is compiled for it, so that
`parse_architecture("8.0").runs_on(parse_architecture("8.6"))` is true.
"""

import re
from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Table, load
from imagesmith.versions import Version

_NVIDIA = re.compile(r"(?:sm_?)?(?P<major>[1-9]\d?)\.?(?P<minor>\d)(?P<suffix>[af]?)(?P<ptx>\s*\+\s*ptx)?")
_AMD = re.compile(
    r"(?P<processor>gfx\d{1,2}[0-9a-f]{2}|gfx\d+(?:-\d)?-generic)(?P<features>(?::(?:xnack|sramecc)[+-])*)"
)
_SPELLINGS = "write a compute capability, such as 8.0, 80, sm_80, 9.0a or 9.0+PTX, or for ROCm gfx90a"


class NvidiaArchitecture(Struct, frozen=True, order=True):
    """A compute capability."""

    major: int
    minor: int
    suffix: str = ""
    """`a` for code that uses the features of this one architecture, `f` for those of its family."""
    ptx: bool = False
    """PTX comes with the machine code, and the driver can compile that for later cards."""

    def __str__(self) -> str:
        plain = f"{self.major}.{self.minor}{self.suffix}"
        return f"{plain}+PTX" if self.ptx else plain

    @property
    def number(self) -> int:
        """The number in nvcc's names: 86 for 8.6."""
        return self.major * 10 + self.minor

    def runs_on(self, card: "Architecture") -> bool:
        """Returns whether a card can run what is compiled for this architecture."""
        if not isinstance(card, NvidiaArchitecture):
            return False
        return self.machine_code_runs_on(card) or (self.ptx and self.ptx_runs_on(card))

    def machine_code_runs_on(self, card: "NvidiaArchitecture") -> bool:
        """Returns whether the card is of the same major version, and of the same or a higher minor one."""
        if self.number == card.number:
            return True
        if self.suffix == "a" or {self.number, card.number} & _facts().integrated:
            return False
        return self.major == card.major and self.minor < card.minor

    def ptx_runs_on(self, card: "NvidiaArchitecture") -> bool:
        """Returns whether the card is this one or a later one. A suffix limits it as for machine code."""
        if self.suffix:
            return self.machine_code_runs_on(card)
        return self.number <= card.number


class AmdArchitecture(Struct, frozen=True, order=True):
    """What LLVM calls a target ID, such as gfx90a:xnack+."""

    processor: str
    features: tuple[str, ...] = ()
    """Settings such as xnack+. Code that does not mention a feature runs with it on or off."""

    def __str__(self) -> str:
        return ":".join((self.processor, *self.features))

    @property
    def processors(self) -> tuple[str, ...]:
        """The processors that it stands for, which are several if it is generic."""
        return _facts().amd_generic.get(self.processor, (self.processor,))

    def runs_on(self, card: "Architecture") -> bool:
        """Returns whether a card can run what is compiled for this architecture."""
        if not isinstance(card, AmdArchitecture):
            return False
        return set(card.processors) <= set(self.processors) and not _contradict(self.features + card.features)


Architecture = NvidiaArchitecture | AmdArchitecture


class Suffix(Struct, frozen=True, forbid_unknown_fields=True):
    cuda: Version
    """The first release whose nvcc knows it."""
    lowest: int
    """The lowest sm number that has it."""


class _Facts(Table, frozen=True):
    integrated: frozenset[int]
    suffixes: dict[str, Suffix]
    amd_processors: tuple[str, ...]
    amd_generic: dict[str, tuple[str, ...]]


def parse_architecture(text: str) -> Architecture:
    """Reads any usual spelling, whether or not such a card exists. A ValueError has a message and a hint."""
    word = text.strip().lower()
    nvidia = _NVIDIA.fullmatch(word)
    if nvidia:
        major, minor = int(nvidia["major"]), int(nvidia["minor"])
        return NvidiaArchitecture(major, minor, nvidia["suffix"], ptx=bool(nvidia["ptx"]))
    amd = _AMD.fullmatch(word)
    if amd is None:
        raise ValueError(f"'{text}' is not a GPU architecture", _SPELLINGS)
    features = tuple(sorted(set(amd["features"].split(":")[1:])))
    if _contradict(features):
        raise ValueError(f"'{text}' turns a feature both on and off", "leave the feature out to allow both")
    return AmdArchitecture(amd["processor"], features)


def parse_architectures(text: str) -> tuple[Architecture, ...]:
    """Reads a list that is separated by spaces, as an image's label has it."""
    return tuple(parse_architecture(word) for word in text.split())


def suffixes() -> dict[str, Suffix]:
    return _facts().suffixes


def amd_processors() -> tuple[str, ...]:
    """Returns every processor that the catalog knows, with the generic ones last."""
    return (*_facts().amd_processors, *_facts().amd_generic)


def _contradict(features: tuple[str, ...]) -> bool:
    """Returns whether some feature is both on and off."""
    names = {feature.rstrip("+-") for feature in features}
    return len(names) < len(set(features))


@cache
def _facts() -> _Facts:
    return load("architectures", _Facts)
