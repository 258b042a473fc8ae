"""Whether the host's cards can run what an image's `gpu_architectures` promises."""

from collections.abc import Mapping, Sequence

from imagesmith.catalog.architectures import Architecture, NvidiaArchitecture, parse_architecture
from imagesmith.run.amd import AmdCard
from imagesmith.run.doctor.model import HostCheck, failed, ok
from imagesmith.run.nvidia import Card

_NAME = "architectures"


def check_architectures(
    card: Card | AmdCard, image: str, listed: Sequence[str], variables: Mapping[str, str]
) -> HostCheck:
    """`image` is what to call the image, and `variables` are those that it runs with."""
    actual = _architecture_of(card, variables)
    if not actual:
        return HostCheck(_NAME, "skipped", f"{card.name}: the driver does not tell its architecture")
    try:
        target = parse_architecture(actual)
        compiled = [parse_architecture(word) for word in listed]
    except ValueError as error:
        return failed(_NAME, f"{image}: {error.args[0]}", "rebuild the image, or upgrade imagesmith")

    subject = card.name if card.name.endswith(actual) else f"{card.name} ({actual})"
    fitting = [each for each in compiled if each.runs_on(target)]
    if not fitting:
        detail = f"{image} is built for {' '.join(listed)}, and none of that runs on the {subject}"
        return failed(
            _NAME, detail, f"add {actual} to `gpu_architectures`, or choose other cards in `run.gpus`"
        )
    native = [each for each in fitting if not _needs_ptx(each, target)]
    if native:
        return ok(_NAME, f"the {subject} runs {image}'s code for {native[-1]}")
    return ok(_NAME, f"the {subject} runs {image}'s PTX for {fitting[-1]}, which the driver compiles first")


def _architecture_of(card: Card | AmdCard, variables: Mapping[str, str]) -> str:
    if isinstance(card, Card):
        return str(card.capability or "")
    # With this variable, ROCm takes every card for the processor that it names.
    override = variables.get("HSA_OVERRIDE_GFX_VERSION", "").split(".")
    if len(override) == 3 and all(part.isdecimal() for part in override):
        major, minor, stepping = map(int, override)
        return f"gfx{major}{minor:x}{stepping:x}"
    return card.processor


def _needs_ptx(compiled: Architecture, card: Architecture) -> bool:
    if isinstance(compiled, NvidiaArchitecture) and isinstance(card, NvidiaArchitecture):
        return not compiled.machine_code_runs_on(card)
    return False
