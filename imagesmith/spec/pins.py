"""The keys of one pin under `toolchain`."""

from collections.abc import Iterator, Mapping
from typing import Annotated, ClassVar, Literal

from imagesmith.source import Problem
from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.values import Sha256, Url
from imagesmith.versions import Range

Provider = Literal["distro", "pypi", "conda", "source", "image"]
_FREE_THREADED_PYTHONS = Range.parse(">=3.13")


class Pin(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "version"
    version: Annotated[Range, Parsed(Range.parse_pin), 'Such as 3.11, 3.14t, ">=2.27" or ">=11,<13".'] = (
        Range()
    )
    from_: Annotated[Provider | None, "Where it must come from; `image` only verifies it."] = None
    url: Annotated[Url, "With `from: source`, an archive to use instead of GNU's."] = ""
    sha256: Annotated[Sha256, "With `from: source`, the archive's checksum."] = ""

    def mistakes(self) -> Iterator[Problem]:
        for key in ("url", "sha256"):
            if key in self.node and self.from_ != "source":
                yield Problem(self.at(key), f"`{key}` needs `from: source`")


def free_threading_mistakes(toolchain: Mapping[str, Pin]) -> Iterator[Problem]:
    """Yields a problem for each pin that ends in t where no such build exists."""
    for name, pin in toolchain.items():
        if not pin.version.free_threaded:
            continue
        at = pin.at("version")
        if name != "python":
            yield Problem(at, f"{name} has no free-threaded build", "leave out the t, which is for python")
        elif not pin.version.overlaps(_FREE_THREADED_PYTHONS):
            yield Problem(
                at, "Python has free-threaded builds only from 3.13", "pin 3.14t, or leave out the t"
            )
        elif pin.from_ == "distro":
            yield Problem(pin.at("from"), "free-threaded Python comes from conda-forge", "leave out `from`")
