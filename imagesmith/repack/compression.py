"""Compresses and decompresses layers."""

import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Literal

import zstandard
from zlib_ng import gzip_ng, zlib_ng

Compression = Literal["gzip", "zstd"]

_MAGIC: dict[Compression, bytes] = {"gzip": b"\x1f\x8b", "zstd": b"\x28\xb5\x2f\xfd"}
_READ_SIZE = 1 << 20
# The levels are Docker's and zstd's defaults. With this window, zlib writes a gzip header without a time.
_GZIP_LEVEL, _GZIP_WINDOW, _ZSTD_LEVEL = 6, 31, 3


def compress(blocks: Iterable[bytes], compression: Compression) -> Iterator[bytes]:
    """Yields the compressed bytes, which are the same for the same input on any number of processors."""
    if compression == "gzip":
        compressor = zlib_ng.compressobj(_GZIP_LEVEL, wbits=_GZIP_WINDOW)
        yield from map(compressor.compress, blocks)
        yield compressor.flush()
    else:
        stream = zstandard.ZstdCompressor(_ZSTD_LEVEL, threads=2).compressobj()
        yield from map(stream.compress, blocks)
        yield stream.flush()


def compression_of(file: Path) -> Compression | None:
    with file.open("rb") as stream:
        head = stream.read(4)
    for compression, magic in _MAGIC.items():
        if head.startswith(magic):
            return compression
    return None


def uncompressed(file: Path) -> Path:
    """Returns the file itself, or an uncompressed copy beside it."""
    compression = compression_of(file)
    if compression is None:
        return file
    copy = file.with_name(f"{file.name}.tar")
    open_compressed = gzip_ng.open if compression == "gzip" else zstandard.open
    with open_compressed(file, "rb") as source, copy.open("wb") as target:
        shutil.copyfileobj(source, target, _READ_SIZE)
    return copy


def blocks_of(file: Path) -> Iterator[bytes]:
    with file.open("rb") as stream:
        while block := stream.read(_READ_SIZE):
            yield block
