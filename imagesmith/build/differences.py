"""Compares what the steps of two builds made, as it would be pushed, and guesses why it differs."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from tarfile import TarInfo

from imagesmith.build.model import Difference
from imagesmith.repack.archive import LayerArchive
from imagesmith.repack.image import NewLayer, RepackedImage
from imagesmith.text import printable

_SAMPLE_BYTES = 4 << 20
_TIME = re.compile(rb"\d\d:\d\d:\d\d|\b[12]\d{9}(?:\d{3}){0,3}\b|\b20\d\d-?\d\d-?\d\d")
_CAUSES_BY_PATH = (
    (r"var/log/|.*\.log$", "a log; delete it in the same step"),
    (
        r"var/cache/|var/lib/apt/lists/|.*/\.(?:cache|npm)/",
        "a cache; delete it in the same step, or mount it",
    ),
    (r"(?:var/)?tmp/", "a temporary file; delete it in the same step"),
    (r".*/\.git/", "git's own files hold times; delete .git, or use a `git` step"),
    (r".*\.pyc$", "compiled Python that depends on the hash seed; set PYTHONHASHSEED=0 for the step"),
    (r"etc/(?:ssh/ssh_host_|machine-id)", "a generated key or ID; delete it, and make it at start-up"),
    (r"(?:var/lib|usr/lib/sysimage)/(?:rpm|dnf)/", "the package database holds the times of installation"),
)
_CAUSES_BY_START = (
    (b"\x1f\x8b", "gzip stores a time; compress with `gzip -n`, and make tar files with --mtime"),
    (b"PK\3\4", "a zip file stores the times of its members; set SOURCE_DATE_EPOCH for the step"),
    (b"!<arch>", "an archive stores the times of its members; use `ar D`"),
    (b"\x7fELF", "the program holds the time or a temporary path; set SOURCE_DATE_EPOCH for the step"),
)


def differences(first: RepackedImage, second: RepackedImage) -> Iterator[Difference]:
    """Yields the files that differ in the image's own steps. Its parents' steps are their own matter."""
    for (step, one), (_, other) in zip_longest(_own_steps(first), _own_steps(second), fillvalue=("", None)):
        if one is None or other is None:
            yield Difference("/", step, "one build has a layer that the other lacks")
            continue
        for path in sorted(one.members.keys() | other.members.keys()):
            cause = _cause(path, one, other, first.times.build_tree)
            if cause:
                yield Difference(printable(f"/{path}"), step, cause)


def _own_steps(image: RepackedImage) -> list[tuple[str, LayerArchive]]:
    own = [layer for layer in image.layers if isinstance(layer, NewLayer)]
    steps = {layer.archive: layer.step for layer in own if layer.generation == image.generation}
    return [(step, archive) for archive, step in steps.items()]


def _cause(path: str, one: LayerArchive, other: LayerArchive, build_tree: str) -> str:
    """Returns the likely cause of a difference in this file, or an empty string if there is none."""
    if path not in one.members or path not in other.members:
        return _cause_by_path(path) or "only one build has it; its name may be random, or hold the time"
    first, second = one.members[path], other.members[path]
    if _metadata(first) != _metadata(second):
        return "its type, mode, owner or link target differs"
    if not one.has_same(path, other):
        samples = one.read(path, _SAMPLE_BYTES), other.read(path, _SAMPLE_BYTES)
        return _cause_by_path(path) or _cause_by_content(*samples)
    if first.mtime != second.mtime:
        return f"its time is kept for the build tree of /{build_tree}; delete that tree in the same step"
    return ""


def _metadata(member: TarInfo) -> tuple[object, ...]:
    return member.type, member.mode, member.uid, member.gid, member.linkname, member.pax_headers


def _cause_by_path(path: str) -> str:
    return next((cause for pattern, cause in _CAUSES_BY_PATH if re.match(pattern, path)), "")


def _cause_by_content(first: bytes, second: bytes) -> str:
    for start, cause in _CAUSES_BY_START:
        if first.startswith(start):
            return cause
    changed = set(first.splitlines()) ^ set(second.splitlines())
    if not changed and first != second:
        return "the same lines come in another order; sort them"
    if any(_TIME.search(line) for line in changed):
        return "it holds the time of the build; leave that out, or take it from SOURCE_DATE_EPOCH"
    return "its content is random, or comes from something that is not pinned"
