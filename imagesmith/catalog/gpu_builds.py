"""The variables that tell build systems which GPUs to compile for, and the libraries that are not asked."""

from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from imagesmith.catalog.architectures import AmdArchitecture, Architecture, NvidiaArchitecture
from imagesmith.catalog.loading import Table, load


class _Spelling(Struct, frozen=True, forbid_unknown_fields=True):
    each: str
    with_ptx: str
    separator: str

    def of(self, architecture: NvidiaArchitecture) -> str:
        pattern = self.with_ptx if architecture.ptx else self.each
        dotted = f"{architecture.major}.{architecture.minor}{architecture.suffix}"
        return pattern.format(dotted=dotted, number=f"{architecture.number}{architecture.suffix}")


class _GpuBuilds(Table, frozen=True):
    nvidia_variables: dict[str, _Spelling]
    amd_variables: dict[str, str]
    vendor_libraries: tuple[str, ...]


def build_variables(architectures: Sequence[Architecture]) -> dict[str, str]:
    """Returns the variables that make build systems compile for these architectures."""
    nvidia = [each for each in architectures if isinstance(each, NvidiaArchitecture)]
    amd = [str(each) for each in architectures if isinstance(each, AmdArchitecture)]
    variables = {}
    if nvidia:
        for name, spelling in _table().nvidia_variables.items():
            variables[name] = spelling.separator.join(map(spelling.of, nvidia))
    if amd:
        for name, separator in _table().amd_variables.items():
            variables[name] = separator.join(amd)
    return variables


def vendor_libraries() -> tuple[str, ...]:
    """Returns patterns for the names of files that may rightly lack an architecture."""
    return _table().vendor_libraries


@cache
def _table() -> _GpuBuilds:
    return load("gpu_builds", _GpuBuilds)
