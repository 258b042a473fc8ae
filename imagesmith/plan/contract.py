"""Plans `gpu_architectures`, and refuses those that the image's compiler cannot serve."""

from imagesmith.catalog.architectures import Architecture, NvidiaArchitecture
from imagesmith.plan import cuda, rocm
from imagesmith.plan.model import CudaProvision, GpuContract, Provision
from imagesmith.source import Location
from imagesmith.spec.model import Spec
from imagesmith.spec.nodes import items_of
from imagesmith.spec.problems import Problems

_KEY = "gpu_architectures"
_CUOBJDUMP_PLATFORMS = ("amd64", "arm64")


def plan_contract(
    spec: Spec,
    parents: GpuContract | None,
    toolkit: CudaProvision | None,
    hip: Provision | None,
    platform: str,
    problems: Problems,
) -> GpuContract | None:
    """Returns the spec's contract, or else its parent's. An empty list ends the parent's."""
    exempt = (*(parents.exempt if parents else ()), *spec.gpu_exempt)
    if _KEY not in spec.node and parents:
        return GpuContract(parents.architectures, exempt, spec.at("base"), is_inherited=True)
    if not spec.gpu_architectures:
        if spec.gpu_exempt and _KEY not in spec.node:
            problems.add(spec.at("gpu_exempt"), f"`gpu_exempt` needs `{_KEY}`", f"add {_KEY}: [8.0, 9.0]")
        return None

    at = spec.at(_KEY)
    if platform.split("/")[1] not in _CUOBJDUMP_PLATFORMS:
        message = f"`{_KEY}` cannot be checked on {platform}, which has no cuobjdump"
        problems.add(at, message, "build for amd64 or arm64, or leave it out")
    if len({type(architecture) for architecture in spec.gpu_architectures}) > 1:
        problems.add(at, f"`{_KEY}` names cards of both NVIDIA and AMD", "make an image for each")
        return None
    for architecture, place in zip(spec.gpu_architectures, _places(spec), strict=True):
        with problems.at(place):
            _check(architecture, toolkit, hip, place, problems)
    return GpuContract(tuple(dict.fromkeys(spec.gpu_architectures)), exempt, at)


def _check(
    architecture: Architecture,
    toolkit: CudaProvision | None,
    hip: Provision | None,
    at: Location,
    problems: Problems,
) -> None:
    if isinstance(architecture, NvidiaArchitecture):
        if hip:
            raise ValueError(
                f"{architecture} is NVIDIA's, and the base has ROCm", "name a target such as gfx90a"
            )
        nvcc = toolkit.version if toolkit and toolkit.flavor == "devel" else None
        cuda.check_architecture(architecture, nvcc)
        return
    if toolkit:
        raise ValueError(f"{architecture} is AMD's, and the base has CUDA", "write `rocm` in place of `cuda`")
    version = hip.version if hip else None
    rocm.check_architecture(architecture, version)
    doubt = version and rocm.why_unsupported(architecture, version)
    if doubt:
        problems.warn(at, *doubt)


def _places(spec: Spec) -> list[Location]:
    """Returns the place of each architecture, or the key's where an expression gave several."""
    items = items_of(spec.node.get(_KEY))
    if len(items) == len(spec.gpu_architectures):
        return [item.at for item in items]
    return [spec.at(_KEY)] * len(spec.gpu_architectures)
