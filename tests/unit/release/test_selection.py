"""Which images and platforms `stage --platform` and `verify --gate` take."""

import json

import pytest

from imagesmith.ledger import now
from imagesmith.project.project import Project
from imagesmith.release.records import Record, Staged, StagedPart
from imagesmith.release.selection import released_images

DIGEST = f"sha256:{'a' * 64}"


@pytest.fixture
def me(team):
    team.author.spec("platforms: [linux/amd64, linux/arm64]", "both")
    team.author.spec("platforms: [linux/arm64]", "arm")
    team.author.merge()
    return team.author


@pytest.mark.parametrize(
    ("platform", "lacking"),
    [
        ("linux/amd64", {"both": ["linux/arm64"], "ci": []}),
        ("linux/arm64", {"both": ["linux/amd64"], "arm": []}),
        ("linux/ppc64le", {}),
    ],
)
def test_each_runner_takes_the_images_of_its_platform(me, platform, lacking):
    images = me.succeed("stage", "--all", f"--platform={platform}", "--dry-run", "--format=json").json[
        "images"
    ]
    assert {image["name"]: image["lacking"] for image in images} == lacking


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("stage arm --platform=linux/amd64", "arm is not for linux/amd64"),
        ("stage ci --platform=linux/amd64,linux/arm64", "list several under `platforms`"),
        ("verify ci --gate=smok", "did you mean 'smoke'"),
        ("verify --all --gate=smok", "did you mean 'smoke'"),
        ("verify ci --gate=jenkins", "report it with --result and --digest"),
        ("verify ci --platform=linux/arm64", "not staged for linux/arm64"),
        ("unstage", "name the images"),
        ("unstage cj", "no image 'cj'"),
        ("prune --keep-days=3", "goes with --registry"),
    ],
)
def test_what_cannot_take_effect_is_refused(team, me, arguments, words):
    team.put()
    outcome = me.call(*arguments.split())
    assert (outcome.code, words in outcome.stderr) == (2, True), outcome.output


def test_verify_all_passes_over_an_image_that_is_not_for_the_platform(team, me):
    team.put()
    assert me.succeed("verify", "--all", "--platform=linux/arm64", "--format=json").json["images"] == []


def test_an_image_whose_spec_is_gone_can_be_taken_back(team, me):
    team.put()
    (me.root / "images/ci.yaml").unlink()
    me.merge()
    assert "ci taken back" in me.succeed("unstage", "ci").stdout
    assert '"staged"' not in team.on_branch(".imagesmith-staging/ci.json")


def test_a_late_runner_of_an_older_commit_keeps_the_parts_of_a_newer_one():
    def part(fingerprint):
        return StagedPart(fingerprint=fingerprint, platform="linux/amd64", repository="r", digest=DIGEST)

    record = Record.empty("ci").with_parts([part("new"), part("old")])
    staged = Staged(ref="r:v1", digest=DIGEST, fingerprint="old", platforms=(), commit="", by="me", at=now())
    assert record.with_staged(staged).parts == (part("new"),)


def test_a_spec_without_platforms_stays_on_that_of_its_last_release(me):
    entry = {"action": "adopt", "ref": "localhost:1/ci/ci:v1", "digest": DIGEST, "platforms": ["linux/arm64"]}
    me.write("images/ledger/ci.json", json.dumps({"format": 1, "name": "ci", "entries": [entry]}))
    [image] = released_images(Project(me.root), ["ci"], "linux/amd64")
    assert image.platforms == ("linux/arm64",)
