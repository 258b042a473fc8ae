from collections.abc import Callable

import click

from imagesmith.ci import files, github, gitlab
from imagesmith.ci.rendering import Generated
from imagesmith.ci.repository import SourceRepository, find_repository
from imagesmith.cli import ci_steps, options
from imagesmith.errors import WorkFailed
from imagesmith.output.pipelines import describe_pipeline
from imagesmith.output.streams import result, result_json
from imagesmith.project.project import Project

_check_option = click.option(
    "--check", is_flag=True, help="Write nothing; exit 1 if the files are out of date."
)


@click.group("ci", commands=ci_steps.COMMANDS)
def command() -> None:
    """Write the project's pipeline for GitHub Actions or GitLab CI.

    It lints and builds what a pull request changes. After a merge, and each night on fresh bases, it stages,
    verifies and promotes, and opens a pull request with the new references.

    \b
    Examples:
      imagesmith ci github
      imagesmith ci gitlab --check
    """


@command.command("github")
@_check_option
@options.format_option()
def for_github(check: bool, output_format: str) -> None:
    """Write two workflows into .github/workflows/.

    \b
    Example:
      imagesmith ci github --check
    """
    _write_or_check("github", github.generate, check=check, output_format=output_format)


@command.command("gitlab")
@_check_option
@options.format_option()
def for_gitlab(check: bool, output_format: str) -> None:
    """Write .gitlab-ci.yml, or a file for yours to include.

    \b
    Example:
      imagesmith ci gitlab --check
    """
    _write_or_check("gitlab", gitlab.generate, check=check, output_format=output_format)


def _write_or_check(
    service: str,
    generate: Callable[[Project, SourceRepository], Generated],
    *,
    check: bool,
    output_format: str,
) -> None:
    project = Project()
    repository = find_repository(project.root)
    generated = generate(project, repository)
    outdated = files.outdated(repository.top, generated.files)
    if not check:
        files.write(repository.top, generated.files, files.first_line(service, repository))
    if output_format == "json":
        listed = [{"path": path, "changed": path in outdated} for path in generated.files]
        result_json({"files": listed, "secrets": generated.secrets, "runners": generated.runners})
    elif not check:
        result(describe_pipeline(generated, outdated, project.settings.ci.install))
    if check and outdated:
        raise WorkFailed(
            f"out of date: {', '.join(outdated)}", f"run `imagesmith ci {service}`, and commit what it writes"
        )
    if check and generated.lacking:
        raise WorkFailed("GitLab does not read the pipeline", generated.lacking)
    if check and output_format == "text":
        result(f"up to date: {', '.join(generated.files)}")
