"""Whether an image that has the right fingerprint is up to date."""

from collections.abc import Mapping

from imagesmith.build.labels import AncestorBuild, BuildInfo
from imagesmith.project.image import Variant
from imagesmith.project.project import Project


def why_outdated(
    project: Project, variant: Variant, build: BuildInfo, others: Mapping[str, BuildInfo]
) -> str:
    """Returns why this build of the variant may not be used, or "" if it may.

    `others` has the known builds of the project's images, by reference.
    """
    releases = project.releases(variant)
    if releases.is_withdrawn(build.built):
        return "a rollback withdrew it"
    # A child that was released has passed its own gates, and stays until it is rolled back itself.
    withdrawn = [] if releases.latest else withdrawn_ancestors(project, variant, build)
    if withdrawn:
        return f"a rollback withdrew {withdrawn[0].name}, which it is built on"
    rebuilt = rebuilt_ancestors(variant, build, others)
    return f"{rebuilt[0].name}, which it is built on, was rebuilt" if rebuilt else ""


def withdrawn_ancestors(project: Project, variant: Variant, build: BuildInfo) -> list[Variant]:
    """Returns the ancestors whose withdrawn builds this one is made from."""
    withdrawn = []
    for ancestor in variant.lineage()[:-1]:
        used = build.ancestors.get(ancestor.ref)
        if used and project.releases(ancestor).is_withdrawn(used.built):
            withdrawn.append(ancestor)
    return withdrawn


def rebuilt_ancestors(variant: Variant, build: BuildInfo, others: Mapping[str, BuildInfo]) -> list[Variant]:
    """Returns the ancestors that have a later build with other layers, as after --no-cache or --pull."""
    rebuilt = []
    for ancestor in variant.lineage()[:-1]:
        current = others.get(ancestor.ref)
        used = build.ancestors.get(ancestor.ref, AncestorBuild(build.built, ""))
        # Only a later build counts, or two machines would rebuild each other's children for ever.
        if current and current.built > used.built and current.layers != used.layers:
            rebuilt.append(ancestor)
    return rebuilt
