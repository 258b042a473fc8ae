"""The platforms and CUDA packages of conda-forge, and the image whose micromamba installs them."""

from collections.abc import Sequence

from imagesmith.versions import Version

MICROMAMBA_VERSION = "2.9.0"
MICROMAMBA_IMAGE = f"mambaorg/micromamba:{MICROMAMBA_VERSION}"
SUBDIRS = {"amd64": "linux-64", "arm64": "linux-aarch64", "ppc64le": "linux-ppc64le"}
OLDEST_CUDA = Version("12.0")
"""For older releases, conda-forge has CUDA's libraries but no nvcc."""

# Each library's package to run with, and its package to build with.
_LIBRARIES = {
    "cublas": ("libcublas", "libcublas-dev"),
    "cufft": ("libcufft", "libcufft-dev"),
    "curand": ("libcurand", "libcurand-dev"),
    "cusolver": ("libcusolver", "libcusolver-dev"),
    "cusparse": ("libcusparse", "libcusparse-dev"),
    "npp": ("libnpp", "libnpp-dev"),
    "nvjpeg": ("libnvjpeg", "libnvjpeg-dev"),
    "nvrtc": ("cuda-nvrtc", "cuda-nvrtc-dev"),
    "nccl": ("nccl", "nccl"),
}
_COMPILER = (
    "cuda-nvcc-impl",
    "cuda-cudart-dev",
    "cuda-driver-dev",
    "cuda-cuobjdump",
    "cuda-nvml-dev",
    "cuda-nvtx",
    "cuda-profiler-api",
)


def cuda_packages(
    version: Version, cudnn: Version | None, flavor: str, libraries: Sequence[str] | None
) -> tuple[str, ...]:
    """Returns the packages that match NVIDIA's image of this flavor, with only `libraries` if given."""
    packages = [f"cuda-version={version.cut(2)}"]
    if flavor == "devel":
        packages += _COMPILER
    else:
        packages.append("cuda-cudart")

    if libraries is None and flavor != "base":
        libraries = list(_LIBRARIES)
    for library in libraries or ():
        runtime_package, devel_package = _LIBRARIES[library]
        packages.append(devel_package if flavor == "devel" else runtime_package)

    if cudnn:
        packages.append(f"cudnn={cudnn}")
    return tuple(dict.fromkeys(packages))
