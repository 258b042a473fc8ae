"""Finds which builds start from which, and gives each parent the aliases that its children use."""

import re
from graphlib import CycleError, TopologicalSorter

from imagesmith.adopt.builds import Build
from imagesmith.reference import Reference


def link(builds: list[Build]) -> None:
    """Sets each build's `aliases`, and the `obstacle` of one that cannot be built as its own file says."""
    owners = _owners(builds)
    for build in builds:
        for name in build.needs:
            if name in build.contexts and not build.obstacle:
                build.obstacle = _link_context(build, name, builds, owners)

    parents: dict[Build, list[Build]] = {}
    for build in builds:
        named = [owners.get(spelling(name)) for name in build.needs]
        parents[build] = [parent for parent in named if parent and parent is not build]
    for build in _parents_first(parents):
        for parent in parents[build]:
            if not build.obstacle:
                build.obstacle = _follow(build, parent)


def spelling(reference: str) -> str:
    """Returns one spelling for all that name the same image, or an empty string for what is no reference."""
    try:
        return Reference.parse(reference).normalised
    except ValueError:
        return ""


def _owners(builds: list[Build]) -> dict[str, Build]:
    """Returns the build that each reference stands for. Several services may build one image."""
    needed = {spelling(name) for build in builds for name in build.needs}
    owners: dict[str, Build] = {}
    for build in sorted(builds, key=lambda build: (bool(build.obstacle), not _is_named_after_image(build))):
        references = list(build.images)
        if spelling(build.default_image) in needed:
            references.append(build.default_image)
        for reference in references:
            if spelling(reference) and spelling(reference) not in owners:
                owners[spelling(reference)] = build
                build.aliases.append(reference)
    return owners


def _is_named_after_image(build: Build) -> bool:
    return set(re.split(r"[\W_]", build.key)) <= set(re.split(r"[\W_]", " ".join(build.images)))


def _link_context(build: Build, name: str, builds: list[Build], owners: dict[str, Build]) -> str:
    """Makes a further context an alias of the build that it stands for. Returns why that cannot be done."""
    context = build.contexts[name]
    kind, _, key = context.partition(":")
    parent = None
    if kind in ("service", "target"):
        matching = [other for other in builds if other.key == key and other.source]
        parent = min(matching, key=lambda other: other.source != build.source, default=None)
    elif kind == "docker-image":
        if spelling(key.removeprefix("//")) == spelling(name):
            return ""
        parent = owners.get(spelling(key.removeprefix("//")))
    if parent is None or not spelling(name) or name in build.stages:
        return f"it needs the further context '{name}', and a spec can only put another of its images there"

    users = [other for other in builds if name in other.needs and other is not parent]
    if (
        any(other.contexts.get(name) != context for other in users)
        or owners.get(spelling(name), parent) is not parent
    ):
        return f"'{name}' stands for {parent.key} here and for another image elsewhere; rename it"
    if spelling(name) not in owners:
        owners[spelling(name)] = parent
        parent.aliases.append(name)
    return ""


def _parents_first(parents: dict[Build, list[Build]]) -> list[Build]:
    while True:
        try:
            return list(TopologicalSorter(parents).static_order())
        except CycleError as error:
            loop = error.args[1]
            for build in loop:
                build.obstacle = f"it is built on itself: {' -> '.join(each.key for each in loop)}"
                parents[build] = []


def _follow(build: Build, parent: Build) -> str:
    """Limits a build to its parent's platforms. Returns why it cannot be built on that parent."""
    if parent.obstacle:
        return f"it is built on {parent.key}, which is passed over ({parent.obstacle})"
    if not build.platforms:
        build.platforms = parent.platforms
    for platform in build.platforms:
        if parent.platforms and platform not in parent.platforms:
            return f"it is built on {parent.key}, which is not for {platform}"
    return ""
