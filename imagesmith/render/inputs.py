"""Gathers the files that a rendered Dockerfile uses, and gives each its place in the build context."""

import os
import posixpath
from collections.abc import Sequence
from pathlib import Path

from imagesmith.render.project_files import ProjectFiles
from imagesmith.render.quoting import without_wildcards
from imagesmith.render.recipe import Input
from imagesmith.spec.paths import parse_relative
from imagesmith.spec.requirements import with_included
from imagesmith.spec.steps import Pip, Step
from imagesmith.text import slug

FOLDERS = ("helpers", "project", "scripts")


class Inputs:
    def __init__(self, root: Path) -> None:
        self.found: dict[str, Input] = {}
        self._root = root
        self._files = ProjectFiles(root)
        self._folders: dict[tuple[str, ...], str] = {}

    def is_pattern(self, path: str) -> bool:
        return not os.path.lexists(self._root / path)

    def copied(self, patterns: Sequence[str]) -> list[str]:
        """Adds these files to the context, and returns the sources for a COPY of them."""
        paths = [path for pattern in patterns for path in self._take(parse_relative(pattern), "project")]
        # BuildKit takes a source that ends in .git for an address, unless it starts with ./
        return [("./" if ".git" in path else "") + without_wildcards(path) for path in dict.fromkeys(paths)]

    def folder_for(self, step: Step) -> str:
        """Returns a folder with only this step's files, so that no other file makes it run again."""
        included = with_included(self._root, step.requirements_files()) if isinstance(step, Pip) else ()
        return self.folder_of(tuple(dict.fromkeys([*step.project_paths(), *included])))

    def folder_of(self, patterns: tuple[str, ...]) -> str:
        if patterns not in self._folders:
            folder = "scripts/" + (slug(Path(patterns[0]).stem) or "script")
            if folder in self._folders.values():
                folder += f".{len(self._folders) + 1}"
            self._folders[patterns] = folder
            for pattern in patterns:
                self._take(pattern, folder)
        return self._folders[patterns]

    def _take(self, pattern: str, folder: str) -> list[str]:
        files = self._files.named_by(pattern)
        for contents in files.values():
            for label, source in contents:
                is_copied = folder == "project"
                self.found[posixpath.normpath(f"{folder}/{label}")] = Input(
                    source, label, keeps_mode=is_copied
                )
        return [posixpath.normpath(f"{folder}/{path}") for path in files]
