"""Gives the files of a layer modification times that do not depend on when they were built.

Python, make and ccache all read those times, and docs/layers.md says what each needs of them.
"""

import struct
import zlib
from tarfile import TarInfo

from msgspec import Struct

from imagesmith.repack.archive import LayerArchive
from imagesmith.repack.owners import python_source_of

EPOCH = 946_684_800
"""2000-01-01. It is late enough for zip files, which cannot hold a time before 1980."""

_DAY = 86_400
_YEAR = 365 * _DAY
# Every installation edits the databases and caches in these.
_SYSTEM_FOLDERS = ("etc/", "var/", "run/", "usr/share/", "usr/lib/", "usr/lib64/", "opt/conda/")
# Python 3.7 put a word of flags before the source's time. Python 2's magic numbers are over 20,000.
_MAGIC_WITH_FLAGS = range(3392, 20_000)


class _File(Struct, frozen=True):
    layer: LayerArchive
    real_time: int
    new_time: int
    generation: int


class TimeSetter:
    """Sets the times of an image's own layers, which it must be given in order."""

    def __init__(self) -> None:
        self.build_tree = ""
        """The first file of a build tree. From its layer on, files outside packages keep their times."""
        self._files: dict[str, _File] = {}
        self._generation = 0
        self._now = EPOCH
        """The time for files outside packages. It moves on only with a step that edits one."""

    def set_times(self, layer: LayerArchive, owners: dict[str, str], generation: int) -> None:
        """`generation` tells a child's layers from its parent's, whose files must stay older."""
        start = EPOCH + (generation - 1) * _DAY
        if generation != self._generation:
            self._generation, self._now = generation, start
        self.build_tree = self.build_tree or _sign_of_build_tree(layer, owners)
        replaced = {path: self._files[path] for path in layer.members if self._is_replaced(path)}
        edited = {path for path, earlier in replaced.items() if not layer.has_same(path, earlier.layer)}
        if any(path not in owners and not path.startswith(_SYSTEM_FOLDERS) for path in edited):
            self._now += 1

        # Hard links come last, since unpacking one sets the time of the file that it shares.
        for member in sorted(layer.members.values(), key=TarInfo.islnk):
            path, real_time = member.name, int(member.mtime)
            if member.isdir():
                member.mtime = start
                continue
            if member.islnk() and member.linkname in layer.members:
                new_time = self._files[member.linkname].new_time
            elif path in owners and _is_program(member):
                new_time = _time_from_content(layer, path)
            elif path not in owners and self.build_tree:
                new_time = real_time
            elif path in replaced and path not in edited:
                new_time = replaced[path].new_time
            else:
                new_time = start if path in owners else self._now
                if path in edited:
                    new_time = max(new_time, replaced[path].new_time + 1)
            member.mtime = new_time
            self._files[path] = _File(layer, real_time, new_time, generation)
        for path in layer.members:
            self._follow_source(layer, path)

    def _is_replaced(self, path: str) -> bool:
        # A parent's files do not count, since a parent that was pulled is not read.
        return path in self._files and self._files[path].generation == self._generation

    def _follow_source(self, layer: LayerArchive, path: str) -> None:
        """Keeps a .pyc file valid under its source's new time if it was valid, and otherwise invalid."""
        source = self._files.get(python_source_of(path))
        if source is None or not layer.members[path].isreg():
            return
        head = layer.read(path, 12)
        if len(head) < 12:
            return
        magic, flags = struct.unpack_from("<H2xI", head)
        offset = 4
        if magic in _MAGIC_WITH_FLAGS:
            if flags:
                return  # It holds a hash of the source.
            offset = 8
        [stored] = struct.unpack_from("<I", head, offset)
        stamp = source.new_time if stored == source.real_time & 0xFFFFFFFF else 0
        layer.new_heads[path] = head[:offset] + struct.pack("<I", stamp & 0xFFFFFFFF)


def _is_program(member: TarInfo) -> bool:
    return member.isreg() and bool(member.mode & 0o100) and "/bin/" in member.name


def _time_from_content(layer: LayerArchive, path: str) -> int:
    """Returns a time in the year before EPOCH. ccache tells compilers apart by their size and time."""
    checksum = 0
    for block in layer.content(path):
        checksum = zlib.crc32(block, checksum)
    return EPOCH - 1 - checksum % _YEAR


def _sign_of_build_tree(layer: LayerArchive, owners: dict[str, str]) -> str:
    """Returns a file by which make or ninja compares objects with the base's headers, if there is one."""
    for path in sorted(layer.members.keys() - owners.keys()):
        is_object_with_depfile = path.endswith(".o") and (
            f"{path}.d" in layer.members or f"{path[:-2]}.d" in layer.members
        )
        if is_object_with_depfile or path.endswith("/.ninja_deps"):
            return path
    return ""
