from typing import Any

import click

from imagesmith.cli import options
from imagesmith.errors import WorkFailed
from imagesmith.output.streams import result, result_json
from imagesmith.project.settings import BuildSettings, find_settings
from imagesmith.release.checkout import Checkout
from imagesmith.release.references import pin_of, recorded_digest
from imagesmith.spec.values import parse_duration


@click.command("resolve")
@options.name_argument
@click.option("--digest", "with_digest", is_flag=True, help="Add the digest that is on record for it.")
@click.option("--wait", is_flag=True, help="Wait until the registry has it.")
@click.option(
    "--timeout",
    default="1h",
    show_default=True,
    metavar="DURATION",
    callback=options.parsed_by(parse_duration),
    help="How long --wait waits: 90, 10m, 2h.",
)
@options.retries_option
@options.retry_delay_option
@options.format_option()
def command(name: str, with_digest: bool, wait: bool, timeout: int, output_format: str, **flags: Any) -> None:
    """Print the reference that this checkout pins an image to.

    That is what the pin files say or, where none names the image, its ledger. Without --wait it reads only
    files.

    \b
    Examples:
      docker pull "$(imagesmith resolve ci_gpu)"
      imagesmith resolve ci_gpu --digest --wait --timeout 30m
    """
    settings = find_settings()
    reference = pin_of(settings, name)
    served = _wait(settings.build.under(**flags), name, str(reference), timeout) if wait else None
    if output_format == "text" and not with_digest:
        result(str(reference))
        return
    digest = recorded_digest(Checkout(settings), name, reference) or served
    if with_digest and not digest:
        raise WorkFailed(f"no digest is on record for {reference}", "with --wait, the registry is asked")
    ref = f"{reference}@{digest}" if with_digest and not reference.digest else str(reference)
    if output_format == "json":
        result_json({"name": name, "ref": ref, "digest": digest})
    else:
        result(ref)


def _wait(settings: BuildSettings, name: str, ref: str, seconds: int) -> str:
    from imagesmith.output.progress import showing_progress
    from imagesmith.release.registries import RegistryCalls

    with showing_progress() as listen:
        return RegistryCalls(settings, listen).wait_for(name, ref, seconds)
