"""What a buildx builder can do."""

from functools import cache

from msgspec import Struct

from imagesmith.engine import daemon
from imagesmith.engine.docker import docker


class Builder(Struct, frozen=True):
    driver: str
    platforms: tuple[str, ...]
    """Empty for one that has not been started."""

    @property
    def sees_local_images(self) -> bool:
        return self.driver == "docker"

    @property
    def exports_everything(self) -> bool:
        """Whether it can export attestations and a cache of every stage. The classic image store cannot."""
        return not self.sees_local_images or daemon.info().has_containerd_store


def engines_builder() -> str:
    """Returns the name of the daemon's own builder, which is that of the current context."""
    return docker("context", "show").strip()


@cache
def describe_builder(name: str) -> Builder:
    """Asks buildx about the named builder, or without a name about the current one."""
    lines = docker("buildx", "inspect", *(["--", name] if name else [])).splitlines()
    fields = [line.split(":", 1) for line in lines if line.startswith(("Driver:", "Platforms:"))]
    platforms = (each.strip(" *") for key, value in fields if key == "Platforms" for each in value.split(","))
    return Builder(dict(fields)["Driver"].strip(), tuple(filter(None, platforms)))
