"""Learns what a step installs by running it, between two lists of what the image holds.

Only the image knows its Python, its glibc, its indexes and what earlier steps left in it. The steps before
are the real ones, already locked, so the build that follows finds them in the cache.
"""

import re
from pathlib import PurePosixPath

import msgspec
from msgspec.structs import replace

from imagesmith.dockerfile.editing import at_line
from imagesmith.dockerfile.parser import parse_instruction
from imagesmith.errors import WorkFailed
from imagesmith.inventory.listing import Listing, Package
from imagesmith.lockfile import Name, Release
from imagesmith.plan.model import Install
from imagesmith.project.image import Variant
from imagesmith.render.recipe import REPORT_STAGE, Recipe, Stage, Step
from imagesmith.render.templates import Templates

LISTING = "list what is installed"
SUFFIX = "@lock"
"""A name of its own keeps a probe's logs and context apart from those of the image's builds."""
_BEFORE = "imagesmith-before"
# Whose packages each kind of install locks. The pip that a `uv` step adds is not in uv.lock.
_INSTALLERS = {"pip": ("pip", "uv"), "uv": ("uv",), "conda": ("conda",)}


def probe(variant: Variant, install: Install, templates: Templates, nonce: str) -> Variant:
    """Returns a variant whose report holds the two lists, as `before` and `after`."""
    recipe = variant.recipe
    stage, index = _place_of(install, recipe)
    earlier, step = stage.steps[:index], stage.steps[index]
    # A build argument is part of the cache key of each RUN after it, so the step runs again.
    argument = at_line(parse_instruction(f"ARG IMAGESMITH_PROBE={nonce}"), step.line)
    fresh = replace(step, title=f"{step.title} (resolving)", instructions=(argument, *step.instructions))
    document = templates.render("list-contents", step.at, plan=variant.plan, installer=install.installer)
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


def installed(install: Install, before: Listing, after: Listing) -> tuple[dict[str, str], list[str]]:
    """Returns the versions to lock, and the packages whose versions cannot be locked."""
    if not (before.is_complete and after.is_complete):
        raise WorkFailed(f"cannot list what {install.key} installs", "check templates/helpers/list-contents")
    if install.installer == "packages":
        named = {re.split("[=:/]", word)[0] for word in install.asked}
        packages = [each for each in after.packages() if each.installer == after.system_installer]
        packages = [each for each in packages if each.name in named]
    else:
        packages = _added(install, before, after)
    found = {package.name: _version_to_lock(package, install) for package in packages}
    versions = {name: version for name, version in found.items() if _can_be_stored(name, version)}
    return versions, sorted(found.keys() - versions.keys())


def _added(install: Install, before: Listing, after: Listing) -> list[Package]:
    section = "conda" if install.installer == "conda" else "pip"
    old = set(before.packages())
    new = [
        package
        for package in after.packages()
        if package.section == section
        and package.installer in _INSTALLERS[install.installer]
        and package not in old
    ]
    folders = {PurePosixPath(package.folder) for package in new}
    # Some packages carry copies of others inside them.
    return [package for package in new if folders.isdisjoint(PurePosixPath(package.folder).parents)]


def _version_to_lock(package: Package, install: Install) -> str:
    # uv.lock holds a package from an address or a folder as firmly as any other.
    if not package.is_from_index and install.installer != "uv":
        return ""
    if package.build:
        return f"{package.version}={package.build}"
    if package.installer == "rpm":
        # The lock's format leaves out rpm's epoch.
        return package.version.rpartition(":")[2]
    return package.version


def _can_be_stored(name: str, version: str) -> bool:
    try:
        msgspec.convert({name: version}, dict[Name, Release])
    except msgspec.ValidationError:
        return False
    return True
