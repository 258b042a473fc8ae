"""Reads the tar file of a layer, and writes some of its members as a new one."""

import hashlib
import os
import posixpath
import tarfile
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from tarfile import BLOCKSIZE, TarInfo

_READ_SIZE = 1 << 20
_ATTRIBUTES = "SCHILY.xattr."
# These describe the machine that built the layer, and not the file.
_HOST_ATTRIBUTES = ("trusted.overlay.", "user.overlay.", "security.selinux")


class LayerArchive:
    """The members of an uncompressed layer, which may be edited before they are written."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self.members: dict[str, TarInfo] = {}
        """By path, without a leading slash."""
        self.new_heads: dict[str, bytes] = {}
        """Bytes that replace the start of a member's content."""
        with tarfile.open(file, "r:", encoding="utf-8") as archive:
            for member in archive:
                _drop_details_of_host(member)
                if member.name != ".":
                    self.members[member.name] = member

    @cached_property
    def size(self) -> int:
        return sum(member.size for member in self.members.values())

    def read(self, path: str, length: int = -1) -> bytes:
        """Returns the content of a regular file as it will be written, or its first `length` bytes."""
        member = self.members[path]
        head = self.new_heads.get(path, b"")
        with self._file.open("rb") as stream:
            stream.seek(member.offset_data)
            content = stream.read(member.size if length < 0 else min(length, member.size))
        return (head + content[len(head) :])[: len(content)]

    def has_same(self, path: str, other: "LayerArchive") -> bool:
        """Returns whether the other layer's member of this path has the same type and content."""
        ours, theirs = self.members[path], other.members[path]
        if (ours.type, ours.linkname, ours.size) != (theirs.type, theirs.linkname, theirs.size):
            return False
        return digest_of(self.content(path)) == digest_of(other.content(path))

    def blocks(self, paths: Iterable[str]) -> Iterator[bytes]:
        """Yields a tar file of these members and the folders above them, the same bytes for equal members."""
        with self._file.open("rb") as stream:
            for member in self._in_order(paths):
                yield member.tobuf(tarfile.PAX_FORMAT, "utf-8")
                yield from self._content(member, stream.fileno())
                yield bytes(-member.size % BLOCKSIZE)
        yield bytes(2 * BLOCKSIZE)

    def content(self, path: str) -> Iterator[bytes]:
        """Yields the content of a member as it will be written."""
        with self._file.open("rb") as stream:
            yield from self._content(self.members[path], stream.fileno())

    def _content(self, member: TarInfo, descriptor: int) -> Iterator[bytes]:
        head = self.new_heads.get(member.name, b"")
        yield head
        for start in range(len(head), member.size, _READ_SIZE):
            yield os.pread(descriptor, min(_READ_SIZE, member.size - start), member.offset_data + start)

    def _in_order(self, paths: Iterable[str]) -> list[TarInfo]:
        """Returns the members with each folder before its content, and hard links after their targets."""
        wanted: set[str] = set()
        for path in paths:
            while path and path not in wanted:
                wanted.add(path)
                path = posixpath.dirname(path)
        members = [self.members[path] for path in wanted if path in self.members]
        return sorted(members, key=lambda member: (member.islnk(), _sort_key(member.name)))


def is_whiteout(path: str) -> bool:
    """Returns whether the member deletes something of a lower layer."""
    return posixpath.basename(path).startswith(".wh.")


def digest_of(blocks: Iterable[bytes]) -> str:
    digest = hashlib.sha256()
    for block in blocks:
        digest.update(block)
    return f"sha256:{digest.hexdigest()}"


def _sort_key(path: str) -> list[tuple[bool, str]]:
    # An opaque whiteout empties its folder, so it must come before that folder's new content.
    return [(not part.startswith(".wh."), part) for part in path.split("/")]


def _drop_details_of_host(member: TarInfo) -> None:
    member.name = posixpath.normpath(member.name.lstrip("/"))
    if member.islnk():
        member.linkname = posixpath.normpath(member.linkname.lstrip("/"))
    if not member.isreg():
        member.size = 0
    member.mode &= 0o7777
    member.uname = member.gname = ""
    member.pax_headers = {
        key: value
        for key, value in sorted(member.pax_headers.items())
        if key.startswith(_ATTRIBUTES) and not key.removeprefix(_ATTRIBUTES).startswith(_HOST_ATTRIBUTES)
    }
