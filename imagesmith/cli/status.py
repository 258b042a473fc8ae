from typing import Any

import click

from imagesmith.cli import options, releasing
from imagesmith.output.statuses import describe_statuses
from imagesmith.output.streams import result, result_json
from imagesmith.release.status import status


@click.command("status")
@options.names_argument
@click.option(
    "--check", is_flag=True, help="Exit with 1 if anything is ahead, a base has moved, or a pin is wrong."
)
@click.option(
    "--grace",
    type=click.IntRange(0),
    default=0,
    metavar="DAYS",
    help="Let --check pass what is ahead for less.",
)
@releasing.release_options
@click.pass_context
def command(
    context: click.Context,
    /,
    names: tuple[str, ...],
    check: bool,
    grace: int,
    output_format: str,
    **flags: Any,
) -> None:
    """Show what is stale or waiting, and any pin that is wrong.

    It reads the staging branch and asks the registries of production and of the bases. It needs no engine.

    \b
    Examples:
      imagesmith status
      imagesmith status --check --grace 7
    """
    with releasing.open_release(**flags) as release:
        statuses = status(release, release.project.images(names))
    if output_format == "json":
        result_json({"images": statuses})
    else:
        result(describe_statuses(statuses))
    context.exit(int(check and any(each.needs_attention(grace) for each in statuses)))
