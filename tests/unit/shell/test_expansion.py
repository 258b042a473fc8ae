"""Expansion and tests are checked against bash itself."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from imagesmith.shell.commands import commands
from imagesmith.shell.conditions import holds
from imagesmith.shell.expansion import Expander, ShellVariables
from imagesmith.shell.values import UNKNOWN, mark, marks, plain

VARIABLES = {"V": "3.10.2", "S": "a  b", "E": ""}
PARTS = ["x", "'$V y'", "x\\ y", "${V}", "${S}", '"$S"', "${E}", '"$E"', '"<${V}>"', "${1}", "${3}"]
PARTS += [
    "${V%.*}",
    "${V%%.*}",
    "${V#*.}",
    "${V##*.}",
    "${V/./-}",
    "${V//./}",
    "${E:-d}",
    "${E-d}",
    "${V:+p}",
]


def fields(text, variables):
    expander = Expander(ShellVariables(variables, {}), ["sh", "one", "t wo"], lambda _block: UNKNOWN)
    return expander.fields(commands(f"tool {text}")[0].words)[1:]


@settings(derandomize=True, deadline=None, database=None)
@given(
    st.lists(
        st.lists(st.sampled_from(PARTS), min_size=1, max_size=3).map("".join) | st.just('"$@"'), max_size=3
    )
)
def test_words_become_what_bash_makes_of_them(words):
    text = " ".join(words)
    command = ["/bin/bash", "-c", f'for word in {text}; do echo "$word"; done', "sh", "one", "t wo"]
    printed = subprocess.run(command, env=VARIABLES, capture_output=True, text=True, check=True).stdout
    assert fields(text, VARIABLES) == printed.splitlines()


def test_a_mark_survives_editing_and_fallbacks():
    found = fields("${V%.*} ${U:-d} $OTHER", {"V": mark(1) + "3.10.2", "U": mark(2) + UNKNOWN})
    assert [(marks(word), plain(word)) for word in found] == [
        (mark(1), "3.10"),
        (mark(2), "d"),
        ("", UNKNOWN),
    ]


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        (["16.04", "==", "16.*"], True),
        (["!", "-z", ""], False),
        (["9", "-lt", "10", "-a", "a"], True),
        ([UNKNOWN, "=", "a", "||", "b"], True),
        ([UNKNOWN, "=", "a", "&&", "b"], None),
        (["-f", "/etc/a"], None),
    ],
)
def test_conditions(words, outcome):
    assert holds(words) is outcome


def test_a_word_that_the_grammar_tears_after_a_dollar_is_whole():
    assert fields("a$V/b-$V.tar $V/c-$1-$V-d", VARIABLES) == ["a3.10.2/b-3.10.2.tar", "3.10.2/c-one-3.10.2-d"]
    [command] = commands("A=a$V/b-$V.tar")
    value = Expander(ShellVariables(VARIABLES, {}), [], lambda _block: UNKNOWN).text(
        command.assignments[0][1]
    )
    assert (command.words, value) == ([], "a3.10.2/b-3.10.2.tar")
