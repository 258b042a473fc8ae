"""On the containerd store, compressing takes longer than most steps, so it waits until an image is to leave.

That store pushes layers as they are. The classic one compresses them when it pushes.
"""

import tempfile
from pathlib import Path
from typing import Literal

from imagesmith.build.labels import UNCOMPRESSED
from imagesmith.build.options import Options
from imagesmith.engine import buildx, daemon
from imagesmith.engine.builders import engines_builder
from imagesmith.project.image import Variant


def compression_for(variant: Variant, options: Options) -> Literal["", "gzip", "uncompressed"]:
    if not daemon.info().has_containerd_store:
        return ""
    # `compress` would set off ONBUILD instructions.
    return "gzip" if options.may_leave or variant.recipe.triggers else "uncompressed"


def compress(variant: Variant) -> None:
    """From the image itself, and not from the build cache, which may no longer have what was checked."""
    with tempfile.TemporaryDirectory() as folder:
        (dockerfile := Path(folder, "Dockerfile")).write_text(f"FROM {variant.ref}\n")
        request = buildx.Solve(
            dockerfile=dockerfile,
            context=Path(folder),
            platform=variant.platform,
            builder=engines_builder(),
            tags=(variant.ref,),
            labels={UNCOMPRESSED: ""},
            compression="gzip",
        )
        list(buildx.solve(request))
