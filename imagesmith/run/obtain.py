"""Gets an image that the engine lacks: from the project's registries, or else by building it."""

from imagesmith.build.builder import build
from imagesmith.build.fetching import Fetcher
from imagesmith.build.model import Listener, Result
from imagesmith.build.options import Options
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings


def obtain(
    project: Project, image: Image, variant: Variant, settings: BuildSettings, listen: Listener
) -> list[Result]:
    """The results of building, if it came to that. A build starts from the nearest ancestor to be had."""
    if Fetcher(project, settings, listen).fetch(variant, image.fingerprint):
        return []
    return build(project, [Image((variant,))], Options(settings=settings), listen)
