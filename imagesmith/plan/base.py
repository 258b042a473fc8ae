"""Chooses the image to start from, and tells what it comes with."""

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.catalog.bases import recognise
from imagesmith.catalog.rocm import rocm_facts
from imagesmith.catalog.systems import System
from imagesmith.plan import cuda, rocm
from imagesmith.plan.model import CudaProvision, Provision
from imagesmith.spec.base import Base, Cuda
from imagesmith.spec.problems import Problems


class ChosenBase(Struct, frozen=True):
    reference: str
    cuda: CudaProvision | None = None
    rocm: Provision | None = None


def choose_base(base: Base, architecture: str, problems: Problems) -> ChosenBase:
    """Returns what to start from, for a base that is an `os` or an `image`."""
    system = base.os
    if base.image or system is None:
        if base.cuda:
            return ChosenBase(base.image, cuda=cuda.in_image(base, base.cuda, architecture, problems))
        if base.rocm:
            return ChosenBase(base.image, rocm=rocm.in_image(base, base.rocm))
        return ChosenBase(base.image)

    _check_system(base, system, problems)
    if base.cuda:
        reference, toolkit = cuda.on_system(base, base.cuda, system, architecture, problems)
        return ChosenBase(reference, cuda=toolkit)
    if base.rocm:
        reference, provision = rocm.on_system(base, base.rocm, system, architecture, problems)
        return ChosenBase(reference, rocm=provision)
    return ChosenBase(system.image)


def with_facts_of_image(base: Base) -> Base:
    """Fills in the `os`, `cuda` and `rocm` that the name of its `image` states, where the spec is silent."""
    if not base.image or not base.bash:
        return base
    known = recognise(base.image)
    # Other images have tools of their own ahead of the distribution's, as `python` and `gcc` do.
    has_stock_tools = known.is_distribution or known.is_nvidia or known.rocm
    if base.os is None and has_stock_tools and known.system and _can_install_packages(known.system):
        base = replace(base, os=known.system)
    if base.cuda or base.rocm:
        return base

    node = base.node.entries["image"].value
    if known.cuda and (known.is_nvidia or known.has_nvcc):
        flavor = "devel" if known.has_nvcc else "runtime"
        return replace(
            base, cuda=Cuda(version=known.cuda), flavor=flavor, node=base.node.having("cuda", node)
        )
    if known.rocm and rocm_facts().release(known.rocm):
        return replace(base, rocm=known.rocm, node=base.node.having("rocm", node))
    return base


def _can_install_packages(system: System) -> bool:
    return system.known and not system.archived and system.manager not in ("apk", "zypper")


def _check_system(base: Base, system: System, problems: Problems) -> None:
    at = base.at("os")
    if system.manager in ("apk", "zypper"):
        problems.add(at, f"{system.name} is not supported: steps need bash, and apt or dnf", "use debian13")
    elif not system.known:
        problems.warn(at, f"the catalog has not heard of {system.name}", f"trying {system.image} anyway")
    elif system.archived:
        problems.warn(
            at,
            f"the package repositories of {system.name} are gone",
            "installs will fail; use a newer release",
        )
