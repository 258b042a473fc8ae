"""Images in registries, reached with the user's `docker login`."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from imagesmith.engine.certificates import trusting
from imagesmith.engine.docker import DockerFailed, docker, pull, push_as
from imagesmith.reference import Reference

_ABSENT = re.compile(r": not found$|manifest unknown|name unknown|NAME_UNKNOWN|MANIFEST_UNKNOWN")
_DENIED = re.compile(r"\b40[13] |unauthorized|denied|insufficient_scope|authorization failed", re.IGNORECASE)


class RemoteConfig(Struct, frozen=True):
    labels: dict[str, str]
    layers: list[str]
    """The digest of each layer's uncompressed content, the lowest first."""


class RemoteImage(Struct, frozen=True):
    digest: str
    configs: tuple[RemoteConfig, ...]
    """One for each platform."""
    members: dict[str, str] = {}
    """For an index, the digest of each platform's image."""


def inspect(reference: str, *, may_be_new: bool = False) -> RemoteImage | None:
    """Returns the image, or None if the registry has no such image.

    Pass `may_be_new` where nobody need have pushed to the repository yet. Quay and Docker Hub deny access to
    such a repository, so a denial then means that it is missing, provided that the login itself is accepted.
    """
    answer = _ask(reference, may_be_new, "--format={{json .}}")
    if answer is None:
        return None
    found: dict[str, Any] = msgspec.json.decode(answer)
    # For an index, `image` maps each platform to what it would otherwise be itself.
    configs = [found["image"]] if "rootfs" in found["image"] else found["image"].values()
    return RemoteImage(
        found["manifest"]["digest"],
        tuple(
            RemoteConfig(each["config"].get("Labels") or {}, each["rootfs"].get("diff_ids") or [])
            for each in configs
        ),
        {
            _platform(each.get("platform", {})): each["digest"]
            for each in found["manifest"].get("manifests", [])
        },
    )


def digest(reference: str, *, may_be_new: bool = False) -> str | None:
    """Returns the reference's digest, or None.

    It fetches one manifest, where `inspect` fetches every platform's, and Docker Hub counts each.
    """
    answer = _ask(reference, may_be_new)
    return answer and re.findall(r"(?m)^Digest: +(\S+)", answer)[0]


def create_index(reference: str, members: Sequence[str]) -> str:
    """Pushes an index of the members, and returns its digest."""
    _imagetools("create", f"--tag={reference}", "--", *members, about=[reference])
    if (index := inspect(reference)) is None:
        raise DockerFailed(f"{reference}: not found, right after it was pushed")
    return index.digest


def _imagetools(*arguments: str, about: Sequence[str]) -> str:
    hosts = [Reference.parse(reference).registry for reference in about]
    with trusting(hosts) as variables:
        return docker("buildx", "imagetools", *arguments, variables=variables)


def _ask(reference: str, may_be_new: bool, *options: str) -> str | None:
    try:
        return _imagetools("inspect", *options, "--", reference, about=[reference])
    except DockerFailed as error:
        if _ABSENT.search(str(error)):
            return None
        if may_be_new and _DENIED.search(str(error)):
            # Imported late: the docker SDK takes longer to load than a container takes to run.
            from imagesmith.engine.login import accepts_login

            if accepts_login(Reference.parse(reference).registry):
                return None
        raise


def copy(source: Reference, destination: Reference) -> None:
    """Gives `source`, named by its digest, a tag in another repository. The tag appears last."""
    # Under TAG@DIGEST only the manifest of that digest is tagged. So an index's members never pass through
    # the tag, nor does the index in which buildx before 0.15 wraps a single image.
    options = [
        f"--tag={destination}@{source.digest}",
        *(["--prefer-index=false"] if _has_prefer_index() else []),
    ]
    _imagetools(
        "create", "--progress=quiet", *options, "--", str(source), about=[str(source), str(destination)]
    )


def add_tag(source: Reference, tag: str, *, is_index: bool) -> None:
    """Gives `source` a tag in its own repository. Before buildx 0.15, a single image may get a new digest."""
    destination = Reference(source.path, source.registry, tag)
    if is_index or _has_prefer_index():
        copy(source, destination)
        return
    pull(str(source))
    # Removing the tag would take the image with it, and `verify` is about to need that.
    push_as(str(source), str(destination), keep_tag=True)


@cache
def _has_prefer_index() -> bool:
    return "--prefer-index" in docker("buildx", "imagetools", "create", "--help")


def _platform(parts: dict[str, str]) -> str:
    variant = parts.get("variant") if parts.get("architecture") == "arm" else None
    return "/".join(filter(None, [parts.get("os"), parts.get("architecture"), variant]))
