"""Repeated runs, summed up. The structs are the JSON of `run --repeat`."""

import os
import re
from collections.abc import Iterator, Sequence

from msgspec import Struct

from imagesmith.diagnose import Category
from imagesmith.run import statistics
from imagesmith.run.repeat import RunResult

# What differs between two failures of one cause: addresses, process numbers, times, temporary names.
_INCIDENTAL = re.compile(
    r"\b0x[0-9a-fA-F]+|\b[0-9a-f-]{8,}\b|/tmp/\S+|(?<![\w\[-])\d+(?:\.\d+)?|(?<=\[)\d{3,}"
)


class Cause(Struct, frozen=True):
    category: Category
    cause: str
    hint: str
    exit_code: int
    count: int
    runs: list[int]
    log: str
    """Of the first of them."""


class Runs(Struct, frozen=True):
    ref: str
    passed: int
    failed: int
    rate: float
    interval: tuple[float, float]
    causes: list[Cause]

    @property
    def total(self) -> int:
        return self.passed + self.failed


class RateComparison(Struct, frozen=True):
    p_value: float
    significant: bool
    runs_needed: int | None
    """Of each image, if the rates are as seen. None if it is settled, or they are equal."""


class RepeatSummary(Struct, frozen=True):
    runs: list[Runs]
    comparison: RateComparison | None


def tally(refs: Sequence[str], trials: Sequence[RunResult]) -> RepeatSummary:
    """Sums up the runs of each image. One that had no turn before an interrupt is left out."""
    sides = [[trial for trial in trials if trial.side == side] for side in range(len(refs))]
    runs = [_runs(ref, own) for ref, own in zip(refs, sides, strict=True) if own]
    return RepeatSummary(runs, _compare(*runs) if len(runs) == 2 else None)


def _runs(ref: str, trials: Sequence[RunResult]) -> Runs:
    causes = sorted(_causes(trials), key=lambda cause: -cause.count)
    failed, total = sum(cause.count for cause in causes), len(trials)
    return Runs(ref, total - failed, failed, failed / total, statistics.interval(failed, total), causes)


def _causes(trials: Sequence[RunResult]) -> Iterator[Cause]:
    groups: dict[tuple[int, str, str], list[RunResult]] = {}
    for trial in trials:
        if found := trial.outcome.diagnosis:
            gist = _INCIDENTAL.sub("#", found.cause) + trial.outcome.cuda_error
            groups.setdefault((trial.outcome.exit_code, found.category, gist), []).append(trial)
    for (exit_code, *_), group in groups.items():
        found, log = group[0].outcome.diagnosis, group[0].log
        assert found
        assert log
        shown = min(str(log), os.path.relpath(log), key=len)
        numbers = [trial.number for trial in group]
        yield Cause(found.category, found.cause, found.hint, exit_code, len(group), numbers, shown)


def _compare(first: Runs, second: Runs) -> RateComparison:
    p_value = statistics.p_value((first.failed, first.total), (second.failed, second.total))
    is_significant = p_value < statistics.SIGNIFICANCE
    if is_significant or first.rate == second.rate:
        return RateComparison(p_value, is_significant, None)
    return RateComparison(p_value, False, statistics.runs_to_tell_apart(first.rate, second.rate))
