"""How `init` finds the pin files and the repositories. A stand-in takes the place of the adoption."""

import pytest
import yaml

from imagesmith.adopt.starter import with_sections
from imagesmith.project.project import Project
from imagesmith.release.adoption import Adoption


@pytest.fixture
def found(checkout, programs, monkeypatch):
    monkeypatch.setattr("imagesmith.cli.init.adopt_pins", lambda project, listen: Adoption())

    def settings(files, names=("ci_cpu", "ci_gpu")):
        for name in names:
            checkout.write(
                f"docker/Dockerfile.{name}", "FROM localhost:1/vendor/ci_gpu:1" if "gpu" in name else "FROM a"
            )
        for path, text in files.items():
            checkout.write(path, text)
        done = checkout.call("init")
        assert done.code == 0, done.output
        return Project(checkout.root).settings, done.stderr

    return settings


@pytest.mark.parametrize(
    ("path", "text", "production"),
    [
        ("ci/any.ini", "[a]\ntag: v1\ncpu: localhost:1/a/ci-cpu:%(tag)s", "localhost:1/a/ci-gpu"),
        ("Jenkinsfile", "cpu = 'localhost:1/a/ci_cpu:v1'", "localhost:1/a/ci_gpu"),
        (".github/workflows/t.yml", "container: localhost:1/project-ci_cpu:v1", "localhost:1/project-ci_gpu"),
        (
            ".gitlab-ci.yml",
            "a: localhost:1/x-ci-cpu-y:1\nb: localhost:1/x-ci-gpu-y:1",
            "localhost:1/x-ci-gpu-y",
        ),
        ("ci/images.env", "A=localhost:1/all:ci-cpu-1\nB=localhost:1/all:ci-gpu-1", "localhost:1/all"),
        ("Makefile", "IMAGE ?= localhost:1/a/ci-cpu:v1", "localhost:1/a/ci-gpu"),
    ],
)
def test_pin_files_are_found_by_their_kind(found, path, text, production):
    settings, _ = found({path: text})
    assert settings.promotion.pins == (path,)
    assert settings.registry.repository("production", "ci_gpu") == production


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("Jenkinsfile", "// was localhost:1/a/ci-cpu:v1"),
        ("Jenkinsfile", "a = 'localhost:1/a/ci-cpu:latest'"),
        ("Jenkinsfile", "a = 'localhost:1/vendor/ci_gpu:1'"),
        ("Jenkinsfile", "a = 'localhost:1/other/tool-ci-cpu-action:1'"),
        ("README.md", "localhost:1/a/ci-cpu:v1"),
        ("docs/conf.ini", "a = localhost:1/a/ci-cpu:v1"),
    ],
)
def test_what_is_no_pin_of_the_project(found, path, text):
    settings, _ = found({path: text})
    assert (settings.registry.production, settings.promotion.pins) == ("", ())


def test_staging_is_found_and_examples_are_left_out(found):
    settings, notes = found(
        {
            "ci/images.ini": "cpu = localhost:1/a/ci-cpu:v2\ngpu = localhost:1/a/ci-gpu:v2",
            "ci/deploy.groovy": 'push("localhost:1/astaging/ci_cpu:${tag}")',
            "ci/matrix.yml": "image: localhost:1/a/ci-${{ matrix.kind }}:v2",
            "ci/lint.sh": "docker run localhost:1/a/ci-cpu:v2",
            "ci/shell.sh": "echo 'for example localhost:1/a/ci-gpu:v0'",
            "tests/test_ci.py": "assert pin == 'localhost:1/a/ci-cpu:v2'",
        }
    )
    assert settings.promotion.pins == ("ci/images.ini", "ci/lint.sh", "ci/matrix.yml")
    assert settings.registry.staging == "localhost:1/astaging/${{ name }}"
    assert "left ci/shell.sh out of `promotion.pins`: it has localhost:1/a/ci-gpu:v0" in notes
    assert "left tests/test_ci.py out of `promotion.pins`: it is a test" in notes


def test_the_projects_own_registry_is_kept(found, checkout):
    own = (
        "# Ours.\nregistry: {staging: 'localhost:1/s/${{ name }}', production: 'localhost:1/p/${{ name }}'}\n"
    )
    pins = {"a.ini": "a = localhost:1/p/ci_cpu:1", "b.ini": "a = localhost:1/q/ci_cpu:1"}
    settings, _ = found({"imagesmith.yaml": own, **pins})
    assert settings.promotion.pins == ("a.ini",)
    assert (checkout.root / "imagesmith.yaml").read_text().startswith(own)


def test_a_project_file_that_cannot_take_lines_stays_as_it_is(found, checkout):
    own = "promotion: {branch: next}"
    _, notes = found({"imagesmith.yaml": own, "a.ini": "a = localhost:1/p/ci_cpu:1"})
    assert "add this to imagesmith.yaml" in notes
    assert "- a.ini" in notes
    assert (checkout.root / "imagesmith.yaml").read_text() == own


@pytest.mark.parametrize(
    "text",
    [
        "",
        "format: 1",
        "\ufeffpromotion:  # ours\r\n    # why\r\n    branch: next\r\nformat: 1\r\n",
        "promotion:\nformat: 1\n",
    ],
)
def test_lines_are_only_added_to_a_project_file(text):
    new = with_sections(text, {"promotion": {"pins": ["a: b.ini"]}})
    assert yaml.safe_load(new)["promotion"]["pins"] == ["a: b.ini"]
    assert [line for line in new.splitlines() if line in text.splitlines()] == text.splitlines()
    assert new.count("\r\n") in (0, new.count("\n"))
