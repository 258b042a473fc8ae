"""Turns the settings of a service's container into a spec's `run:` block."""

import posixpath
import re
import shlex
from collections.abc import Collection, Sequence
from typing import Any

from imagesmith.adopt.builds import Build, project_path
from imagesmith.adopt.compose.model import (
    ComposeProject,
    Limits,
    Resource,
    Service,
    ServiceDevice,
    ServiceMount,
    ServiceSecret,
)
from imagesmith.adopt.compose.variables import FOLDERS
from imagesmith.credentials import is_credential, redact
from imagesmith.spec.values import parse_variable

_UNITS = {"g": 1 << 30, "m": 1 << 20, "k": 1 << 10}


class RunBlock:
    """Records what it cannot hold in the build's `left_out`."""

    def __init__(self, build: Build, project: ComposeProject, service: Service, written: Service) -> None:
        self._build, self._project, self._service, self._written = build, project, service, written
        self._variables = project.variables

    def keys(self) -> dict[str, Any]:
        service = self._service
        resources = service.deploy and service.deploy.resources
        limits = (resources and resources.limits) or Limits()
        block = {
            "command": self._command(),
            "gpus": _gpus(service, (resources and resources.reservations) or Limits()),
            "shm_size": _size(service.shm_size),
            "memory": _size(service.mem_limit or limits.memory),
            "cpus": service.cpus or limits.cpus,
            "ipc": service.ipc,
            "cap_add": service.cap_add,
            "group_add": service.group_add,
            "security_opt": [self._security_option(option) for option in service.security_opt],
            "devices": [_device(device) for device in service.devices],
            "ulimits": {name: _limit(limit) for name, limit in sorted(service.ulimits.items())},
            "secrets": add_secrets(self._build, self._project, service.secrets),
            **self._environment(),
            **self._volumes(),
        }
        if service.working_dir not in ("", block["repo_mount_point"]):
            self._build.left_out["`working_dir`"] = "`run` starts in the current folder, and takes -w"
        return {key: value for key, value in block.items() if value}

    def _command(self) -> list[str]:
        command, left_out = self._service.command, self._build.left_out
        if self._service.entrypoint is not None:
            left_out["`entrypoint` and `command`" if command else "`entrypoint`"] = "`run` takes --entrypoint"
            return []
        words = shlex.split(command) if isinstance(command, str) else command
        if redact(" ".join(words)) != " ".join(words):
            left_out["`command`"] = "it seems to hold a credential"
            return []
        for name in self._variables.unset_in(str(self._written.command)):
            left_out[f"the ${name} in `command`"] = not_in_dotenv([name], self._variables.withheld)
        return words

    def _environment(self) -> dict[str, Any]:
        env, passed = {}, []
        for name, written in self._written.environment.items():
            text = f"${{{name}}}" if written is None else written
            value = self._service.environment.get(name) or self._variables.expand(text)
            unset = self._variables.unset_in(text)
            if not _is_variable(name):
                self._build.left_out[name] = "`run.env` takes no such name; `run` takes -e"
            elif re.fullmatch(rf"\${name}|\$\{{{name}(:?[-?].*)?\}}", text):
                # The host's value wins, as it does in Compose.
                passed.append(name)
                if value and not unset and not is_credential(name, value):
                    env[name] = self._variables.following(value, f"${name}")
            elif name in unset:
                # As in PATH=/opt/bin:$PATH. The host's value alone would be no substitute.
                self._build.left_out[name] = not_in_dotenv(unset)
            elif unset or is_credential(name, value) or redact(value) != value:
                passed.append(name)
                why = not_in_dotenv(unset) if unset else "it seems to hold a credential"
                self._build.left_out[f"the value of {name}"] = f"{why}; `run` passes on the host's {name}"
            else:
                env[name] = self._variables.following(value, text)
        return {"env": dict(sorted(env.items())), "pass_env": sorted(passed)}

    def _volumes(self) -> dict[str, Any]:
        unset = {}
        for written in self._written.volumes:
            text = written if isinstance(written, str) else f"{written.source}:{written.target}"
            names = [name for name in self._variables.unset_in(text) if name not in FOLDERS]
            unset[_mount(self._variables.expand(text)).target] = names

        mount_point, folders, named = "", [], []
        for mount in {mount.target: mount for mount in map(_mount, self._service.volumes)}.values():
            what = f"the volume at {mount.target}"
            rest = f":{mount.target}:ro" if mount.read_only.lower() == "true" else f":{mount.target}"
            declared = self._project.resolved.volumes.get(mount.source) or Resource()
            if unset.get(mount.target) and mount.source not in self._project.resolved.volumes:
                self._build.left_out[what] = not_in_dotenv(unset[mount.target])
            elif mount.type == "bind":
                folder = project_path(self._project.root, self._project.folder, mount.source)
                if folder == "." and not mount_point and not rest.endswith(":ro") and self._is_repository():
                    mount_point = mount.target
                else:
                    folders.append(folder + rest)
            elif mount.type == "volume" and mount.source and not declared.driver_opts:
                named.append(self._named_volume(mount.source, declared, rest))
            else:
                self._build.left_out[what] = "it is no folder and no plain named volume; `run` takes --mount"
        return {"repo_mount_point": mount_point, "volumes": folders, "named_volumes": named}

    def _is_repository(self) -> bool:
        """Returns whether the project's root is what `run` mounts, and not a folder within that."""
        root = self._project.root
        return (root / ".git").exists() or not any((folder / ".git").exists() for folder in root.parents)

    def _named_volume(self, key: str, declared: Resource, rest: str) -> str:
        """Returns the volume under Docker's name for it, so that its content is the one that Compose left."""
        written = self._project.written.volumes.get(key) or Resource()
        name = declared.name or f"{project_name(self._project)}_{key}"
        if declared.external and not declared.name:
            name = key
        return self._variables.following(name + rest, written.name + rest)

    def _security_option(self, option: str) -> str:
        profile = re.fullmatch("seccomp[=:](.+)", option)
        if profile is None or profile[1] in ("unconfined", "builtin"):
            return option
        return f"seccomp={project_path(self._project.root, self._project.folder, profile[1])}"


def add_secrets(build: Build, project: ComposeProject, uses: Sequence[str | ServiceSecret]) -> list[str]:
    """Declares the secrets in the build, and returns their names."""
    names = []
    for use in uses:
        if isinstance(use, str):
            use = ServiceSecret(use)
        name = use.target.removeprefix("/run/secrets/") or use.source
        declared = project.resolved.secrets.get(use.source) or Resource()
        written = project.written.secrets.get(use.source) or Resource()
        unset = [each for each in project.variables.unset_in(written.file) if each not in FOLDERS]
        if "/" in name:
            build.left_out[f"the secret {use.source}"] = "a secret can only appear in /run/secrets"
        elif unset:
            build.left_out[f"the secret {use.source}"] = not_in_dotenv(unset)
        elif declared.environment:
            build.secrets[name] = {"env": declared.environment}
        elif declared.file:
            build.secrets[name] = {"file": project_path(project.root, project.folder, declared.file)}
        else:
            build.left_out[f"the secret {use.source}"] = "it has neither `file` nor `environment`"
        if name in build.secrets:
            names.append(name)
    return names


def not_in_dotenv(names: Sequence[str], withheld: Collection[str] = ()) -> str:
    if names[0] in withheld:
        return f"{names[0]} may be a secret, so its value in .env is not used"
    return f".env does not set {', '.join(names)}"


def project_name(project: ComposeProject) -> str:
    name = (
        project.variables.values.get("COMPOSE_PROJECT_NAME") or project.resolved.name or project.folder.name
    )
    return re.sub(r"[^a-z0-9_-]", "", name.lower()).lstrip("_-")


def _mount(volume: str | ServiceMount) -> ServiceMount:
    if isinstance(volume, ServiceMount):
        return volume
    source, _, rest = volume.partition(":")
    target, _, options = rest.partition(":")
    if not target:
        return ServiceMount(source)
    kind = "bind" if source.startswith((".", "/", "~")) else "volume"
    return ServiceMount(posixpath.normpath(target), source, kind, str("ro" in options.split(",")))


def _device(device: str | ServiceDevice) -> str:
    if isinstance(device, str):
        device = ServiceDevice(*device.split(":", 2))
    if device.permissions != "rwm":
        return f"{device.source}:{device.target or device.source}:{device.permissions}"
    if device.target in ("", device.source):
        return device.source
    return f"{device.source}:{device.target}"


def _limit(limit: str | dict[str, str]) -> str:
    if isinstance(limit, str):
        return limit
    # Compose prints no limit that is 0.
    return f"{limit.get('soft', 0)}:{limit.get('hard', 0)}"


def _gpus(service: Service, reserved: Limits) -> str:
    requests = [request for request in reserved.devices if "gpu" in request.capabilities]
    if isinstance(service.gpus, list):
        requests += service.gpus
    if not requests:
        return "all" if service.gpus or service.runtime == "nvidia" else ""
    if requests[0].device_ids:
        return f"device={','.join(requests[0].device_ids)}"
    return requests[0].count.replace("-1", "all")


def _size(text: str) -> str:
    """Returns a size in the largest unit that fits, since Compose prints bytes."""
    match = re.fullmatch(r"(\d+(?:\.\d+)?) ?([kmg]?)i?b?", text.lower())
    if match is None:
        return text
    size = int(float(match[1]) * _UNITS.get(match[2], 1))
    for unit, factor in _UNITS.items():
        if size % factor == 0:
            return f"{size // factor}{unit}"
    return str(size)


def _is_variable(name: str) -> bool:
    try:
        parse_variable(name)
    except ValueError:
        return False
    return True
