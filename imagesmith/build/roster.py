"""What `build` remembers of a selection: enough to tell, from the engine alone, that nothing is to do."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from msgspec import Struct

from imagesmith.build.labels import tools_in
from imagesmith.build.model import Result
from imagesmith.engine import docker
from imagesmith.project.state import State
from imagesmith.source import Problem

if TYPE_CHECKING:
    from imagesmith.project.image import Image

_FACTS_FILE = "answers/images.json"
_MOST_FACTS = 4000


class _Facts(Struct, frozen=True):
    size: int
    tools: dict[str, str]


class _Member(Struct, frozen=True):
    name: str
    fingerprint: str
    ref: str
    every_ref: tuple[str, ...]
    """One for each platform."""

    @property
    def latest(self) -> str:
        return f"{self.name}:latest"

    def up_to_date(self, facts: _Facts) -> Result:
        return Result(
            name=self.name,
            status="up-to-date",
            fingerprint=self.fingerprint,
            ref=self.ref,
            size=facts.size,
            tools=facts.tools,
        )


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
        tags = {tag for member in self.members for tag in (*member.every_ref, member.latest)}
        ids = docker.ids_by_tag(tags)
        if tags - ids.keys() or any(ids[member.latest] != ids[member.ref] for member in self.members):
            return None
        wanted = {ids[member.ref] for member in self.members}
        facts = _facts_of(wanted, State(Path(self.root)))
        if wanted - facts.keys():  # One was removed just now.
            return None
        return [member.up_to_date(facts[ids[member.ref]]) for member in self.members]


def _facts_of(ids: set[str], state: State) -> dict[str, _Facts]:
    """An ID is a digest of the content, so what was once learnt of it stays true."""
    known = state.read(_FACTS_FILE, dict[str, _Facts]) or {}
    if learnt := docker.inspect(ids - known.keys()):
        known |= {image.id: _Facts(image.size, tools_in(image.labels)) for image in learnt}
        known = dict(list(known.items())[-_MOST_FACTS:])
        state.try_write(_FACTS_FILE, known)
    return known
