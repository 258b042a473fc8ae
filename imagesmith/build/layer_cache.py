"""Writes a finished build's layers to the cache in a registry, which other machines' builds read."""

from contextlib import suppress

from msgspec.structs import replace

from imagesmith.engine import buildx, docker
from imagesmith.engine.builders import describe_builder
from imagesmith.errors import ImagesmithError


def write_cache(export: buildx.Solve, *, every_stage: bool) -> None:
    """Writes the layers of an export. The classic image store can write only the image's own."""
    cache = export.cache_from
    if describe_builder(export.builder).exports_everything:
        to = buildx.csv_fields(type="registry", ref=cache, mode="max" if every_stage else "min")
        to += f",image-manifest=true,oci-mediatypes=true,{buildx.forced('gzip')}"
        list(buildx.solve(replace(export, tags=(), cache_to=to)))
        return
    try:
        list(buildx.solve(replace(export, tags=(cache,), push=True, cache_to="type=inline")))
    finally:
        with suppress(ImagesmithError):
            docker.remove(cache)
