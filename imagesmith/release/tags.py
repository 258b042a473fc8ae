"""Tells from a tag which image it belongs to, where all images share one repository."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from imagesmith.errors import InvalidSpec
from imagesmith.project.settings import FINGERPRINT_LENGTH, Promotion
from imagesmith.source import Problem

# These two differ in every digit, so a character that both give to a tag is the template's own.
_SAMPLES = (
    (datetime(1111, 11, 11, 11, 11, 11, tzinfo=UTC), "1" * 8, "1" * FINGERPRINT_LENGTH),
    (datetime(2222, 2, 22, 2, 22, 22, tzinfo=UTC), "2" * 8, "2" * FINGERPRINT_LENGTH),
)


def new_tag(promotion: Promotion, name: str, moment: datetime, commit: str, fingerprint: str) -> str:
    try:
        return promotion.tag_for(name, moment, commit, fingerprint)
    except ValueError as error:
        raise InvalidSpec([Problem(promotion.at("tag"), *error.args)]) from None


def has_name(promotion: Promotion) -> bool:
    """Returns whether `promotion.tag` gives each image tags of its own."""
    return new_tag(promotion, "a", *_SAMPLES[0]) != new_tag(promotion, "b", *_SAMPLES[0])


def fits_template(promotion: Promotion, name: str, tag: str) -> bool:
    """Returns whether `promotion.tag` could have given the image this tag."""
    first, second = (new_tag(promotion, name, *sample) for sample in _SAMPLES)
    pattern = (
        re.escape(one) if one == other else "[0-9a-f]" for one, other in zip(first, second, strict=False)
    )
    return bool(re.fullmatch("".join(pattern), tag))


def name_in(promotion: Promotion, tag: str, names: Iterable[str]) -> str | None:
    """Returns the image whose template the tag fits, or else the longest name that it starts or ends with."""
    longest_first = sorted(names, key=len, reverse=True)
    for name in longest_first:
        if fits_template(promotion, name, tag):
            return name
    words = _with_hyphens(tag)
    for name in longest_first:
        if words.startswith(_with_hyphens(name)) or words.endswith(_with_hyphens(name)):
            return name
    return None


def _with_hyphens(text: str) -> str:
    return re.sub(r"[_.]", "-", f"-{text}-")
