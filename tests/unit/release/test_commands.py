"""What the release commands decide from git alone, before they would ask a registry."""

import json
import os
import shutil
from pathlib import Path

import pytest

from imagesmith.project.project import Project
from imagesmith.release.checkout import Checkout
from imagesmith.release.references import resolve
from tests.team import BRANCH

SAMPLES = Path(__file__).parent / "samples"
OTHER = f"sha256:{'e' * 64}"


def report(team, result="pass", *more, gate="jenkins", digest=None):
    arguments = [f"--gate={gate}", f"--result={result}", f"--digest={digest or team.digest}", *more]
    return team.runner().call("verify", "ci", *arguments)


def refusal(clone):
    outcome = clone.call("promote", "ci")
    assert (outcome.code, outcome.stdout, clone.git("status", "--porcelain")) == (1, "", "")
    return outcome.stderr


def test_promote_needs_staging_verify_and_every_gate(team):
    assert "ci is not staged" in refusal(team.author)
    team.put()
    assert "- `verify` has not run\n  - gate jenkins has not been reported\n" in refusal(team.author)
    team.put(verified=True)
    assert report(team, "fail", "--url=https://ci.example/7").code == 0
    assert "- gate jenkins failed: https://ci.example/7\n" in refusal(team.author)
    assert team.subjects()[0] == "Verify ci: failed [skip ci]"
    assert report(team, "pass", "--format=json").json["images"][0]["objections"] == []


@pytest.mark.parametrize(
    ("old", "new", "objection"),
    [
        ("base:", "steps: [run: changed]\nbase:", "this checkout's fingerprint is"),
        ("./smoke", "./stricter", "has not run this checkout's gate smoke"),
        ("repeat: 3", "repeat: 25", "gate smoke passed 3 times, but is to pass 25"),
        ("name: jenkins", "name: buildkite", "gate buildkite has not been reported"),
    ],
)
def test_evidence_counts_only_for_the_spec_that_it_was_gathered_for(team, old, new, objection):
    team.put(verified=True)
    report(team)
    team.author.write("images/ci.yaml", team.author.read("images/ci.yaml").replace(old, new))
    team.author.commit()
    assert objection in refusal(team.author)


def test_an_image_staged_from_another_kind_of_machine_is_judged_for_that_one(team):
    there = Project(team.author.root).image("ci", platforms=["linux/ppc64le"])
    team.put(platforms=("linux/ppc64le",), fingerprint=there.fingerprint)
    assert "fingerprint" not in refusal(team.author)


def test_every_platform_of_an_index_must_be_verified(team):
    team.author.spec("platforms: [linux/amd64, linux/arm64]")
    team.author.commit()
    everywhere = team.put(verified=True).record("ci").staged.evidence
    team.put(platforms=("linux/amd64", "linux/arm64"), evidence=everywhere[:1])
    assert ":\n  - `verify` has not run on linux/arm64\n  `" in refusal(team.author)


def test_a_report_is_refused_for_another_digest_or_a_gate_that_verify_runs(team):
    team.put()
    for outcome, code, words in [
        (report(team, digest=OTHER), 1, "nothing was recorded"),
        (report(team, gate="smoke"), 2, "`imagesmith verify ci --gate smoke` runs that one"),
        (report(team, gate="jenkin"), 2, "did you mean 'jenkins'"),
        (report(team, digest="latest"), 2, "not a digest"),
        (report(team, "pass", "--url=javascript:alert(1)"), 2, "not a web address"),
        (report(team, "pass", "--dry-run"), 0, "nothing is recorded"),
        (team.author.call("verify", "ci", "--gate=jenkins", "--result=pass"), 2, "--digest"),
    ]:
        assert (outcome.code, words in outcome.output) == (code, True), outcome.output
    assert team.subjects() == ["Stage ci"]


def test_a_password_in_a_reports_address_is_not_recorded(team):
    team.put()
    assert report(team, "pass", "--url=https://bot:Xq81kfj3Zp@ci.example/7").code == 0
    assert "Xq81kfj3Zp" not in team.on_branch(".imagesmith-staging/ci.json")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        *(
            ([name, "ci", "--set=base.os=debian11"], "no --set")
            for name in ("stage", "verify", "promote", "rollback")
        ),
        (["stage"], "name the images to stage"),
        (["stage", "ci", "--tag=-v1"], "not a tag"),
        (["stage", "ci", "--tag=v1\n--force"], "not a tag"),
        (["promote", "ci", "--force"], "--force and --reason go together"),
        (["promote", "ci", "--force", "--reason= "], "empty"),
        (["rollback", "cj"], "no image 'cj'"),
    ],
)
def test_wrong_calls(team, arguments, words):
    outcome = team.author.call(*arguments)
    assert (outcome.code, words in outcome.stderr) == (2, True), outcome.output


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("pins: pins.yaml", "pins: pin.yaml", "did you mean 'pins.yaml'"),
        ("pins: pins.yaml", "pins: images", "is a folder"),
        ("pins: pins.yaml", "pins: ../gitconfig", "outside the project"),
        ("pins: pins.yaml", "branch: --upload-pack=x", "not a name for a branch"),
        ("pins: pins.yaml", "branch: a..b", "not a name for a branch"),
        ("pins: pins.yaml", "tag: ${{ comit }}", "did you mean 'commit'"),
        ("pins: pins.yaml", "tag: a/${{ commit }}", "not a tag"),
        ("  production:", "  # production:", "no `registry.production`"),
    ],
)
def test_wrong_settings_are_refused_before_anything_is_built(team, old, new, words):
    team.author.write("imagesmith.yaml", team.author.read("imagesmith.yaml").replace(old, new))
    outcome = team.author.call("stage", "ci")
    assert (outcome.code, words in outcome.stderr) == (2, True), outcome.output


def test_stage_says_that_no_file_pins_an_image(team):
    [image] = team.author.succeed("stage", "ci", "--dry-run", "--format=json").json["images"]
    assert image["unchecked"][0].startswith("no pin file names localhost:1/ci/ci")


def test_promote_leaves_a_checkout_of_the_staging_branch_alone(team):
    team.put()
    outcome = team.runner(BRANCH).call("promote", "ci", "--force", "--reason=x")
    assert (outcome.code, "never merged" in outcome.stderr) == (2, True)


def image_status(clone, *arguments):
    outcome = clone.call("status", "--check", "--format=json", *arguments)
    [image] = outcome.json["images"]
    return outcome.code, image["state"], image["days"], image["days_exact"]


def test_status_counts_the_days_that_staging_and_the_spec_are_ahead(team, monkeypatch):
    tip = team.put(days=40)
    assert image_status(team.runner()) == (1, "staging-ahead", 40, True)
    assert image_status(team.author, "--grace=41")[0] == 0
    staged_at = tip.record("ci").staged.at.timestamp()
    for day, word in ((10, "first"), (35, "second")):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{staged_at + day * 86400:.0f} +0000")
        team.author.spec(f"steps: [run: {word}]")
        team.author.merge()
    assert image_status(team.author) == (1, "spec-ahead", 30, True)
    assert image_status(team.runner()) == (1, "spec-ahead", 5, False)
    assert "spec is ahead of staging, for at least 5 days" in team.runner().succeed("status").stdout


def test_the_days_do_not_count_from_the_squashed_commit_that_was_staged(team, monkeypatch):
    me = team.author
    me.git("switch", "--quiet", "--create", "feature")
    me.spec("extends: _common")
    me.spec("vars: {word: staged}\nsteps: [run: 'echo ${{ word }}']", "_common")
    me.commit()
    staged_at = team.put(days=40).record("ci").staged.at.timestamp()
    me.git("reset", "--quiet", "--soft", "main")
    for day in (1, 28):
        monkeypatch.setenv("GIT_COMMITTER_DATE", f"{staged_at + day * 86400:.0f} +0000")
        me.commit()
        me.write("images/_common.yaml", me.read("images/_common.yaml").replace("staged", "later"))
    assert image_status(me) == (1, "spec-ahead", 12, True)


def test_status_names_a_pin_that_points_at_staging(team):
    team.author.write("pins.yaml", "ci:\n  image: localhost:1/staging/ci:v2\n")
    outcome = team.author.call("status", "--check", "--grace=9")
    assert (outcome.code, "pins.yaml:2: localhost:1/staging/ci:v2 points at staging" in outcome.stdout) == (
        1,
        True,
    )


def with_ledger(clone):
    (clone.root / "images/ledger").mkdir()
    return Path(shutil.copy(SAMPLES / "ledger.json", clone.root / "images/ledger/ci.json"))


def test_resolve_prints_the_pin_or_else_the_ledgers(team):
    me = team.author
    assert (me.call("resolve", "ci").code, me.call("resolve", "../ci").code) == (1, 2)
    current = json.loads(with_ledger(me).read_text())["entries"][-1]
    assert me.succeed("resolve", "ci").output == f"{current['ref']}\n"
    me.write("pins.yaml", "image: localhost:1/ci/ci:v0\n")
    assert me.succeed("resolve", "ci", "--digest").output == f"localhost:1/ci/ci:v0@{current['digest']}\n"
    me.write("pins.yaml", "a: localhost:1/ci/ci:v1\nb: localhost:1/ci/ci:v2\n")
    assert "pins.yaml:2: localhost:1/ci/ci:v2" in me.call("resolve", "ci").stderr


def test_staging_and_production_by_name(team):
    team.put()
    with_ledger(team.author)
    team.author.write("pins.yaml", "image: localhost:1/staging/ci:v2\n")
    project = Project(team.author.root)
    assert resolve(project, "ci", "staging") == f"localhost:1/staging/ci:v2@{team.digest}"
    assert resolve(project, "ci", "production") == "registry.example.com/ci/ci:v0"


def test_resolve_reads_no_spec_and_starts_no_program(team):
    team.author.write("pins.yaml", "image: localhost:1/ci/ci:v1\n")
    outcome = team.author.run("resolve", "ci", PATH="", PYTHONPROFILEIMPORTTIME="1")
    assert outcome.stdout == "localhost:1/ci/ci:v1\n"
    assert "imagesmith.plan" not in outcome.stderr


def test_a_write_that_fails_leaves_the_old_file_and_no_other(team, monkeypatch):
    def disk_full(_descriptor):
        raise OSError(28, "No space left on device")

    checkout = Checkout(Project(team.author.root).settings)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", disk_full)
        with pytest.raises(OSError, match="No space"):
            checkout.write("pins.yaml", b"new")
    assert team.author.git("status", "--porcelain") == ""
    (team.author.root / "pins.yaml").chmod(0o750)
    checkout.write("pins.yaml", b"new")
    assert (team.author.root / "pins.yaml").stat().st_mode & 0o777 == 0o750
