"""Finds the project's files that a path in a spec stands for, after .dockerignore."""

import os
import posixpath
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from e2b_dockerfile_utils import PatternMatcher

from imagesmith.dockerfile.context import Context
from imagesmith.errors import BadInput
from imagesmith.spec.paths import matches

_NEVER_COPIED = (".git", ".imagesmith")
_EVERYTHING = ("*", "**", "**/*")
Contents = list[tuple[str, Path]]
"""Files, links and empty folders: the path of each in the project, and where it is read from."""


class ProjectFiles:
    def __init__(self, root: Path) -> None:
        self._root = root

    def named_by(self, pattern: str) -> dict[str, Contents]:
        """Returns each file or folder that the path or pattern names, with what it holds."""
        if os.path.lexists(self._root / pattern):
            return {pattern: self._named(pattern)}
        found = {}
        for path in matches(self._root, pattern):
            is_allowed = set(path.split("/")).isdisjoint(_NEVER_COPIED)
            if is_allowed and (contents := self._contents(path, self._all_rules)):
                found[path] = contents
        if not found:
            raise BadInput(f".dockerignore excludes all that '{pattern}' matches", f"add the line !{pattern}")
        return found

    @cached_property
    def _lines(self) -> list[str]:
        return Context(self._root).ignore_lines

    @cached_property
    def _all_rules(self) -> PatternMatcher:
        return PatternMatcher(self._lines)

    def _named(self, path: str) -> Contents:
        """Returns what a named path holds. An ignore rule is dropped only if it excludes all of it."""
        source = (self._root / path).resolve()
        if not source.is_dir():
            return [(path, source)]
        if contents := self._contents(path, self._all_rules):
            return contents
        excluding = [line for line in self._lines if PatternMatcher([line]).matches(path)]
        if any(posixpath.normpath(line.strip()).strip("/") in _EVERYTHING for line in excluding):
            raise BadInput(
                f".dockerignore lists what may be copied, and nothing in {path} is among it",
                f"add a line for what is wanted, such as !{path}",
            )
        return self._contents(path, PatternMatcher([line for line in self._lines if line not in excluding]))

    def _contents(self, path: str, rules: PatternMatcher) -> Contents:
        """Returns what the path holds. A named link is followed; one inside a folder stays a link."""
        return list(_walk(path, (self._root / path).resolve(), rules))


def _walk(path: str, source: Path, rules: PatternMatcher) -> Iterator[tuple[str, Path]]:
    is_ignored = path != "." and rules.matches(path)
    is_folder = source.is_dir() and not source.is_symlink()
    is_empty = True
    if is_folder and (not is_ignored or rules.may_match_under(path)):
        for child in sorted(source.iterdir()):
            if child.name not in _NEVER_COPIED:
                for found in _walk(posixpath.normpath(f"{path}/{child.name}"), child, rules):
                    is_empty = False
                    yield found
    if is_empty and not is_ignored and (is_folder or source.is_symlink() or source.is_file()):
        yield path, source
