"""Whose a pin is, where all images are in one repository."""

import json

import pytest

from imagesmith.project.settings import Promotion
from imagesmith.release.tags import name_in

NAMES = ["gpu", "gpu-arm", "ci_cpu", "gpu-20260101"]


@pytest.mark.parametrize(
    ("template", "tag", "name"),
    [
        ("${{ name }}-${{ date }}-${{ commit }}", "gpu-20260101-0123abcd", "gpu"),
        ("${{ name }}-${{ date }}-${{ commit }}", "gpu-20260101-20260101-0123abcd", "gpu-20260101"),
        ("v${{ date[2:] }}_${{ name | upper }}_${{ time }}", "v260101_GPU-ARM_093000", "gpu-arm"),
        ("${{ name }}-${{ commit }}", "gpu-arm-v3", "gpu-arm"),
        ("${{ name }}-${{ commit }}", "v3-ci-cpu", "ci_cpu"),
        ("${{ name }}-${{ commit }}", "gpu", "gpu"),
        ("${{ name }}-${{ commit }}", "gpus-v3", None),
        ("${{ name }}-${{ commit }}", "", None),
    ],
)
def test_a_tag_names_its_image(template, tag, name):
    assert name_in(Promotion(tag=template), tag, NAMES) == name


@pytest.fixture
def shared(team):
    team.author.spec("", "other")

    def write(tag):
        places = {"staging": "localhost:1/staging", "production": "localhost:1/ci"}
        promotion = {"tag": tag, "pins": ["pins.yaml"]}
        team.author.write("imagesmith.yaml", json.dumps({"registry": places, "promotion": promotion}))
        team.author.merge()
        return team.author

    return write


def test_tags_that_do_not_tell_the_images_apart_are_refused(shared):
    refused = shared("${{ commit }}").call("stage", "ci", "--dry-run")
    assert (refused.code, "use it in `promotion.tag`" in refused.stderr) == (2, True), refused.output
    me = shared("${{ name }}-${{ commit }}")
    for tag in ("v2", "other-v2"):
        refused = me.call("stage", "ci", "--dry-run", f"--tag={tag}")
        assert (refused.code, "does not tell that it is ci" in refused.stderr) == (2, True), refused.output
    images = me.succeed("stage", "--all", "--dry-run", "--tag=${{ name }}-v2", "--format=json").json["images"]
    assert [image["ref"] for image in images] == ["localhost:1/staging:ci-v2", "localhost:1/staging:other-v2"]


def test_the_ledger_tells_whose_a_pin_is_that_has_no_name(shared):
    me, digest = shared("${{ name }}-${{ commit }}"), f"sha256:{'a' * 64}"
    entry = {"action": "adopt", "ref": "localhost:1/ci:amd64-22.04", "digest": digest}
    me.write("images/ledger/other.json", json.dumps({"format": 1, "name": "other", "entries": [entry]}))
    me.write("pins.yaml", f"a: localhost:1/ci@{digest}\nb: localhost:1/ci:ci-v1\nc: localhost:1/ci:foreign\n")
    assert me.succeed("resolve", "other").stdout == f"localhost:1/ci@{digest}\n"
    assert me.succeed("resolve", "ci").stdout == "localhost:1/ci:ci-v1\n"


def test_a_fingerprint_is_no_release_tag_where_staging_is_productions_repository(team):
    settings = team.author.read("imagesmith.yaml").replace("/staging/", "/ci/")
    team.author.write("imagesmith.yaml", settings.replace("pins: pins.yaml", "tag: ${{ fingerprint }}"))
    refused = team.author.call("stage", "ci", "--dry-run")
    assert (refused.code, "under its fingerprint" in refused.stderr) == (2, True), refused.output


@pytest.mark.parametrize(("tag", "has_block"), [("other-v1", True), ("ci-v1", False), ("foreign", False)])
def test_run_takes_the_settings_of_the_image_that_a_tag_names(shared, tag, has_block):
    me = shared("${{ name }}-${{ commit }}")
    me.spec("run: {shm_size: 3g}", "other")
    assert (
        "--shm-size" in me.succeed("run", f"localhost:1/ci:{tag}", "--dry-run", "--", "true").stdout
    ) == has_block
