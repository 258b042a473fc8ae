from typing import Any

import click

from imagesmith.cli import options, releasing
from imagesmith.output.releases import describe_unstaging
from imagesmith.output.streams import report
from imagesmith.release.unstage import unstage


@click.command("unstage")
@options.names_argument
@options.dry_run_option
@options.format_option()
def command(names: tuple[str, ...], output_format: str, **flags: Any) -> None:
    """Take back images that are waiting, or staged in part.

    The staging branch's pins return to production's. The image stays in the registry until
    `prune --registry`, and `stage` can bring it back.

    \b
    Example:
      imagesmith unstage ci_gpu
    """
    if not names:
        raise click.UsageError("name the images to take back")
    with releasing.open_release(**flags) as release:
        outcome = unstage(release, names)
    report(describe_unstaging(outcome, release.branch.shown), outcome, output_format)
