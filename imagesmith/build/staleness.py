"""Whether an image that has the right fingerprint is up to date."""

from collections.abc import Mapping

from imagesmith.build.labels import BuildInfo
from imagesmith.project.image import Variant
from imagesmith.project.project import Project


def why_outdated(
    project: Project, variant: Variant, build: BuildInfo, others: Mapping[str, BuildInfo]
) -> str:
    """Returns why this build of the variant may not be used, or "" if it may.

    `others` has the known builds of the project's images, by reference.
    """
    if project.releases(variant).is_withdrawn(build.built):
        return "a rollback withdrew it"
    for ancestor in rebuilt_ancestors(variant, build, others):
        return f"{ancestor.name}, which it is built on, was rebuilt"
    return ""


def rebuilt_ancestors(variant: Variant, build: BuildInfo, others: Mapping[str, BuildInfo]) -> list[Variant]:
    """Returns the ancestors that got other layers after this build, as with --no-cache or --pull."""
    rebuilt = []
    for ancestor in variant.lineage()[:-1]:
        current = others.get(ancestor.ref)
        # Only a later build counts, or two machines would rebuild each other's children for ever.
        if current and current.built > build.built and current.layers != build.ancestors.get(ancestor.ref):
            rebuilt.append(ancestor)
    return rebuilt
