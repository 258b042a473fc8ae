"""The options of `imagesmith run`, merged with the spec's `run:` block."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.spec.run_defaults import ROOT, RunDefaults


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
    ipc: str = ""
    ulimits: tuple[str, ...] = ()
    """NAME=LIMIT. The last of a name wins."""
    group_add: tuple[str, ...] = ()
    security_opt: tuple[str, ...] = ()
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
        lists = (
            "variables",
            "volumes",
            "secrets",
            "cap_add",
            "devices",
            "ulimits",
            "group_add",
            "security_opt",
        )
        singles = ("gpus", "shm_size", "memory", "cpus", "ipc", "repo_mount_point", "ccache", "sudo")
        return replace(
            self,
            **{name: getattr(defaults, name) + getattr(self, name) for name in lists},
            **{name: getattr(defaults, name) for name in singles if getattr(self, name) in ("", None)},
        )


def defaults_of(block: RunDefaults, root: Path, on_host: str = ROOT, in_container: str = ROOT) -> Request:
    """Returns a spec's `run:` block as options.

    `root` is the project's. `${{ root }}` becomes the repository's folder on the side that reads the value.
    """
    variables = [f"{name}={value.replace(ROOT, in_container)}" for name, value in block.env.items()]
    volumes = [_volume(volume, root, on_host, in_container) for volume in block.volumes]
    volumes += [volume.replace(ROOT, in_container) for volume in block.named_volumes]
    return Request(
        variables=(*variables, *block.pass_env),
        volumes=tuple(volumes),
        ipc=block.ipc,
        ulimits=tuple(f"{name}={limit}" for name, limit in block.ulimits.items()),
        group_add=block.group_add,
        security_opt=tuple(
            _with_profile(option.replace(ROOT, on_host), root) for option in block.security_opt
        ),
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


def _volume(volume: str, root: Path, on_host: str, in_container: str) -> str:
    """Returns the volume with an absolute source. In a spec, a source is a path from the project's root."""
    source, colon, rest = volume.partition(":")
    folder = root / Path(source.replace(ROOT, on_host)).expanduser()
    if not colon:
        rest = str(root / Path(source.replace(ROOT, in_container)).expanduser())
    return f"{folder}:{rest.replace(ROOT, in_container)}"


def _with_profile(option: str, root: Path) -> str:
    """Returns the option with an absolute path, if it names a seccomp profile of the project."""
    profile = re.fullmatch("seccomp[=:](.+)", option)
    if profile is None or profile[1] in ("unconfined", "builtin"):
        return option
    return f"seccomp={root / Path(profile[1]).expanduser()}"
