"""What the container sees of the host's files."""

import csv
import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from imagesmith.engine.buildx import csv_fields
from imagesmith.errors import BadInput
from imagesmith.run.account import Account

SECRETS = "/run/secrets"
CCACHE = "/var/cache/imagesmith/ccache"


class HostMount(Struct, frozen=True):
    source: Path | None
    """None for what is no path of the host, such as a named volume."""
    target: str
    argument: str
    is_volume: bool = False
    """Whether Docker keeps it as a volume, which is root's when it is new."""


def bind(source: Path, target: str | Path, *, read_only: bool = False) -> HostMount:
    fields = csv_fields(type="bind", source=source, target=target)
    return HostMount(
        source, posixpath.normpath(target), f"--mount={fields}{',readonly' if read_only else ''}"
    )


def parse_volume(text: str, home: str) -> HostMount:
    """Parses Docker's -v. A source may also be relative, and ~ is each side's home."""
    parts = text.split(":")
    if len(parts) == 1:
        target = _target(text, home, text)
        return HostMount(None, target, f"--volume={target}", is_volume=True)
    if len(parts) > 3 or not parts[0]:
        hint = "for a path with a colon, use --mount type=bind,source=PATH,target=PATH"
        raise BadInput(f"the volume '{text}' is not SOURCE:TARGET[:ro]", hint)
    source = None if re.fullmatch(r"\w[\w.-]*", parts[0]) else _source(parts[0])
    target = _target(parts[1], home, text)
    if source and parts[2:] in ([], ["ro"], ["rw"]) and ":" in str(source):
        return bind(source, target, read_only=parts[2:] == ["ro"])
    argument = "--volume=" + ":".join([str(source or parts[0]), target, *parts[2:]])
    return HostMount(source, target, argument, is_volume=source is None)


def parse_mount(text: str, home: str) -> HostMount:
    """Parses a folder to mount at its own path, or Docker's --mount."""
    if not re.match(r"(.*,)?\"?(type|source|src|target|destination|dst)=", text):
        return bind(_source(text), _source(text))
    pairs = (field.partition("=") for field in next(csv.reader([text])))
    fields = {name: value if equals else "true" for name, equals, value in pairs}
    given = next((fields.pop(key) for key in ("target", "destination", "dst") if key in fields), "")
    fields["target"] = target = _target(given, home, text)
    source = None
    if fields.get("type") == "bind" and (path := fields.pop("source", "") or fields.pop("src", "")):
        fields["source"] = str(source := _source(path))
    is_volume = fields.get("type", "volume") == "volume"
    return HostMount(source, target, f"--mount={csv_fields(**fields)}", is_volume)


def ccache_folder(account: Account) -> Path:
    """Returns the host's ccache folder.

    Each --user has its own, since ccache makes its folders for one owner.
    """
    if chosen := os.environ.get("CCACHE_DIR"):
        return _source(chosen)
    cache = _source(os.environ.get("XDG_CACHE_HOME") or "~/.cache")
    return cache / "imagesmith" / ("ccache" if account.uid == os.getuid() else f"ccache-{account.uid}")


def missing_paths(mounts: Iterable[HostMount]) -> Iterator[tuple[Path, bool]]:
    """What Docker would create on the host as root, and whether it is a folder.

    That is a missing source, and the mount point of one mount inside another.
    """
    outermost_first = sorted(mounts, key=lambda mount: len(mount.target))
    for index, mount in enumerate(outermost_first):
        if mount.source and not os.path.lexists(mount.source):
            yield mount.source, True
        around = [other for other in outermost_first[:index] if mount.target.startswith(f"{other.target}/")]
        if around and (outer := around[-1]).source:
            point = outer.source / posixpath.relpath(mount.target, outer.target)
            if point != mount.source and not os.path.lexists(point):
                yield point, not mount.source or mount.source.is_dir() or not mount.source.exists()


def create(path: Path, account: Account, *, is_folder: bool = True) -> None:
    """Creates the path with its parents. Only root can give them to another user."""
    for each in reversed([each for each in (path, *path.parents) if not os.path.lexists(each)]):
        if each == path and not is_folder:
            each.touch()
        else:
            each.mkdir(exist_ok=True)
        if os.getuid() == 0:
            os.chown(each, account.uid, account.gid)


def _source(text: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(text)))  # noqa: PTH100, PTH111 (a link keeps its name)


def _target(text: str, home: str, whole: str) -> str:
    target = home + text[1:] if text == "~" or text.startswith("~/") else text
    if not target.startswith("/"):
        raise BadInput(f"the mount '{whole}' needs a target that starts with / or ~/")
    return posixpath.normpath(target)
