"""Gathers the files that a user's Dockerfile takes from its context, after .dockerignore."""

import os
import posixpath
from pathlib import Path

from imagesmith.dockerfile.context import Context, has_wildcard, is_remote, transfers, within_context
from imagesmith.dockerfile.model import Instruction
from imagesmith.dockerfile.settings import Settings
from imagesmith.dockerfile.variables import expand_leniently, referenced
from imagesmith.plan.model import OwnDockerfile
from imagesmith.render.recipe import Input

FOLDER = "project"


class Copied:
    def __init__(self, own: OwnDockerfile, root: Path) -> None:
        self.inputs = {FOLDER: Input(own.context.resolve(), "the context")}
        self.renamed: dict[str, str] = {}
        self.names: set[str] = set()
        """What the files so far are called in the image, without their folders."""
        self._context = Context(own.context, root / own.path)
        self._prefix = own.context.relative_to(root).as_posix()
        self._escape = own.dockerfile.escape
        self._taken: set[str] = set()

    def take(self, instruction: Instruction, settings: Settings) -> None:
        for source, destination in transfers(instruction):
            # The base image may set any other variable, so all that it could stand for is taken.
            values = dict.fromkeys(referenced(source), "*") | settings.values
            source = expand_leniently(source, values, self._escape)
            for path in [] if is_remote(source) else self._context.matching(source):
                self._take(path)
                name = posixpath.basename(expand_leniently(destination, settings.values, self._escape))
                if name and not has_wildcard(source) and self._context.is_file(path):
                    self.renamed[name] = f"{FOLDER}/{path}"
                    self.names.add(name)

    def _take(self, path: str) -> None:
        """Adds a source. BuildKit follows the links in its path, and keeps those inside a folder."""
        top = self._context.root.resolve()
        for step in (Path(path), *Path(path).parents[:-1]):
            if (link := top / step).is_symlink():
                self._add(within_context(os.path.relpath(link.parent.resolve() / link.name, top)))
        real = within_context(os.path.relpath((top / path).resolve(), top))
        if real not in self._taken:
            self._taken.add(real)
            for entry in self._context.entries(real, skipped=(".imagesmith",)):
                self._add(entry)

    def _add(self, path: str) -> None:
        if path:
            label = posixpath.normpath(f"{self._prefix}/{path}")
            self.inputs[f"{FOLDER}/{path}"] = Input(self._context.root / path, label, keeps_mode=True)
            self.names.add(posixpath.basename(path))
