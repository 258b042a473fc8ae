"""The searches, against made-up verdicts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from imagesmith.bisect.search import Culprits, find_culprits, first_passing, halve, minimise

VERDICTS = {".": "passes", "x": "fails", "?": "fails-otherwise", "-": "missing"}


class Releases:
    def __init__(self, text):
        self.text, self.tried = text, set()

    def __call__(self, index):
        self.tried.add(index)
        return VERDICTS[self.text[index]]


@pytest.mark.parametrize("first_bad", range(1, 65))
def test_halving_64_releases_tries_six(first_bad):
    releases = Releases("." * first_bad + "x" * (65 - first_bad))
    assert halve(0, 64, releases) == (first_bad - 1, first_bad)
    assert len(releases.tried) == 6


@pytest.mark.parametrize(
    ("text", "withdrawn", "expected"),
    [
        ("..-.x", [], (3, 4)),
        (".x-xx", [], (0, 1)),
        (".-?-x", [], (0, 4)),
        ("..?.x", [], (3, 4)),
        ("..x.x", [2], (3, 4)),
        ("..xxx", [2], (1, 2)),
    ],
)
def test_halving_past_missing_broken_and_withdrawn_releases(text, withdrawn, expected):
    assert halve(0, len(text) - 1, Releases(text), withdrawn) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("..x", 0), ("--.x", 2), ("?.xx", 1), ("x..x", 2), ("xx", None), ("--", None), ("", None)],
)
def test_the_search_starts_from_a_release_that_passes(text, expected):
    assert first_passing(len(text), Releases(text)) == expected


def test_a_command_that_never_passes_does_not_pull_the_whole_ledger():
    releases = Releases("x" * 200)
    assert (first_passing(200, releases), len(releases.tried)) == (None, 9)


def culprits(count, verdict, confirm=lambda _: True):
    return find_culprits(frozenset(range(count)), verdict, confirm)


def failing_if(condition):
    return lambda changes: "fails" if condition(changes) else "passes"


@given(st.sets(st.integers(0, 39), min_size=1, max_size=3))
def test_packages_that_only_fail_together(together):
    found = culprits(40, failing_if(lambda changes: together <= changes))
    assert found.breaking == together
    assert len(found.to_revert & together) == len(found.to_revert) == 1


@given(st.sets(st.integers(0, 39), min_size=2, max_size=3))
def test_packages_that_each_fail_alone(each):
    assert culprits(40, failing_if(lambda changes: each & changes)) == Culprits(each, each)


@pytest.mark.parametrize("when_parted", ["fails-otherwise", "fails"])
@given(st.permutations(range(12)))
def test_packages_that_cannot_be_parted_are_not_blamed_even_if_that_looks_like_the_failure(
    when_parted, order
):
    culprit, program, library, *_ = order

    def verdict(changes):
        if (program in changes) != (library in changes):
            return when_parted
        return "fails" if culprit in changes else "passes"

    assert culprits(12, verdict) == Culprits({culprit}, {culprit})


def test_a_removed_library_that_only_the_old_version_needs_is_to_be_restored_but_is_not_blamed():
    def verdict(changes):
        if 1 in changes:
            return "fails"
        return "fails-otherwise" if 6 in changes else "passes"

    assert culprits(8, verdict) == Culprits({1}, {1, 6})


def test_a_lucky_pass_is_caught_by_its_confirmation():
    lucky = {frozenset({2, 3})}

    def verdict(changes):
        return "fails" if 3 in changes and changes not in lucky else "passes"

    def confirm(changes):
        lucky.discard(changes)
        return verdict(changes) == "passes"

    found = culprits(4, verdict, confirm) or culprits(4, verdict, confirm)
    assert (found.breaking, lucky) == ({3}, set())


def test_one_of_500_packages_takes_few_images_and_no_search_takes_very_many():
    tried = set()
    assert culprits(500, failing_if(lambda changes: tried.add(changes) or 321 in changes)).breaking == {321}
    assert len(tried) <= 20

    tried.clear()
    assert len(minimise(frozenset(range(500)), tried.add)) == 500
    assert len(tried) == 100
