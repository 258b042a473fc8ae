"""Chooses where CUDA comes from, and refuses what its nvcc cannot do."""

from msgspec.structs import replace

from imagesmith.catalog import cuda as catalog
from imagesmith.catalog.architectures import NvidiaArchitecture
from imagesmith.catalog.systems import System, nearest_system
from imagesmith.plan import conda
from imagesmith.plan.model import CudaProvision
from imagesmith.spec.base import Base, Cuda
from imagesmith.spec.problems import Problems
from imagesmith.versions import Version


def on_system(
    base: Base, cuda: Cuda, system: System, architecture: str, problems: Problems
) -> tuple[str, CudaProvision]:
    """Returns NVIDIA's image for this system, or else the system's own with conda-forge's CUDA."""
    at = base.at("cuda")
    version = _checked_version(base, cuda.version, problems)
    description = _describe_image(base, system, version, architecture)
    published = _published_image(base, system, architecture)
    image = published or _likely_image(base, system, version, architecture)
    if image and cuda.from_ != "conda":
        if not published:
            hint = f"trying {image.reference}; if there is none, write `from: conda` or give an `image`"
            problems.warn(at, f"the catalog cannot tell whether NVIDIA publishes a {description}", hint)
        _check_libraries_of_nvidia(base, problems)
        return image.reference, CudaProvision(image.cuda, base.cudnn, base.flavor, "nvidia", at)

    is_in_catalog = catalog.find_toolkit(version) is not None and system.known
    is_surely_unpublished = is_in_catalog and catalog.lists_all_images(version)
    no_image = f"the catalog knows no NVIDIA {description}"
    if is_surely_unpublished:
        no_image = f"NVIDIA publishes no {description}"

    if cuda.from_ == "nvidia":
        guessed = catalog.guess_nvidia_image(system, version, base.cudnn, base.flavor)
        if is_surely_unpublished:
            problems.add(at, no_image, _advice(base, system, architecture, "leave out `from: nvidia`"))
        else:
            problems.warn(at, no_image, f"trying {guessed} anyway")
        return guessed, CudaProvision(version, base.cudnn, base.flavor, "nvidia", at)

    obstacle = _why_not_conda_forge(version, architecture)
    if obstacle:
        message, hint = obstacle
        if not published:
            message = f"{no_image}, and {message}"
        problems.add(at, message, _advice(base, system, architecture, hint))
    reason = "" if cuda.from_ == "conda" else no_image
    return system.image, _from_conda_forge(base, version, reason)


def in_image(base: Base, cuda: Cuda, architecture: str, problems: Problems) -> CudaProvision:
    """Returns the CUDA of a base that names its `image`."""
    at = base.at("cuda")
    # The version stays as written, since `cuda: 12` says nothing of which 12.x the image has.
    if cuda.from_ is None:
        return CudaProvision(cuda.version, base.cudnn, base.flavor, "image", at)
    if cuda.from_ == "nvidia":
        return CudaProvision(cuda.version, base.cudnn, base.flavor, "nvidia", at)
    version = _checked_version(base, cuda.version, problems)
    obstacle = _why_not_conda_forge(version, architecture)
    if obstacle:
        problems.add(at, *obstacle)
    return _from_conda_forge(base, version, "")


def inherited_cuda(cuda: CudaProvision | None) -> CudaProvision | None:
    """Returns a parent's CUDA as its child has it."""
    if cuda is None or cuda.provider == "image":
        return cuda
    return replace(cuda, provider="parent", packages=(), reason="")


def check_architecture(architecture: NvidiaArchitecture, nvcc: Version | None) -> None:
    """Raises ValueError(message, hint) if there is no such architecture, or this nvcc cannot compile it."""
    is_newer_than_catalog = nvcc is not None and nvcc.cut(2) > catalog.toolkits()[-1].version
    able = [toolkit.version for toolkit in catalog.toolkits() if toolkit.compiles_for(architecture)]
    if not able and not is_newer_than_catalog:
        known = catalog.nvidia_architectures()
        nearest = min(known, key=lambda other: abs(other.number - architecture.number))
        raise ValueError(f"there is no GPU architecture {architecture}", f"the nearest is {nearest}")

    toolkit = catalog.find_toolkit(nvcc) if nvcc else None
    if toolkit is None or toolkit.version in able:
        return
    if able[-1] < toolkit.version:
        hint = f"CUDA {able[-1]} is the newest that can"
    else:
        hint = f"CUDA {able[0]} is the oldest that can"
    message = f"nvcc {toolkit.version} cannot compile for {architecture}"
    raise ValueError(message, f"{hint}; use that, or leave out {architecture}")


def _describe_image(base: Base, system: System, version: Version, architecture: str) -> str:
    text = f"{base.flavor} image of CUDA {version}"
    if base.cudnn:
        text += f" with cuDNN {base.cudnn}"
    text += f" for {system.name}"
    if architecture != "amd64":
        text += f" on {architecture}"
    return text


def _checked_version(base: Base, written: Version, problems: Problems) -> Version:
    """Checks the CUDA version against the base, and returns it. `12` becomes the newest 12.x."""
    toolkit = catalog.find_toolkit(written)
    if toolkit is None:
        hint = f"trying it anyway; the nearest that it knows: {_nearest_toolkits(written)}"
        problems.warn(base.at("cuda"), f"the catalog has not heard of CUDA {written}", hint)
        return written
    if base.os:
        _check_glibc(base, base.os, toolkit, problems)
    _check_cudnn(base, toolkit, problems)
    if len(written.parts) == 1:
        return toolkit.version
    return written


def _why_not_conda_forge(version: Version, architecture: str) -> tuple[str, str] | None:
    """Returns a message and a hint, or None if it has this CUDA."""
    missing = f"conda-forge has no nvcc {version} for {architecture}"
    if architecture not in conda.SUBDIRS:
        return missing, "build it for another platform"
    if not catalog.is_on_conda_forge(version):
        return missing, "use CUDA 12"
    return None


def _from_conda_forge(base: Base, version: Version, reason: str) -> CudaProvision:
    return CudaProvision(
        version.cut(2),
        base.cudnn,
        base.flavor,
        "conda",
        base.at("cuda"),
        packages=catalog.conda_packages(version, base.cudnn, base.flavor, base.libraries),
        driver_requirement=_driver_requirement(version, catalog.find_toolkit(version)),
        reason=reason,
    )


def _check_libraries_of_nvidia(base: Base, problems: Problems) -> None:
    """Refuses `libraries` with the flavor `base`. NVIDIA's other flavors have every library."""
    if base.libraries and base.flavor == "base":
        problems.add(
            base.at("libraries"),
            "NVIDIA's image of the flavor `base` has none of the `libraries`",
            "use the flavor `runtime`, or write `from: conda` under `cuda`",
        )


def _check_glibc(base: Base, system: System, toolkit: catalog.Toolkit, problems: Problems) -> None:
    """Refuses a system whose glibc this nvcc cannot compile against."""
    glibc = system.tools.get("glibc")
    if base.flavor != "devel" or glibc is None or glibc in toolkit.glibc:
        return

    def has_usable_glibc(other: System) -> bool:
        return "glibc" in other.tools and other.tools["glibc"] in toolkit.glibc

    hints = []
    nearest = nearest_system(system, has_usable_glibc)
    if nearest:
        hints.append(f"{nearest.name} is the nearest base that fits")
    for newer in catalog.toolkits():
        if newer.version > toolkit.version and glibc in newer.glibc:
            hints.append(f"CUDA {newer.version} works on {system.name}")
            break
    message = f"CUDA {toolkit.version} needs glibc {toolkit.glibc}, and {system.name} has {glibc}"
    problems.add(base.at("cuda"), f"{message}: {toolkit.glibc_reason}", "; or ".join(hints))


def _check_cudnn(base: Base, toolkit: catalog.Toolkit, problems: Problems) -> None:
    if base.cudnn is None:
        return
    major = base.cudnn.cut(1)
    if major in toolkit.cudnn:
        return
    message = f"the catalog knows no cuDNN {base.cudnn} for CUDA {toolkit.version}"
    hint = f"it has cuDNN {', '.join(toolkit.cudnn)}"
    is_newer_than_catalog = all(major > known for known in catalog.toolkits()[-1].cudnn)
    if is_newer_than_catalog:
        problems.warn(base.at("cudnn"), message, hint)
    else:
        problems.add(base.at("cudnn"), message, hint)


def _published_image(base: Base, system: System, architecture: str) -> catalog.NvidiaImage | None:
    if base.cuda is None:
        return None
    image = catalog.nvidia_image(system, base.cuda.version, base.cudnn, base.flavor)
    if image and image.architectures and architecture not in image.architectures:
        return None
    return image


def _likely_image(
    base: Base, system: System, version: Version, architecture: str
) -> catalog.NvidiaImage | None:
    image = catalog.likely_nvidia_image(system, version, base.cudnn, base.flavor)
    if image and architecture in image.architectures:
        return image
    return None


def _advice(base: Base, system: System, architecture: str, otherwise: str) -> str:
    """Returns a hint that names the nearest system for which NVIDIA publishes this image, if there is one."""
    nearest = nearest_system(system, lambda other: _published_image(base, other, architecture) is not None)
    if nearest:
        return f"{nearest.name} is the nearest base that has one; or {otherwise}"
    return otherwise


def _nearest_toolkits(version: Version) -> str:
    """Returns the known releases just before and just after this one."""
    older = [toolkit.version for toolkit in catalog.toolkits() if toolkit.version < version]
    newer = [toolkit.version for toolkit in catalog.toolkits() if toolkit.version > version]
    return ", ".join(older[-1:] + newer[:1])


def _driver_requirement(version: Version, toolkit: catalog.Toolkit | None) -> str:
    """Returns the value of NVIDIA_REQUIRE_CUDA that accepts any driver of the same major release."""
    requirement = f"cuda>={version.cut(2)}"
    if toolkit and toolkit.minimum_driver:
        # In this variable a space means "or".
        requirement += f" driver>={toolkit.minimum_driver.cut(1)}"
    return requirement
