"""Which pin a rollback returns to. A stand-in for the registry has every tag, with a digest made from it."""

import pytest

from imagesmith.engine import registry
from imagesmith.ledger import Ledger, LedgerEntry

REPOSITORY = "localhost:1/ci/ci"


def digest_of(ref, **_):
    return f"sha256:{ref[-1] * 64}"


@pytest.fixture
def me(team, monkeypatch):
    monkeypatch.setattr(registry, "digest", digest_of)
    refs = [f"{REPOSITORY}:v{number}" for number in (1, 2, 3, 4)]
    entries = (LedgerEntry(action="promote", ref=ref, digest=digest_of(ref)) for ref in refs)
    team.author.write("images/ledger/ci.json", Ledger.empty("ci").adding(*entries).encode())
    team.author.write("pins.yaml", f"image: {refs[-1]}\n")
    team.author.merge()
    return team.author


def roll_back(clone, *arguments):
    """The number of the tag that it returned to, and of the digest that it withdrew."""
    [image] = clone.succeed("rollback", "ci", "--format=json", *arguments).json["images"]
    assert "--dry-run" in arguments or clone.read("pins.yaml") == f"image: {image['ref']}\n"
    return int(image["ref"][-1]), int(image["withdrawn"][-1])


def test_each_committed_rollback_goes_one_step_further_back_and_never_forward(me):
    assert roll_back(me, "--to=v2", "--commit") == (2, 4)
    assert roll_back(me, "--commit") == (1, 2)
    assert "no earlier pin" in me.call("rollback", "ci").stderr
    assert [me.call("rollback", "ci", f"--to={tag}").code for tag in ("v2", "v4", "v9")] == [1, 1, 2]


def test_running_it_again_changes_nothing(me):
    assert roll_back(me) == roll_back(me) == roll_back(me, "--commit") == roll_back(me, "--to=v3") == (3, 4)
    assert me.git("status", "--porcelain") == ""


def test_a_dry_run_withdraws_nothing(me):
    assert roll_back(me, "--dry-run") == (3, 4)
    assert me.git("status", "--porcelain") == me.git("ls-remote", "origin", "ci-docker-staging") == ""


def test_a_pin_that_was_set_by_hand_returns_to_the_ledgers(me):
    me.write("pins.yaml", f"image: {REPOSITORY}:v7\n")
    assert roll_back(me) == (4, 7)


def test_what_another_clone_withdrew_is_passed_over(me, team):
    other = team.runner()
    roll_back(other, "--commit")
    roll_back(other, "--commit")
    assert roll_back(me) == (2, 4)


def test_a_tag_that_has_moved_is_not_returned_to(me, monkeypatch):
    monkeypatch.setattr(registry, "digest", lambda _ref, **_: digest_of("0"))
    outcome = me.call("rollback", "ci")
    assert (outcome.code, "no longer sha256:333" in outcome.stderr) == (1, True)
    assert me.git("status", "--porcelain") == ""
