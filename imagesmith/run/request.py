"""The options of `imagesmith run`, merged with the spec's `run:` block."""

from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from imagesmith.spec.run_defaults import RunDefaults


class Request(Struct, frozen=True, kw_only=True):
    """The flags of `imagesmith run`. An empty value or None leaves the choice to the spec."""

    command: tuple[str, ...] = ()
    """Without one, a shell."""
    user: str = ""
    variables: tuple[str, ...] = ()
    """NAME=VALUE, or NAME for the host's value. The last of a name wins."""
    volumes: tuple[str, ...] = ()
    mounts: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()
    gpus: str = ""
    shm_size: str = ""
    memory: str = ""
    cpus: str = ""
    ccache: bool | None = None
    sudo: bool | None = None
    cap_add: tuple[str, ...] = ()
    devices: tuple[str, ...] = ()
    ports: tuple[str, ...] = ()
    privileged: bool = False
    network: str = ""
    name: str = ""
    workdir: str = ""
    repo_mount_point: str = ""
    entrypoint: str | None = None
    docker_arguments: tuple[str, ...] = ()

    def over(self, defaults: "Request") -> "Request":
        """Returns these options on top of the defaults.

        Lists add to the defaults, and single values replace them.
        """
        lists = ("variables", "volumes", "secrets", "cap_add", "devices")
        singles = ("gpus", "shm_size", "memory", "cpus", "repo_mount_point", "ccache", "sudo")
        return replace(
            self,
            **{name: getattr(defaults, name) + getattr(self, name) for name in lists},
            **{name: getattr(defaults, name) for name in singles if getattr(self, name) in ("", None)},
        )


def defaults_of(block: "RunDefaults", root: Path) -> Request:
    """Returns a spec's `run:` block as options."""
    return Request(
        variables=(*(f"{name}={value}" for name, value in block.env.items()), *block.pass_env),
        volumes=tuple(_from_root(volume, root) for volume in block.volumes),
        secrets=block.secrets,
        cap_add=block.cap_add,
        devices=block.devices,
        gpus=block.gpus,
        shm_size=block.shm_size,
        memory=block.memory,
        cpus=block.cpus,
        repo_mount_point=block.repo_mount_point,
        ccache=block.ccache,
        sudo=block.sudo,
    )


def _from_root(volume: str, root: Path) -> str:
    """Returns the volume with an absolute source. In a spec, a source is a path from the project's root."""
    source, colon, rest = volume.partition(":")
    folder = root / Path(source).expanduser()
    return f"{folder}:{rest if colon else folder}"
