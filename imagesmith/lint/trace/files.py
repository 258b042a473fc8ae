"""Tracks which of the user's files is at each path of the image."""

import posixpath
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import lru_cache

from msgspec import Struct

from imagesmith.dockerfile.context import Context
from imagesmith.lint.trace.model import LineRange


class InlineFile(Struct, frozen=True):
    """A file whose text stands in a heredoc or an `echo`."""

    text: str
    place: LineRange


class ContextFile(Struct, frozen=True):
    context: Context
    path: str


class FileMapping(Struct, frozen=True):
    """Says that `target` in the image, and all that is under it, comes from `path` of `origin`."""

    target: str
    origin: "Context | ImageFiles | InlineFile"
    path: str = ""

    def source_of(self, path: str) -> str | None:
        if path == self.target:
            return self.path
        prefix = self.target.rstrip("/") + "/"
        return posixpath.join(self.path, path[len(prefix) :]) if path.startswith(prefix) else None


class ImageFiles(Struct, frozen=True):
    """The user's files in an image, by absolute, normalised paths. None is read until it is needed."""

    mappings: tuple[FileMapping, ...] = ()
    """The newest comes first."""
    programs: frozenset[str] = frozenset()
    """The names that were put into a `bin`; among them `*` if a whole folder was."""

    def with_mapping(self, mapping: FileMapping) -> "ImageFiles":
        folder, name = posixpath.split(mapping.target)
        programs = self.programs
        if name.endswith("bin"):
            programs |= {"*"}
        elif folder.endswith("bin"):
            programs |= {name}
        return ImageFiles((mapping, *self.mappings), programs)

    def with_copy(
        self, origin: "Context | ImageFiles | InlineFile", path: str, destination: str
    ) -> "ImageFiles":
        """Copies as COPY does: a folder's contents to the destination, and a file to it or into it."""
        at = FileMapping(absolute(destination, "/"), origin, path)
        into = FileMapping(posixpath.join(at.target, posixpath.basename(path)), origin, path)
        if isinstance(origin, Context) and origin.is_folder(path):
            return self.with_mapping(at)
        if at.target.endswith("bin") or (destination.endswith("/") and not isinstance(origin, ImageFiles)):
            return self.with_mapping(into)
        # Whether the destination is a folder depends on the base image, so both are recorded.
        return self.with_mapping(into).with_mapping(at)

    def without(self, mappings: list[FileMapping]) -> "ImageFiles":
        kept = tuple(mapping for mapping in self.mappings if all(mapping is not gone for gone in mappings))
        return ImageFiles(kept, self.programs)

    def may_have_program(self, name: str) -> bool:
        """Returns whether a bare command name is worth looking up on PATH."""
        return name.endswith(".sh") or name in self.programs or "*" in self.programs

    def find(self, path: str) -> ContextFile | InlineFile | None:
        for mapping, source in self._sources(path):
            origin = mapping.origin
            if isinstance(origin, InlineFile):
                return origin
            if isinstance(origin, Context) and origin.is_file(source):
                return ContextFile(origin, source)
        return None

    def glob(self, pattern: str) -> list[str]:
        """Returns the known files that match a wildcard in the last part of the path."""
        folder, wanted = posixpath.split(pattern)
        names = {posixpath.basename(mapping.target) for mapping in self.mappings}
        for mapping, source in self._sources(folder):
            if isinstance(mapping.origin, Context):
                names.update(mapping.origin.children(source))
        paths = (posixpath.join(folder, name) for name in sorted(names) if fnmatchcase(name, wanted))
        return [path for path in paths if self.find(path)]

    def expects(self, path: str) -> bool:
        """Returns whether a COPY from the context would put a file there, if the context had it."""
        return any(isinstance(mapping.origin, Context) for mapping, _ in self._sources(path))

    def _sources(self, path: str) -> Iterator[tuple[FileMapping, str]]:
        # Copies of copies fan out, so each mapping is followed once.
        seen: set[int] = set()
        pending = [(mapping, path) for mapping in reversed(self.mappings) if path.startswith(mapping.target)]
        while pending:
            mapping, path = pending.pop()
            source = mapping.source_of(path)
            if source is None or id(mapping) in seen:
                continue
            seen.add(id(mapping))
            if isinstance(mapping.origin, ImageFiles):
                inner = reversed(mapping.origin.mappings)
                pending += [(other, source) for other in inner if source.startswith(other.target)]
            elif isinstance(mapping.origin, Context) or path == mapping.target:
                yield mapping, source


@lru_cache(maxsize=4096)
def absolute(path: str, folder: str) -> str:
    if path.startswith("~/"):
        path = "/root" + path[1:]
    return "/" + posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
