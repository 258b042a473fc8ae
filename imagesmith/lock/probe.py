"""Learns what a step installs by running it, between two lists of what the image holds.

Only the image knows its Python, its glibc, its indexes and what earlier steps left in it. The steps before
are the real ones, already locked, so the build that follows finds them in the cache.
"""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath

import msgspec
from msgspec.structs import replace
from packaging.utils import canonicalize_name

from imagesmith.dockerfile.editing import at_line
from imagesmith.dockerfile.parser import parse_instruction
from imagesmith.lockfile import Name, Release
from imagesmith.plan.model import Install
from imagesmith.project.image import Variant
from imagesmith.render.recipe import REPORT_STAGE, Recipe, Stage, Step
from imagesmith.render.templates import Templates

LISTING = "list what is installed"
SUFFIX = "@lock"
"""A name of its own keeps a probe's logs and context apart from those of the image's builds."""
_BEFORE = "imagesmith-before"


def probe(variant: Variant, install: Install, templates: Templates, nonce: str) -> Variant:
    """Returns a variant whose report holds the two lists, as `before` and `after`."""
    recipe = variant.recipe
    stage, index = _place_of(install, recipe)
    earlier, step = stage.steps[:index], stage.steps[index]
    # A build argument is part of the cache key of each RUN after it, so the step runs again.
    argument = at_line(parse_instruction(f"ARG IMAGESMITH_PROBE={nonce}"), step.line)
    fresh = replace(step, title=f"{step.title} (resolving)", instructions=(argument, *step.instructions))
    document = templates.render("list-installed", step.at, plan=variant.plan, installer=install.installer)
    listing = Step(LISTING, step.at, document.instructions, step.position)
    listing = listing.edited(lambda instruction: at_line(instruction, step.line))
    copies = (
        parse_instruction(f"COPY --from={_BEFORE} /installed /before"),
        parse_instruction(f"COPY --from={stage.name} /installed /after"),
    )
    stages = [
        *(
            replace(stage, steps=(*earlier, fresh, listing)) if each is stage else each
            for each in recipe.stages
        ),
        replace(stage, name=_BEFORE, steps=(*earlier, listing)),
    ]
    stages = [each for each in stages if each.name != REPORT_STAGE]
    stages.append(Stage(REPORT_STAGE, "scratch", step.at, (Step(LISTING, step.at, copies),)))
    above = [each for other in recipe.stages[: recipe.stages.index(stage)] for each in other.steps]
    needed = {name for each in (*above, *earlier, step) for name in each.secrets}
    secrets = {name: secret for name, secret in recipe.secrets.items() if name in needed}
    return replace(
        variant, recipe=replace(recipe, name=recipe.name + SUFFIX, stages=tuple(stages), secrets=secrets)
    )


def _place_of(install: Install, recipe: Recipe) -> tuple[Stage, int]:
    """Returns the stage and the index of the step that does the install."""
    for stage in recipe.stages:
        for index, step in enumerate(stage.steps):
            if step.install and step.install.key == install.key:
                return stage, index
    raise LookupError(f"no step installs {install.key}")


def installed(install: Install, before: str, after: str) -> tuple[dict[str, str], list[str]]:
    """Returns the versions to lock, and the packages whose versions cannot be locked."""
    if install.installer == "packages":
        named = {re.split("[=:/]", word)[0] for word in install.asked}
        found = {name: version for name, version, _ in _rows(after) if name in named}
    else:
        new = sorted(set(_rows(after)) - set(_rows(before)))
        places = {place for _, _, place in new}
        # Some packages carry copies of others inside them.
        found = {name: version for name, version, place in new if places.isdisjoint(place.parents)}
    if install.installer == "pip":
        found = {canonicalize_name(name): version for name, version in found.items()}
    versions = {name: version for name, version in found.items() if _can_be_stored(name, version)}
    return versions, sorted(found.keys() - versions.keys())


def _rows(listing: str) -> Iterator[tuple[str, str, PurePosixPath]]:
    for line in listing.split("\n"):
        if line.count("\t") >= 2:
            name, version, place = line.split("\t", 2)
            yield name.strip(), version.strip(), PurePosixPath(place)


def _can_be_stored(name: str, version: str) -> bool:
    try:
        msgspec.convert({name: version}, dict[Name, Release])
    except msgspec.ValidationError:
        return False
    return True
