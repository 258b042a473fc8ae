"""Finds the packages at fault, by running the command in mixtures of the good and the bad image."""

from collections.abc import Sequence
from functools import partial
from typing import IO, Literal

from msgspec import Struct

from imagesmith.bisect.changes import PackageChange, PackageGroup
from imagesmith.bisect.mixing import Mixer
from imagesmith.bisect.releases import Boundary
from imagesmith.bisect.search import Culprits, Subset, Verdict, find_culprits
from imagesmith.bisect.snapshot import Snapshot
from imagesmith.bisect.trials import Subject, Trials
from imagesmith.text import count

Cause = Literal["packages", "other", "undecided"]
"""`undecided` means that the packages cannot be moved without breaking the command in another way."""
_MOST_NAMED = 3


class Blame(Struct, frozen=True):
    cause: Cause
    packages: list[PackageChange] = []
    revert: list[PackageChange] = []
    """With these at their old versions, the bad image passes. It is empty if no such set was found."""


class Mixtures:
    """The images that have one end's other files and settings. Each is known by the changes that it has."""

    def __init__(
        self, end: Subject, has: Subset, mixer: Mixer, groups: Sequence[PackageGroup], trials: Trials
    ) -> None:
        self._end, self._has, self._mixer, self._groups, self._trials = end, has, mixer, groups, trials

    def verdict(self, changes: Subset) -> Verdict:
        return self._trials.verdict(self._subject(changes))

    def confirm(self, changes: Subset) -> bool:
        return self._trials.confirm_pass(self._subject(changes))

    def search(self) -> Culprits | None:
        """Returns the changes at fault, or None unless it passes with none of them and fails with all."""
        everything = frozenset(range(len(self._groups)))
        while self.verdict(frozenset()) == "passes" and self.verdict(everything) == "fails":
            culprits = find_culprits(everything, self.verdict, self.confirm)
            if culprits:
                return culprits
        return None

    def _subject(self, changes: Subset) -> Subject:
        moved = changes ^ self._has
        if not moved:
            return self._end
        image = partial(self._mixer.image, moved)
        return Subject((self._mixer, moved), self._label(moved), self._end.settings, image, is_mixed=True)

    def _label(self, moved: Subset) -> str:
        end, age, other_age = ("bad", "old", "new") if self._has else ("good", "new", "old")
        unmoved = frozenset(range(len(self._groups))) - moved
        names, other_names = (
            [each.name for each in _packages(self._groups, side)] for side in (moved, unmoved)
        )
        if not unmoved:
            return f"{end} image, all packages {age}"
        if len(names) <= _MOST_NAMED and len(names) <= len(other_names):
            return f"{end} image, {age} {', '.join(names)}"
        if len(other_names) <= _MOST_NAMED:
            return f"{end} image, only {', '.join(other_names)} {other_age}"
        return f"{end} image, {count(len(names), 'package')} {age} ({names[0]} … {names[-1]})"


def find_packages(
    boundary: Boundary,
    snapshots: tuple[Snapshot, Snapshot],
    groups: Sequence[PackageGroup],
    trials: Trials,
    stores: tuple[IO[bytes], IO[bytes]],
) -> Blame:
    """Searches in the bad image and, if that fails even with all old packages, in the good one."""
    if not groups:
        return Blame("other")
    good, bad = snapshots
    everything = frozenset(range(len(groups)))
    in_bad = Mixtures(boundary.bad, everything, Mixer(bad, good, groups, stores[0]), groups, trials)
    in_good = Mixtures(boundary.good, frozenset(), Mixer(good, bad, groups, stores[1]), groups, trials)

    # What else changed may need the new packages, as a program does that was compiled against them.
    culprits = in_bad.search() or in_good.search()
    if culprits is None and in_good.verdict(everything) == "passes" and not in_good.confirm(everything):
        culprits = in_good.search()
    if culprits is None:
        is_cleared = in_bad.verdict(frozenset()) == "fails" or in_good.verdict(everything) == "passes"
        return Blame("other" if is_cleared else "undecided")

    reverted = everything - culprits.to_revert
    if in_bad.confirm(reverted):
        return Blame("packages", _packages(groups, culprits.breaking), _packages(groups, culprits.to_revert))
    if in_bad.verdict(reverted) == "fails":
        return Blame("other")
    return Blame("packages", _packages(groups, culprits.breaking))


def _packages(groups: Sequence[PackageGroup], numbers: Subset) -> list[PackageChange]:
    changes = [change for number in numbers for change in groups[number].packages]
    return sorted(changes, key=lambda change: (change.section, change.name, change.environment))
