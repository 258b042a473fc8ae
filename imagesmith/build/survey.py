"""What a build would do, and why."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from imagesmith.engine import docker
from imagesmith.errors import Unavailable
from imagesmith.project.fingerprint import Ingredients
from imagesmith.project.image import Variant
from imagesmith.project.state import State


class Outlook(Struct, frozen=True):
    variant: Variant
    status: Literal["up-to-date", "stale", "unknown"]
    reasons: tuple[str, ...] = ()


def survey(variants: Sequence[Variant], state: State) -> list[Outlook]:
    """Without an engine, it can still tell what changed since the last build."""
    try:
        local = docker.ids_by_tag(variant.ref for variant in variants)
    except Unavailable:
        local = None
    return [
        Outlook(variant, "up-to-date")
        if variant.ref in (local or ())
        else _missing(variant, state, local is not None)
        for variant in variants
    ]


def _missing(variant: Variant, state: State, has_engine: bool) -> Outlook:
    last = state.read(f"built/{variant.key}.json", Ingredients)
    if last and (changes := variant.ingredients.changes_since(last)):
        return Outlook(variant, "stale", tuple(changes))
    if not has_engine:
        return Outlook(variant, "unknown", ("no engine answers",))
    return Outlook(
        variant, "stale", ("the engine no longer has it" if last else "it has not been built here",)
    )
