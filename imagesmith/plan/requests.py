"""Lists the tools that an image must have: its pins, and what its steps and its nvcc need."""

from msgspec.structs import replace

from imagesmith.catalog.cuda import find_toolkit
from imagesmith.plan.model import CudaProvision
from imagesmith.plan.toolchain import ToolRequest
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import Conda
from imagesmith.versions import Clause, Range


def tool_requests(spec: Spec, cuda: CudaProvision | None, problems: Problems) -> list[ToolRequest]:
    """Returns the spec's pins, adjusted to what its `conda` steps and its nvcc need."""
    entries = spec.node.section("toolchain").entries
    requests: dict[str, ToolRequest] = {}
    for name, pin in spec.toolchain.items():
        at = entries[name].key.at
        requests[name] = ToolRequest(name, pin.version, at, pin.from_, url=pin.url, sha256=pin.sha256)

    python = requests.get("python")
    has_conda_step = any(isinstance(step, Conda) for step in spec.all_steps())
    if python and python.provider is None and has_conda_step:
        requests["python"] = replace(python, provider="conda", reason="it is shared with the `conda` steps")

    if cuda and cuda.flavor == "devel":
        if "gcc" not in requests and cuda.provider in ("nvidia", "conda"):
            requests["gcc"] = ToolRequest("gcc", Range(), cuda.at, reason="nvcc's host compiler")
        if "gcc" in requests:
            requests["gcc"] = _limited_to_what_nvcc_accepts(requests["gcc"], cuda, problems)
    return list(requests.values())


def _limited_to_what_nvcc_accepts(gcc: ToolRequest, cuda: CudaProvision, problems: Problems) -> ToolRequest:
    toolkit = find_toolkit(cuda.version)
    if toolkit is None:
        return gcc
    accepted = Range((Clause("<=", toolkit.max_gcc),))
    rejected = Range((Clause(">", toolkit.max_gcc),))
    if not gcc.wanted.overlaps(accepted):
        problems.add(
            gcc.at,
            f"nvcc {toolkit.version} rejects a gcc newer than {toolkit.max_gcc}, and the pin is {gcc.wanted}",
            f'pin gcc: "{accepted}", or use a newer CUDA',
        )
        return gcc
    if gcc.wanted.overlaps(rejected):
        return replace(gcc, wanted=gcc.wanted & accepted)
    return gcc
