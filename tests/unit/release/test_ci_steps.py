"""What a pipeline's jobs ask of imagesmith, on real git and without an image."""

import os
import subprocess

import pytest

from imagesmith.ledger import Ledger, LedgerEntry, ledger_path
from imagesmith.output.pipelines import with_diffs
from tests.ci_services import PROMOTION, PullRequests, take_push_options
from tests.team import git

LEAK = "FROM debian:12\nENV {}_PASSWORD=Zx81kQp7Lm3Vb9Rt\n"


def test_a_pull_request_builds_what_it_changes_and_the_children_of_that(team):
    author = team.author
    author.spec("platforms: [amd64, arm64]", "base")
    author.spec("base: {parent: base}", "child")
    author.commit()
    author.write("README.md", "Hello")
    author.commit()
    assert author.succeed("ci", "changed", "github", "HEAD^").json == []
    author.spec("platforms: [amd64, arm64]\nsteps: [{run: a, if: arch == 'amd64'}]", "base")
    author.commit()
    assert author.succeed("ci", "changed", "github", "HEAD^").json == ["amd64"]
    assert author.succeed("ci", "changed", "github", "HEAD^", "--job=amd64").stdout == "base\nchild\n"
    assert author.call("ci", "changed", "github", "HEAD^", "--job=gone").code == 2
    assert author.call("ci", "changed", "github", "no-such-commit").code == 2


def test_a_base_is_fetched_and_one_without_a_project_has_no_image(team):
    first = team.author.git("rev-parse", "HEAD^")
    found = team.runner().succeed("ci", "changed", "gitlab", first, "--job=amd64")
    assert (found.stdout, "every image counts as changed" in found.stderr) == ("ci\n", True)


def test_a_pull_request_fails_only_for_its_own_findings(team):
    author = team.author
    for name in ("OLD", "NEW"):
        author.write(f"Dockerfile.{name}", LEAK.format(name))
        author.commit()
    baseline = author.succeed("ci", "baseline", "HEAD^").stdout.strip()
    linted = author.call("lint", "--baseline", baseline, "--format=github")
    assert (linted.code, "file=Dockerfile.NEW" in linted.stdout, "OLD" in linted.stdout) == (1, True, False)


def test_only_what_has_not_passed_is_run_and_each_gate_on_its_runner(team):
    name = 'it\'s "big" \\ $(x)'
    team.author.spec(f"gates:\n- {{name: smoke, run: a}}\n- name: {name}\n  run: b\n  runner: gpu")
    team.author.merge()
    assert team.author.succeed("ci", "pending", "github").json == []
    team.put()
    assert team.author.succeed("ci", "pending", "github").json == ["amd64", "amd64-gpu"]
    for job, gates in (("amd64", ["checks", "smoke"]), ("amd64-gpu", [name])):
        line = team.author.succeed("ci", "pending", "github", "--job", job).stdout
        words = subprocess.check_output(["xargs", "-L1", "printf", r"%s\n"], input=line, text=True)
        assert words.splitlines() == ["ci", "--platform=linux/amd64", *(f"--gate={gate}" for gate in gates)]
    team.put(verified=True)
    assert team.author.succeed("ci", "pending", "github").json == []


def test_an_external_gate_holds_its_image_and_the_children_and_its_failure_fails_the_job(team):
    author = team.author
    author.spec("base: {parent: ci}", "child")
    author.spec("", "other")
    author.merge()
    for name in ("ci", "child", "other"):
        team.put(name, verified=True)
    ready = author.succeed("ci", "ready")
    assert (ready.stdout, "jenkins has not been reported" in ready.stderr) == ("other\n", True)
    report = ("verify", "ci", "--gate=jenkins", f"--digest={team.digest}")
    author.succeed(*report, "--result=fail")
    refused = author.call("ci", "ready")
    assert (refused.code, refused.stdout, "jenkins failed" in refused.stderr) == (1, "", True)
    author.succeed(*report, "--result=pass")
    assert author.succeed("ci", "ready").stdout == "child\nci\nother\n"


def test_an_image_whose_change_was_reverted_is_neither_verified_nor_promoted(team):
    team.put(fingerprint="0" * 12)
    assert team.author.succeed("ci", "pending", "github").json == []
    ready = team.author.succeed("ci", "ready")
    assert (ready.stdout, "imagesmith unstage ci" in ready.stderr) == ("", True)


def test_an_arm_runner_is_not_stopped_by_an_image_that_is_only_for_amd64(team, monkeypatch):
    team.author.spec("steps: [{download: {url: {amd64: 'https://example.com/a'}, to: /a}}]")
    team.author.merge()
    team.author.succeed("ci", "github")
    monkeypatch.setattr(os, "uname", lambda: os.uname_result(("Linux", "runner", "1", "1", "aarch64")))
    assert (
        team.author.succeed("stage", "--all", "--platform=linux/arm64", "--format=json").json["images"] == []
    )
    assert team.author.succeed("ci", "pending", "github").json == []


def propose(team, service, tag=None, by="someone", clone=None):
    """As a promote job does, with a stand-in for the commit of `promote --commit`."""
    clone = clone or team.runner()
    start = clone.git("rev-parse", "HEAD")
    if tag:
        entry = LedgerEntry(
            action="promote", ref=f"localhost:1/ci/ci:{tag}", digest=team.digest, by=by, tools={"gcc": by}
        )
        clone.write(ledger_path("ci"), Ledger.empty("ci").adding(entry).encode())
        clone.write("pins.yaml", f"{clone.read('pins.yaml')}image: {entry.ref}\n")
        clone.commit(f"Promote ci\n\n{entry.ref}@{entry.digest}")
    return clone.call("ci", "propose", service, "--start", start, "--into=main")


def proposed(team):
    return git(team.remote, "for-each-ref", "--format=%(objectname)", f"refs/heads/{PROMOTION}")


@pytest.fixture
def requests(team, monkeypatch):
    git(team.remote, "config", "receive.denyNonFastForwards", "false")
    return PullRequests(team, monkeypatch)


def test_one_pull_request_is_opened_left_alone_updated_and_withdrawn(team, requests):
    from_a_fork = {"number": 1, "state": "OPEN", "headRefOid": "0", "isCrossRepository": True}
    requests.write([from_a_fork])
    assert propose(team, "github", "v1").code == 0
    first = proposed(team)
    team.author.write("README.md", "Hello")
    team.author.merge()
    assert "has these images already" in propose(team, "github", "v1").stderr
    assert (proposed(team), requests.read()[1]["edits"]) == (first, 0)
    team.author.write("pins.yaml", "# would conflict\n")
    team.author.merge()
    assert "updated pull request 2" in propose(team, "github", "v1").stderr
    assert "updated pull request 2" in propose(team, "github", "v2").stderr
    untouched, request = requests.read()
    assert (untouched, request["base"], "ci:v2" in request["body"]) == (from_a_fork, "main", True)
    assert (
        git(team.remote, "show", f"{PROMOTION}:pins.yaml") == "# would conflict\nimage: localhost:1/ci/ci:v2"
    )
    assert (propose(team, "github").code, proposed(team)) == (0, "")


def test_a_run_that_stops_at_github_is_completed_by_the_next(team, requests):
    for tag in ("v1", "v2"):
        requests.file.with_suffix(".down").touch()
        assert propose(team, "github", tag).code == 3
        requests.file.with_suffix(".down").unlink()
        assert propose(team, "github", tag).code == 0
        [request] = requests.read()
        assert f"ci:{tag}" in request["body"]
        assert f"ci:{tag}" in git(team.remote, "show", f"{PROMOTION}:pins.yaml")


def test_a_declined_pull_request_stays_closed_until_there_is_another_image(team, requests):
    propose(team, "github", "v1")
    requests.write([requests.read()[0] | {"state": "CLOSED"}])
    propose(team, "github", "v1")
    assert len(requests.read()) == 1
    propose(team, "github", "v2")
    assert [request["state"] for request in requests.read()] == ["CLOSED", "OPEN"]


def test_a_maintainers_commit_on_the_branch_is_never_lost(team, requests):
    propose(team, "github", "v1")
    maintainer = team.runner(PROMOTION)
    maintainer.write("test.py", "fixed")
    maintainer.commit("Promote the fix too")
    maintainer.git("push", "--quiet")
    theirs = proposed(team)
    assert [propose(team, "github", tag).code for tag in ("v1", "v2", None)] == [0, 1, 0]
    assert proposed(team) == theirs
    team.author.git("pull", "--quiet", "--squash", "origin", PROMOTION)
    team.author.merge()
    assert propose(team, "github", "v2").code == 0
    assert proposed(team) != theirs


def test_a_run_of_an_older_commit_proposes_and_withdraws_nothing(team, requests):
    old, older = team.runner(), team.runner()
    team.author.merge()
    propose(team, "github", "v2")
    latest = proposed(team)
    assert "has later commits" in propose(team, "github", "v1", clone=old).stderr
    assert (propose(team, "github", clone=older).code, proposed(team)) == (0, latest)


def test_gitlab_is_asked_by_the_push_and_no_text_starts_a_line_of_its_own(team, requests):
    pushes = take_push_options(team)
    for _ in range(2):
        assert propose(team, "gitlab", "v1", by=r"1\n/merge").code == 0
    [options] = pushes()
    assert ("create" in options, options["target"], options["title"]) == (True, "main", "Promote ci")
    assert ("\n- Image: " in options["description"], "\n/merge" in options["description"]) == (True, False)


def test_a_description_fits_whatever_the_size_of_its_diffs():
    diffs = [("diff a", "a\n" * 40_000), ("diff b", "small")]
    assert with_diffs("Promote", diffs) == "Promote\n\nA diff is too long to show here: `diff a`\n\nsmall"
    assert len(with_diffs("a longer line\n" * 5_000, []).replace("\n", r"\n")) < 65_000
