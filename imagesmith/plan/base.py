"""Chooses the image to start from, and where CUDA comes from."""

from imagesmith.catalog import cuda as catalog
from imagesmith.catalog.systems import System, nearest_system
from imagesmith.plan import conda
from imagesmith.plan.model import CudaProvision
from imagesmith.spec.model import Base
from imagesmith.spec.problems import Problems
from imagesmith.versions import Version


def choose_base(base: Base, architecture: str, problems: Problems) -> tuple[str, CudaProvision | None]:
    """For a base that is an `os` or an `image`."""
    system = base.os
    if base.image or system is None:
        return base.image, _cuda_of_image(base, architecture, problems)
    _check_system(base, system, problems)
    if base.cuda is None:
        return system.image, None

    at = base.at("cuda")
    version = _checked_version(base, base.cuda.version, problems)
    published = _published(base, system, architecture)
    wanted = _describe_image(base, system, version, architecture)
    image = published or _likely(base, system, version, architecture)
    if image and base.cuda.from_ != "conda":
        if not published:
            hint = f"trying {image.reference}; if there is none, write `from: conda` or give an `image`"
            problems.warn(at, f"the catalog cannot tell whether NVIDIA publishes a {wanted}", hint)
        _check_libraries_of_nvidia(base, problems)
        return image.reference, CudaProvision(image.cuda, base.cudnn, base.flavor, "nvidia", at)

    is_known = catalog.find_toolkit(version) is not None and system.known
    is_certain = is_known and catalog.lists_all_images(version)
    lacking = f"NVIDIA publishes no {wanted}" if is_certain else f"the catalog knows no NVIDIA {wanted}"
    if base.cuda.from_ == "nvidia":
        guessed = catalog.guess_nvidia_image(system, version, base.cudnn, base.flavor)
        if is_certain:
            problems.add(at, lacking, _advice(base, system, architecture, "leave out `from: nvidia`"))
        else:
            problems.warn(at, lacking, f"trying {guessed} all the same")
        return guessed, CudaProvision(version, base.cudnn, base.flavor, "nvidia", at)
    if gap := _gap_in_conda_forge(version, architecture):
        missing, otherwise = gap
        advice = _advice(base, system, architecture, otherwise)
        problems.add(at, missing if published else f"{lacking}, and {missing}", advice)
    return system.image, _from_conda_forge(base, version, "" if base.cuda.from_ else lacking)


def _describe_image(base: Base, system: System, version: Version, architecture: str) -> str:
    text = f"{base.flavor} image of CUDA {version}"
    if base.cudnn:
        text += f" with cuDNN {base.cudnn}"
    text += f" for {system.name}"
    if architecture != "amd64":
        text += f" on {architecture}"
    return text


def _cuda_of_image(base: Base, architecture: str, problems: Problems) -> CudaProvision | None:
    if base.cuda is None:
        return None
    at = base.at("cuda")
    # The version stays as written, since `cuda: 12` says nothing of which 12.x the image has.
    if base.cuda.from_ is None:
        return CudaProvision(base.cuda.version, base.cudnn, base.flavor, "image", at)
    if base.cuda.from_ == "nvidia":
        return CudaProvision(base.cuda.version, base.cudnn, base.flavor, "nvidia", at)
    version = _checked_version(base, base.cuda.version, problems)
    if gap := _gap_in_conda_forge(version, architecture):
        problems.add(at, *gap)
    return _from_conda_forge(base, version, "")


def _checked_version(base: Base, written: Version, problems: Problems) -> Version:
    """Return the CUDA version to get, which for a bare major is its newest series."""
    toolkit = catalog.find_toolkit(written)
    if toolkit is None:
        hint = f"trying it all the same; {_near(written)}"
        problems.warn(base.at("cuda"), f"the catalog has not heard of CUDA {written}", hint)
        return written
    if base.os:
        _check_glibc(base, base.os, toolkit, problems)
    _check_cudnn(base, toolkit, problems)
    return toolkit.version if len(written.parts) == 1 else written


def _gap_in_conda_forge(version: Version, architecture: str) -> tuple[str, str] | None:
    """Return what conda-forge lacks and what to do instead, or None if it has this CUDA."""
    missing = f"conda-forge has no nvcc {version} for {architecture}"
    if architecture not in conda.SUBDIRS:
        return missing, "build it for another platform"
    if version < conda.OLDEST_CUDA:
        return missing, "use CUDA 12"
    return None


def _from_conda_forge(base: Base, version: Version, reason: str) -> CudaProvision:
    return CudaProvision(
        version.cut(2),
        base.cudnn,
        base.flavor,
        "conda",
        base.at("cuda"),
        packages=conda.cuda_packages(version, base.cudnn, base.flavor, base.libraries),
        driver_requirement=_driver_requirement(version, catalog.find_toolkit(version)),
        reason=reason,
    )


def _check_libraries_of_nvidia(base: Base, problems: Problems) -> None:
    """NVIDIA's other flavors have every library, so there the list is met."""
    if base.libraries and base.flavor == "base":
        problems.add(
            base.at("libraries"),
            "NVIDIA's image of the flavor `base` has none of the `libraries`",
            "use the flavor `runtime`, or write `from: conda` under `cuda`",
        )


def _check_system(base: Base, system: System, problems: Problems) -> None:
    at = base.at("os")
    if system.manager in ("apk", "zypper"):
        problems.add(at, f"{system.name} is not supported: steps need bash, and apt or dnf", "use debian13")
    elif not system.known:
        problems.warn(
            at, f"the catalog has not heard of {system.name}", f"trying {system.image} all the same"
        )
    elif system.archived:
        problems.warn(
            at, f"the package repositories of {system.name} are gone", "installs will fail; move on"
        )


def _check_glibc(base: Base, system: System, toolkit: catalog.Toolkit, problems: Problems) -> None:
    def suits(other: System) -> bool:
        return "glibc" in other.tools and other.tools["glibc"] in toolkit.glibc

    if base.flavor == "devel" and "glibc" in system.tools and not suits(system):
        nearest = nearest_system(system, suits)
        newer = next(
            (
                kit
                for kit in catalog.toolkits()
                if kit.version > toolkit.version and system.tools["glibc"] in kit.glibc
            ),
            None,
        )
        choices = [f"{nearest.name} is the nearest base that fits"] if nearest else []
        choices += [f"CUDA {newer.version} works on {system.name}"] if newer else []
        problems.add(
            base.at("cuda"),
            f"CUDA {toolkit.version} needs glibc {toolkit.glibc}, and {system.name} has "
            f"{system.tools['glibc']}: {toolkit.glibc_reason}",
            "; or ".join(choices),
        )


def _check_cudnn(base: Base, toolkit: catalog.Toolkit, problems: Problems) -> None:
    if base.cudnn and base.cudnn.cut(1) not in toolkit.cudnn:
        unheard_of = all(base.cudnn.cut(1) > major for major in catalog.toolkits()[-1].cudnn)
        (problems.warn if unheard_of else problems.add)(
            base.at("cudnn"),
            f"the catalog knows no cuDNN {base.cudnn} for CUDA {toolkit.version}",
            f"it has cuDNN {', '.join(toolkit.cudnn)}",
        )


def _published(base: Base, system: System, architecture: str) -> catalog.NvidiaImage | None:
    image = catalog.nvidia_image(system, base.cuda.version, base.cudnn, base.flavor) if base.cuda else None
    return image if image and (not image.architectures or architecture in image.architectures) else None


def _likely(base: Base, system: System, version: Version, architecture: str) -> catalog.NvidiaImage | None:
    image = catalog.likely_nvidia_image(system, version, base.cudnn, base.flavor)
    return image if image and architecture in image.architectures else None


def _advice(base: Base, system: System, architecture: str, otherwise: str) -> str:
    nearest = nearest_system(system, lambda other: bool(_published(base, other, architecture)))
    return f"{nearest.name} is the nearest base that has one; or {otherwise}" if nearest else otherwise


def _near(version: Version) -> str:
    known = [toolkit.version for toolkit in catalog.toolkits()]
    around = [other for other in known if other < version][-1:] + [
        other for other in known if other > version
    ][:1]
    return f"the nearest that it knows: {', '.join(around)}"


def _driver_requirement(version: Version, toolkit: catalog.Toolkit | None) -> str:
    """For NVIDIA_REQUIRE_CUDA, where a space means "or": any driver of the same major release will do."""
    floor = toolkit and toolkit.minimum_driver
    return f"cuda>={version.cut(2)}" + (f" driver>={floor.cut(1)}" if floor else "")
