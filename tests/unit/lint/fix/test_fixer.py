import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from imagesmith.dockerfile.reader import parse_dockerfile

BASE = "FROM debian:13\n"
MOUNT = "--mount=type=secret,id=gh_token,required=true"
EXPORT = 'export GH_TOKEN="$(cat /run/secrets/gh_token)"'
OPTIONAL = '--mount=type=secret,id=gh_token export GH_TOKEN="$(cat /run/secrets/gh_token 2>/dev/null)";'
USE = 'curl -u "me:$GH_TOKEN" example.com'


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"ARG GH_TOKEN\nRUN make\nRUN {USE}\n", f"RUN make\nRUN {MOUNT} {EXPORT}; {USE}\n"),
        (f"RUN {USE}\nARG GH_TOKEN\nRUN {USE}", f"RUN {USE}\nRUN {MOUNT} {EXPORT}; {USE}"),
        ("ARG GH_TOKEN\nRUN echo -n $GH_TOKEN | a\n", f"RUN {MOUNT} {EXPORT}; echo -n $GH_TOKEN | a\n"),
        (f"ARG A GH_TOKEN B=1\nRUN {USE}\n", f"ARG A B=1\nRUN {MOUNT} {EXPORT}; {USE}\n"),
        (f"ARG A \\\n    GH_TOKEN\nRUN {USE}\n", f"ARG A\nRUN {MOUNT} {EXPORT}; {USE}\n"),
        (
            f"ARG GH_TOKEN\r\nrun --network=host \\\r\n  # why\r\n  {USE}\r\n",
            f"run --network=host {MOUNT} \\\r\n  # why\r\n  {EXPORT}; {USE}\r\n",
        ),
        (
            f"ARG GH_TOKEN\nRUN <<EOF\n#!/bin/bash\n  {USE}\nEOF\n",
            f"RUN {MOUNT} <<EOF\n#!/bin/bash\n  {EXPORT}\n  {USE}\nEOF\n",
        ),
        (
            f"ARG GH_TOKEN\nRUN bash <<EOF\n{USE}\nEOF\n",
            f"RUN {MOUNT} {EXPORT}; bash <<EOF\n{USE}\nEOF\n",
        ),
        (f"ARG GH_TOKEN\nUSER ci\nRUN {USE}\n", f"USER ci\nRUN {MOUNT},mode=0444 {EXPORT}; {USE}\n"),
        (f'ARG GH_TOKEN=""\nRUN {USE}\n', f"RUN {OPTIONAL} {USE}\n"),
        (
            "ARG GH_TOKEN\nRUN make\nRUN gh release download\n",
            f"RUN make\nRUN {OPTIONAL} gh release download\n",
        ),
        (
            f'ARG GH_TOKEN\nRUN [ -z "$GH_TOKEN" ] || {USE}\n',
            f'RUN {OPTIONAL} [ -z "$GH_TOKEN" ] || {USE}\n',
        ),
        (
            "ARG GH_TOKEN\nCOPY . /\nRUN /uses.sh\nRUN /other.sh\nRUN python3 uses.py\n",
            f"COPY . /\nRUN {MOUNT} {EXPORT}; /uses.sh\nRUN /other.sh\nRUN {OPTIONAL} python3 uses.py\n",
        ),
    ],
)
def test_only_the_steps_that_need_it_change(tree, before, after):
    scripts = {"uses.sh": USE, "other.sh": "# no GH_TOKEN here\ntrue", "uses.py": "os.environ['GH_TOKEN']"}
    result = tree.write({"Dockerfile": BASE + before, **scripts}).run("--fix")
    assert tree.read() == BASE + after
    assert result.exit_code == 0
    assert "--secret id=gh_token,env=GH_TOKEN" in result.stderr


def test_a_global_goes_too_and_a_child_stage_is_served(tree):
    tree.write(f"\ufeffARG GH_TOKEN\nFROM debian:13 AS a\nARG GH_TOKEN\nFROM a\nRUN {USE}\n").run("--fix")
    assert tree.read() == f"\ufeffFROM debian:13 AS a\nFROM a\nRUN {MOUNT} {EXPORT}; {USE}\n"


@pytest.mark.parametrize(("frontend", "has_env"), [("1", True), ("1.10-labs", True), ("1.4", False)])
def test_a_recent_frontend_sets_the_variable_itself(tree, frontend, has_env):
    tree.write(f"# syntax=docker/dockerfile:{frontend}\n{BASE}ARG GH_TOKEN\nRUN {USE}\n").run("--fix")
    assert (f"id=gh_token,env=GH_TOKEN,required=true {USE}" in tree.read()) is has_env


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ARG GH_TOKEN\nRUN make", "no RUN is seen to use it"),
        (f"ARG GH_TOKEN=open-sesame\nRUN {USE}", "its default is a credential"),
        (f"ARG GH_TOKEN\nENV A=$GH_TOKEN\nRUN {USE}", "ENV on line 3 uses it"),
        (f"ARG GH_TOKEN\nENV GH_TOKEN=\nRUN {USE}", "ENV on line 3 sets it too"),
        ("ARG GH_TOKEN\nADD https://me:${GH_TOKEN}@example.com/a /", "ADD on line 3 uses it"),
        ('ARG GH_TOKEN\nRUN ["gh", "release", "download"]', "JSON form"),
        ("ARG GH_TOKEN\nRUN <<EOF\n#!/usr/bin/env python3\nenviron['GH_TOKEN']\nEOF", "POSIX shell"),
        ('ARG GH_TOKEN\nSHELL ["pwsh", "-c"]\nRUN get $env:GH_TOKEN', "POSIX shell"),
        (f"ARG GH_TOKEN\nRUN {USE}; if then fi (", "not fully understood"),
        (f"ARG GH_TOKEN\nCOPY a.sh /\nRUN /a.sh\nRUN {USE}", "a.sh was not found"),
        ("ARG GH_TOKEN\nRUN echo machine a password $GH_TOKEN > ~/.netrc", "writes it to /root/.netrc"),
        ("ARG GH_TOKEN\nRUN git config --global url.https://a:$GH_TOKEN@b.insteadOf c", "saves it in a file"),
        (f"ARG GH_TOKEN\nRUN --mount=type=secret,id=gh_token {USE}", "already mounts"),
        (f"ONBUILD ARG GH_TOKEN\nONBUILD RUN {USE}", "ONBUILD"),
    ],
)
def test_what_is_not_safe_is_said_and_left(tree, text, reason):
    result = tree.write(f"{BASE}{text}\n").run("--fix")
    assert tree.read() == f"{BASE}{text}\n"
    assert (result.exit_code, reason in result.stderr) == (1, True)


def test_an_ignored_argument_is_left(tree):
    text = f"{BASE}# imagesmith: ignore=secret-in-arg\nARG GH_TOKEN\nRUN {USE}\n"
    tree.write(text).run("--fix")
    assert tree.read() == text


def test_a_clone_is_fixed_with_a_warning_about_its_remote(tree):
    result = tree.write(f"{BASE}ARG GH_TOKEN\nRUN git clone https://a:$GH_TOKEN@example.com/b\n").run("--fix")
    assert MOUNT in tree.read()
    assert ".git/config" in result.stderr


def test_the_diff_changes_nothing_and_git_applies_it(tree):
    before = f"{BASE}# caf\xe9\nARG GH_TOKEN\r\nRUN {USE}".encode("latin-1")
    result = tree.write({"Dockerfile": before}).run("--diff")
    assert (result.exit_code, (tree.root / "Dockerfile").read_bytes()) == (1, before)
    subprocess.run(["git", "apply"], input=result.stdout_bytes, check=True)
    assert (tree.root / "Dockerfile").read_bytes() == f"{BASE}# caf\xe9\nRUN {MOUNT} {EXPORT}; {USE}".encode(
        "latin-1"
    )
    assert tree.run("--diff").exit_code == 0


GAPS = st.sampled_from([" ", "\t", "  \\\n  ", " \\\n\n  # note\n  "])
BYSTANDERS = st.sampled_from(
    ["# GH_TOKEN é", "", "RUN make  all ", "ENV A='b c'", "ARG B", "RUN <<E\nARG GH_TOKEN_\nE"]
)
ARGUMENTS = st.tuples(GAPS, st.permutations(["GH_TOKEN", "NPM_TOKEN", 'C="d e"'])).map(
    lambda drawn: drawn[0].join(["ARG", *drawn[1]])
)
USES = st.tuples(GAPS, st.sampled_from([[], ["--network=host"], ['--mount=type=tmpfs,"target=/a b"']])).map(
    lambda drawn: drawn[0].join(["RUN", *drawn[1], "tool", "$GH_TOKEN", "${NPM_TOKEN}"])
)


@settings(
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(ARGUMENTS, st.lists(BYSTANDERS | USES, max_size=5), USES, st.sampled_from(["\n", "\r\n"]))
def test_any_layout_keeps_its_meaning_and_its_other_bytes(tree, arguments, between, use, newline):
    before = "\n".join([BASE, arguments, *between, use, ""]).replace("\n", newline)
    result = tree.write(before).run("--fix")
    after = tree.read()
    assert result.exit_code == 0 or "would be lost" in result.stderr
    old, new = (parse_dockerfile(text).instructions for text in (before, after))
    fixed = [name for name in ("GH_TOKEN", "NPM_TOKEN") if f"ARG {name} becomes" in result.stderr]
    assert new[1].arguments == tuple(word for word in old[1].arguments if word not in fixed)
    assert after.count("# note") == before.count("# note")
    tail = after.split(newline, new[1].end_line)[-1]
    for name in fixed:
        assert tail.count(f"id={name.lower()}") == before.count("${NPM_TOKEN}")
        tail = tail.replace(f" --mount=type=secret,id={name.lower()},required=true", "")
        tail = tail.replace(f'export {name}="$(cat /run/secrets/{name.lower()})"; ', "")
    assert tail == before.split(newline, old[1].end_line)[-1]
    if result.exit_code == 0:
        tree.run("--fix")
        assert tree.read() == after


def test_the_files_mode_and_a_link_to_it_are_kept(tree):
    tree.write({"real": "FROM debian:13\nARG HF_TOKEN\nRUN tool $HF_TOKEN\n"})
    (tree.root / "real").chmod(0o750)
    (tree.root / "Dockerfile").symlink_to("real")
    assert tree.run("--fix").exit_code == 0
    assert "type=secret" in tree.read("real")
    assert (tree.root / "real").stat().st_mode & 0o777 == 0o750
    assert sorted(path.name for path in tree.root.iterdir()) == ["Dockerfile", "real"]
