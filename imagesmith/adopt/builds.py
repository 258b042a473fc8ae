"""The builds that a repository describes, and what `init` has to say about them."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

_MOST_NAMES = 4


class Build(Struct, kw_only=True, eq=False):
    """A Dockerfile, a Compose service or a bake target. Its paths start at the project's root."""

    key: str
    """What its own file calls it."""
    source: str = ""
    """The Compose or bake file. It is empty for a Dockerfile that neither builds."""
    origin: str
    """How a message refers to it."""
    dockerfile: str = ""
    context: str = ""
    args: dict[str, str] = {}
    target: str = ""
    platforms: list[str] = []
    labels: dict[str, str] = {}
    secrets: dict[str, dict[str, Any]] = {}
    run: dict[str, Any] = {}
    images: list[str] = []
    """The references that it is tagged with."""
    default_image: str = ""
    """The name that Compose gives it without an `image`."""
    contexts: dict[str, str] = {}
    """Further build contexts, by the name that the Dockerfile knows them by."""
    needs: list[str] = []
    """The images and contexts that the Dockerfile names."""
    stages: list[str] = []
    aliases: list[str] = []
    left_out: dict[str, str] = {}
    """The reason for each setting that the spec lacks."""
    obstacle: str = ""
    """Why it gets no spec at all."""


class FromVariables(str):
    """A value that a spec computes from variables, so that it follows .env and --set."""

    expression: str
    variables: dict[str, Any]
    """The entries that it needs under `vars`."""


def project_path(root: Path, folder: Path, path: str) -> str:
    """Returns a path that starts at `folder` as one that starts at the root, or as it is if it is outside."""
    if path.startswith("~"):
        return path
    relative = os.path.relpath(folder / path, root)
    if path.startswith("/") and relative.split("/")[0] == "..":
        return path
    return relative


def describe_left_out(builds: dict[str, Build]) -> Iterator[str]:
    """Yields a line for each thing that is left out, with the images that lack it."""
    lacking: dict[tuple[str, str], list[str]] = {}
    for name, build in builds.items():
        for what_and_why in build.left_out.items():
            lacking.setdefault(what_and_why, []).append(name)
    for (what, why), names in lacking.items():
        yield f"left {what} out of {some_of(names)}: {why}"


def some_of(names: list[str]) -> str:
    if len(names) <= _MOST_NAMES:
        return ", ".join(names)
    return f"{', '.join(names[: _MOST_NAMES - 1])} and {len(names) - _MOST_NAMES + 1} more"


def is_remote(context: str) -> bool:
    return "://" in context or context.startswith(("git@", "github.com/"))
