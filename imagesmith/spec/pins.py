"""The keys of one pin under `toolchain`."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from imagesmith.source import Problem
from imagesmith.spec.shapes import Model
from imagesmith.spec.values import (
    Sha256,
    Url,
    VersionRange,
)
from imagesmith.versions import Range

Provider = Literal["distro", "pypi", "conda", "source", "image"]


class Pin(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "version"
    version: Annotated[VersionRange, 'Such as 3.11, ">=2.27" or ">=11,<13".'] = Range()
    from_: Annotated[Provider | None, "Where it must come from; `image` only verifies it."] = None
    url: Annotated[Url, "With `from: source`, an archive to use instead of GNU's."] = ""
    sha256: Annotated[Sha256, "With `from: source`, the archive's checksum."] = ""

    def mistakes(self) -> Iterator[Problem]:
        for key in ("url", "sha256"):
            if key in self.node and self.from_ != "source":
                yield Problem(self.at(key), f"`{key}` needs `from: source`")
