import json
import os
import shlex
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from imagesmith.dockerfile.reader import parse_dockerfile
from imagesmith.dockerfile.variables import expand
from imagesmith.errors import InvalidSpec
from imagesmith.project.project import Project

REPOSITORY = Path(__file__).parents[3]
PIECES = [*"'\"$\\`#-<>|&;*{}[]é =", "\n", "EOF", "\nEOF\n", "\nRUN x\n", "<<A", "{{.Id}}", "{% x %}", "a"]
AWKWARD = st.lists(st.sampled_from(PIECES), min_size=1, max_size=8).map("".join)
QUICK = settings(max_examples=60, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))


def instructions(checkout, steps, **keys):
    """Of the image's own stage; None for a spec that is refused."""
    spec = {"base": {"os": "debian12"}, "steps": steps, **keys}
    checkout.write("images/ci.yaml", json.dumps(spec, ensure_ascii=False).encode())
    try:
        text = Project(checkout.root).image("ci").native.recipe.dockerfile
    except InvalidSpec:
        return None
    return parse_dockerfile(text).stage("image").instructions


def test_the_example_is_rendered_as_it_was_reviewed():
    """`UPDATE_GOLDEN=1 pytest` rewrites the file."""
    golden = Path(__file__).with_name("ci_gpu.golden")
    rendered = Project(REPOSITORY).image("ci_gpu", platforms=["linux/amd64"]).native.recipe.dockerfile
    if os.environ.get("UPDATE_GOLDEN"):
        golden.write_text(rendered)
    assert rendered == golden.read_text()


@pytest.mark.parametrize("system", ["ubuntu22.04", "ubuntu24.04", "debian12", "rockylinux9", "almalinux8"])
def test_the_examples_are_sound_dockerfiles_on_each_family(system):
    for image in Project(REPOSITORY).images(["ci_gpu", "ci_cpu", "ci_lint"], [f"base.os={system}"]):
        dockerfile = parse_dockerfile(image.native.recipe.dockerfile)
        assert dockerfile.stages[0].base == image.native.plan.base
        assert not dockerfile.declared_arguments
        assert not dockerfile.frontend


@QUICK
@given(name=AWKWARD, commands=AWKWARD.filter(lambda text: not set(text) & set("&|")))
def test_commands_reach_the_shell_unchanged_and_names_change_nothing(checkout, name, commands):
    found = instructions(checkout, [{"name": name, "run": commands}], description=name)
    if found is not None:
        (run,) = found
        assert [doc.body for doc in run.heredocs] == [commands.rstrip("\n") + "\n"]


@QUICK
@given(argument=AWKWARD)
def test_a_scripts_arguments_stay_as_they_are(checkout, argument):
    checkout.write("a.sh", "true")
    if found := instructions(checkout, [{"script": "a.sh", "args": [argument]}]):
        (run,) = found
        assert shlex.split(run.heredocs[0].body) == ["run-script", "a.sh", argument]


@QUICK
@given(text=AWKWARD.filter(lambda text: "$" not in text))
def test_values_and_paths_stay_as_they_are(checkout, text):
    checkout.write("a.txt", "")
    steps = [{"env": {"A": text}}, {"workdir": f"/{text}."}, {"copy": {"from": "a.txt", "to": f"/{text}."}}]
    if found := instructions(checkout, steps):
        env, workdir, copy = found
        assert expand(env.pairs[0][1], {}) == text.rstrip("\n")
        assert expand(workdir.arguments[0], {}) == expand(copy.arguments[-1], {}) == f"/{text}."


def test_a_projects_template_overrides_the_packaged_one(checkout):
    checkout.write("templates/steps/workdir.j2", "WORKDIR /own{{ step.workdir }}")
    assert instructions(checkout, [{"workdir": "/x"}])[0].arguments == ("/own/x",)
    checkout.write("templates/steps/workdir.j2", "{# why #}\nWORKDIR {{ step.nothing }}")
    assert checkout.call("render", "ci").stderr.startswith("templates/steps/workdir.j2:2")


def test_check_tells_when_the_written_folder_is_out_of_date(checkout):
    script = checkout.write("a.sh", "true")
    checkout.spec("steps: [script: a.sh]")
    assert [checkout.call("render", "ci", "-o", "out", *flags).code for flags in ([], ["--check"])] == [0, 0]
    script.write_text("false")
    stale = checkout.call("render", "ci", "-o", "out", "--check")
    assert (stale.code, "a.sh differs" in stale.stderr) == (1, True)


def test_render_overwrites_no_dockerfile_of_the_users(checkout):
    own = checkout.write("Dockerfile", "FROM mine")
    checkout.spec("")
    assert checkout.call("render", "ci", "-o", ".").code == 2
    assert own.read_text() == "FROM mine"


@pytest.mark.parametrize("user", [{}, {"user": "nobody"}])
def test_tools_from_pypi_share_one_pip_whatever_their_versions(checkout, user):
    def stages(cmake):
        spec = {"base": {"parent": "parent"}, "toolchain": {"cmake": cmake, "ninja": ">=1.12"}}
        checkout.write("images/ci.yaml", json.dumps(spec))
        return {stage.name: stage for stage in Project(checkout.root).image("ci").native.recipe.stages}

    checkout.write(
        "images/parent.yaml", json.dumps({"base": {"os": "debian12"}, "steps": [user] * len(user)})
    )
    before, after = stages("3.30"), stages("3.31")
    assert {after[f"toolchain-{tool}"].source for tool in ("cmake", "ninja")} == {"toolchain-pip"}
    assert before["toolchain-pip"] == after["toolchain-pip"]
    assert after["toolchain-pip"].steps[0].text.startswith("USER root") == bool(user)
