"""A project's images, from their specs to their recipes and fingerprints."""

from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property
from pathlib import Path

from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.lockfile import Lock, read_lock
from imagesmith.project.certificates import read_certificates
from imagesmith.project.files import Contents
from imagesmith.project.image import Image
from imagesmith.project.resolver import Resolver
from imagesmith.project.settings import BuildSettings, Settings, find_settings
from imagesmith.project.specs import Specs
from imagesmith.project.state import State
from imagesmith.render.templates import Templates
from imagesmith.source import suggest


class Project:
    """Reads each file once; open it again to see changes."""

    def __init__(self, start: Path | None = None) -> None:
        self.settings: Settings = find_settings(start)
        if self.settings.root is None:
            raise BadInput(
                "no project here: no imagesmith.yaml and no images/*.yaml, in this folder or above",
                "start one with `imagesmith init`, or name its folder with -C",
            )
        self.root = self.settings.root
        self.state = State(self.root)
        self.specs = Specs(self.root)
        self.contents = Contents(self.state)
        self._certificates = cache(read_certificates)

    @cached_property
    def templates(self) -> Templates:
        return Templates(self.root)

    @cached_property
    def lock(self) -> Lock | None:
        return read_lock(self.root)

    def certificates(self, settings: BuildSettings) -> bytes:
        return self._certificates(settings.ca_certificates, self.root)

    def under(self, lock: Lock) -> "Project":
        """As it would be with this lock."""
        other = copy(self)
        other.lock, other.templates = lock, self.templates
        return other

    def images(
        self, names: Sequence[str] = (), overrides: Sequence[str] = (), platforms: Sequence[str] = ()
    ) -> list[Image]:
        """The named images, or all. `overrides`, from --set, apply to these and not to other parents."""
        selected = self.specs.select(names, overrides)
        resolver = Resolver(self, selected)
        if not names:
            resolver.mistakes += self.specs.unusable()
        images = [resolver.image(found, platforms) for found in selected]
        if resolver.mistakes:
            raise InvalidSpec(resolver.mistakes)
        self.contents.save()
        return images

    def image(self, name: str, overrides: Sequence[str] = (), platforms: Sequence[str] = ()) -> Image:
        images = self.images([name], overrides, platforms)
        if len(images) != 1:
            raise BadInput(f"{name} is a matrix of images", suggest("", [image.name for image in images]))
        return images[0]
