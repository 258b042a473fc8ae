"""What the waiting images still need from the pipeline, and which of them are ready to be promoted."""

from msgspec import Struct

from imagesmith.ci.pipeline import PipelineJobs
from imagesmith.errors import WorkFailed
from imagesmith.project.image import Image, with_ancestors
from imagesmith.release.branch import Tip
from imagesmith.release.context import ReleaseContext
from imagesmith.release.records import Staged
from imagesmith.release.requirements import mismatch, objections, requirements, unmet
from imagesmith.release.selection import released_images


class Pending(Struct, frozen=True):
    """One call of `verify`."""

    image: str
    platform: str
    gates: list[str]


def pending(context: ReleaseContext, pipeline: PipelineJobs) -> dict[str, list[Pending]]:
    """Returns the checks and gates that have not passed, by the job that runs them."""
    work: dict[str, list[Pending]] = {}
    for image, staged in _waiting(context, context.branch.fetch()):
        if mismatch(image, staged):
            continue
        for variant in image.variants:
            runners = pipeline.runners.for_gates(variant)
            gates: dict[str, list[str]] = {}
            for requirement in requirements(image):
                if requirement.platform == variant.platform and unmet(context, image, requirement, staged):
                    gate = requirement.name or "checks"
                    gates.setdefault(pipeline.verifications[runners[gate]].name, []).append(gate)
            for job, names in gates.items():
                work.setdefault(job, []).append(Pending(image.name, variant.platform, names))
    return work


def ready(context: ReleaseContext) -> tuple[list[str], list[str]]:
    """Returns the images that nothing objects to, and why each other one stays.

    Raises if an external gate has failed, since no job of the pipeline shows that.
    """
    tip = context.branch.fetch()
    waiting = _waiting(context, tip)
    held: dict[str, list[str]] = {}
    for image, staged in waiting:
        if differs := mismatch(image, staged):
            held[image.name] = [differs, f"`imagesmith unstage {image.name}` takes it back"]
        elif lacking := tip.record(image.name).lacking(image.fingerprint, image.platforms):
            held[image.name] = [f"a newer build of it lacks {', '.join(lacking)}"]
        elif reasons := objections(context, image, staged):
            held[image.name] = reasons
            _refuse_failed_external_gate(context, image, staged)
    for image, _ in waiting:
        for ancestor in with_ancestors([image]):
            if ancestor.name in held:
                held.setdefault(image.name, [f"it is built on {ancestor.name}"])
    names = [image.name for image, _ in waiting if image.name not in held]
    return names, [f"{name} is not promoted: {'; '.join(reasons)}" for name, reasons in held.items()]


def _refuse_failed_external_gate(context: ReleaseContext, image: Image, staged: Staged) -> None:
    for requirement in requirements(image):
        evidence = staged.latest(requirement.subject)
        if requirement.kind == "external" and evidence and evidence.failed:
            raise WorkFailed(
                f"{image.name}: {'; '.join(unmet(context, image, requirement, staged))}",
                "mend the image, or run that gate again and report it",
            )


def _waiting(context: ReleaseContext, tip: Tip) -> list[tuple[Image, Staged]]:
    waiting = context.waiting(tip.records())
    return [(each, waiting[each.name]) for each in released_images(context.project) if each.name in waiting]
