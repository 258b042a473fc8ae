"""Splits layers by package, so that a change to one package leaves the others' layers as they were."""

import zlib
from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from imagesmith.repack.archive import LayerArchive, is_whiteout

SMALLEST = 1_500_000
"""A smaller package is not worth a layer of its own."""

_FOLDER_DEPTH = 3
_BUCKETS = 4
_BUCKETS_FROM = 32_000_000


class Part(Struct, frozen=True):
    """Members of one layer that go into the same new layer."""

    name: str
    """A package, a folder or a large file. Empty for the rest of a step's files."""
    paths: list[str]
    size: int


def parts_of(layer: LayerArchive, owners: dict[str, str]) -> list[Part]:
    """Returns the layer's files by package, and the others by folder. The largest part is first."""
    paths: defaultdict[str, list[str]] = defaultdict(list)
    for path, member in layer.members.items():
        # A hard link must be in the same layer as its target.
        held = layer.members.get(member.linkname, member) if member.islnk() else member
        if held.isdir() or is_whiteout(held.name):
            paths[""].append(path)
        elif held.name in owners:
            paths[owners[held.name]].append(path)
        elif held.size >= SMALLEST:
            paths[f"/{held.name}"].append(path)
        else:
            paths["/" + "/".join(held.name.split("/")[:-1][:_FOLDER_DEPTH])].append(path)
    parts = []
    for name, listed in paths.items():
        parts.append(Part(name, listed, sum(layer.members[path].size for path in listed)))
    return sorted(parts, key=lambda part: (-part.size, part.name))


def split(layers: Sequence[list[Part]], spare: int) -> list[list[Part]]:
    """Returns the new layers for each layer's parts, with at most `spare` more layers than before."""
    large = [part for parts in layers for part in parts if part.size >= SMALLEST]
    large.sort(key=lambda part: (-part.size, part.name))
    # A quarter is kept back for buckets, and for deletions that need a layer of their own.
    chosen = {id(part) for part in large[: spare - spare // 4]}
    spare -= len(chosen)
    result = []
    for parts in layers:
        alone = [part for part in parts if id(part) in chosen]
        others = [part for part in parts if id(part) not in chosen]
        buckets = 1
        if sum(part.size for part in others) >= _BUCKETS_FROM and spare >= _BUCKETS:
            buckets = _BUCKETS
            spare -= _BUCKETS - 1
        new_layers = [*alone, *_in_buckets(others, buckets)]
        emptied = [path for part in parts for path in part.paths if path.endswith(".wh..wh..opq")]
        if emptied and len(new_layers) > 1:
            new_layers = _with_deletions_first(new_layers, emptied, has_room=spare > 0)
            spare -= 1
        result.append(new_layers)
    return result


def _in_buckets(parts: list[Part], count: int) -> list[Part]:
    """Joins small parts by a hash of their names, which other parts' coming and going does not change."""
    buckets: list[list[Part]] = [[] for _ in range(count)]
    for part in parts:
        buckets[zlib.crc32(part.name.encode(errors="surrogateescape")) % count].append(part)
    return [_joined(bucket) for bucket in buckets if bucket] or [Part("", [], 0)]


def _joined(parts: list[Part]) -> Part:
    return Part("", [path for part in parts for path in part.paths], sum(part.size for part in parts))


def _with_deletions_first(parts: list[Part], emptied: list[str], *, has_room: bool) -> list[Part]:
    """Moves opaque whiteouts to the front. In a later layer they would hide the step's own files."""
    if not has_room:
        return [_joined(parts)]
    moved = set(emptied)
    rest = [Part(part.name, [path for path in part.paths if path not in moved], part.size) for part in parts]
    return [Part("", emptied, 0), *rest]
