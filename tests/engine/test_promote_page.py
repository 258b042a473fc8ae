"""The how-to's examples."""

import re
import shlex
from pathlib import Path

import click

from imagesmith.cli import main

PAGE = (Path(__file__).parents[2] / "docs/promote.md").read_text()
BLOCKS = re.findall(r"(?ms)^```(\w*)\n(.*?)^```", PAGE)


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
