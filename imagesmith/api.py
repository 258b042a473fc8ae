"""The public functions. What they return has the fields of the commands' JSON, as attributes."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path

from imagesmith.build.model import Result
from imagesmith.build.options import Options
from imagesmith.build.scheduler import build
from imagesmith.diagnose import Diagnosis, diagnose
from imagesmith.errors import ImagesmithError
from imagesmith.project.project import Project

__all__ = ["ImagesmithError", "build_images", "explain_log", "render_image"]


def render_image(name: str, *, project: str | PathLike[str] = ".", overrides: Mapping[str, str] = {}) -> str:
    """The image's Dockerfile. `overrides` are as for --set: {"base.os": "debian12"}."""
    return Project(Path(project)).image(name, _assignments(overrides)).native.recipe.dockerfile


def build_images(
    *names: str,
    project: str | PathLike[str] = ".",
    overrides: Mapping[str, str] = {},
    push: bool = False,
    no_cache: bool = False,
) -> list[Result]:
    """Build these images, or all, and their parents. One that fails has a `failure`, and raises nothing."""
    opened = Project(Path(project))
    options = Options(settings=opened.settings.build.under_environment(), push=push, no_cache=no_cache)
    return build(opened, opened.images(names, _assignments(overrides)), options)


def explain_log(log: str | Iterable[str]) -> Diagnosis:
    """Why the build or container that printed this text, or these lines, failed."""
    return diagnose(log.splitlines() if isinstance(log, str) else log)


def _assignments(overrides: Mapping[str, str]) -> list[str]:
    return [f"{key}={value}" for key, value in overrides.items()]
