"""Reads the targets of a bake file, through `docker buildx bake --print`."""

import json
import re
from pathlib import Path
from typing import Any

from imagesmith.adopt.builds import Build, is_remote, project_path
from imagesmith.adopt.programs import NotRead, printed_json
from imagesmith.dockerfile.model import mount_options
from imagesmith.dockerfile.reader import read_text

# In the order in which bake merges them.
BAKE_FILES = ("docker-bake.json", "docker-bake.hcl", "docker-bake.override.json", "docker-bake.override.hcl")
_TAKEN = {"args", "context", "contexts", "description", "dockerfile", "labels", "platforms", "secret", "tags"}
_TAKEN |= {"target", "ssh", "output"}
_INSTEAD = {
    "cache-from": "`build.cache` in imagesmith.yaml shares layers",
    "cache-to": "`build.cache` in imagesmith.yaml shares layers",
    "network": "set `build.network` in imagesmith.yaml",
    "attest": "`build` takes --provenance and --sbom",
    "pull": "`build` takes --pull",
    "no-cache": "`build` takes --no-cache",
}
_IMAGE_OUTPUTS = ("image", "registry", "docker", "oci")


def read_bake(root: Path, paths: list[str]) -> list[Build]:
    """Returns a build for each target of these files, which are in one folder."""
    folder = (root / paths[0]).parent
    try:
        names, inherited = _declared(root, paths)
        if not names:
            return []
        files = [f"--file={Path(path).name}" for path in paths]
        printed = printed_json(
            "buildx", ["bake", "--progress=quiet", "--print", *files, "--", *names], folder, {}
        )
    except NotRead as error:
        return [Build(key=paths[0], source=paths[0], origin=paths[0], obstacle=str(error))]

    targets = printed["target"]
    used = {context for target in targets.values() for context in target.get("contexts", {}).values()}
    builds = []
    for name, target in targets.items():
        build = _build(root, paths[0], name, target)
        if name in inherited and not (build.obstacle or build.images or f"target:{name}" in used):
            build.obstacle = "it has no tag, and other targets inherit from it"
        builds.append(build)
    return builds


def _declared(root: Path, paths: list[str]) -> tuple[list[str], set[str]]:
    """Returns the targets' names, and those that others inherit and no group has.

    An older buildx, such as Debian's, cannot list targets.
    """
    names = []
    listed: dict[str, set[str]] = {"inherits": set(), "targets": set()}
    for path in paths:
        text = read_text(root / path, path).removeprefix("\ufeff")
        if path.endswith(".json"):
            try:
                names += list(json.loads(text).get("target", {}))
            except (ValueError, AttributeError, TypeError):
                raise NotRead(f"{path} is no JSON object with targets") from None
        else:
            text = re.sub(r"(?ms)^\s*/\*.*?\*/", "", text)
            names += re.findall(r'(?m)^[ \t]*target[ \t]+"?([\w-]+)"?[ \t]*\{', text)
        for key, items in re.findall(r'\b(inherits|targets)"?\s*[=:]\s*\[([^\]]*)', text):
            listed[key].update(re.findall(r"[\w-]+", items))
    return names, listed["inherits"] - listed["targets"]


def _build(root: Path, source: str, name: str, target: dict[str, Any]) -> Build:
    folder, context = (root / source).parent, target.get("context", ".")
    build = Build(
        key=name,
        source=source,
        origin=f"the target {name} of {source}",
        dockerfile=project_path(root, folder / context, target.get("dockerfile", "Dockerfile")),
        context=project_path(root, folder, context),
        args=_with_values(target.get("args", {})),
        labels=_with_values(target.get("labels", {})),
        target=target.get("target", ""),
        images=target.get("tags", []),
        contexts=target.get("contexts", {}),
    )
    for listed in target.get("platforms", []):
        build.platforms += [platform for platform in listed.split(",") if platform != "local"]
    for secret in map(_fields, target.get("secret", [])):
        file = secret.get("src") or secret.get("source")
        if file and secret.get("type") != "env":
            build.secrets[secret["id"]] = {"file": project_path(root, folder, file)}
        else:
            build.secrets[secret["id"]] = {"env": secret.get("env") or file or secret["id"]}
    for key in sorted(target.keys() - _TAKEN):
        build.left_out[f"`{key}`"] = _INSTEAD.get(key, "a spec has no such key")

    outputs = [_fields(output).get("type", "local") for output in target.get("output", [])]
    if is_remote(context):
        build.obstacle = "its context is not in this repository"
    elif target.get("dockerfile-inline"):
        build.obstacle = "its Dockerfile is inline; move that into a file"
    elif outputs and set(outputs).isdisjoint(_IMAGE_OUTPUTS):
        build.obstacle = f"it makes no image: its output is {outputs[0]}"
    return build


def _with_values(pairs: dict[str, str | None]) -> dict[str, str]:
    return {name: value for name, value in pairs.items() if value is not None}


def _fields(entry: str | dict[str, str]) -> dict[str, str]:
    """Returns the fields of a secret or an output, which an older buildx prints as one line."""
    if isinstance(entry, dict):
        return entry
    return mount_options(entry)
