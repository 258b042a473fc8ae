"""Specs for the Dockerfiles and Compose services that a repository already has."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path, PurePosixPath

import yaml
from msgspec.structs import asdict, replace

from imagesmith.adopt.compose import Build, builds_in, is_compose_name
from imagesmith.catalog.systems import systems
from imagesmith.credentials import is_credential
from imagesmith.dockerfile.discovery import find_dockerfiles, is_dockerfile_name
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.errors import BadInput
from imagesmith.plan.dockerfile import lacks_value
from imagesmith.spec.paths import check_file, check_folder, parse_relative
from imagesmith.spec.values import parse_platform

_OFFICIAL_IMAGES = {"busybox", "gcc", "golang", "node", "python", "rust", "scratch"}


def existing_specs(root: Path, taken: Iterable[str], described: str) -> tuple[dict[str, str], list[str]]:
    """Their texts by name, and why some files have none. `described` is the text of the specs so far."""
    specs: dict[str, str] = {}
    notes: list[str] = []
    aliases: set[str] = set()
    # An image called ubuntu would take the place of Docker Hub's in every `FROM ubuntu`.
    names = {*taken, *_OFFICIAL_IMAGES, *(system.image.partition(":")[0] for system in systems())}
    for build in _builds(root):
        if re.search(rf"(?m)^dockerfile: *['\"]?{re.escape(build.dockerfile)}['\"]?\s*$", described):
            continue
        secrets = [name for name, value in build.args.items() if is_credential(name, value)]
        build = replace(
            build, args={name: value for name, value in build.args.items() if name not in secrets}
        )
        # Several services may build one image, in several ways. The first one stands for it.
        build = replace(build, aliases=tuple(alias for alias in build.aliases if alias not in aliases))
        try:
            text = _as_spec(_checked(build, root))
        except (BadInput, ValueError) as error:
            notes.append(f"passed over {build.dockerfile}: {error.args[0]}")
            continue
        names.add(name := next(name for name in _names(build) if name not in names))
        specs[name] = text
        aliases.update(build.aliases)
        notes += [f"left {secret} out of {name}: declare it under `secrets`" for secret in secrets]
    return specs, list(dict.fromkeys(notes))


def _builds(root: Path) -> list[Build]:
    """A Dockerfile that a service builds gets no spec of its own."""
    files = find_dockerfiles(root, lambda name: is_dockerfile_name(name) or is_compose_name(name))
    paths = sorted((file.relative_to(root) for file in files), key=lambda path: (len(path.parts), path))
    builds: list[Build] = []
    for path in (path for path in paths if is_compose_name(path.name)):
        builds += [build for build in builds_in(root, path.as_posix()) if build not in builds]
    served = {build.dockerfile for build in builds}
    for path in (path for path in paths if not is_compose_name(path.name) and path.as_posix() not in served):
        name = re.sub(r"(?i)[._-]?(docker|container)file[._-]?", ".", path.name).strip(".")
        builds.append(Build(name or path.parent.name or "ci", path.as_posix()))
    return builds


def _checked(build: Build, root: Path) -> Build:
    """Raises for one that `plan` would refuse."""
    check_file(root, parse_relative(build.dockerfile))
    check_folder(root, parse_relative(build.context or "."))
    dockerfile = parse_dockerfile(read_text(root / build.dockerfile, build.dockerfile), build.args)
    if (target := dockerfile.stage(build.target) if build.target else dockerfile.stages[-1]) is None:
        raise ValueError(f"it has no stage '{build.target}'")
    if stage := next(filter(lacks_value, dockerfile.needed_for(target)), None):
        raise ValueError(f"FROM {stage.start.arguments[0]} needs a value, under `args` in a spec of your own")
    declared = dockerfile.declared_arguments
    arguments = {name: value for name, value in build.args.items() if name in declared}
    return replace(build, args=arguments, platforms=tuple(map(parse_platform, build.platforms)))


def _as_spec(build: Build) -> str:
    keys = {key: value for key, value in asdict(build).items() if value and key != "name"}
    return yaml.safe_dump(keys, sort_keys=False, allow_unicode=True, width=1000)


def _names(build: Build) -> Iterator[str]:
    """Ever longer ones: its own, with its folders before it, with a number."""

    def fit(text: str) -> str:
        return re.sub(r"[^a-z0-9]{2,}|[^a-z0-9._]", "-", text.lower())[-100:].strip("._-") or "image"

    yield (name := fit(build.name))
    for folder in reversed(PurePosixPath(build.dockerfile).parent.parts):
        if fit(folder) != name:
            yield (name := fit(f"{folder}-{name}"))
    yield from (f"{name}-{number}" for number in count(2))
