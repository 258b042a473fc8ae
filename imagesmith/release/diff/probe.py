"""Looks inside an image: by a script where it can run one, and else through its files."""

import re
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from imagesmith.engine import containers
from imagesmith.engine.container_spec import ContainerSpec

_SCRIPT = Path(__file__).parents[2] / "templates/probe"
_FILES = re.compile(
    r"/(?:etc|usr/lib)/os-release|/var/lib/dpkg/status(?:\.d/[^/]+)?|(?:/usr)?/lib/apk/db/installed"
)
_PATHS = re.compile(r".*?\.(?:dist|egg)-info(?=/|$)|.*/conda-meta/[^/]+\.json$")
_LARGEST_FILE = 64 << 20


class Probe(Struct, frozen=True):
    parts: dict[str, str]
    """By the names that the script gives them."""
    has_run: bool


def probe(image: str) -> Probe:
    with _container(image) as container:
        _, *pieces = re.split(r"\n==> (.+)\n", containers.output(container))
        parts = dict(zip(pieces[::2], pieces[1::2], strict=True))
        return Probe(parts if "paths" in parts else parts | _from_files(container), has_run=bool(parts))


@contextmanager
def _container(image: str) -> Iterator[str]:
    # The image may be a stranger's. It only needs to read its own files.
    spec = ContainerSpec(
        image=image,
        entrypoint="/bin/sh",
        command=("-c", _SCRIPT.read_text("utf-8")),
        user="0:0",
        workdir="/",
        network="none",
        read_only=True,
        no_healthcheck=True,
        cap_drop=("all",),
        cap_add=("dac_override",),
        security_opt=("no-new-privileges",),
    )
    container = containers.create(spec)
    try:
        yield container
    finally:
        containers.remove(container)


def _from_files(container: str) -> dict[str, str]:
    """Reads the same parts from the container's files. That is slower, since the whole image is exported."""
    parts, paths = {}, set()
    with containers.export(container) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            path = f"/{member.name}"
            if found := _PATHS.match(path):
                paths.add(found[0])
            elif _FILES.fullmatch(path) and member.isfile() and (file := archive.extractfile(member)):
                parts[path] = file.read(_LARGEST_FILE).decode(errors="replace")
    return parts | {"paths": "\n".join(paths)}
