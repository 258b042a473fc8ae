"""A project's own templates and helpers."""

import shutil
from pathlib import Path

import pytest

from imagesmith.build.layers import Layers
from imagesmith.project.project import Project
from imagesmith.render.templates import PACKAGED

# Copies of the templates of commit 18127f5. They stand for what users have stored, so they never change.
STORED = Path(__file__).parents[2] / "cases/overrides"
HEREDOC = "COPY --chmod=755 <<'END' /tool\n#!/bin/sh\n\n# a remark\necho one\nEND\n"
PLACES = {
    "after each stage's steps": "{% for stage in stages %}\n{{ stage.text }}\n"
    "{% for step in stage.steps %}\n{{ step.text }}\n{% endfor %}\n"
    "{% if stage.name == 'image' %}\nADDED{% endif %}\n{% endfor %}",
    "at the end": "{% for stage in stages %}\n{{ stage.text }}\n"
    "{% for step in stage.steps %}\n{{ step.text }}\n{% endfor %}\n{% endfor %}\nADDED",
}


def variant(checkout):
    return Project(checkout.root).image("ci").native


@pytest.mark.parametrize("template", PLACES.values(), ids=PLACES)
def test_a_heredoc_in_the_dockerfiles_template_is_built_and_fingerprinted_whole(checkout, template):
    checkout.spec("steps: [run: make]")
    checkout.write("templates/Dockerfile.j2", template.replace("ADDED", HEREDOC))
    before = variant(checkout)
    layers = Layers(before.recipe)
    assert HEREDOC in before.recipe.dockerfile
    assert HEREDOC in layers.dockerfile()
    assert layers.leading_to("image")[-1].step.title == "from the template"
    checkout.write("templates/Dockerfile.j2", template.replace("ADDED", HEREDOC.replace("/sh", "/bash")))
    assert variant(checkout).fingerprint != before.fingerprint


def test_a_trigger_in_a_template_is_left_for_the_images_built_on_this_one(checkout):
    checkout.spec("steps: [workdir: /a, run: make]")
    checkout.write("templates/steps/workdir.j2", "ONBUILD RUN later")
    assert " AS image\nONBUILD RUN later\n" in Layers(variant(checkout).recipe).dockerfile()


@pytest.mark.parametrize("helper", ["step-environment", "step-rules", "step", "add-link"])
@pytest.mark.parametrize("spec", ["steps: [run: true && add-link /a /b]", "dockerfile: Dockerfile"])
def test_an_override_of_a_helper_changes_the_fingerprint(checkout, helper, spec):
    checkout.write("Dockerfile", "FROM debian:12\nRUN make")
    checkout.spec(spec)
    before = variant(checkout)
    packaged = (PACKAGED / "helpers" / helper).read_bytes()
    checkout.write(f"templates/helpers/{helper}", packaged)
    assert variant(checkout).fingerprint == before.fingerprint
    checkout.write(f"templates/helpers/{helper}", packaged + b"export EXTRA=1\n")
    after = variant(checkout)
    assert after.fingerprint != before.fingerprint
    assert after.fingerprint_inputs.changes_since(before.fingerprint_inputs) == [
        f"templates/helpers/{helper} is new"
    ]


def test_a_packaged_helper_counts_wherever_it_is_called_unless_it_only_watches(checkout):
    checkout.spec("steps: [run: true && add-link /a /b]")
    files = variant(checkout).fingerprint_inputs.files.keys()
    assert files >= {"helpers/add-link", "helpers/common", "helpers/step-environment", "helpers/step-rules"}
    assert files.isdisjoint({"helpers/step", "helpers/step-trace", "helpers/install-pip"})


def test_the_layout_of_a_templates_output_is_not_in_the_fingerprint(checkout):
    checkout.spec("steps: [workdir: /a]")
    checkout.write("templates/steps/workdir.j2", "COPY --from=tools --link /a /b\nENV A=1 B=2")
    before = variant(checkout).fingerprint
    relaid = "# why\ncopy --from='tools' \\\n  --link  /a /b\n\nENV A=1 \\\n    B=2"
    checkout.write("templates/steps/workdir.j2", relaid)
    assert variant(checkout).fingerprint == before


def test_output_that_is_no_dockerfile_is_blamed_on_its_template(checkout):
    checkout.spec("steps: [workdir: /a]")
    checkout.write("templates/steps/workdir.j2", "WORKDIR /a\nmkdir /b")
    refused = checkout.call("render", "ci")
    assert refused.code == 2
    assert refused.stderr.startswith("templates/steps/workdir.j2")
    assert "line 2 of the output" in refused.stderr


def test_a_dockerfile_template_that_drops_a_step_is_refused(checkout):
    checkout.spec("steps: [run: make]")
    checkout.write("templates/Dockerfile.j2", "{% for stage in stages %}\n{{ stage.text }}\n{% endfor %}")
    assert "must write each `stage.text` and `step.text`" in checkout.call("render", "ci").stderr


@pytest.mark.parametrize("kept", ["*", "steps"], ids=["with their macros", "with the packaged macros"])
def test_stored_overrides_still_render(checkout, kept):
    shutil.copytree(STORED, checkout.root / "templates")
    if kept == "steps":
        (checkout.root / "templates/macros.j2").unlink()
    checkout.spec(f"""
        secrets: {{token: {{env: TOKEN}}}}
        steps:
          - env: {{PATH: "/opt/bin:$PATH"}}
          - {{run: make, secrets: [token], network: none}}
          - download: {{url: "https://example.com/a", sha256: {"a" * 64}, to: /a}}
    """)
    built = Layers(variant(checkout).recipe).dockerfile()
    for text in (
        'ENV PATH="/opt/bin:$PATH"',
        "--secret token <<'EOF'\nmake\n",
        "--mount=from=image.helper-3,",
    ):
        assert text in built
