import math
from pathlib import Path

import pytest
from click import unstyle

from imagesmith.diagnose import Diagnosis
from imagesmith.output.runs import describe_tally
from imagesmith.run.outcome import RunOutcome
from imagesmith.run.repeat import RunResult
from imagesmith.run.repeat_summary import tally
from imagesmith.run.statistics import interval, p_value, runs_to_tell_apart


def trials(side, causes, total):
    failures = [RunOutcome(exit_code=1, diagnosis=Diagnosis("unknown", False, cause, "")) for cause in causes]
    outcomes = failures + [RunOutcome(exit_code=0)] * (total - len(causes))
    return [RunResult(side, number, outcome, 1, Path("log")) for number, outcome in enumerate(outcomes, 1)]


def said(first, second, total):
    summed = tally(["a", "b"], trials(0, ["x"] * first, total) + trials(1, ["x"] * second, total))
    return unstyle(describe_tally(summed, ["old", "new"]))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ((3, 25), (0, 25), 2 * 2300 / 19600),
        ((3, 4), (1, 4), 34 / 70),
        ((0, 9), (0, 9), 1),
        ((1, 10), (11, 14), 0.002759),
    ],
)
def test_fishers_test(first, second, expected):
    assert p_value(first, second) == p_value(second, first) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize(
    ("failed", "runs", "expected"), [(3, 25, (0.0417, 0.2996)), (0, 25, (0, 0.1332)), (25, 25, (0.8668, 1))]
)
def test_wilsons_interval(failed, runs, expected):
    assert interval(failed, runs) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize(("first", "second"), [(0.12, 0), (0.5, 0.1), (0.04, 0), (1, 0.6)])
def test_the_runs_that_are_advised_do_settle_it(first, second):
    def power(runs):
        def chances(rate):
            every = {k: math.comb(runs, k) * rate**k * (1 - rate) ** (runs - k) for k in range(runs + 1)}
            return [(k, chance) for k, chance in every.items() if chance > 1e-6]

        pairs = ((a, b, p * q) for a, p in chances(first) for b, q in chances(second))
        return sum(chance for a, b, chance in pairs if p_value((a, runs), (b, runs)) < 0.05)

    advised = runs_to_tell_apart(first, second)
    assert power(advised // 2) < 0.8 <= power(advised)


def test_three_of_25_against_none_is_not_yet_evidence():
    text = said(3, 0, 25)
    assert "old failed 3 of 25 runs (12%, 95% interval 4.2% to 30%)" in text
    assert "new failed 0 of 25 runs (0%, 95% interval 0% to 13%)" in text
    assert "not yet evidence" in text
    assert "p = 0.23" in text
    assert "--repeat 77" in text


def test_a_clear_difference_names_the_worse_image():
    assert "new fails more often than old" in said(0, 9, 25)
    assert "no evidence of a difference" in said(2, 2, 25)


def test_failures_are_grouped_by_what_does_not_vary():
    causes = [
        "==123== heap-use-after-free at 0x7ffe12 in /tmp/a1/x after 1.5 s",
        "FAILED test_conv2d[1]",
        "==9== heap-use-after-free at 0x55aa in /tmp/b2/x after 12.25 s",
        "FAILED test_conv3d[1]",
        "FAILED test_conv2d[2]",
    ]
    [runs] = tally(["a"], trials(0, causes, 9)).runs
    assert [cause.runs for cause in runs.causes] == [[1, 3], [2], [4], [5]]
    assert (runs.passed, runs.failed) == (4, 5)
