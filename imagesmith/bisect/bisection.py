"""From the two neighbouring releases to the result. The structs are the JSON of `bisect`."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from imagesmith.bisect.changes import Differences, PackageChange, differences
from imagesmith.bisect.packages import Blame, Cause, find_packages
from imagesmith.bisect.releases import Boundary, Skipped
from imagesmith.bisect.snapshot import Snapshot, take_snapshot
from imagesmith.bisect.trials import RunFailure, Trial, Trials
from imagesmith.engine.derived_images import REMOVER
from imagesmith.release.diff.comparison import Change, changes
from imagesmith.release.diff.inventory import take_inventory
from imagesmith.run import statistics
from imagesmith.text import printable


class Untried(Struct, frozen=True):
    package: PackageChange
    reason: str


class Certainty(Struct, frozen=True):
    """The bad image's failures, against the runs that each deciding pass has had."""

    failed: int
    runs: int
    passed: int
    p_value: float
    significant: bool
    runs_needed: int | None


class Bisection(Struct, frozen=True, kw_only=True):
    good: str
    bad: str
    packages: list[PackageChange]
    cause: Cause
    revert: list[PackageChange]
    untried: list[Untried]
    skipped: list[Skipped]
    failure: RunFailure | None
    """The bad image's."""
    certainty: Certainty | None
    """None without --repeat."""
    changes: dict[str, list[Change]]
    files: list[str]
    """Those that differ and belong to no changed package."""
    trials: list[Trial]


class BisectListener(Struct, frozen=True):
    comparing: Callable[[str, str], None]
    """It is told the good and the bad image."""
    compared: Callable[[int], None]
    """It is told how many packages there are to try."""


def explain(boundary: Boundary, trials: Trials, scratch: Path | None, progress: BisectListener) -> Bisection:
    """Finds the packages at fault. `scratch` is a folder with room for all that differ.

    An earlier release that fails with another message is the first bad one if the same packages break it.
    """
    result = _explain(boundary, trials, scratch, progress)
    if result.packages and boundary.earlier and trials.learn_failure(boundary.earlier.bad).failed:
        earlier = _explain(boundary.earlier, trials, scratch, progress)
        if earlier.packages == result.packages:
            return earlier
    return result


def _explain(boundary: Boundary, trials: Trials, scratch: Path | None, progress: BisectListener) -> Bisection:
    bad_trial = trials.measure(boundary.bad)
    progress.comparing(boundary.good.label, boundary.bad.label)
    good, bad = take_snapshot(boundary.good.settings), take_snapshot(boundary.bad.settings)
    found = differences(good, bad)
    groups, untried = found.groups, _untried(found)
    if any(side.follow(REMOVER) not in side.files for side in (good, bad)):
        reason = f"packages cannot be moved in an image without {REMOVER}"
        untried += [Untried(each, reason) for group in groups for each in group.packages]
        groups = []
    progress.compared(sum(len(group.packages) for group in groups))

    # These files have no name, so a kill leaves nothing of them.
    with tempfile.TemporaryFile(dir=scratch) as old, tempfile.TemporaryFile(dir=scratch) as new:
        finding = find_packages(boundary, (good, bad), groups, trials, (old, new))
    if finding.cause == "other" and untried:
        finding = Blame("undecided")
    return Bisection(
        good=boundary.good.label,
        bad=boundary.bad.label,
        packages=finding.packages,
        cause=finding.cause,
        revert=finding.revert,
        untried=untried,
        skipped=boundary.skipped,
        failure=bad_trial.failure,
        certainty=certainty_of(bad_trial, trials.repeat),
        changes=_changes(good, bad),
        files=[printable(path) for path in found.other_files],
        trials=trials.all,
    )


def certainty_of(bad: Trial, repeat: int) -> Certainty | None:
    if repeat == 1:
        return None
    passed = 2 * repeat
    p_value = statistics.p_value((bad.failed, bad.runs), (0, passed))
    is_significant = p_value < statistics.SIGNIFICANCE
    needed = None
    if not is_significant:
        needed = statistics.runs_to_tell_apart(bad.failed / bad.runs, 0)
    return Certainty(bad.failed, bad.runs, passed, p_value, is_significant, needed)


def _untried(found: Differences) -> list[Untried]:
    return [Untried(each, group.obstacle) for group in found.immovable for each in group.packages]


def _changes(good: Snapshot, bad: Snapshot) -> dict[str, list[Change]]:
    return changes(take_inventory(good.image, good.listing), take_inventory(bad.image, bad.listing))
