"""The settings of a container, and the arguments of `docker run` and `docker create` for them."""

from msgspec import Struct

_SWITCHES = ("interactive", "tty", "privileged", "read_only", "no_healthcheck")
_VALUES = (
    "name",
    "platform",
    "network",
    "cpus",
    "memory",
    "shm_size",
    "ipc",
    "userns",
    "workdir",
    "log_driver",
)
_LISTS = (
    "cap_drop",
    "cap_add",
    "device",
    "publish",
    "group_add",
    "security_opt",
    "ulimit",
    "tmpfs",
    "label",
    "log_opt",
)


class ContainerSpec(Struct, frozen=True, kw_only=True):
    """Each field is named after Docker's option, and is left out while it is empty."""

    image: str
    entrypoint: str
    command: tuple[str, ...] = ()
    user: str = ""
    env: dict[str, str | None] = {}
    """None passes on the variable of the docker program's own environment."""
    hidden_env: dict[str, str] = {}
    """Variables whose values must not appear in any argument."""
    options: tuple[str, ...] = ()
    """Further options as Docker takes them: mounts, GPUs, and the user's --docker-arg."""
    interactive: bool = False
    tty: bool = False
    privileged: bool = False
    read_only: bool = False
    no_healthcheck: bool = False
    name: str = ""
    platform: str = ""
    network: str = ""
    cpus: str = ""
    memory: str = ""
    shm_size: str = ""
    ipc: str = ""
    userns: str = ""
    workdir: str = ""
    log_driver: str = ""
    cap_drop: tuple[str, ...] = ()
    cap_add: tuple[str, ...] = ()
    device: tuple[str, ...] = ()
    publish: tuple[str, ...] = ()
    group_add: tuple[str, ...] = ()
    security_opt: tuple[str, ...] = ()
    ulimit: tuple[str, ...] = ()
    tmpfs: tuple[str, ...] = ()
    label: tuple[str, ...] = ()
    log_opt: tuple[str, ...] = ()

    def arguments(self) -> list[str]:
        """Returns what follows `docker run`. The program must have `hidden_env` in its environment."""
        words = [_option(field) for field in _SWITCHES if getattr(self, field)]
        for field in _VALUES:
            if getattr(self, field):
                words.append(f"{_option(field)}={getattr(self, field)}")
        for field in _LISTS:
            words += [f"{_option(field)}={value}" for value in getattr(self, field)]
        for name, value in (self.env | dict.fromkeys(self.hidden_env)).items():
            words.append(f"--env={name}" if value is None else f"--env={name}={value}")
        words += self.options
        if self.user:
            words.append(f"--user={self.user}")
        return [*words, f"--entrypoint={self.entrypoint}", self.image, *self.command]


def _option(field: str) -> str:
    return f"--{field.replace('_', '-')}"
