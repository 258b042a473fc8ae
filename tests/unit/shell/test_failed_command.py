"""Which command is named, from what sh and bash themselves say of a failure."""

import os
import re
import subprocess

import pytest

from imagesmith.render.templates import PACKAGED
from imagesmith.shell.failed_command import FailedCommand, find_refused, find_reported, find_traced


def said(*shell, source, **variables):
    launch = [*shell, "-c", source]
    finished = subprocess.run(launch, env=os.environ | variables, capture_output=True, text=True)
    assert finished.returncode != 0
    return finished.stderr


@pytest.mark.parametrize("shell", ["sh", "bash"])
@pytest.mark.parametrize(
    ("source", "command", "line"),
    [
        ("P=/missing\nls /mnt && ls $P && ls /etc", "ls $P", 2),
        ('P="/missing one"\nls /mnt\nls "${P}"\nls /etc', 'ls "${P}"', 3),
        ("A=/ B=/missing\ntrue a\nls $A\ntrue b\nls $B", "ls $B", 5),
        ("ls /\nls $(echo /missing)/*.h", "ls $(echo /missing)/*.h", 2),
        ("L=ls\nls /\n$L -d \\\n  /missing", "$L -d /missing", 3),
        ("[ -d /etc ]\n[ -d /missing ]", "[ -d /missing ]", 2),
        ('try() { "$@"; }\ntry true\nLC_ALL=C ls /missing', "LC_ALL=C ls /missing", 3),
        ("ls /missing || { echo no; exit 1; }", "ls /missing", 1),
        ("case a in\n  b) true ;;\n  a|c) ls /missing ;;\nesac", "ls /missing", 3),
        ("true\n# a | b\nls /missing", "ls /missing", 3),
    ],
)
def test_a_traced_command_is_found_although_it_was_expanded(shell, source, command, line):
    trace = re.findall(r"(?m)^\++ (.+)", said(shell, "-ex", source=source))
    assert find_traced(source, trace) == FailedCommand(command, line)


@pytest.mark.parametrize("trace", [["grep x", "ls /missing"], ["ls /missing", "grep x"]])
def test_a_traced_pipeline_is_named_whole_whichever_command_started_last(trace):
    assert find_traced("true && ls /missing |\n  grep x && true", trace) == FailedCommand(
        "ls /missing | grep x", 1
    )


@pytest.mark.parametrize("shell", ["sh", "bash"])
@pytest.mark.parametrize(
    ("source", "command", "line"),
    [
        ("echo a > /dev/null && echo b > /missing/f && echo c", "echo b > /missing/f", 1),
        ('D=missing\necho a\necho b >> "/$D/f"', 'echo b >> "/$D/f"', 3),
        ("echo a\nwhile read x; do\n  echo $x\ndone < /missing", "done < /missing", 4),
        ("while read x; do echo $x; done < /missing", "done < /missing", 1),
        ('echo a\necho "b', 'echo "b', 2),
        ("echo a\necho (b)\necho c", "echo (b)", 2),
    ],
)
def test_what_the_shell_would_not_start_is_found(shell, source, command, line):
    complaint = said(shell, "-e", source=source).splitlines()[0]
    assert find_refused(source, complaint, names_source=True) == FailedCommand(command, line)


def test_a_sourced_script_is_named_twice_in_a_complaint():
    complaint = "a.sh: 2: a.sh: cannot create /etc/f: Permission denied"
    assert find_refused("true\necho x > /etc/f", complaint, names_source=True) == FailedCommand(
        "echo x > /etc/f", 2
    )


@pytest.mark.parametrize("source", ["cd /missing > $HOME/log", "/missing/tool > $OUT", "eval 'if'"])
def test_other_complaints_are_not_taken_for_those(source):
    complaint = "bash: line 1: /missing/tool: No such file or directory"
    assert find_refused(source, complaint, names_source=True) is None
    assert find_refused(source, "a.sh: eval: line 2: syntax error: unexpected end", names_source=True) is None
    assert find_refused(source, "/bin/sh: 1: Syntax error: newline unexpected", names_source=False) is None


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("true\nls /missing 2>&1 | sort | cat\ntrue", FailedCommand("ls /missing", 2, 2)),
        ("f() {\n  ls /missing | sort\n}\nf", FailedCommand("ls /missing | sort", 2)),
    ],
)
def test_the_end_of_a_scripts_pipeline_is_not_blamed_for_its_start(source, expected, tmp_path):
    (script := tmp_path / "script").write_text(f"set -eo pipefail; {source}")
    variables = {"IMAGESMITH_STEP": str(tmp_path), "BASH_ENV": str(PACKAGED / "helpers/step-trace")}
    (failed := tmp_path / "failed").touch()
    status = subprocess.run(["bash", script], env=os.environ | variables, capture_output=True).returncode
    record = failed.read_text() or f"{status}\n{(tmp_path / 'current').read_text()}"
    statuses, _, line, command = record.rstrip().split("\n", 3)
    assert find_reported(source, command, int(line), [int(each) for each in statuses.split()]) == expected
