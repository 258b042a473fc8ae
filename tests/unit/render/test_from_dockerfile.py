"""What BuildKit is given for a user's Dockerfile."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from imagesmith.build.layers import Layers
from imagesmith.project.project import Project

QUICK = settings(
    max_examples=80, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
WORDS = [
    "--from=0",
    "--files-from=final",
    ",from=final",
    "$((1 << 3))",
    "--mount=type=cache,id=imagesmith,",
    "é",
]
LINES = [
    *WORDS,
    "",
    " ",
    "\ttab",
    "# remark",
    "#!/bin/sh",
    "end \\",
    "cr\r",
    "EOF",
    "RUN x",
    "ONBUILD RUN x",
    "<<A",
]
BODIES = st.lists(st.sampled_from(LINES), max_size=5).map(
    lambda lines: "".join(f"{line}\n" for line in lines)
)
COMMANDS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=3).map("  ".join)
WITH_BODY = [
    "RUN <<'END'\n{}END",
    "RUN --network=none cat <<'END' > /a\n{}END",
    "RUN --mount=from=0,target=/m cat <<-END\n{}END",
    "RUN <<END cat\n{}END",
    "COPY --chmod=755 <<END /a\n{}END",
    "ONBUILD COPY <<'END' /a\n{}END",
]
WITH_COMMAND = [
    "RUN echo {}",
    "RUN --mount=from=0,target=/m echo {} > /run/",
    'RUN --network=none ["sh", "-c", "echo {}"]',
    "HEALTHCHECK --retries=2 CMD probe {}",
    "CMD serve {}",
]
INSTRUCTIONS = st.tuples(st.sampled_from(WITH_BODY), BODIES) | st.tuples(
    st.sampled_from(WITH_COMMAND), COMMANDS
)
TWO_STAGES = "FROM debian:12\nFROM debian:12 AS final\n"


def variant(checkout, text):
    checkout.write("Dockerfile", text.encode())
    checkout.spec("dockerfile: Dockerfile")
    return Project(checkout.root).image("ci").native


def built_text(checkout, text):
    return Layers(variant(checkout, text).recipe).dockerfile()


@pytest.mark.parametrize(
    "instruction",
    [
        'RUN --network=none ["sh", "-c", "echo --from=0"]',
        "HEALTHCHECK --interval=5s CMD probe --from=0",
        'RUN --network=none ["tar", "--files-from=final"]',
    ],
)
def test_a_word_in_a_command_is_not_taken_for_a_stage(checkout, instruction):
    assert f"\n{instruction}\n" in built_text(checkout, TWO_STAGES + instruction)


def test_a_stage_is_renamed_in_flags_only(checkout):
    text = built_text(checkout, TWO_STAGES + 'RUN --mount=from=0,target=/m ["echo", "--from=0"]')
    assert 'RUN --mount=from=stage-0,target=/m ["echo", "--from=0"]' in text


def test_a_shift_in_a_heredoc_keeps_its_blanks(checkout):
    assert "\n$((1 << 3))\n" in built_text(checkout, TWO_STAGES + "RUN cat <<'END' > /a\n$((1 << 3))\nEND")


def test_a_continuation_at_the_end_of_the_file_swallows_nothing(checkout):
    assert "\nCMD serve \nFROM " in built_text(checkout, "FROM debian:12\nCMD serve \\\n")


@QUICK
@given(instructions=st.lists(INSTRUCTIONS, min_size=1, max_size=4))
def test_every_body_reaches_buildkit_byte_for_byte(checkout, instructions):
    text = TWO_STAGES + "\n".join(form.format(body) for form, body in instructions)
    recipe = variant(checkout, text).recipe
    built = Layers(recipe).dockerfile()
    assert recipe.dockerfile == text
    for form, body in instructions:
        if form in WITH_COMMAND:
            assert f" {body}" in built
        elif body:
            assert f"\n{body}" in built


def test_a_file_that_a_parent_stages_trigger_copies_is_an_input(checkout):
    text = "FROM debian:12 AS base\nONBUILD ARG NAME=x\nONBUILD COPY $NAME.txt /\nFROM base\nRUN true"
    checkout.write("x.txt", "one")
    before = variant(checkout, text)
    assert "project/x.txt" in before.recipe.inputs
    checkout.write("x.txt", "two")
    assert variant(checkout, text).fingerprint_inputs.changes_since(before.fingerprint_inputs) == [
        "x.txt changed"
    ]


def test_a_trigger_runs_once_as_a_step_with_its_own_line(checkout):
    recipe = variant(
        checkout, "FROM debian:12 AS a\nONBUILD RUN one\nFROM a AS b\nRUN two\nFROM b\nRUN three"
    ).recipe
    steps = [(step.commands, step.at.line, step.position) for step in recipe.steps if step.commands]
    assert steps == [
        ("one", 2, "ONBUILD 1 of 1 from a"),
        ("two", 4, "stage b, step 1 of 1"),
        ("three", 6, "step 1 of 1"),
    ]


def test_a_source_that_a_trigger_lacks_is_named_before_the_build(checkout):
    [blocker] = variant(checkout, "FROM debian:12 AS base\nONBUILD COPY x.txt /\nFROM base").plan.blockers
    assert (str(blocker.location), blocker.message.split()[0]) == ("Dockerfile:2", "x.txt")


def test_a_download_without_a_checksum_is_noted_where_its_trigger_runs(checkout):
    base = "FROM debian:12 AS base\nONBUILD ARG URL=https://example.com/a\nONBUILD ADD $URL /\n"
    assert variant(checkout, base).plan.unchecked == ()
    [problem] = variant(checkout, f"{base}FROM base").plan.unchecked
    assert str(problem.location) == "Dockerfile:3"
