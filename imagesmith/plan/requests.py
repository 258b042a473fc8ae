"""Lists the tools that an image must have: its pins, and what its steps and its nvcc need."""

from collections.abc import Mapping

from msgspec.structs import replace

from imagesmith.catalog.cuda import find_toolkit
from imagesmith.plan.conda import SUBDIRS
from imagesmith.plan.model import CudaProvision, Provision
from imagesmith.plan.toolchain import Target, ToolRequest
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import Conda
from imagesmith.versions import Clause, Range


def tool_requests(
    spec: Spec, target: Target, inherited: Mapping[str, Provision], problems: Problems
) -> dict[str, ToolRequest]:
    """Returns the spec's pins, adjusted to each other and to what its `conda` steps and its nvcc need."""
    entries = spec.node.section("toolchain").entries
    requests: dict[str, ToolRequest] = {}
    for name, pin in spec.toolchain.items():
        at = entries[name].key.at
        requests[name] = ToolRequest(name, pin.version, at, pin.from_, url=pin.url, sha256=pin.sha256)

    python = requests.get("python")
    has_conda_step = any(isinstance(step, Conda) for step in spec.all_steps())
    if python and python.provider is None and has_conda_step:
        requests["python"] = replace(python, provider="conda", reason="it is shared with the `conda` steps")
    elif python and python.provider is None and target.is_read_from_name and target.architecture in SUBDIRS:
        # A distribution's Python may refuse the `pip install` of a `run` step.
        reason = "write `os` beside `image` for the distribution's"
        requests["python"] = replace(python, provider="conda", reason=reason)

    for part in list(requests.values()):
        whole = target.rows[part.name].part_of
        if whole and part.provider != "image":
            with problems.at(part.at):
                requests[whole] = _whole_of(part, whole, requests.get(whole), inherited.get(whole))

    cuda = target.cuda
    if cuda and cuda.flavor == "devel":
        if "gcc" not in requests and cuda.provider in ("nvidia", "conda"):
            requests["gcc"] = ToolRequest("gcc", Range(), cuda.at, reason="nvcc's host compiler")
        if "gcc" in requests:
            pinned_as = "gcc" if "gcc" in spec.toolchain else "gfortran"
            requests["gcc"] = _limited_to_what_nvcc_accepts(requests["gcc"], pinned_as, cuda, problems)
    return requests


def _whole_of(
    part: ToolRequest, name: str, pinned: ToolRequest | None, inherited: Provision | None
) -> ToolRequest:
    """Returns the request for gcc that also meets the pin of gfortran, which is part of it."""
    whole = pinned or ToolRequest(name, Range(), part.at, reason=f"{part.name} is part of it")
    mismatch = f"{part.name} is part of {name}, so it cannot be {part.wanted}"
    if pinned is None and inherited:
        if not inherited.wanted.overlaps(part.wanted):
            hint = f'pin {name}: "{part.wanted}" here too, or write {part.name}: any'
            raise ValueError(f"{mismatch} while the parent's {name} is {inherited.wanted}", hint)
        whole = replace(whole, wanted=inherited.wanted)
    if not whole.wanted.overlaps(part.wanted):
        hint = f"give both the same version, or write {part.name}: any"
        raise ValueError(f"{mismatch} while {name} is {whole.wanted}", hint)
    if part.provider and whole.provider not in (None, part.provider):
        raise ValueError(f"{part.name} is part of {name}, which is from {whole.provider}", "leave out `from`")
    return replace(whole, wanted=whole.wanted & part.wanted, provider=whole.provider or part.provider)


def _limited_to_what_nvcc_accepts(
    gcc: ToolRequest, pinned_as: str, cuda: CudaProvision, problems: Problems
) -> ToolRequest:
    toolkit = find_toolkit(cuda.version)
    if toolkit is None:
        return gcc
    accepted = Range((Clause("<=", toolkit.max_gcc),))
    rejected = Range((Clause(">", toolkit.max_gcc),))
    if not gcc.wanted.overlaps(accepted):
        problems.add(
            gcc.at,
            f"nvcc {toolkit.version} rejects a gcc newer than {toolkit.max_gcc}, and the pin is {gcc.wanted}",
            f'pin {pinned_as}: "{accepted}", or use a newer CUDA',
        )
        return gcc
    if gcc.wanted.overlaps(rejected):
        return replace(gcc, wanted=gcc.wanted & accepted)
    return gcc
