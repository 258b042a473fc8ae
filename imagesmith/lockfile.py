"""imagesmith.lock: what each image's references and ranges stood for, on each platform."""

import re
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from imagesmith.errors import BadInput
from imagesmith.files import replace_content
from imagesmith.stored import Damaged, decode_stored, encode_stored

FILE_NAME = "imagesmith.lock"
FORMAT = 1
LOCAL_ONLY = "local"
"""In place of a digest, for an image that the engine has and no registry serves."""

# These go into Dockerfiles and constraint files, so nothing that either would read as syntax.
Name = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_][A-Za-z0-9_.+-]*\Z")]
Release = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9][A-Za-z0-9_.+!:~^=-]*\Z")]
Digest = Annotated[str, Meta(pattern=rf"\A(?:sha256:[0-9a-f]{{64}}|sha512:[0-9a-f]{{128}}|{LOCAL_ONLY})\Z")]

_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7})", re.MULTILINE)
_START_AGAIN = f"restore it with `git checkout -- {FILE_NAME}`, or delete it; then run `imagesmith lock`"


class Resolved(Struct, frozen=True, forbid_unknown_fields=True):
    inputs: str
    """A digest of all in the spec that decides these versions. They apply only while it is the same."""
    versions: dict[Name, Release]


class LockEntry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One image on one platform."""

    digests: dict[str, Digest] = field(default={}, name="from")
    """By reference, as written."""
    installs: dict[str, Resolved] = {}

    def flattened(self) -> dict[tuple[str, str], str]:
        """Returns every value, by its section and its name."""
        values = {("from", reference): digest for reference, digest in self.digests.items()}
        for key, resolved in self.installs.items():
            values |= {(key, name): version for name, version in resolved.versions.items()}
        return values


class Lock(Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, Meta(ge=1)]
    images: dict[str, dict[str, LockEntry]]

    def entry(self, name: str, platform: str) -> LockEntry | None:
        return self.images.get(name, {}).get(platform)

    def having(self, name: str, platform: str, entry: LockEntry | None) -> "Lock":
        platforms = {key: kept for key, kept in self.images.get(name, {}).items() if key != platform}
        if entry is not None:
            platforms[platform] = entry
        return Lock(FORMAT, {key: kept for key, kept in (self.images | {name: platforms}).items() if kept})


class LockChange(Struct, frozen=True):
    section: str
    name: str
    old: str | None
    new: str | None


def differences(old: LockEntry | None, new: LockEntry | None) -> list[LockChange]:
    """A package that only went to another section, as when a step is added above its own, has not changed."""
    then, now = (entry.flattened() if entry else {} for entry in (old, new))
    held = {(name, value) for (_, name), value in then.items()}
    holds = {(name, value) for (_, name), value in now.items()}
    gone = {key: value for key, value in then.items() if (key[1], value) not in holds}
    come = {key: value for key, value in now.items() if (key[1], value) not in held}
    return [LockChange(*key, gone.get(key), come.get(key)) for key in sorted(gone.keys() | come.keys())]


def brief(value: str) -> str:
    """Returns a digest cut to the part that people compare."""
    return re.sub(r"^(sha\d+:\w{12})\w+$", r"\1", value)


def read_lock(root: Path) -> Lock | None:
    """Returns the project's lock, or None if it has none."""
    try:
        content = (root / FILE_NAME).read_bytes()
        return decode_stored(content, Lock, FORMAT, FILE_NAME)
    except FileNotFoundError:
        return None
    except Damaged as error:
        raise _damaged(content.decode("utf-8-sig"), str(error)) from None


def write_lock(root: Path, lock: Lock) -> None:
    replace_content(root / FILE_NAME, encode_stored(lock, sort=True))


def _damaged(text: str, complaint: str) -> BadInput:
    if marker := _CONFLICT.search(text):
        line = text.count("\n", 0, marker.start()) + 1
        return BadInput(
            f"{FILE_NAME}:{line}: an unfinished merge left its conflict markers here",
            f"take either side (`git checkout --theirs -- {FILE_NAME}`), then run `imagesmith lock`",
        )
    if not text.strip():
        return BadInput(f"{FILE_NAME} is empty", _START_AGAIN)
    place = FILE_NAME
    if offset := re.search(r" \(byte (\d+)\)$", complaint):
        line = text.encode().count(b"\n", 0, int(offset[1])) + 1
        place, complaint = f"{FILE_NAME}:{line}", complaint[: offset.start()]
    return BadInput(f"{place} cannot be read: {complaint}", _START_AGAIN)
