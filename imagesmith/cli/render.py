from pathlib import Path

import click

from imagesmith.cli import options
from imagesmith.errors import WorkFailed
from imagesmith.output.errors import warn_of
from imagesmith.output.streams import note
from imagesmith.project.context import differences, write_rendered
from imagesmith.project.image import all_problems
from imagesmith.project.project import Project


@click.command("render")
@options.name_argument
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write the Dockerfile and all that it uses into DIR.",
)
@click.option("--check", is_flag=True, help="Write nothing; exit 1 if DIR is not what -o would write.")
@options.set_option
@options.platform_option
@options.certificates_option
@options.installer_option
def command(
    name: str,
    folder: Path | None,
    check: bool,
    overrides: tuple[str, ...],
    platforms: tuple[str, ...],
    **given: str | None,
) -> None:
    """Print an image's Dockerfile, or write it with its context.

    What -o writes builds without imagesmith, and `--target report` runs the checks.

    \b
    Example:
      imagesmith render ci_gpu -o out && docker buildx build out
    """
    if check and folder is None:
        raise click.UsageError("--check needs -o DIR, the folder to compare with")
    if len(platforms) > 1:
        raise click.UsageError("a Dockerfile is rendered for one platform")
    project = Project(installer=given["installer"])
    variant = project.image(name, overrides, platforms).native
    warn_of(all_problems(variant.lineage()))
    if folder is None:
        click.echo(variant.recipe.encoded, nl=False)
    elif not check:
        certificates = project.certificates(project.settings.build.under(**given))
        write_rendered(variant.recipe, project.contents, folder, certificates)
        note(f"wrote {folder / 'Dockerfile'} and its context")
    elif found := list(differences(variant.recipe, project.contents, folder)):
        raise WorkFailed("\n".join([f"{folder} is out of date:", *found]), "run this again without --check")
