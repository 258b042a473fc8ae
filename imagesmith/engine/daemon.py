"""What the daemon says about itself."""

import os
from functools import cache

import msgspec
from msgspec import Struct, field

from imagesmith.engine.docker import docker, explained


class Device(Struct, frozen=True):
    id: str = field(name="ID")


class Info(Struct, frozen=True, rename="pascal"):
    name: str = ""
    server_version: str = ""
    os_type: str = field(default="", name="OSType")
    architecture: str = ""
    docker_root_dir: str = ""
    forwards_ipv4: bool = field(default=True, name="IPv4Forwarding")
    driver_status: list[list[str]] | None = None
    security_options: list[str] | None = None
    runtimes: dict[str, object] | None = None
    cdi_folders: list[str] | None = field(default=None, name="CDISpecDirs")
    """Empty while CDI is off."""
    discovered_devices: list[Device] | None = None
    server_errors: list[str] | None = None

    @property
    def is_rootless(self) -> bool:
        return "name=rootless" in (self.security_options or ())

    @property
    def has_containerd_store(self) -> bool:
        return any("io.containerd.snapshotter" in row[-1] for row in self.driver_status or ())

    @property
    def is_this_machine(self) -> bool:
        """Whether the daemon runs here.

        It does not over ssh or tcp, under Docker Desktop, or for a container with its socket.
        """
        return self.name == os.uname().nodename


@cache
def info() -> Info:
    found = msgspec.json.decode(docker("info", "--format={{json .}}"), type=Info)
    if found.server_errors:
        raise explained("\n".join(found.server_errors))
    return found
