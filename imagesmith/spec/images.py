"""The images that a spec names: as its base, as a stage's base, in a `copy` and in a mount."""

from collections.abc import Iterator, Mapping
from typing import TypeVar

from msgspec.structs import replace

from imagesmith.source import Location
from imagesmith.spec.base import Base
from imagesmith.spec.model import Spec, StageBase
from imagesmith.spec.steps import Copy, ExecutingStep, Step
from imagesmith.spec.steps.common import Mount
from imagesmith.spec.steps.files import CopyOptions

S = TypeVar("S", bound=Step)
N = TypeVar("N", Base, StageBase, CopyOptions, Mount)


def images_named(spec: Spec) -> dict[str, Location]:
    """Returns each reference as it is written, and where it is first used."""
    found: dict[str, Location] = {}
    for part in _parts_with_an_image(spec):
        if part.image:
            found.setdefault(part.image, part.at("image"))
    return found


def with_images(spec: Spec, references: Mapping[str, str]) -> Spec:
    """Returns the spec with each of these references replaced by its value."""
    stages = {}
    for name, stage in spec.stages.items():
        base = stage.base and _with_image(stage.base, references)
        steps = tuple(_step_with_images(step, references) for step in stage.steps)
        stages[name] = replace(stage, base=base, steps=steps)
    return replace(
        spec,
        base=_with_image(spec.base, references),
        stages=stages,
        steps=tuple(_step_with_images(step, references) for step in spec.steps),
        checks=tuple(_step_with_images(check, references) for check in spec.checks),
    )


def _parts_with_an_image(spec: Spec) -> Iterator[Base | StageBase | CopyOptions | Mount]:
    yield spec.base
    yield from (stage.base for stage in spec.stages.values() if stage.base)
    for step in spec.all_steps():
        if isinstance(step, Copy):
            yield step.copy
        elif isinstance(step, ExecutingStep):
            yield from step.mounts


def _step_with_images(step: S, references: Mapping[str, str]) -> S:
    if isinstance(step, Copy):
        return replace(step, copy=_with_image(step.copy, references))
    if isinstance(step, ExecutingStep):
        return replace(step, mounts=tuple(_with_image(mount, references) for mount in step.mounts))
    return step


def _with_image(part: N, references: Mapping[str, str]) -> N:
    return replace(part, image=references.get(part.image, part.image))
