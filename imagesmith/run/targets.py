"""What IMAGE stands for."""

from collections.abc import Sequence

from msgspec import Struct

from imagesmith.build.labels import PROJECT
from imagesmith.engine import docker
from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import SPEC_SUFFIXES
from imagesmith.reference import Reference
from imagesmith.spec.model import Spec
from imagesmith.spec.values import host_platform


class Target(Struct, frozen=True):
    ref: str
    spec: Spec | None = None
    platform: str = ""
    """Empty for a reference, where the choice is Docker's."""
    image: Image | None = None
    variant: Variant | None = None
    """Only for the image that this checkout describes."""

    @property
    def has_shell(self) -> bool:
        """Whether that is certain. An `image` may have none, and so may a Dockerfile's."""
        base = self.variant and self.variant.lineage()[0].plan.spec.base
        return bool(base and base.os and not base.image)


def find_target(
    text: str, project: Project | None, overrides: Sequence[str] = (), platform: str = ""
) -> Target:
    """A bare word is one of the project's images; it is never looked up on Docker Hub by mistake."""
    if project and (text.endswith(SPEC_SUFFIXES) or not any(mark in text for mark in ":/@")):
        try:
            return described(project, text, overrides, platform)
        except InvalidSpec:
            raise
        except BadInput:
            if text in project.specs.names() or not _is_someone_elses(text):
                raise
    if overrides:
        raise BadInput(f"--set changes a spec, and {text} is a reference")
    try:
        Reference.parse(text)
    except ValueError as error:
        raise BadInput(*error.args) from None
    return Target(text, platform=platform)


def described(project: Project, name: str, overrides: Sequence[str] = (), platform: str = "") -> Target:
    image = project.image(name, overrides)
    if platform and all(variant.platform != platform for variant in image.variants):
        image = project.image(name, overrides, [platform])
    wanted = platform or host_platform()
    variant = next((variant for variant in image.variants if variant.platform == wanted), image.native)
    return Target(variant.ref, variant.plan.spec, variant.platform, image, variant)


def _is_someone_elses(name: str) -> bool:
    """NAME:latest of a spec that is gone does not count."""
    try:
        Reference.parse(name)
    except ValueError:
        return False
    return (found := docker.find(name)) is not None and PROJECT not in found.labels
