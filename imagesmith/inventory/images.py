"""Lists what an image holds: by a script where it can run one, and else through its files."""

import re
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from imagesmith.engine import containers
from imagesmith.engine.container_spec import ContainerSpec
from imagesmith.inventory.listing import Listing

_SCRIPT = Path(__file__).parents[1] / "templates/helpers/list-contents"
# The files whose text the script prints, and those of which it prints only the name.
_READ = re.compile(
    r"/(?:etc|usr/lib)/os-release|/var/lib/dpkg/status(?:\.d/[^/]+)?|(?:/usr)?/lib/apk/db/installed"
    r"|.*\.(?:dist|egg)-info/(?:INSTALLER|METADATA|PKG-INFO)"
)
_NAMED = re.compile(r".*-info/(?:direct_url\.json|installed-files\.txt)|.*/conda-meta/[^/]+\.json")
_PYTHON_METADATA = re.compile(r".*?\.(?:dist|egg)-info(?=/|$)")
_LARGEST_FILE = 64 << 20


def list_image(image: str, labels: tuple[str, ...] = ()) -> Listing:
    """Returns the image's listing. One that is not complete may lack the tools and rpm's packages.

    `labels` are for the container that reads it.
    """
    with _container(image, labels) as container:
        listing = Listing.parse(containers.output(container))
        if listing.is_complete:
            return listing
        return Listing(listing.parts | _from_files(container))


@contextmanager
def _container(image: str, labels: tuple[str, ...]) -> Iterator[str]:
    # The image may be a stranger's. It only needs to read its own files.
    spec = ContainerSpec(
        image=image,
        entrypoint="/bin/sh",
        command=("-c", _SCRIPT.read_text("utf-8"), _SCRIPT.name, "tools", "system", "python"),
        user="0:0",
        workdir="/",
        network="none",
        label=labels,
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
    parts = {}
    with containers.export(container) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
        for member in archive:
            path = f"/{member.name}"
            # An archive need not have an entry for each folder.
            metadata = _PYTHON_METADATA.match(path)
            if metadata:
                parts[metadata[0]] = ""
            if _NAMED.fullmatch(path):
                parts[path] = ""
            elif _READ.fullmatch(path) and member.isfile() and (file := archive.extractfile(member)):
                parts[path] = file.read(_LARGEST_FILE).decode(errors="replace")
    return parts
