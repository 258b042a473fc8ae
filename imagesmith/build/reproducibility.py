"""Builds images twice without a cache, and compares the layers that would be pushed."""

from collections.abc import Sequence

from msgspec.structs import replace

from imagesmith.build.differences import differences
from imagesmith.build.model import Difference, Listener, Result, announced
from imagesmith.build.options import Options
from imagesmith.build.publishing import SavedImage
from imagesmith.build.scheduler import build
from imagesmith.errors import BadInput
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project


def build_twice(
    project: Project, images: Sequence[Image], options: Options, listen: Listener
) -> list[Result]:
    """Returns the results of the second build with their `differences`, or of the first if that fails."""
    if options.push or options.until:
        raise BadInput("--check-reproducible cannot go with --push or --until", "run it by itself first")
    options = replace(options, no_cache=True)
    variants = [variant for image in images for variant in image.variants]
    results = build(project, images, options, listen)
    if any(result.failure for result in results):
        return results
    with project.state.scratch() as folder:

        def save(variant: Variant, which: str) -> SavedImage:
            with announced(listen, variant.key, f"read the layers of the {which} build"):
                return SavedImage(variant.ref, folder / which / variant.fingerprint)

        first = {variant: save(variant, "first") for variant in variants}
        results = build(project, images, replace(options, pull=False), listen)
        built = {result.name for result in results if result.status == "built"}
        found: dict[str, list[Difference]] = {}
        for variant in variants:
            if variant.name in built:
                second = save(variant, "second")
                found.setdefault(variant.name, []).extend(
                    differences(first[variant].repacked, second.repacked)
                )
    return [replace(result, differences=found.get(result.name)) for result in results]
