"""Gives the files of a layer modification times that do not depend on when they were built.

Python, make and ccache all read those times, and docs/layers.md says what each needs of them.
"""

import struct
import zlib
from tarfile import TarInfo

from imagesmith.repack.archive import LayerArchive
from imagesmith.repack.owners import python_source_of

EPOCH = 946_684_800
"""2000-01-01. It is late enough for zip files, which cannot hold a time before 1980."""

_DAY = 86_400
_YEAR = 365 * _DAY
# Python 3.7 put a word of flags before the source's time. Python 2's magic numbers are over 20,000.
_MAGIC_WITH_FLAGS = range(3392, 20_000)


class TimeSetter:
    """Sets the times of an image's own layers, which it must be given in order."""

    def __init__(self) -> None:
        self.build_tree = ""
        """The first file of a build tree. From its layer on, files outside packages keep their times."""
        self._earlier: dict[str, tuple[int, int]] = {}
        """The real time and the new time of each file so far."""

    def set_times(self, layer: LayerArchive, owners: dict[str, str], generation: int) -> None:
        """`generation` tells a child's layers from its parent's, whose files must stay older."""
        start = EPOCH + (generation - 1) * _DAY
        self.build_tree = self.build_tree or _sign_of_build_tree(layer, owners)
        for path, member in layer.members.items():
            real = int(member.mtime)
            if path in owners:
                member.mtime = self._time_in_package(layer, member, start)
            elif member.isdir():
                member.mtime = start
            elif self.build_tree:
                member.mtime = real
            else:
                member.mtime = self._later_than_replaced(member, start)
            if not member.isdir():
                self._earlier[path] = real, int(member.mtime)
        for path, member in layer.members.items():
            # Unpacking a hard link sets the time of the file that it shares.
            if member.islnk() and member.linkname in layer.members:
                member.mtime = layer.members[member.linkname].mtime
                self._earlier[path] = self._earlier[member.linkname]
        for path in layer.members:
            self._follow_source(layer, path)

    def _time_in_package(self, layer: LayerArchive, member: TarInfo, start: int) -> int:
        if member.isreg() and member.mode & 0o100 and "/bin/" in member.name:
            # ccache tells compilers apart by size and time, so a program's time follows its content.
            checksum = 0
            for block in layer.content(member.name):
                checksum = zlib.crc32(block, checksum)
            return EPOCH - 1 - checksum % _YEAR
        return self._later_than_replaced(member, start)

    def _later_than_replaced(self, member: TarInfo, start: int) -> int:
        """Returns a time that makes a file newer than what was made from its earlier version."""
        if member.name not in self._earlier:
            return start
        _, replaced = self._earlier[member.name]
        return max(start, replaced + 1)

    def _follow_source(self, layer: LayerArchive, path: str) -> None:
        """Writes the source's new time into a .pyc file that was up to date, so that it still is."""
        source = python_source_of(path)
        if source not in self._earlier or not layer.members[path].isreg():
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
        real, new = self._earlier[source]
        [stored] = struct.unpack_from("<I", head, offset)
        if stored == real & 0xFFFFFFFF:
            layer.new_heads[path] = head[:offset] + struct.pack("<I", new & 0xFFFFFFFF)


def _sign_of_build_tree(layer: LayerArchive, owners: dict[str, str]) -> str:
    """Returns a file by which make or ninja compares objects with the base's headers, if there is one."""
    for path in sorted(layer.members.keys() - owners.keys()):
        is_object_with_depfile = path.endswith(".o") and (
            f"{path}.d" in layer.members or f"{path[:-2]}.d" in layer.members
        )
        if is_object_with_depfile or path.endswith("/.ninja_deps"):
            return path
    return ""
