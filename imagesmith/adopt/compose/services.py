"""Turns a Compose service into a build."""

import posixpath
import re
from typing import Any

import msgspec

from imagesmith.adopt.builds import Build, is_remote, project_path
from imagesmith.adopt.compose.model import BuildSection, ComposeProject, Pairs, Service
from imagesmith.adopt.compose.run_block import RunBlock, add_secrets, not_in_dotenv, project_name

_NO_KEY = "a spec has no such key"
_SHARED_LAYERS = "`build.cache` in imagesmith.yaml shares layers"
_ONE_CONTAINER = "`imagesmith run` starts one container; start the others with Compose, and pass --net"
_INSTEAD = {
    "build.cache_from": _SHARED_LAYERS,
    "build.cache_to": _SHARED_LAYERS,
    "build.network": "set `build.network` in imagesmith.yaml",
    "build.pull": "`build` takes --pull",
    "build.no_cache": "`build` takes --no-cache",
    "container_name": "`run` takes --name",
    "depends_on": _ONE_CONTAINER,
    "env_file": "such a file may hold secrets; list its variables under `run.env` or `run.pass_env`",
    "links": _ONE_CONTAINER,
    "network_mode": "`run` takes --net",
    "networks": "`run` takes --net",
    "ports": "`run` takes -p",
    "privileged": "`run` takes --privileged",
    "user": "the command runs as you, unless `run` is given -u",
}
# imagesmith does these unasked, or they only choose among services.
_NEEDLESS = ("build.ssh", "init", "profiles", "stdin_open", "tty")


def service_build(
    project: ComposeProject, name: str, resolved: dict[str, Any], written: dict[str, Any]
) -> Build:
    """Returns the service's build. `written` is the same service with its variables still in the text."""
    build = Build(key=name, source=project.path, origin=f"the service {name} of {project.path}")
    if not written.get("build"):
        build.obstacle = "it has no `build`"
        return build
    try:
        service, as_written = _decoded(resolved), _decoded(written)
        _take_images(build, project, service, as_written)
        _take_build(build, project, service, as_written)
        build.run = RunBlock(build, project, service, as_written).keys()
    except (msgspec.ValidationError, ValueError) as error:
        build.obstacle = error.args[0]
        return build

    others = [key for key in written if key not in Service.__struct_fields__]
    others += [f"build.{key}" for key in written["build"] if key not in BuildSection.__struct_fields__]
    others += [f"deploy.{key}" for key in written.get("deploy") or () if key != "resources"]
    for key in others:
        if key not in _NEEDLESS and not key.removeprefix("build.").startswith("x-"):
            build.left_out[f"`{key}`"] = _INSTEAD.get(key, _NO_KEY)
    if "x-bake" in written["build"]:
        build.left_out["`build.x-bake`"] = "only bake reads it"
    return build


def _decoded(service: dict[str, Any]) -> Service:
    present = {key: value for key, value in service.items() if value is not None}
    present["build"] = {key: value for key, value in service["build"].items() if value is not None}
    return msgspec.convert(present, Service)


def _take_images(build: Build, project: ComposeProject, service: Service, written: Service) -> None:
    variables = project.variables
    if variables.unset_in(written.image):
        build.left_out["`image`"] = not_in_dotenv(variables.unset_in(written.image))
    if service.image:
        build.images.append(variables.following(service.image, written.image))
    else:
        build.default_image = f"{project_name(project)}-{build.key}"
    build.images += service.build.tags


def _take_build(build: Build, project: ComposeProject, service: Service, written: Service) -> None:
    section, variables = service.build, project.variables
    if is_remote(section.context):
        raise ValueError("its context is not in this repository")
    if section.dockerfile_inline:
        raise ValueError("its Dockerfile is inline; move that into a file")
    unset = variables.unset_in(f"{written.build.context} {written.build.dockerfile} {written.build.target}")
    if set(unset) - {"PWD"}:
        raise ValueError(not_in_dotenv(unset))

    written_context = posixpath.join(posixpath.dirname(project.path), written.build.context)
    written_dockerfile = posixpath.join(written_context, written.build.dockerfile)
    context = project_path(project.root, project.folder, section.context)
    dockerfile = project_path(project.root, project.root / context, section.dockerfile)
    build.context = variables.following(context, posixpath.normpath(written_context))
    build.dockerfile = variables.following(dockerfile, posixpath.normpath(written_dockerfile))
    build.target = variables.following(section.target, written.build.target)
    build.args = _with_values(build, project, section.args, written.build.args)
    build.labels = _with_values(build, project, section.labels, written.build.labels)
    build.contexts = section.additional_contexts
    add_secrets(build, project, section.secrets)

    if section.platforms:
        build.platforms = section.platforms
    elif variables.unset_in(written.platform):
        build.left_out["`platform`"] = not_in_dotenv(variables.unset_in(written.platform))
    elif service.platform:
        build.platforms = [variables.following(service.platform, written.platform)]


def _with_values(build: Build, project: ComposeProject, resolved: Pairs, written: Pairs) -> dict[str, str]:
    """Returns the arguments or labels that have a value. A name that stands alone takes it from .env."""
    values = {}
    for name, text in written.items():
        if text is None:
            text = f"${{{name}}}" if re.fullmatch(r"\w+", name) else ""
        if unset := project.variables.unset_in(text):
            build.left_out[name] = not_in_dotenv(unset, project.variables.withheld)
        else:
            values[name] = project.variables.following(
                resolved.get(name) or project.variables.expand(text), text
            )
    return values
