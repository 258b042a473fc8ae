"""Reads the files that a build can see. Nothing outside the context is read, even through a link."""

import os
import posixpath
import re
import stat
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache, cached_property
from itertools import chain
from pathlib import Path

from e2b_dockerfile_utils import PatternMatcher

from imagesmith.dockerfile.model import Dockerfile, Instruction
from imagesmith.dockerfile.reader import read_text
from imagesmith.errors import BadInput

_REMOTE = re.compile(r"[a-z+]+://|git@")
_WILDCARD = re.compile(r"[*?\[]")


def is_remote(source: str) -> bool:
    """Returns whether ADD would fetch this source."""
    return bool(_REMOTE.match(source))


def has_wildcard(path: str) -> bool:
    return bool(_WILDCARD.search(path))


def within_context(source: str) -> str:
    """Returns a source as a path from the context's root, which is empty. `..` cannot leave it."""
    return posixpath.normpath("/" + source.lstrip("/"))[1:]


class Context:
    """Paths are as `within_context` gives them. It remembers what it has seen of the files."""

    def __init__(self, root: Path, dockerfile: Path | None = None) -> None:
        self.root = root
        self._dockerfile = dockerfile
        self._modes: dict[str, int] = {}
        self._entries = cache(lambda folder: _entries(f"{root}/{folder}"))
        self.ignores = cache(self._ignores)

    def is_file(self, path: str) -> bool:
        return stat.S_ISREG(self._mode(path)) and not self.ignores(path)

    def is_folder(self, path: str) -> bool:
        return stat.S_ISDIR(self._mode(path))

    def _ignores(self, path: str) -> bool:
        return bool(path and self._ignored and self._ignored.matches(path))

    def head(self, path: str) -> str:
        """Returns enough of the start of a file to tell what it is."""
        try:
            with open(f"{self.root}/{path}", "rb", buffering=0) as file:  # noqa: PTH123
                return file.read(1 << 16).decode(errors="replace")
        except OSError:
            return ""

    def children(self, folder: str) -> list[str]:
        """Returns the sorted names in a folder, or none if it is not a folder."""
        return sorted(chain(*self._entries(folder))) if self.is_folder(folder) else []

    def matching(self, source: str) -> list[str]:
        """Finds the files and folders that a source of COPY names, with wildcards expanded."""
        paths = [""]
        for part in within_context(source).split("/"):
            if has_wildcard(part):
                pairs = [(path, name) for path in paths for name in self.children(path)]
                paths = [posixpath.join(path, name) for path, name in pairs if fnmatchcase(name, part)]
            else:
                paths = [posixpath.join(path, part) for path in paths]
        return [path for path in paths if self.is_file(path) or self.is_folder(path)]

    def files_under(
        self, folder: str, wanted: Callable[[str], bool] = bool, entered: Callable[[str], bool] = bool
    ) -> Iterator[str]:
        """Lists the `wanted` files that copying the folder brings, under folder names that are `entered`."""
        pending = [folder]
        while pending:
            parent = pending.pop()
            folders, files = self._entries(parent)
            prefix = f"{parent}/" if parent else ""
            yield from filter(self.is_file, filter(wanted, [prefix + name for name in files]))
            pending += filter(self._may_hold, [prefix + name for name in reversed(folders) if entered(name)])

    def entries(self, top: str, skipped: Collection[str] = ()) -> Iterator[str]:
        """Lists all that copying the path brings, folders and links too, apart from the `skipped` names."""
        pending = [top]
        while pending:
            path = pending.pop()
            mode = os.lstat(f"{self.root}/{path}").st_mode
            if stat.S_ISDIR(mode) and self._may_hold(path):
                names = sorted(chain(*_entries(f"{self.root}/{path}")), reverse=True)
                pending += [posixpath.join(path, name) for name in names if name not in skipped]
            if stat.S_IFMT(mode) in (stat.S_IFDIR, stat.S_IFREG, stat.S_IFLNK) and not self.ignores(path):
                yield path

    def _may_hold(self, folder: str) -> bool:
        """Matching is slow, and what is large and ignored is near the top, so deeper folders are let in."""
        if "/" in folder or not self.ignores(folder):
            return True
        return bool(self._ignored and self._ignored.may_match_under(folder))

    def _mode(self, path: str) -> int:
        """Returns the path's mode, or 0 if it is missing or a link leads outside the context."""
        if path not in self._modes:
            parent = posixpath.dirname(path)
            try:
                mode = os.lstat(f"{self.root}/{path}").st_mode if not parent or self.is_folder(parent) else 0
                if stat.S_ISLNK(mode):
                    target = (self.root / path).resolve()
                    mode = target.stat().st_mode if target.is_relative_to(self._real_root) else 0
            except (OSError, ValueError, RuntimeError):  # The last two: a NUL in the name, a loop of links.
                mode = 0
            self._modes[path] = mode
        return self._modes[path]

    @cached_property
    def _real_root(self) -> Path:
        return self.root.resolve()

    @cached_property
    def ignore_lines(self) -> list[str]:
        """The lines of the .dockerignore that applies."""
        own = [Path(f"{self._dockerfile}.dockerignore")] if self._dockerfile else []
        for path in (*own, self.root / ".dockerignore"):
            if path.is_file() and path.resolve().is_relative_to(self._real_root):
                lines = read_text(path, str(path)).removeprefix("\ufeff").splitlines()
                try:
                    PatternMatcher(lines)
                except ValueError as error:
                    raise BadInput(f"{path}: {error}") from None
                return lines
        return []

    @cached_property
    def _ignored(self) -> PatternMatcher | None:
        return PatternMatcher(self.ignore_lines) if self.ignore_lines else None


def _entries(folder: str) -> tuple[list[str], list[str]]:
    """Returns the names of the folders in a folder, and of everything else, including links."""
    folders: list[str] = []
    others: list[str] = []
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            (folders if entry.is_dir(follow_symlinks=False) else others).append(entry.name)
    return sorted(folders), sorted(others)


def transfers(instruction: Instruction) -> Iterator[tuple[str, str]]:
    """Yields each source that COPY, ADD or a bind mount takes from the context, and its destination."""
    if instruction.keyword in ("COPY", "ADD") and not instruction.flag("from"):
        sources = (path for path in instruction.arguments[:-1] if not path.startswith("<<"))
        yield from ((source, instruction.arguments[-1]) for source in sources if not is_remote(source))
    for mount in instruction.mounts if instruction.flags else ():
        if mount.get("type", "bind") == "bind" and not mount.get("from"):
            target = next((mount[key] for key in ("target", "dst", "destination") if key in mount), "")
            yield mount.get("source", mount.get("src", ".")), target


def copied_sources(dockerfile: Dockerfile) -> list[str]:
    return [source for instruction in dockerfile.instructions for source, _ in transfers(instruction)]


def guess_context(folder: Path, top: Path, sources: Iterable[str]) -> Path:
    """Returns `folder`, or its nearest parent up to `top` that holds the most of the sources."""
    telling = {re.split(r"/?[^/]*[$*?\[]", source.strip('"'))[0].lstrip("/") for source in sources}
    telling = {source for source in telling if within_context(source) and ".." not in source.split("/")}
    best, most = folder, 0
    for candidate in chain([folder], folder.parents):
        if most == len(telling) or not candidate.is_relative_to(top):
            break
        if (found := sum(os.path.lexists(f"{candidate}/{source}") for source in telling)) > most:
            best, most = candidate, found
    return best
