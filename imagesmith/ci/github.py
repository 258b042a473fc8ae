"""The workflows for GitHub Actions."""

import re
from contextlib import suppress
from pathlib import Path

from imagesmith.ci.files import read_yaml
from imagesmith.ci.rendering import Generated, Renderer
from imagesmith.ci.repository import SourceRepository
from imagesmith.project.project import Project


def generate(project: Project, repository: SourceRepository) -> Generated:
    release = f".github/workflows/images{repository.suffix}.yml"
    checks = f".github/workflows/image-checks{repository.suffix}.yml"
    branch = repository.default_branch(_written_branch(repository.top / release))
    values = {"branch_pattern": re.sub(r"[+!]", r"\\\g<0>", branch), "secret_name": _secret_name}
    renderer = Renderer(project, repository, "github", _escape)
    files = {
        checks: renderer.render("github-checks.yml.j2", **values),
        release: renderer.render("github-release.yml.j2", **values),
    }
    return renderer.generated(files, _secret_name)


def _escape(text: str) -> str:
    return text.replace("${{", "${{ '${{' }}")


def _secret_name(variable: str) -> str:
    """Returns the name of the secret that fills a variable. GitHub keeps the prefix GITHUB_ to itself."""
    name = variable.upper()
    if name.startswith("GITHUB_") and name != "GITHUB_TOKEN":
        return f"IMAGESMITH_{name}"
    return name


def _written_branch(file: Path) -> str:
    with suppress(LookupError, TypeError):
        return str(read_yaml(file)["on"]["push"]["branches"][0]).replace("\\", "")
    return ""
