import click

from imagesmith.output.streams import result_json
from imagesmith.project.settings import ProjectFile, find_settings
from imagesmith.spec.model import Spec
from imagesmith.spec.schema import json_schema


@click.command("schema")
@click.option("--project", is_flag=True, help="Print that of imagesmith.yaml instead.")
def command(project: bool) -> None:
    """Print the JSON Schema of a spec, for editors.

    With the YAML language server, start a spec with `# yaml-language-server: $schema=schema.json`.
    Inside a project, the schema also accepts the tools that its imagesmith.yaml adds.

    \b
    Example:
      imagesmith schema > images/schema.json
    """
    if project:
        result_json(json_schema(ProjectFile, "imagesmith.yaml"))
    else:
        result_json(json_schema(Spec, "An imagesmith spec", find_settings().tools))
