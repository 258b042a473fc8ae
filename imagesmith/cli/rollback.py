from typing import Any

import click

from imagesmith.cli import options, releasing
from imagesmith.output.releases import describe_rollback
from imagesmith.output.streams import report, warn
from imagesmith.project.settings import parse_tag
from imagesmith.release.rollback import rollback


@click.command("rollback")
@options.names_argument
@click.option(
    "--to",
    default="",
    metavar="TAG",
    callback=options.parsed_by(parse_tag),
    help="By default, the pin before this one.",
)
@releasing.reason_option("For the ledger.")
@releasing.commit_option
@options.dry_run_option
@releasing.release_options
def command(
    names: tuple[str, ...], to: str, reason: str, commit: bool, output_format: str, **flags: Any
) -> None:
    """Return to an earlier pin, and withdraw the bad image.

    It checks that the registry still has the earlier image, and edits the pin files and the ledger. Neither
    `promote` nor another rollback brings a withdrawn digest back.

    \b
    Examples:
      imagesmith rollback ci_gpu --reason 'nvcc crashes on sm_90' --commit
      imagesmith rollback ci_gpu --to v0.75
    """
    if not names:
        raise click.UsageError("name the images to roll back")
    with releasing.open_release(**flags) as release:
        chosen = [unresolved.name for unresolved, _ in release.project.specs.select(names)]
        outcome = rollback(release, chosen, to=to, reason=reason, commit=commit)
    warn(outcome.warnings)
    report(describe_rollback(outcome), outcome, output_format)
