from pathlib import Path

import pytest
import yaml
from e2b_dockerfile_utils import ShellLex
from hypothesis import given, settings
from hypothesis import strategies as st

from imagesmith.dockerfile.model import DockerfileError
from imagesmith.dockerfile.reader import decode, encode, parse_dockerfile
from imagesmith.dockerfile.variables import expand

VERDICTS = yaml.safe_load(Path(__file__).with_name("verdicts.yaml").read_bytes())
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=300)


@pytest.mark.parametrize(("text", "line", "cause"), VERDICTS["refused"])
def test_a_refusal_names_its_line_and_cause(text, line, cause):
    with pytest.raises(DockerfileError) as raised:
        parse_dockerfile(f"FROM scratch\n{text}\n")
    assert raised.value.line == line
    assert cause in f"{raised.value} {raised.value.hint}"


@pytest.mark.parametrize("text", VERDICTS["accepted"])
def test_accepted(text):
    assert parse_dockerfile(f"FROM scratch\n{text}\n").stages[-1].instructions


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("FROM a\n".encode("utf-16"), "UTF-16"),
        (b"FROM a\rRUN b\r", "carriage return"),
        (b"# nothing\n", "no FROM"),
        (b"ENV A=1\nFROM a\n", "before any FROM"),
        (b"# escape=x\nFROM a\n", "escape"),
        (b"FROM a\nRUN " + b"b" * 70_000, "65535"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_whole_files(data, cause):
    with pytest.raises(DockerfileError, match=cause):
        parse_dockerfile(decode(data, "a"))


def test_instructions_keep_their_lines_comments_and_heredocs():
    text = "# escape=`\nFROM a\n\n# one\n# two\nENV A b `\n  c\n"
    text += "ONBUILD RUN --network=none cat <<-E\n\tONBUILD RUN x\nE\n"
    env, run = parse_dockerfile(text).stages[0].instructions
    assert (env.line, env.end_line, env.comments, env.pairs) == (6, 7, ("one", "two"), [("A", "b   c")])
    assert (run.keyword, run.onbuild, run.flag("network"), run.flag("mount")) == ("RUN", True, "none", None)
    assert [(doc.line, doc.body) for doc in run.heredocs] == [(9, "ONBUILD RUN x\n")]


def test_stages_are_linked_through_arguments():
    text = "ARG KIND=cpu\nFROM a:$TARGETARCH AS cpu\nFROM b AS gpu\nFROM c\nFROM $KIND\nCOPY --from=2 a b\n"
    default, chosen = parse_dockerfile(text), parse_dockerfile(text, {"KIND": "gpu"}, "linux/arm64")
    assert [stage.base for stage in default.needed_for(default.stages[-1])] == ["a:amd64", "c", "cpu"]
    assert (chosen.stages[0].base, chosen.stages[-1].parent) == ("a:arm64", 1)


@seeded
@given(st.lists(st.sampled_from([*"a1_ {}$\"'\\:-<é", "$A", "${A}", "${B}", "$Ab"]), max_size=8).map("".join))
def test_the_shortcut_in_expand_agrees_with_the_library(word):
    values = {"A": 'x "$B', "Ab": ""}
    try:
        expected = ShellLex("\\", env=values, skip_unset_env=False).process_word(word)
    except ValueError:
        with pytest.raises(ValueError, match="failed to process"):
            expand(word, values)
    else:
        assert expand(word, values) == expected


PIECES = [
    "FROM a",
    "FROM",
    " AS b",
    "RUN",
    "ONBUILD",
    "COPY",
    "ENV",
    "ARG",
    "HEALTHCHECK",
    "EXPOSE",
    "# escape=`",
]
PIECES += [*"\n\n\n  \\`\"'$={}[],#\r\0\xa0", " --mount=", " --from=", "<<E", "E", "0", "a"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused_at_one_of_its_lines(text):
    text = "FROM a\n" + text
    try:
        lines = [instruction.end_line for instruction in parse_dockerfile(text).instructions]
    except DockerfileError as error:
        lines = [error.line]
    assert lines == sorted(set(lines))
    assert 1 <= lines[-1] <= text.count("\n") + 1


@seeded
@given(st.binary())
def test_bytes_survive_being_text(data):
    assert encode(decode(data, "a")) == data


def test_a_shift_is_no_heredoc():
    [step] = parse_dockerfile("FROM scratch\nRUN echo $((1 << 3))\n").stages[0].instructions
    assert step.heredocs == ()


def test_a_mount_may_hold_a_carriage_return():
    [run] = parse_dockerfile("FROM scratch\nRUN --mount='target=/a\rb,ro' x\n").stages[0].instructions
    assert run.mounts == [{"target": "/a\rb", "ro": ""}]
