"""Which specs `init` writes beside those that a project has."""

import pytest


@pytest.fixture(autouse=True)
def _dockerfile(checkout, programs):
    checkout.write("docker/Dockerfile.cpu", "FROM debian:12")
    checkout.write("imagesmith.yaml", "")


def test_a_spec_under_any_name_stands_for_its_dockerfile(checkout):
    checkout.spec("vars: {kind: cpu}\ndockerfile: docker/Dockerfile.${{ kind }}", "mine")
    assert checkout.call("init").stdout == ""


def test_an_imported_spec_stands_for_its_dockerfile(checkout):
    (checkout.root / "images").mkdir()
    assert checkout.call("import", "docker/Dockerfile.cpu", "-o", "images/cpu.yaml").code == 0
    assert checkout.call("init").stdout == ""


def test_an_unrelated_spec_keeps_its_name(checkout):
    checkout.spec("", "cpu")
    assert checkout.call("init").stdout == "wrote images/docker-cpu.yaml\n"
    assert checkout.call("init").stdout == ""


def test_a_spec_that_was_set_aside_does_not_come_back(checkout):
    checkout.write("images/_cpu.yaml", "")
    done = checkout.call("init")
    assert (done.stdout, "images/_cpu.yaml stands for it" in done.stderr) == ("", True)


@pytest.mark.parametrize("folder", ["3rdparty", "libs/submodule"])
def test_other_projects_are_passed_over(checkout, folder):
    checkout.write("libs/submodule/.git", "gitdir: elsewhere")
    checkout.write(f"{folder}/a/Dockerfile", "FROM debian:12")
    done = checkout.call("init")
    assert done.stdout == "wrote images/cpu.yaml\n"
    assert f"passed over {folder}/: it holds other projects" in done.stderr


def test_a_bake_file_without_buildx_is_named(checkout):
    checkout.write("docker-bake.hcl", 'target "a" {}')
    assert "passed over docker-bake.hcl: `docker buildx` is not installed" in checkout.call("init").stderr
