"""Which images of a project are built on which."""

import pytest

from imagesmith.project.project import Project


def bases(checkout, *arguments):
    outcome = checkout.call("plan", "--format=json", *arguments)
    assert outcome.code == 0, outcome.output
    return {image["name"]: image["parent"] or image["base"] for image in outcome.json["images"]}


@pytest.fixture
def family(checkout):
    checkout.spec("vars: {word: a}\nsteps: [run: 'echo ${{ word }}']", "top")
    checkout.spec("base: {parent: top}", "middle")
    checkout.spec("base: {parent: middle}", "bottom")
    return checkout


@pytest.mark.parametrize("names", [["bottom"], []])
@pytest.mark.parametrize("assignment", ["base.os=debian13", "base.image=debian:13", "base={os: debian13}"])
def test_set_changes_the_base_at_the_top_and_keeps_the_parents(family, names, assignment):
    assert bases(family, *names, "--set", assignment) == {
        "top": "debian:13",
        "middle": "top",
        "bottom": "middle",
    }


def test_set_can_take_the_parent_away(family):
    assert bases(family, "bottom", "--set=base.os=debian13", "--set=base.parent=null") == {
        "bottom": "debian:13"
    }


def test_a_variable_that_no_named_image_uses_is_refused(family):
    refusal = family.call("plan", "bottom", "--set=vars.word=b")
    assert (refusal.code, "name the parent too" in refusal.stderr) == (2, True)
    assert family.call("plan", "bottom", "top", "--set=vars.word=b").code == 0


def test_a_copy_from_another_image_leaves_the_spec_on_its_own_base(checkout):
    checkout.spec("base: {os: debian13}", "maker")
    checkout.spec("steps: [copy: {image: maker, from: /a, to: /a}]", "top")
    checkout.spec("base: {parent: top}\nsteps: [run: 'echo ${{ os }}']", "child")
    assert "echo debian12" in checkout.call("render", "child").stdout


def test_init_links_compose_services_by_their_images(checkout):
    checkout.write(
        ".env", "REPO=example/dev\r\nARCH=amd64 # or arm64\r\nPYTHON=3.12\r\nAPI_TOKEN=s3cr3t-t0ken\r\n"
    )
    checkout.write(
        "compose.yaml",
        """
        services:
          conda:
            image: ${REPO}:${ARCH}-conda
            build: {context: ., dockerfile: conda.dockerfile}
          conda-python:
            image: ${REPO}:${ARCH}-conda-python-${PYTHON}
            build:
              context: .
              dockerfile: python.dockerfile
              args: {repo: "${REPO}", arch: "${ARCH}", PYTHON: null, extra: $API_TOKEN}
        """,
    )
    checkout.write("conda.dockerfile", "FROM debian:12")
    checkout.write(
        "python.dockerfile", "ARG repo\nARG arch\nFROM ${repo}:${arch}-conda\nARG PYTHON\nARG extra"
    )
    assert checkout.call("init").code == 0
    assert bases(checkout) == {"conda": "debian:12", "conda-python": "conda"}
    arguments = Project(checkout.root).image("conda-python").spec.args
    assert arguments == {"repo": "example/dev", "arch": "amd64", "PYTHON": "3.12"}


def test_an_alias_has_one_owner_and_is_not_inherited(checkout):
    checkout.spec("aliases: [example/dev:cpu]", "one")
    checkout.spec("extends: one", "two")
    checkout.spec("base: {image: docker.io/example/dev:cpu}", "user")
    assert [parent.name for parent in Project(checkout.root).image("user").native.parents] == ["one"]
    checkout.spec("aliases: [example/dev:cpu]", "two")
    assert "example/dev:cpu names the image one already" in checkout.call("plan").stderr
