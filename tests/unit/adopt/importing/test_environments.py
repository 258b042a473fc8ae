import pytest
import yaml

from tests.python_index import uv_lock

PYPROJECT = """
[project]
name = "app"
version = "1"
requires-python = ">=3.11"
optional-dependencies = {gpu = []}
[dependency-groups]
dev = []
test = []
"""
PACKAGED = f"{PYPROJECT}[tool.uv]\npackage = true\n"
COPIED = "FROM python:3.12\nWORKDIR /app\nCOPY pyproject.toml uv.lock ./\n"
VENV = {"link": [{"path": "/app/.venv", "target": "/opt/venv"}]}


def steps(checkout, dockerfile):
    """Returns the steps that install, after making sure that the spec renders."""
    checkout.write("Dockerfile", dockerfile)
    spec = checkout.call("import", "Dockerfile").stdout
    checkout.write("images/ci.yaml", spec.encode())
    rendered = checkout.call("render", "ci")
    assert rendered.code == 0, rendered.stderr
    listed = yaml.safe_load(spec)["steps"]
    return [step for step in listed if step.keys() & {"uv", "conda", "link", "run"}]


@pytest.mark.parametrize(
    ("pyproject", "dockerfile", "expected"),
    [
        (PYPROJECT, f"{COPIED}RUN uv sync --frozen", [{"uv": {"project": ".", "groups": ["dev"]}}, VENV]),
        (
            PACKAGED,
            f"{COPIED}ENV UV_PROJECT_ENVIRONMENT=/opt/venv\nUSER ci\n"
            "RUN uv sync --locked --no-install-project --no-dev --group test --extra=gpu && uv cache clean",
            [{"uv": {"project": ".", "groups": ["test"], "extras": ["gpu"]}, "as": "ci"}],
        ),
        (
            PYPROJECT,
            "FROM debian:12\nWORKDIR /app\nENV UV_PROJECT_ENVIRONMENT=/opt/venv\n"
            "RUN --mount=target=/app uv sync --no-dev",
            [{"uv": {"project": "."}, "mounts": [{"from": ".", "to": "/app"}]}],
        ),
        (PACKAGED, f"{COPIED}RUN uv sync", None),
        (PYPROJECT, f"{COPIED}RUN uv sync --python 3.13", None),
        (PYPROJECT, f"{COPIED.replace('3.12', '3.10')}RUN uv sync", None),
        (PYPROJECT, f"{COPIED.replace(' uv.lock', '')}RUN uv sync", None),
        (PYPROJECT, f"FROM scratch AS other\n{COPIED}RUN uv sync", None),
    ],
)
def test_uv_sync_becomes_a_step_where_that_does_the_same(checkout, pyproject, dockerfile, expected):
    checkout.write("pyproject.toml", pyproject)
    uv_lock(checkout.root)
    assert steps(checkout, dockerfile) == (expected or [{"run": dockerfile.rpartition("RUN ")[2]}])


@pytest.mark.parametrize(
    ("before", "command", "link"),
    [
        ("", "conda env update -n base -f /tmp/env.yml && conda clean -afy", ""),
        ("", "micromamba install -y --file=/tmp/env.yml", ""),
        ("", "mamba env create -f /tmp/env.yml", "/opt/conda/envs/science"),
        ("", "conda env create -f /tmp/env.yml -p /env", "/env"),
        ("", "conda env update --prune -f /tmp/env.yml", None),
        ("", "conda env create -f /tmp/other.yml", None),
        ("ENV PATH=/root/miniconda3/bin:$PATH", "conda env create -f /tmp/env.yml", None),
    ],
)
def test_so_does_an_install_from_an_environment_file(checkout, before, command, link):
    checkout.write("ci/env.yml", "name: science\ndependencies: [numpy]")
    found = steps(checkout, f"FROM condaforge/miniforge3\nCOPY ci/env.yml /tmp/\n{before}\nRUN {command}")
    if link is None:
        assert found == [{"run": command}]
    else:
        assert found[0] == {"conda": {"file": "ci/env.yml"}}
        assert found[1:] == ([{"link": [{"path": link, "target": "/opt/conda"}]}] if link else [])
