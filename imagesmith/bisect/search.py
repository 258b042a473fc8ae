"""The two searches, over numbers that stand for releases or for package changes."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations
from typing import Literal

from msgspec import Struct

Verdict = Literal["passes", "fails", "fails-otherwise", "missing"]
"""`fails` is a failure like the bad image's. `missing` is for a release that cannot be had."""
Subset = frozenset[int]

_MOST_TRIES = 100
_MOST_SPREAD = 8
_FEW = 4


def first_passing(count: int, verdict: Callable[[int], Verdict]) -> int | None:
    """Returns a release that passes: the oldest that can be had, or else one of a few that are evenly spread.

    The oldest may be too old for today's command. To try all would pull every release for a mistyped one.
    """
    oldest = next((each for each in range(count) if verdict(each) != "missing"), None)
    if oldest is None:
        return None
    step = math.ceil((count - oldest) / _MOST_SPREAD)
    for release in (oldest, *range(count - 1, oldest, -step)):
        if verdict(release) == "passes":
            return release
    return None


def halve(
    good: int, bad: int, verdict: Callable[[int], Verdict], withdrawn: Collection[int] = ()
) -> tuple[int, int]:
    """Returns a release that passes and a later one that fails, with only undecided ones between them.

    Withdrawn releases come last, since their faults need not have reached the next release.
    """
    undecided: set[int] = set()
    while between := [each for each in range(good + 1, bad) if each not in undecided]:
        choices = [each for each in between if each not in withdrawn] or between
        middle = choices[len(choices) // 2]
        found = verdict(middle)
        if found == "passes":
            good = middle
        elif found == "fails":
            bad = middle
        else:
            undecided.add(middle)
    return good, bad


class Culprits(Struct, frozen=True):
    breaking: Subset
    """With these changes and no others, the command fails as in the bad image."""
    to_revert: Subset
    """With all changes but these, it passes."""


def find_culprits(
    everything: Subset, verdict: Callable[[Subset], Verdict], confirm: Callable[[Subset], bool]
) -> Culprits | None:
    """Returns the changes at fault, given that the command passes with none of them and fails with all.

    A failure may only mean that two packages were parted, while a pass cannot mislead in that way. So the
    search starts from what must be reverted for a pass. `confirm` runs a subset that passed again. If it
    then fails, the result is None, and the search can be made again with the corrected verdict.
    """
    to_revert = minimise(everything, lambda reverted: verdict(everything - reverted) == "passes")
    harmless = everything - to_revert
    if not confirm(harmless):
        return None

    partners: Subset = frozenset()
    if verdict(to_revert) != "fails":
        partners = minimise(
            harmless, lambda subset: verdict(to_revert | subset) == "fails" and verdict(subset) == "passes"
        )

    # Of several changes to revert, one may only be needed by another's old version.
    breaking, rest = partners, to_revert
    while rest and verdict(rest | partners) == "fails":
        smallest = minimise(rest, lambda subset: verdict(subset | partners) == "fails")
        breaking, rest = breaking | smallest, rest - smallest

    if 1 < len(breaking) <= _FEW:
        for change in sorted(breaking):
            without = breaking - {change}
            if verdict(without) == "passes" and not confirm(without):
                return None
    return Culprits(breaking, to_revert)


def minimise(members: Subset, holds: Callable[[Subset], bool]) -> Subset:
    """Returns the smallest subset found for which `holds` is true, given that it is true for all members.

    This is delta debugging. The number of tries is limited, since it can grow as the square of the members.
    """
    refuted: set[Subset] = set()
    while True:
        for subset in _smaller_subsets(sorted(members)):
            if subset in refuted:
                continue
            if len(refuted) == _MOST_TRIES:
                return members
            if holds(subset):
                members = subset
                break
            refuted.add(subset)
        else:
            return members


def _smaller_subsets(members: Sequence[int]) -> Iterator[Subset]:
    """Yields halves, quarters and so on, and what is left without each. Of a few members, every subset."""
    size = len(members)
    while size > 1:
        size = (size + 1) // 2
        parts = [frozenset(members[start : start + size]) for start in range(0, len(members), size)]
        yield from parts
        for part in parts:
            yield frozenset(members) - part
    if len(members) <= _FEW + 1:
        for size in range(2, len(members) - 1):
            yield from map(frozenset, combinations(members, size))
