"""What a fingerprint records of a file in the build context."""

import hashlib
import os
import stat
import time
from functools import cached_property
from pathlib import Path
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.project.state import State
from imagesmith.render.recipe import Input

# A file that changed this recently could change again within the same tick of the clock.
SETTLED_NANOSECONDS = 2_000_000_000
# Smaller files are hashed faster than they are looked up.
_WORTH_REMEMBERING = 1 << 18


class Content(Struct, frozen=True, array_like=True):
    kind: Literal["file", "program", "link", "folder"]
    digest: str = ""
    """A link has its target here."""
    mode: str = ""
    """In octal. Empty for one that a umask explains, since that differs between checkouts."""


Remembered = dict[str, tuple[list[int], Content]]


def content_of(file: Path) -> Content:
    mode = file.lstat().st_mode
    if stat.S_ISLNK(mode):
        return Content("link", str(file.readlink()))
    if stat.S_ISDIR(mode):
        return Content("folder")
    with file.open("rb") as stream:
        digest = hashlib.file_digest(stream, "sha256").hexdigest()
    return Content("program" if mode & stat.S_IXUSR else "file", digest)


class Contents:
    """Remembers large files between runs by their change time, which no program can set back."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._seen: dict[Input, Content] = {}
        self._remembered: Remembered | None = None
        self._is_dirty = False

    def of(self, file: Input) -> Content:
        if file not in self._seen:
            content = self._examine(file.source)
            if file.executable:
                content = Content("program", content.digest)
            elif file.keeps_mode and content.kind != "link":
                content = replace(content, mode=self._chosen_mode(file.source))
            self._seen[file] = content
        return self._seen[file]

    def save(self) -> None:
        if self._is_dirty:
            self._state.try_write("digests.json", self._remembered)
            self._is_dirty = False

    @cached_property
    def _usual_modes(self) -> set[int]:
        """The read and write bits that git gives a file. The folder images/ shows this checkout's umask."""
        return {0o644, 0o664, (self._state.root / "images").stat().st_mode & 0o666}

    def _chosen_mode(self, file: Path) -> str:
        mode = file.lstat().st_mode
        # In a shared checkout every folder has the setgid bit.
        special = mode & (stat.S_ISVTX if stat.S_ISDIR(mode) else stat.S_ISUID | stat.S_ISGID)
        if mode & 0o666 in self._usual_modes and not special:
            return ""
        return f"{mode & 0o777 | special:o}"

    def _examine(self, file: Path) -> Content:
        status = file.lstat()
        if status.st_size < _WORTH_REMEMBERING:
            return content_of(file)
        if self._remembered is None:
            self._remembered = self._state.read("digests.json", Remembered) or {}
        stamp = [status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns]
        key = os.fsencode(file).hex()
        if key in self._remembered and self._remembered[key][0] == stamp:
            return self._remembered[key][1]
        is_settled = time.time_ns() - status.st_ctime_ns > SETTLED_NANOSECONDS
        content = content_of(file)
        if is_settled:
            self._remembered[key], self._is_dirty = (stamp, content), True
        return content
