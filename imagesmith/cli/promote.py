from typing import Any

import click
from msgspec import to_builtins

from imagesmith.cli import options, releasing
from imagesmith.output.pull_request import describe_pull_request
from imagesmith.output.releases import describe_promotion
from imagesmith.output.streams import note, result, result_json, warn
from imagesmith.release.downloads import downloads_of_promotion
from imagesmith.release.promote import promote


@click.command("promote")
@options.names_argument
@releasing.all_waiting_option
@releasing.commit_option
@click.option("--force", is_flag=True, help="Go on although a gate or the fingerprint objects.")
@releasing.reason_option("Why it is forced.")
@options.dry_run_option
@releasing.release_options
def command(
    names: tuple[str, ...],
    every: bool,
    commit: bool,
    force: bool,
    reason: str,
    output_format: str,
    **flags: Any,
) -> None:
    """Copy verified images to production, and update their pins.

    It refuses unless `verify` and every gate passed on the staged digest, and this checkout has the staged
    fingerprint. Once every image is in place, it edits the pin files and the ledger, and prints a description
    for the pull request. If it is stopped, run it again.

    \b
    Examples:
      imagesmith promote ci_gpu --commit > description.md
      imagesmith promote ci_gpu --force --reason 'Jenkins is down; tested by hand'
    """
    options.check_selection(names, every)
    if force != bool(reason):
        raise click.UsageError("--force and --reason go together: the reason is kept in the ledger")
    with releasing.open_release(**flags) as release:
        outcome, ledgers = promote(
            release, releasing.named_or_waiting(release, names), forced=reason, commit=commit
        )
    registries = release.project.settings.registry
    downloads = {ledger.name: downloads_of_promotion(ledger, registries) for ledger in ledgers}
    description = describe_pull_request(ledgers, downloads)
    warn(outcome.warnings)
    note(describe_promotion(outcome))
    if output_format == "json":
        result_json(to_builtins(outcome) | {"description": description})
    elif description:
        result(description)
