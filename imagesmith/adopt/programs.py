"""Has Compose and bake read their own files, without this machine's variables."""

import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import msgspec

from imagesmith.credentials import redact
from imagesmith.text import shorten

_PATIENCE = 120


class NotRead(Exception):
    """The program is missing, or refused the file. The message says which."""


def docker_plugin(name: str) -> list[str]:
    """Returns the words that start `docker NAME` or `docker-NAME`. They need no variable to work."""
    commands = []
    if docker := shutil.which("docker"):
        config = os.environ.get("DOCKER_CONFIG") or Path.home() / ".docker"
        commands.append([docker, f"--config={Path(config).absolute()}", name])
    if standalone := shutil.which(f"docker-{name}"):
        commands.append([standalone])
    for command in commands:
        if subprocess.run([*command, "version"], env={}, capture_output=True).returncode == 0:
            return command
    raise NotRead(f"`docker {name}` is not installed")


def printed_json(plugin: str, arguments: Sequence[str], folder: Path, variables: Mapping[str, str]) -> Any:
    """Returns what the plugin prints. It sees only these variables, and so no secret of the shell."""
    command = [*docker_plugin(plugin), *arguments]
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise NotRead(f"`docker {plugin}` did not answer within {_PATIENCE} s") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise NotRead(f"`docker {plugin}` refuses it: {shorten(redact(said), 200)}")
    try:
        return msgspec.json.decode(done.stdout)
    except msgspec.DecodeError:
        raise NotRead(f"`docker {plugin}` printed no JSON") from None
