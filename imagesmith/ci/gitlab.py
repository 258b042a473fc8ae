"""The pipeline for GitLab CI: the repository's .gitlab-ci.yml, or a file for the existing one to include."""

from msgspec.structs import replace

from imagesmith.ci.files import first_line, is_foreign, read_text, read_yaml
from imagesmith.ci.rendering import Generated, Renderer
from imagesmith.ci.repository import SourceRepository
from imagesmith.errors import BadInput
from imagesmith.project.project import Project

_MAIN_FILE = ".gitlab-ci.yml"


def generate(project: Project, repository: SourceRepository) -> Generated:
    renderer = Renderer(project, repository, "gitlab", lambda text: text.replace("$", "$$"))
    main_file = repository.top / _MAIN_FILE
    if not is_foreign(main_file, first_line("gitlab", repository)):
        return renderer.generated({_MAIN_FILE: renderer.render("gitlab.yml.j2", only_stage="")})
    if read_text(main_file).startswith("# Written by `imagesmith ci gitlab`"):
        raise BadInput(
            f"{_MAIN_FILE} was written for another project of this repository",
            "replace it with `include: []`, and run `imagesmith ci gitlab` in each project",
        )
    path, existing = f".gitlab/images{repository.suffix}.yml", read_yaml(main_file)
    text = renderer.render("gitlab.yml.j2", only_stage=_usable_stage(existing.get("stages")))
    generated = renderer.generated({path: text})
    if path in str(existing.get("include")):
        return generated
    return replace(generated, lacking=f"add `{path}` to `include` in {_MAIN_FILE}")


def _usable_stage(stages: object) -> str:
    """Returns a stage that the including file has, since its list replaces an included one."""
    if isinstance(stages, list) and "test" not in stages:
        for stage in stages:
            if isinstance(stage, str) and stage not in (".pre", ".post"):
                return stage
    return "test"
