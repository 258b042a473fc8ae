"""The spellings of GPU architectures, and which code runs on which card."""

import pytest

from imagesmith.catalog.architectures import parse_architecture, parse_architectures


@pytest.mark.parametrize(
    ("written", "canonical"),
    [
        ("8.0", "8.0"),
        ("80", "8.0"),
        ("sm_80", "8.0"),
        ("SM80", "8.0"),
        ("100", "10.0"),
        ("12.1", "12.1"),
        ("9.0+PTX", "9.0+PTX"),
        ("sm_90a+ptx", "9.0a+PTX"),
        ("100f", "10.0f"),
        ("GFX90A", "gfx90a"),
        ("gfx90a:xnack+:sramecc-", "gfx90a:sramecc-:xnack+"),
        ("gfx10-3-generic", "gfx10-3-generic"),
    ],
)
def test_spellings(written: str, canonical: str) -> None:
    assert str(parse_architecture(written)) == canonical
    assert parse_architectures(f"{canonical} {written}") == (parse_architecture(written),) * 2


@pytest.mark.parametrize(
    "text", ["", "8", "8.10", "ampere", "9.0b", "gfx", "gfx90a+PTX", "gfx90a:xnack", "gfx90a:xnack+:xnack-"]
)
def test_what_is_no_architecture(text: str) -> None:
    with pytest.raises(ValueError, match=r"not a GPU architecture|on and off"):
        parse_architecture(text)


@pytest.mark.parametrize(
    ("code", "runs_on", "fails_on"),
    [
        ("8.0", "8.0 8.6 8.9", "7.5 8.7 9.0 gfx90a"),
        ("8.6", "8.6 8.9", "8.0"),
        ("8.7", "8.7", "8.9"),
        ("8.0+PTX", "8.0 8.7 9.0 12.0", "7.5"),
        ("9.0a+PTX", "9.0", "10.0"),
        ("10.0a", "10.0", "10.3"),
        ("10.0f+PTX", "10.0 10.3", "10.1 11.0 12.0"),
        ("gfx90a", "gfx90a gfx90a:sramecc+:xnack-", "gfx908 gfx942 9.0"),
        ("gfx90a:xnack+", "gfx90a gfx90a:xnack+", "gfx90a:xnack-"),
        ("gfx11-generic", "gfx1100 gfx1151 gfx11-generic", "gfx1200"),
        ("gfx1100", "gfx1100", "gfx1101 gfx11-generic"),
    ],
)
def test_which_code_runs_where(code: str, runs_on: str, fails_on: str) -> None:
    cards = parse_architectures(f"{runs_on} {fails_on}")
    assert " ".join(str(card) for card in cards if parse_architecture(code).runs_on(card)) == runs_on
