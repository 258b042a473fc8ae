"""Whatever changes what BuildKit is given for a layer changes the fingerprint."""

import re
import shutil

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from imagesmith.build.layers import Layers
from imagesmith.project.project import Project
from imagesmith.render.templates import PACKAGED

# Each has a slot for one of the values. No value is a comment or layout there.
INSTRUCTIONS = [
    "RUN <<'END'\n{}\ntrue\nEND",
    "RUN cat <<-END > /a\n{}\nEND",
    "COPY <<END /a\n{}\nEND",
    'RUN ["echo", "{}"]',
    'RUN --mount="type=cache,target=/c{}" true',
    'ENV A="{}"',
    'ARG A="{}"',
    'LABEL a="{}"',
    'HEALTHCHECK CMD ["probe", "{}"]',
    "ONBUILD RUN echo '{}'",
]
VALUES = ["", " ", "#!/bin/sh", "#!/bin/bash", "# remark", "$((1 << 3))", "$((1<<3))", "--from=0", "a"]
HELPERS = sorted(file.name for file in (PACKAGED / "helpers").iterdir())
LOOP = """{% for stage in stages %}
{{ stage.text }}
{% for step in stage.steps %}
{{ step.text }}
{% endfor %}
"""


def in_dockerfile(checkout, instruction):
    checkout.write("Dockerfile", f"FROM debian:12\n{instruction}\n".encode())
    checkout.spec("dockerfile: Dockerfile")


def in_step_template(checkout, instruction):
    checkout.write("templates/steps/workdir.j2", instruction.encode())


def in_dockerfile_template(checkout, instruction):
    added = "{% if stage.name == 'image' %}\n" + instruction + "\n{% endif %}\n{% endfor %}"
    checkout.write("templates/Dockerfile.j2", (LOOP + added).encode())


def in_triggered_copy(checkout, text):
    checkout.write("x.txt", text.encode())
    in_dockerfile(checkout, "FROM debian:12 AS base\nONBUILD COPY x.txt /\nFROM base")


def in_helper(name):
    return lambda checkout, text: checkout.write(f"templates/helpers/{name}", text.encode())


PLACES = st.sampled_from([in_dockerfile, in_step_template, in_dockerfile_template, in_triggered_copy])
PLACES |= st.sampled_from(HELPERS).map(in_helper)


def given_and_fingerprint(checkout, write, text):
    shutil.rmtree(checkout.root)
    checkout.spec("steps: [workdir: /a, run: make]")
    write(checkout, text)
    variant = Project(checkout.root).image("ci").native
    dockerfile = re.sub(r"step-[0-9a-f]{16}", "step", Layers(variant.recipe).dockerfile())
    inputs = variant.recipe.inputs.items()
    files = {path: file.source.read_bytes() for path, file in inputs if file.source.is_file()}
    return (dockerfile, files), variant.fingerprint


@settings(
    max_examples=100, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
@given(
    write=PLACES,
    instruction=st.sampled_from(INSTRUCTIONS),
    values=st.lists(st.sampled_from(VALUES), min_size=2, max_size=2, unique=True),
)
def test_an_edit_reaches_both_buildkit_and_the_fingerprint(checkout, write, instruction, values):
    one, other = (given_and_fingerprint(checkout, write, instruction.format(value)) for value in values)
    assert one[0] != other[0]
    assert one[1] != other[1]
