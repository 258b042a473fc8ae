"""The parts of Compose's model that a spec can hold. Every scalar is text."""

from pathlib import Path

from msgspec import Struct

from imagesmith.adopt.compose.variables import ComposeVariables

Pairs = dict[str, str | None]


class ServiceSecret(Struct):
    source: str
    target: str = ""


class BuildSection(Struct):
    context: str = "."
    dockerfile: str = "Dockerfile"
    dockerfile_inline: str = ""
    args: Pairs = {}
    labels: Pairs = {}
    target: str = ""
    platforms: list[str] = []
    tags: list[str] = []
    secrets: list[str | ServiceSecret] = []
    additional_contexts: dict[str, str] = {}


class ServiceMount(Struct):
    target: str
    source: str = ""
    type: str = "volume"
    read_only: str = ""


class ServiceDevice(Struct):
    source: str
    target: str = ""
    permissions: str = "rwm"


class DeviceRequest(Struct):
    capabilities: list[str] = []
    count: str = "all"
    device_ids: list[str] = []


class Limits(Struct):
    memory: str = ""
    cpus: str = ""
    devices: list[DeviceRequest] = []


class Resources(Struct):
    limits: Limits | None = None
    reservations: Limits | None = None


class Deploy(Struct):
    resources: Resources | None = None


class Service(Struct):
    build: BuildSection
    image: str = ""
    platform: str = ""
    command: str | list[str] = ""
    entrypoint: str | list[str] | None = None
    environment: Pairs = {}
    volumes: list[str | ServiceMount] = []
    secrets: list[str | ServiceSecret] = []
    ulimits: dict[str, str | dict[str, str]] = {}
    devices: list[str | ServiceDevice] = []
    cap_add: list[str] = []
    group_add: list[str] = []
    security_opt: list[str] = []
    shm_size: str = ""
    mem_limit: str = ""
    cpus: str = ""
    ipc: str = ""
    runtime: str = ""
    gpus: str | list[DeviceRequest] = ""
    deploy: Deploy | None = None
    working_dir: str = ""


class Resource(Struct):
    """An entry under the file's own `volumes` or `secrets`."""

    name: str = ""
    file: str = ""
    environment: str = ""
    external: str | Pairs = ""
    driver_opts: Pairs = {}


class TopLevel(Struct):
    name: str = ""
    volumes: dict[str, Resource | None] = {}
    secrets: dict[str, Resource | None] = {}


class ComposeProject(Struct):
    """A Compose file, with those that are merged into it."""

    root: Path
    path: str
    variables: ComposeVariables
    resolved: TopLevel
    written: TopLevel

    @property
    def folder(self) -> Path:
        return (self.root / self.path).parent
