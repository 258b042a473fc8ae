"""Plans as text, data and a diagram."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from click import style

from imagesmith.output.tables import NO_IMAGES, columns
from imagesmith.plan.model import CudaProvision, Plan, Provision
from imagesmith.project.image import Image
from imagesmith.text import printable

if TYPE_CHECKING:
    from imagesmith.build.rebuild_status import RebuildStatus

_MOST_REASONS = 8
_STATUSES = {
    "up-to-date": ("up to date", "green"),
    "stale": ("would build", "yellow"),
    "unknown": ("unknown", "reset"),
}


def describe_plans(statuses: Sequence["RebuildStatus"]) -> str:
    return "\n\n".join(map(_describe, statuses)) or NO_IMAGES


def plans_as_data(statuses: Sequence["RebuildStatus"]) -> dict[str, Any]:
    return {"images": [_as_data(status) for status in statuses]}


def waves_as_matrices(waves: Sequence[Sequence[Image]]) -> dict[str, Any]:
    """Each wave is a whole `strategy.matrix` for GitHub Actions."""
    jobs = ([{"name": image.name, "fingerprint": image.fingerprint} for image in wave] for wave in waves)
    return {"waves": [{"include": include} for include in jobs]}


def plans_as_mermaid(statuses: Sequence["RebuildStatus"]) -> str:
    """Names and references have no character that Mermaid reads inside quotes."""
    nodes: dict[str, str] = {}
    lines = ["flowchart LR"]
    for status in statuses:
        variant = status.variant
        source = variant.parent.key if variant.parent else f"from {variant.recipe.base}"
        if source not in nodes:
            lines.append(f'    {nodes.setdefault(source, f"n{len(nodes)}")}(["{variant.recipe.base}"])')
        own = nodes[variant.key] = f"n{len(nodes)}"
        lines.append(
            f'    {nodes[source]} --> {own}["{variant.key}"]'
            + (":::stale" if status.status == "stale" else "")
        )
        lines += [f"    {nodes[other.key]} -.-> {own}" for other in variant.others]
    return "\n".join([*lines, "    classDef stale stroke-dasharray: 5 5"])


def _describe(status: "RebuildStatus") -> str:
    variant = status.variant
    words, colour = _STATUSES[status.status]
    reasons = [printable(reason) for reason in status.reasons]
    if len(reasons) > _MOST_REASONS:
        reasons[_MOST_REASONS - 1 :] = [f"and {len(reasons) - _MOST_REASONS + 1} more changes"]
    heading = "  ".join(
        [style(variant.name, bold=True), variant.platform, variant.fingerprint, style(words, fg=colour)]
    )
    base = f"{variant.parent.name} ({variant.recipe.base})" if variant.parent else variant.recipe.base
    rows = [*(("why" if index == 0 else "", reason) for index, reason in enumerate(reasons)), ("base", base)]
    return f"{heading.rstrip()}\n{columns([*rows, *_pin_rows(variant.plan)], '  ')}"


def _pin_rows(plan: Plan) -> Iterator[tuple[str, ...]]:
    if cuda := plan.cuda:
        yield "cuda", cuda.version, _provider(cuda, plan)
        if cuda.cudnn:
            yield "cudnn", cuda.cudnn, _provider(cuda, plan)
        if cuda.reason:
            yield "", "", style(cuda.reason, dim=True)
    if plan.gpu:
        yield "gpus", str(plan.gpu), "as in the parent" if plan.gpu.is_inherited else ""
    for tool in sorted(plan.tools.values(), key=lambda tool: tool.tool):
        version = plan.locked_version(tool) or tool.version
        yield tool.tool, str(tool.wanted), " ".join(filter(None, [version, _provider(tool, plan)]))
        if tool.reason:
            yield "", "", style(tool.reason, dim=True)
        if tool.nearest_base:
            yield "", "", style(f"{tool.nearest_base} is the nearest base whose own package fits", dim=True)


def _provider(provision: Provision | CudaProvision, plan: Plan) -> str:
    return {
        "distro": f"from the distro, {plan.system and plan.system.name}",
        "pypi": "from PyPI",
        "conda": "from conda-forge",
        "source": "built from source",
        "nvidia": "from NVIDIA's image",
        "image": "in the base image",
        "parent": "in the parent",
    }[provision.provider]


def _as_data(status: "RebuildStatus") -> dict[str, Any]:
    variant, plan = status.variant, status.variant.plan
    cuda = plan.cuda and {
        key: getattr(plan.cuda, key) for key in ("version", "cudnn", "flavor", "provider", "reason")
    }
    tools = {
        name: {
            "range": str(tool.wanted),
            "provider": tool.provider,
            "version": plan.locked_version(tool) or tool.version,
            "reason": tool.reason,
            "nearest_base": tool.nearest_base or None,
        }
        for name, tool in plan.tools.items()
    }
    return {
        "name": variant.name,
        "platform": variant.platform,
        "fingerprint": variant.fingerprint,
        "ref": variant.ref,
        "status": status.status,
        "reasons": status.reasons,
        "base": variant.recipe.base,
        "parent": variant.parent and variant.parent.name,
        "os": plan.system and plan.system.name,
        "cuda": cuda,
        "gpu_architectures": str(plan.gpu or "").split(),
        "toolchain": tools,
    }
