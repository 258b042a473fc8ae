"""What the release commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from imagesmith.cli import options
from imagesmith.output.progress import showing_progress
from imagesmith.project.image import Image
from imagesmith.project.project import Project
from imagesmith.release.context import ReleaseContext
from imagesmith.text import printable


def _refuse_set(context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> None:
    if given:
        context.fail("a release is of the spec as it is written, so it takes no --set")


def _parse_reason(text: str) -> str:
    """On one line, and without what a terminal would act on."""
    if not (line := " ".join(printable(text).split())):
        raise ValueError("it is empty")
    return line


def reason_option(help_text: str) -> Callable[[options.Command], options.Command]:
    callback = options.parsed_by(_parse_reason)
    return click.option("--reason", default="", metavar="TEXT", callback=callback, help=help_text)


def release_options(command: options.Command) -> options.Command:
    for option in (
        options.format_option(),
        options.retry_delay_option,
        options.retries_option,
        click.option("--set", multiple=True, hidden=True, expose_value=False, callback=_refuse_set),
    ):
        command = option(command)
    return command


commit_option = click.option("--commit", is_flag=True, help="Commit the pin files and the ledger.")
all_waiting_option = click.option("--all", "every", is_flag=True, help="Every image that is waiting.")


@contextmanager
def open_release(*, dry_run: bool = False, **settings: Any) -> Iterator[ReleaseContext]:
    """`settings` are the flags that stand for keys of `build`."""
    project = Project(installer=settings.get("installer"))
    with showing_progress() as listen:
        yield ReleaseContext(
            project, project.settings.build.under_environment().under(**settings), listen, dry_run=dry_run
        )


def named_or_waiting(release: ReleaseContext, names: tuple[str, ...]) -> list[Image]:
    return release.project.images(names) if names else release.all_waiting()
