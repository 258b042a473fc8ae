import shutil

import pytest

from tools.engine.conda_forge import conda_program


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A PATH that has git, and the programs that a test adds."""
    (folder := tmp_path / "bin").mkdir()
    usual = {name: shutil.which(name) for name in ("git", "docker")}
    monkeypatch.setenv("PATH", str(folder))

    def add(name, path=None):
        (folder / name).symlink_to(path or usual[name])

    add("git")
    return add


@pytest.fixture(scope="session")
def compose_program():
    return conda_program("docker-compose=5", "docker-compose")


@pytest.fixture(params=["with Compose", "without Compose"])
def init(request, compose_program, programs, checkout):
    """Runs `init` and returns its notes. Every case must hold with the real Compose and without it."""
    has_compose = request.param == "with Compose"
    if has_compose:
        programs("docker-compose", compose_program)

    def run(*, is_refused=False, **variables):
        done = checkout.call("init", **variables)
        assert done.code == 0, done.output
        assert ("without Compose" in done.stderr) == (is_refused or not has_compose), done.stderr
        return done.stderr

    return run
