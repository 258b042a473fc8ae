"""The folder .imagesmith/. Nothing in it is needed, so a damaged file is treated as a missing one."""

import os
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

import msgspec

T = TypeVar("T")
FOLDER = ".imagesmith"
# After this many seconds, a scratch folder is that of a process that was killed.
_LONGEST_USE = 12 * 3600


def user_cache() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "imagesmith")


class State:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.top = root / FOLDER
        if not os.access(self.top if self.top.exists() else root, os.W_OK):
            self.top = user_cache() / self.project_id

    @property
    def project_id(self) -> str:
        """Tells this checkout's images from those of another project that uses the same names."""
        import hashlib

        return hashlib.sha256(os.fsencode(self.root)).hexdigest()[:16]

    def folder(self, name: str) -> Path:
        """Returns a folder of the state. It is created if it is missing, or if a file has taken its place."""
        if not (folder := self.top / name).is_dir():
            for path in (folder, *folder.parents):
                if path.is_relative_to(self.top) and path.is_file():
                    path.unlink()
            folder.mkdir(parents=True, exist_ok=True)
        if not (ignore := self.top / ".gitignore").exists() or ignore.read_bytes() != b"*\n":
            ignore.write_bytes(b"*\n")
        return folder

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """Yields a folder for an image's layers, for which the system's temporary folder may be too small."""
        top = self.folder("scratch")
        for left_behind in top.iterdir():
            with suppress(OSError):
                if time.time() - left_behind.stat().st_mtime > _LONGEST_USE:
                    shutil.rmtree(left_behind)
        with TemporaryDirectory(dir=top) as folder:
            yield Path(folder)

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self.root) if path.is_relative_to(self.root) else path)

    def read(self, name: str, kind: type[T]) -> T | None:
        try:
            return msgspec.json.decode((self.top / name).read_bytes(), type=kind)
        except (OSError, ValueError, msgspec.MsgspecError):
            return None

    def write(self, name: str, value: object) -> None:
        file = self.folder(os.path.dirname(name)) / os.path.basename(name)  # noqa: PTH119, PTH120
        unfinished = file.with_name(f"{file.name}.{threading.get_native_id()}")
        unfinished.write_bytes(msgspec.json.encode(value))
        unfinished.replace(file)

    def try_write(self, name: str, value: object) -> None:
        """Writes a file that only saves time or explains, and ignores a failure."""
        with suppress(OSError, UnicodeError):
            self.write(name, value)
