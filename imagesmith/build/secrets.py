"""Reads a recipe's secrets on the host. BuildKit would not miss one on a cached step, or until minutes in."""

import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path

from msgspec.structs import replace

from imagesmith.dockerfile.editing import with_mounts
from imagesmith.engine.secrets import SecretValue
from imagesmith.errors import InvalidSpec
from imagesmith.render.recipe import CHECKS_STAGE, Recipe, Step
from imagesmith.source import Problem
from imagesmith.spec.consistency import content_variable
from imagesmith.spec.model import Secret

MAX_BYTES = 500 << 10
"""BuildKit's limit."""


def read_secrets(secrets: Mapping[str, Secret], root: Path) -> tuple[SecretValue, ...]:
    """Returns the secrets that are there. Raises `InvalidSpec` for the required ones that are not."""
    values: list[SecretValue] = []
    problems: list[Problem] = []
    for name, secret in secrets.items():
        try:
            values += _read(name, secret, root)
        except ValueError as error:
            problems.append(Problem(secret.at(), f"the secret {name} {error.args[0]}", *error.args[1:]))
    if problems:
        raise InvalidSpec(problems)
    return tuple(values)


def without_idle_mounts(recipe: Recipe, present: Collection[SecretValue]) -> Recipe:
    """Removes the mounts of absent secrets from the checks.

    Engine 26 hashes the whole file system before a step that mounts a secret, even one that is not there.
    Only checks lose such a mount: the image's own steps share one cache, with the secret or without.
    """
    absent = recipe.secrets.keys() - {secret.id for secret in present}

    def unless_absent(mount: dict[str, str]) -> dict[str, str] | None:
        if mount.get("type") == "secret" and mount.get("id") in absent and "required" not in mount:
            return None
        return mount

    stages = []
    for stage in recipe.stages:
        if stage.name == CHECKS_STAGE:
            stage = stage.edited(lambda instruction: with_mounts(instruction, unless_absent))
        stages.append(stage)
    return replace(recipe, stages=tuple(stages))


def check_agent(steps: Iterable[Step]) -> None:
    asking = next((step for step in steps if step.ssh), None)
    if asking and not Path(os.environ.get("SSH_AUTH_SOCK", "")).is_socket():
        message = "the step needs an ssh-agent, and $SSH_AUTH_SOCK names none"
        raise InvalidSpec([Problem(asking.at, message, 'start one: eval "$(ssh-agent)" && ssh-add')])


def source_of(secret: Secret) -> str:
    return f"${secret.env}" if secret.env else secret.file


def _read(name: str, secret: Secret, root: Path) -> Iterable[SecretValue]:
    # A CI service has its secrets in variables, and a file would stay behind on the runner.
    content = os.environb.get(content_variable(name).encode(), b"")
    if secret.file and content.strip():
        return [SecretValue(name, content, None)]
    file = root / Path(secret.file).expanduser() if secret.file else None
    try:
        value = _contents(file) if file else os.environb.get(secret.env.encode(), b"")
    except FileNotFoundError:
        value = b""
    except OSError as error:
        raise ValueError(f"cannot be read from {secret.file}: {error.strerror}") from None
    # CI services set a secret that they withhold, as from a fork's pull request, to nothing.
    if value.strip():
        return [SecretValue(name, value, file)]
    if secret.optional:
        return []
    state = "is missing or empty" if file else "is not set, or is empty"
    raise ValueError(
        f"is needed, but {source_of(secret)} {state}", "provide it, or mark the secret `optional: true`"
    )


def _contents(file: Path) -> bytes:
    with file.open("rb") as stream:
        if len(contents := stream.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise ValueError("is over BuildKit's limit of 500 KiB")
    return contents
