"""Holds a build against its Dockerfile and against what a spec may say, so that `plan` accepts it."""

from pathlib import Path
from typing import Any

from imagesmith.adopt.builds import Build, FromVariables
from imagesmith.credentials import is_credential
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.errors import BadInput
from imagesmith.plan.dockerfile import lacks_value, undeclared_arguments
from imagesmith.plan.model import OwnDockerfile
from imagesmith.source import Location
from imagesmith.spec.decoder import Decoder
from imagesmith.spec.model import Spec
from imagesmith.spec.nodes import Entry, Mapping, Scalar, Sequence
from imagesmith.spec.paths import check_file, check_folder, parse_relative
from imagesmith.spec.problems import Problems
from imagesmith.spec.values import parse_platform

_WINDOWS_IMAGES = ("mcr.microsoft.com/windows", "servercore", "nanoserver")
_WINDOWS = "it is a Windows image, and imagesmith builds Linux images"
_NOWHERE = Location("init")


def check(build: Build, root: Path) -> None:
    """Moves what a spec would refuse into `left_out`, or sets the build's `obstacle`."""
    for name, value in [*build.args.items(), *build.labels.items()]:
        if value and is_credential(name, value):
            build.args.pop(name, None)
            build.labels.pop(name, None)
            build.left_out[name] = "it looks like a credential; declare it under `secrets`"
    try:
        own = _read(build, root)
        _check_platforms(build)
    except (BadInput, ValueError) as error:
        build.obstacle = error.args[0]
        return
    build.stages = [stage.name for stage in own.stages]
    build.needs = [*own.images(), *(name for name in build.stages if name in build.contexts)]
    written = build.dockerfile.expression if isinstance(build.dockerfile, FromVariables) else ""
    for name in undeclared_arguments(build.args, own.dockerfile, written, root):
        del build.args[name]
        build.left_out[f"the argument {name}"] = "the Dockerfile has no such ARG"
    _mark_optional_secrets(build, own)
    _drop_refused(build, root)


def _read(build: Build, root: Path) -> OwnDockerfile:
    check_file(root, parse_relative(build.dockerfile))
    check_folder(root, parse_relative(build.context or "."))
    text = read_text(root / build.dockerfile, build.dockerfile)
    dockerfile = parse_dockerfile(text, build.args)
    target = dockerfile.stage(build.target) if build.target else dockerfile.stages[-1]
    if target is None:
        raise ValueError(f"{build.dockerfile} has no stage '{build.target}'")
    own = OwnDockerfile(build.dockerfile, text, dockerfile, target, root / build.context)
    for stage in filter(lacks_value, own.stages):
        raise ValueError(f"FROM {stage.start.arguments[0]} needs a value, under `args` in a spec of your own")
    if any(mark in own.base for mark in _WINDOWS_IMAGES):
        raise ValueError(_WINDOWS)
    return own


def _check_platforms(build: Build) -> None:
    kept = []
    for platform in build.platforms:
        try:
            usual = parse_platform(platform)
        except ValueError:
            build.left_out[f"the platform {platform}"] = "imagesmith does not build for it"
        else:
            kept.append(platform if platform == usual else usual)
    if build.platforms and not kept:
        raise ValueError(f"imagesmith does not build for {', '.join(build.platforms)}")
    build.platforms = kept


def _mark_optional_secrets(build: Build, own: OwnDockerfile) -> None:
    """Marks the secrets that BuildKit would build without."""
    required = set(build.run.get("secrets", ()))
    for stage in own.stages:
        for instruction in stage.instructions:
            for mount in instruction.mounts:
                if mount.get("required", "false") != "false":
                    required.add(mount.get("id"))
    for name in build.secrets.keys() - required:
        build.secrets[name]["optional"] = True


def _drop_refused(build: Build, root: Path) -> None:
    """Leaves out each entry that is not valid in a spec, with the spec's own reason."""
    for section in ("args", "labels", "secrets", "run"):
        entries = getattr(build, section)
        for key, value in list(entries.items()):
            problems = Problems(root)
            Decoder(problems).field(Spec, _node({section: {key: value}}), section, None)
            if problems.found:
                del entries[key]
                build.left_out[f"`{section}.{key}`"] = problems.found[0].message
    if "secrets" in build.run:
        build.run["secrets"] = [name for name in build.run["secrets"] if name in build.secrets]


def _node(value: Any) -> Any:
    if isinstance(value, dict):
        entries = {key: Entry(Scalar(_NOWHERE, key), _node(each)) for key, each in value.items()}
        return Mapping(_NOWHERE, entries)
    if isinstance(value, list):
        return Sequence(_NOWHERE, tuple(map(_node, value)))
    return Scalar(_NOWHERE, str(value), plain=False)
