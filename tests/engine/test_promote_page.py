"""The how-to's examples. actionlint comes from conda-forge, once."""

import re
import shlex
import subprocess
from pathlib import Path

import click
import pytest
import yaml

from imagesmith.cli import main
from tools.engine.conda_forge import conda_program

PAGE = (Path(__file__).parents[2] / "docs/promote.md").read_text()
BLOCKS = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", PAGE)


@pytest.fixture(scope="module")
def actionlint():
    program = conda_program("actionlint", "actionlint")
    return lambda workflow: subprocess.run([program, "-"], input=workflow, capture_output=True, text=True)


def test_the_workflows_pass_actionlint(actionlint):
    workflows = [text for _, text in BLOCKS if text.startswith("# .github/workflows/")]
    assert len(workflows) == 2
    for workflow in workflows:
        verdict = actionlint(workflow)
        assert verdict.returncode == 0, verdict.stdout
        assert actionlint(workflow.replace("runs-on", "run-on")).returncode == 1


def test_every_command_and_flag_in_the_examples_exists():
    code = "".join(text for language, text in BLOCKS if language in ("sh", "yaml", "groovy"))
    calls = re.findall(r"(?<![\w/])imagesmith ([a-z]+)([^\n)'#]*)", code.replace("\\\n", ""))
    assert len(calls) > 10
    for name, arguments in calls:
        command = main.get_command(click.Context(main), name)
        flags = {word for word in shlex.split(arguments) if word.startswith("--")}
        assert flags <= {flag for parameter in command.params for flag in parameter.opts} | {"--"}


def test_the_project_file_and_the_gates_are_valid(checkout):
    for path in ("imagesmith.yaml", "images/ci_gpu.yaml"):
        checkout.write(path, next(text for _, text in BLOCKS if text.startswith(f"# {path}\n")))
    assert checkout.call("list").code == 0


def test_the_workflows_log_in_and_start_for_every_file_that_shapes_an_image():
    workflows = [yaml.safe_load(text) for _, text in BLOCKS if text.startswith("# .github/workflows/")]
    for workflow in workflows:
        [job] = workflow["jobs"].values()
        assert any("docker/login-action" in step.get("uses", "") for step in job["steps"])
    # YAML reads the key `on` as true.
    assert "paths" not in workflows[0][True]["push"]
