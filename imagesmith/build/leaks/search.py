"""Searches the files of a layer for secrets, also inside archives.

It runs on the host, so it asks nothing of the image, and it does not matter how a step was written.
"""

import bz2
import errno
import gzip
import io
import lzma
import os
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, Any

import zstandard
from msgspec import Struct

from imagesmith.engine.secrets import SecretValue
from imagesmith.masking import encodings, sensitive_values

# A shorter value would turn up in ordinary files by chance.
SHORTEST = 6
# Enough for a wheel in a .tar.gz in a zip, and it ends an archive that holds itself.
DEEPEST = 5
_CHUNK = 4 << 20
_DECOMPRESSORS: dict[bytes, Callable[[Any], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
    b"\x28\xb5\x2f\xfd": zstandard.open,
}
_ZIP = b"PK\3\4"
_DEB, _DEB_HEADER_BYTES = b"!<arch>\ndebian-binary", 60
_TAR, _TAR_OFFSET = b"ustar", 257
# Packages ship broken and encrypted archives as test data. Their plain bytes are searched all the same.
_UNREADABLE = (
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    zlib.error,
    zstandard.ZstdError,
)


class Leak(Struct, frozen=True):
    secret: str
    path: str
    """The file in the image, followed by the member if that file is an archive."""


class LeakSearch:
    """Line breaks are left out on both sides, since base64 is wrapped and a file's line ends may change."""

    def __init__(self, secrets: Iterable[SecretValue]) -> None:
        self._ids_by_form: dict[bytes, str] = {}
        for secret in secrets:
            for value in sensitive_values(secret.value):
                if len(value) >= SHORTEST:
                    forms = map(_on_one_line, (value, *encodings(value)))
                    self._ids_by_form |= dict.fromkeys(forms, secret.id)
        self._overlap = max(map(len, self._ids_by_form), default=1)

    def in_layer(self, layer: Path) -> Leak | None:
        """Returns the first leak in a layer's tar file, which may be compressed."""
        with tarfile.open(layer, "r|*") as archive:
            for member in archive:
                path = f"/{member.name}"
                secret = self._in_bytes(os.fsencode(f"{path} {member.linkname}"))
                if secret:
                    return Leak(secret, path)
                content = archive.extractfile(member) if member.isfile() else None
                leak = content and self._in_file(content, path, depth=0)
                if leak:
                    return leak
        return None

    def _in_file(self, file: IO[bytes], path: str, depth: int) -> Leak | None:
        head = file.read(_CHUNK)
        if depth == DEEPEST or not _is_archive(head):
            return self._in_stream(head, file, path)
        with SpooledTemporaryFile(16 * _CHUNK) as copy:
            copy.write(head)
            shutil.copyfileobj(file, copy)
            copy.seek(0)
            try:
                for name, member in _members(copy, head):
                    leak = self._in_file(member, f"{path}, in {name}" if name else path, depth + 1)
                    if leak:
                        return leak
            except _UNREADABLE as error:
                if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                    raise
            copy.seek(0)
            return self._in_stream(copy.read(_CHUNK), copy, path)

    def _in_stream(self, chunk: bytes, rest: IO[bytes], path: str) -> Leak | None:
        window = b""
        while chunk:
            window = window[-self._overlap :] + _on_one_line(chunk)
            secret = self._in_bytes(window)
            if secret:
                return Leak(secret, path)
            chunk = rest.read(_CHUNK)
        return None

    def _in_bytes(self, data: bytes) -> str | None:
        for form, secret in self._ids_by_form.items():
            if form in data:
                return secret
        return None


def _on_one_line(data: bytes) -> bytes:
    return data.translate(None, b"\r\n")


def _is_archive(head: bytes) -> bool:
    return head.startswith((*_DECOMPRESSORS, _ZIP, _DEB)) or head.startswith(_TAR, _TAR_OFFSET)


def _members(file: IO[bytes], head: bytes) -> Iterator[tuple[str, IO[bytes]]]:
    """Yields each file in an archive with its name, or the unnamed content of a compressed file."""
    for magic, decompress in _DECOMPRESSORS.items():
        if head.startswith(magic):
            yield "", decompress(file)
            return
    if head.startswith(_DEB):
        file.readline()
        while header := file.read(_DEB_HEADER_BYTES):
            size = int(header[48:58])
            yield header[:16].decode().strip(" /"), io.BytesIO(file.read(size))
            file.read(size % 2)
        return
    if head.startswith(_ZIP):
        with zipfile.ZipFile(file) as zipped:
            for entry in zipped.infolist():
                yield entry.filename, zipped.open(entry)
        return
    with tarfile.open(fileobj=file, mode="r|") as archive:
        for member in archive:
            content = archive.extractfile(member) if member.isfile() else None
            if content:
                yield member.name, content
