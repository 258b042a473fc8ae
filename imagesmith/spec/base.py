"""The keys under `base`: what an image starts from."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from imagesmith.catalog.systems import System, parse_system
from imagesmith.source import Problem
from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.values import (
    ExactVersion,
    ImageName,
    ImageReference,
    Switch,
)

Flavor = Literal["base", "runtime", "devel"]
Library = Literal["cublas", "cufft", "curand", "cusolver", "cusparse", "npp", "nvjpeg", "nvrtc", "nccl"]


class Cuda(Model, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "version"
    version: ExactVersion
    from_: Annotated[
        Literal["nvidia", "conda"] | None,
        "By default NVIDIA's image, where there is one. With `image`, nvidia means an image like theirs.",
    ] = None


class Base(Model, frozen=True, kw_only=True):
    os: Annotated[System | None, Parsed(parse_system), "Such as ubuntu22.04, debian12 or rockylinux9."] = None
    cuda: Annotated[Cuda | None, "The CUDA toolkit's version."] = None
    cudnn: Annotated[ExactVersion | None, "cuDNN's version."] = None
    rocm: Annotated[ExactVersion | None, "ROCm's version, in place of `cuda`."] = None
    flavor: Annotated[Flavor, "How much of CUDA or ROCm, as in NVIDIA's tags."] = "devel"
    libraries: Annotated[tuple[Library, ...] | None, "With CUDA from conda-forge, install only these."] = None
    parent: Annotated[ImageName, "Another image of this project."] = ""
    image: Annotated[ImageReference, "Any image; `os`, and `cuda` without `from`, describe it."] = ""
    bash: Annotated[Switch, "false for an `image` that has none, such as Alpine or scratch."] = True

    def mistakes(self) -> Iterator[Problem]:
        if not any(key in self.node for key in ("os", "parent", "image")):
            yield Problem(
                self.at(), "`base` needs one of `os`, `parent` and `image`", "for example: os: ubuntu24.04"
            )
        for key in ("os", "image", "cuda", "cudnn", "rocm", "flavor", "libraries"):
            if key in self.node and "parent" in self.node:
                yield Problem(
                    self.at(key), f"`{key}` cannot stand beside `parent`", "it comes from the parent"
                )
        if "rocm" in self.node:
            yield from self._rocm_mistakes()
            return
        for key in ("cudnn", "flavor", "libraries"):
            if key in self.node and "cuda" not in self.node.entries and "parent" not in self.node:
                yield Problem(self.at(key), f"`{key}` needs `cuda`", "for example: cuda: 12.6")
        if self.cuda and self.cudnn and self.flavor == "base":
            yield Problem(self.at("flavor"), "the flavor `base` has no cuDNN", "use `runtime` or `devel`")
        if self.cuda:
            yield from self._cuda_mistakes(self.cuda)

    def _rocm_mistakes(self) -> Iterator[Problem]:
        if "cuda" in self.node:
            hint = "make an image for each; `cuda: null` removes one that comes from `extends`"
            yield Problem(self.at("rocm"), "`rocm` cannot stand beside `cuda`", hint)
            return
        for key in ("cudnn", "libraries"):
            if key in self.node:
                yield Problem(self.at(key), f"`{key}` is for CUDA, and this base has ROCm", "leave it out")
        if not self.bash:
            yield Problem(self.at("rocm"), "ROCm is measured with bash", "leave out `rocm` or `bash`")

    def _cuda_mistakes(self, cuda: Cuda) -> Iterator[Problem]:
        is_in_the_image = cuda.from_ == "nvidia" or (bool(self.image) and cuda.from_ is None)
        if self.libraries is not None and is_in_the_image:
            yield Problem(
                self.at("libraries"),
                "`libraries` chooses what to install from conda-forge, and this CUDA comes with the image",
                "leave it out, or write `from: conda` under `cuda`",
            )
        if self.image and cuda.from_ and not self.bash:
            yield Problem(
                cuda.at("from"), "CUDA is installed and measured with bash", "leave out `from` or `bash`"
            )
