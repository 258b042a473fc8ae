"""The keys under `run`: the defaults of `imagesmith run` for an image."""

from typing import Annotated

from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.values import (
    Cpus,
    Gpus,
    Group,
    Identifier,
    Ipc,
    Limit,
    Line,
    MountPoint,
    Resource,
    SecurityOption,
    Size,
    Switch,
    Variable,
    Words,
    matching,
)

ROOT = "${{ root }}"
"""The value of `root` in expressions. It stands in the text until a container starts."""

parse_named_volume = matching(
    r"[A-Za-z0-9][\w.-]+:[^:\n]+(:(ro|rw))?",
    "a named volume",
    "write NAME:TARGET, such as ccache:/ccache; a folder belongs under `volumes`",
)
NamedVolume = Annotated[str, Parsed(parse_named_volume)]


class RunDefaults(Model, frozen=True, kw_only=True):
    command: Annotated[Words, "What runs when no command is given; by default a shell."] = ()
    gpus: Annotated[Gpus, "auto: all of them, where there are any. all: fail without them."] = ""
    shm_size: Annotated[Size, "The size of /dev/shm."] = ""
    memory: Annotated[Size, "The most memory that the container may use."] = ""
    cpus: Annotated[Cpus, "How many processors it may use, such as 1.5."] = ""
    ccache: Annotated[Switch, "Keep a ccache between runs."] = False
    sudo: Annotated[Switch, "Let the user run sudo without a password."] = False
    cap_add: Annotated[tuple[Identifier, ...], "Capabilities, such as SYS_PTRACE."] = ()
    ipc: Annotated[Ipc, "host shares the host's shared memory, and /dev/shm with it."] = ""
    ulimits: Annotated[dict[Resource, Limit], "Such as memlock: -1, or nofile: SOFT:HARD."] = {}
    group_add: Annotated[tuple[Group, ...], "Further groups: the host's, or else the image's."] = ()
    security_opt: Annotated[tuple[SecurityOption, ...], "Such as seccomp=unconfined."] = ()
    devices: Annotated[tuple[Line, ...], "Devices of the host, such as /dev/infiniband."] = ()
    env: Annotated[dict[Variable, str], "Variables to set."] = {}
    pass_env: Annotated[tuple[Variable, ...], "Variables to take from the host, where it has them."] = ()
    volumes: Annotated[tuple[Line, ...], "SOURCE:TARGET[:ro], or a folder to mount at its own path."] = ()
    named_volumes: Annotated[tuple[NamedVolume, ...], "NAME:TARGET[:ro], for Docker's named volumes."] = ()
    secrets: Annotated[tuple[Identifier, ...], "Declared secrets, to appear in /run/secrets."] = ()
    repo_mount_point: Annotated[MountPoint, "Where the repository appears; by default at its host path."] = ""
