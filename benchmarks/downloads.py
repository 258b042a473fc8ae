"""What a runner downloads after an update, against the layers that BuildKit makes of the same Dockerfile."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.single import buildx
from benchmarks.timing import IMAGESMITH, timed, write
from imagesmith.build.downloads import download_between
from imagesmith.engine import registry
from imagesmith.engine.buildx import forced
from imagesmith.engine.registry import RemoteImage
from imagesmith.spec.values import host_platform
from tools.engine.registry import Registry

_SPEC = """
base: {{os: debian12}}
steps:
  - packages: [{}]
  - pip: [numpy==2.1.3, scipy==1.14.1, {}]
"""
_LARGE = "nvidia-cublas-cu12==12.6.4.1"
# The packages, the further wheels, and the flags. Each comes after the one before.
_RELEASES = {
    "the first release": ("git", "six==1.16.0"),
    "after a rebuild without a cache": ("git", "six==1.16.0", "--no-cache"),
    "after adding jq": ("git, jq", "six==1.16.0"),
    "after adding cuBLAS": ("git, jq", f"six==1.16.0, {_LARGE}"),
    "after moving six beside cuBLAS": ("git, jq", f"six==1.17.0, {_LARGE}"),
}


@contextmanager
def empty_registry() -> Iterator[str]:
    """Yields the address of a new registry, of which imagesmith's cache knows nothing either."""
    with tempfile.TemporaryDirectory() as folder:
        started = Registry(Path(folder, "registry"))
        started.start()
        os.environ["XDG_CACHE_HOME"] = str(Path(folder, "cache"))
        try:
            yield started.address
        finally:
            del os.environ["XDG_CACHE_HOME"]
            started.service.stop()


def new_bytes(before: RemoteImage | None, ref: str) -> tuple[RemoteImage, str]:
    """Returns the image that has the tag now, and words for its size and for what is new in it."""
    now = registry.inspect(ref)
    assert now
    download = download_between(before or now, now, host_platform())
    assert download
    whole = f"{download.of / 1e6:.0f} MB in {len(now.configs[0].blobs)} layers"
    if before is None:
        return now, whole
    return now, f"{download.bytes / 1e6:.1f} MB new ({download.bytes / download.of:.1%}) of {whole}"


def downloads(folder: Path, _rounds: int) -> None:
    """It counts bytes, so one round is enough."""
    with empty_registry() as address:
        ours, plain = f"{address}/ours:latest", f"{address}/plain:latest"
        before_ours = before_plain = None
        for title, (packages, wheels, *flags) in _RELEASES.items():
            write(folder, {"images/ci.yaml": _SPEC.format(packages, wheels)})
            timed(IMAGESMITH, "build", "ci", "--push", f"--tag={ours}", *flags, cwd=folder)
            timed(IMAGESMITH, "render", "ci", "-o", "out", cwd=folder)
            # It takes the layers that the build has just left in the cache, where they are uncompressed.
            output = f"--output=type=image,push=true,{forced('gzip')}"
            buildx(folder / "out", output, f"--tag={plain}", "--provenance=false")
            before_ours, repacked = new_bytes(before_ours, ours)
            before_plain, as_built = new_bytes(before_plain, plain)
            print(f"{title}: {repacked}; as BuildKit made them, {as_built}", flush=True)
