import pytest
import yaml

from imagesmith.project.project import Project

COMPOSE = """
x-shared: &shared
  context: .
  dockerfile: Dockerfile.build
services:
  cpu:
    build:
      <<: *shared
      target: base
      args: {BASE: "debian:12", PYTHON: 3.10, HUB_TOKEN: abcdef123456, UNDECLARED: x}
  gpu:
    image: ${REGISTRY}/gpu:latest
    build:
      <<: *shared
      args: ["BASE=${BASE:-nvidia/cuda:12.6.3-devel-ubuntu22.04}", PYTHON]
  database:
    image: postgres
"""


def test_init_writes_a_spec_for_each_dockerfile_and_service(checkout):
    checkout.write("ci/docker-compose.yml", COMPOSE)
    checkout.write(
        "ci/Dockerfile.build", "ARG BASE\nFROM $BASE AS base\nARG PYTHON\nARG HUB_TOKEN\nFROM base"
    )
    checkout.write("docker/Dockerfile.ci_lint", "FROM ubuntu")
    checkout.write("docker/Ubuntu/Dockerfile", "FROM ci_lint")
    checkout.write("docker/Dockerfile.open", "ARG BASE\nFROM $BASE")
    checkout.write("docker/Dockerfile.fragment", "RUN make")
    checkout.write("build/Dockerfile", "FROM ubuntu")
    checkout.write(".gitignore", "build/")

    started = checkout.call("init")
    assert "passed over docker/Dockerfile.open: FROM $BASE needs a value" in started.stderr
    assert "left HUB_TOKEN out of cpu" in started.stderr
    assert yaml.safe_load((checkout.root / "images/cpu.yaml").read_text()) == {
        "dockerfile": "ci/Dockerfile.build",
        "context": "ci",
        "args": {"BASE": "debian:12", "PYTHON": "3.10"},
        "target": "base",
    }
    listed = checkout.call("list", "--format=json").json["images"]
    assert {image["name"]: image["parent"] or image["base"] for image in listed} == {
        "ci_lint": "ubuntu",
        "cpu": "debian:12",
        "docker-ubuntu": "ci_lint",
        "gpu": "nvidia/cuda:12.6.3-devel-ubuntu22.04",
    }
    assert checkout.call("init").stdout == ""


def test_init_in_an_empty_folder_writes_an_example(checkout):
    assert checkout.call("init").stdout == "wrote imagesmith.yaml\nwrote images/ci.yaml\n"
    assert checkout.call("render", "ci").code == 0


@pytest.mark.parametrize(
    ("source", "parent"),
    [
        ("base", "base"),
        ("example.com/ci/base:latest", "base"),
        ("base:1.0", None),
        ("other/base", None),
        ("ci", None),
    ],
)
def test_which_from_lines_name_an_image_of_the_project(checkout, source, parent):
    checkout.write("imagesmith.yaml", "registry: {production: 'example.com/ci/${{ name }}'}")
    checkout.spec("", "base")
    checkout.write("Dockerfile", f"FROM {source}")
    checkout.spec("dockerfile: Dockerfile")
    assert checkout.call("list", "--format=json").json["images"][1]["parent"] == parent


def test_the_context_is_where_the_copied_files_are(checkout):
    checkout.write("docker/deep/Dockerfile", "FROM debian:12\nCOPY docker/link/a.sh /")
    checkout.write("docker/install/a.sh", "")
    (checkout.root / "docker/link").symlink_to("install")
    checkout.spec("dockerfile: docker/deep/Dockerfile")
    inputs = Project(checkout.root).image("ci").native.recipe.inputs
    assert [path for path in inputs if "docker/" in path] == [
        "project/docker/link",
        "project/docker/install/a.sh",
    ]


@pytest.mark.parametrize(
    ("dockerfile", "keys", "expected"),
    [
        ("FROM a\nRUNN x", "", "Dockerfile:2"),
        ("FROM a AS build", "target: biuld", "did you mean 'build'"),
        ("ARG TAG\nFROM a:$TAG", "", "give it under `args`"),
        ("FROM a", "steps: [run: x]", "`steps` cannot stand beside `dockerfile`"),
        ("FROM a", "toolchain: {gcc: {from: conda}}", "only verified"),
        ("FROM a", "context: ..", "outside the project"),
        ("FROM a\nARG GH_TOKEN", "args: {GH_TOKEN: abcdef123456}", "looks like a credential"),
    ],
)
def test_mistakes(checkout, dockerfile, keys, expected):
    checkout.write("Dockerfile", dockerfile)
    checkout.spec(f"dockerfile: Dockerfile\n{keys}")
    refused = checkout.call("list")
    assert (refused.code, expected in refused.stderr) == (2, True), refused.stderr
    assert "abcdef123456" not in refused.stderr


def test_a_source_that_the_context_lacks_is_named_before_the_build(checkout):
    checkout.write("here", "")
    checkout.write("Dockerfile", "FROM debian:12\nCOPY here maybe* $SOME /a/\nCOPY dist/app.whl /b/")
    checkout.spec("dockerfile: Dockerfile")
    [warning] = Project(checkout.root).image("ci").native.plan.blockers
    assert (str(warning.location), warning.message.split()[0]) == ("Dockerfile:3", "dist/app.whl")
