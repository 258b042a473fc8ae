"""Results go to stdout; progress and complaints go to stderr."""

import os
from collections.abc import Iterable
from typing import Any

import click

from imagesmith.text import printable


def result(text: str) -> None:
    click.echo(text, color=_colour())


def note(text: str) -> None:
    click.echo(text, err=True, color=_colour())


def report(text: str, data: Any, output_format: str) -> None:
    """Prints a result. If stdout gets JSON, the text goes to stderr."""
    if output_format == "json":
        note(text)
        result_json(data)
    else:
        result(text)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        note(f"{click.style('warning:', fg='yellow', bold=True)} {printable(warning)}")


def result_json(value: Any) -> None:
    import msgspec

    click.echo(msgspec.json.format(msgspec.json.encode(value, enc_hook=str)))


def can_redraw() -> bool:
    return os.isatty(2) and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def _colour() -> bool | None:
    """None leaves it to click, which drops styles unless the stream is a terminal."""
    return False if os.environ.get("NO_COLOR") else None
