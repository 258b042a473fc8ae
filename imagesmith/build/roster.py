"""What `build` remembers of a selection: enough to tell, from the engine alone, that nothing is to do."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from imagesmith.build.model import Result
from imagesmith.build.stock import latest, take_stock
from imagesmith.project.state import State
from imagesmith.source import Problem

if TYPE_CHECKING:
    from imagesmith.project.image import Image


class _Member(Struct, frozen=True):
    name: str
    fingerprint: str
    ref: str
    every_ref: tuple[str, ...]
    """One for each platform."""


class Roster(Struct, frozen=True):
    root: str
    members: tuple[_Member, ...]
    warnings: tuple[Problem, ...]

    @classmethod
    def of(cls, root: Path, images: Sequence["Image"], warnings: Sequence[Problem]) -> Self:
        members = (
            _Member(each.name, each.fingerprint, each.native.ref, tuple(one.ref for one in each.variants))
            for each in images
        )
        return cls(str(root), tuple(members), tuple(warnings))

    def results(self) -> list[Result] | None:
        """None if there is anything to build or to tag."""
        refs = [ref for member in self.members for ref in member.every_ref]
        local = take_stock(refs, (member.name for member in self.members), State(Path(self.root)))
        results = []
        for member in self.members:
            image = local.get(member.ref)
            if not image or latest(member.name) not in image.tags or set(member.every_ref) - local.keys():
                return None
            results.append(
                Result(
                    name=member.name,
                    status="up-to-date",
                    fingerprint=member.fingerprint,
                    ref=member.ref,
                    size=image.size,
                    tools=image.tools,
                )
            )
        return results
