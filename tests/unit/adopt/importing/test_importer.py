import textwrap

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from imagesmith.adopt.importing.document import SpecDocument
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import parse
from imagesmith.spec.scope import Scope

UPDATE = "apt-get update"


@pytest.fixture
def imported(checkout):
    """The outcome, after making sure that the spec renders."""

    def run(text, *flags):
        text = textwrap.dedent(text).lstrip("\n")
        checkout.write("Dockerfile", text if "FROM " in text else f"FROM debian:12\n{text}")
        outcome = checkout.call("import", "Dockerfile", *flags)
        if outcome.code == 0:
            checkout.write("images/ci.yaml", outcome.stdout.encode())
            rendered = checkout.call("render", "ci")
            assert rendered.code == 0, rendered.stderr
        return outcome

    return run


@pytest.fixture
def spec(imported):
    def read(text, *flags):
        outcome = imported(text, *flags)
        assert outcome.code == 0, outcome.stderr
        return yaml.load(outcome.stdout, yaml.BaseLoader)

    return read


@pytest.mark.parametrize(
    ("image", "base"),
    [
        ("docker.io/library/ubuntu:jammy", {"os": "ubuntu22.04"}),
        ("debian:12-slim", {"image": "debian:12-slim", "os": "debian12"}),
        ("nvidia/cuda:12.6.3-cudnn-devel-ubuntu22.04", {"os": "ubuntu22.04", "cuda": "12.6.3", "cudnn": "9"}),
        ("nvidia/cuda:11.8.0-base-ubuntu20.04", {"os": "ubuntu20.04", "cuda": "11.8.0", "flavor": "base"}),
        ("nvidia/cuda:9.0-devel", {"image": "nvidia/cuda:9.0-devel", "cuda": "9.0"}),
        ("example.com/own:1", {"image": "example.com/own:1"}),
        ("scratch", {"image": "scratch", "bash": "false"}),
    ],
)
def test_the_base_is_described_and_stays_the_same_image(checkout, spec, image, base):
    assert spec(f"FROM {image}")["base"] == base
    same = image.replace("docker.io/library/ubuntu:jammy", "ubuntu:22.04")
    assert f"FROM {same} AS " in checkout.call("render", "ci").stdout


def test_args_are_vars_that_still_steer_the_image(checkout, spec):
    read = spec("""
        ARG CUDA=12.6.3 UBUNTU=22.04
        FROM nvidia/cuda:${CUDA}-runtime-ubuntu${UBUNTU}
        ARG TORCH=2.10
        RUN pip install torch==$TORCH
    """)
    assert read["vars"] == {"CUDA": "12.6.3", "UBUNTU": "22.04", "TORCH": "2.10"}
    rendered = checkout.call("render", "ci", "--set=vars.UBUNTU=24.04", "--set=vars.TORCH=2.20").stdout
    assert "FROM nvidia/cuda:12.6.3-runtime-ubuntu24.04" in rendered
    assert "install-pip torch==2.20" in rendered


def test_an_open_variable_is_asked_for(imported, spec):
    refused = imported("ARG BASE\nFROM $BASE")
    assert (refused.code, "Dockerfile:2" in refused.stderr) == (2, True)
    assert "--build-arg BASE=" in refused.stderr
    assert spec("ARG BASE\nFROM $BASE", "--build-arg=BASE=own:1")["vars"] == {"BASE": "own:1"}
    assert "has no ARG BSAE" in imported("ARG BASE=a\nFROM $BASE", "--build-arg=BSAE=b").stderr


@pytest.mark.parametrize(
    ("command", "steps"),
    [
        (
            f"{UPDATE} && apt-get install -y --no-install-recommends a b=1 && rm -rf /var/lib/apt/lists/*",
            [{"packages": ["a", "b=1"]}],
        ),
        (
            "set -eux; apt update; DEBIAN_FRONTEND=noninteractive apt -qy install --reinstall a",
            [{"packages": ["a"], "recommends": "true", "args": ["--reinstall"]}],
        ),
        (
            "dnf install -y a && dnf clean all && python3 -m pip install -U 'b>=2' && make",
            [{"packages": ["a"], "recommends": "true"}, {"pip": ["b>=2"], "args": ["-U"]}, {"run": "make"}],
        ),
        (
            "pip3 install --no-cache-dir -i https://e/simple -r /etc/r.txt",
            [{"pip": ["-r /etc/r.txt"], "index_url": "https://e/simple"}],
        ),
    ],
)
def test_installs_become_typed_steps(spec, command, steps):
    assert spec(f"RUN {command}")["steps"] == steps


@pytest.mark.parametrize(
    "command",
    [
        "pip install numpy>=2",
        "pip install $UNKNOWN",
        "pip install -e .",
        "pip install /tmp/*.whl",
        "pip install six || true",
        "pip install six && pip uninstall -y idna",
        "cd /src && pip install six",
        "CC=clang pip install six",
        f"{UPDATE} && apt-get upgrade -y && apt-get install -y a",
        f"{UPDATE} && apt-get install -y gcc && make && apt-get purge -y gcc",
        "apt-get install -y ./a.deb",
        "apt-get install -y -t backports a",
    ],
)
def test_what_a_typed_step_would_do_differently_stays_unchanged(spec, command):
    assert spec(f"RUN {command}")["steps"] == [{"run": command}]


def test_pip_stays_a_command_where_it_may_not_be_python3s(spec):
    assert spec("FROM ubuntu:18.04\nRUN pip install six")["steps"] == [{"run": "pip install six"}]


@pytest.mark.parametrize(
    "command",
    [
        "a; b",
        "a | b",
        "test -f a && b",
        ". ./env && a",
        r"echo 'a\n'",
        "ls {a,b}",
        "a &> b",
        "a $(b; c)",
        "a &",
    ],
)
def test_commands_that_stricter_rules_would_change_keep_their_shell(spec, command):
    assert spec(f"RUN {command}")["steps"] == [{"run": command, "shell": "sh"}]


def test_apt_lists_are_fetched_again_for_a_command_that_relied_on_them(spec):
    steps = spec(f"RUN {UPDATE} && apt-get install -y a\nRUN make\nRUN apt-get build-dep -y b")["steps"]
    assert [step.get("run") for step in steps] == [None, "make", UPDATE, "apt-get build-dep -y b"]


def test_a_copied_and_called_script_is_one_step(checkout, spec):
    checkout.write("install/a.sh", "#!/bin/bash\n")
    checkout.write("install/b.sh", "#!/bin/bash -e\n")
    assert spec("""
        COPY install/a.sh /install/a.sh
        RUN bash /install/a.sh 3.10
        COPY install/b.sh b.sh
        RUN bash ./b.sh && rm b.sh
    """)["steps"] == [
        {"script": "install/a.sh", "args": ["3.10"], "to": "/install/a.sh"},
        {"script": "install/b.sh", "shell": "bash"},
    ]


def test_a_script_that_minds_its_place_runs_there_and_is_then_removed(checkout, spec):
    checkout.write("a.sh", '#!/bin/sh\ncd "$(dirname "$0")"\n')
    steps = spec("COPY a.sh /a.sh\nRUN sh /a.sh && rm /a.sh")["steps"]
    assert steps == [{"script": "a.sh", "to": "/a.sh"}, {"run": "rm /a.sh"}]


def test_bash_only_commands_tell_of_the_bases_shell(spec):
    assert spec("FROM own:1\nRUN source /env && make")["steps"][0]["shell"] == "bash"


def test_paths_start_at_the_project_whatever_the_context(checkout):
    checkout.write("docker/install/a.sh", "#!/bin/sh\n")
    checkout.write("docker/ci/Dockerfile", "FROM debian:12\nCOPY install/a.sh /a.sh\nRUN /a.sh\n")
    assert checkout.call("import", "docker/ci/Dockerfile", "-o", "images/ci.yaml").code == 0
    assert "script: docker/install/a.sh" in (checkout.root / "images/ci.yaml").read_text()
    again = checkout.call("import", "docker/ci/Dockerfile", "-o", "images/ci.yaml")
    assert (again.code, "exists" in again.stderr) == (2, True)


def test_secrets_go_to_the_steps_that_use_them_and_no_value_is_written(imported):
    outcome = imported(
        """
        ARG GH_TOKEN
        ARG db_password=hunter2hunter2
        ENV INDEX=https://x:${GH_TOKEN}@e/simple
        RUN fetch $GH_TOKEN
        RUN login "$db_password" $INDEX
        """,
        "--build-arg=GH_TOKEN=ghp_given_value",
    )
    read = yaml.safe_load(outcome.stdout)
    assert read["secrets"] == {"gh_token": {"env": "GH_TOKEN"}, "db_password": {"env": "db_password"}}
    first, second = read["steps"]
    assert first == {"run": "fetch $GH_TOKEN", "secrets": ["gh_token"]}
    assert second["run"].splitlines()[:2] == [
        'export db_password="$DB_PASSWORD"',
        'export INDEX="https://x:$GH_TOKEN@e/simple"',
    ]
    assert "hunter2" not in outcome.output
    assert "ghp_given" not in outcome.output


def test_every_comment_is_kept(imported):
    text = """
        # syntax=docker/dockerfile:1
        # c1
        ARG A=1
        # c2
        FROM debian:12 AS empty
        # c3
        FROM empty
        # c4

        # c5
        ARG B=2
        # c6
        ARG TOKEN
        # c7
        RUN apt-get update
        RUN apt-get install -y \\
            # c8
            git
        # c9
        LABEL a=b
        # c10
        CMD first
        # c11
        ENTRYPOINT x
        # c12
        SHELL ["bash", "-c"]
        # c13
    """
    lines = [line.strip() for line in imported(text).stdout.split("\n")]
    assert [number for number in range(1, 14) if f"# c{number}" not in lines] == []


@pytest.mark.parametrize(
    ("instruction", "words"),
    [
        ("ONBUILD RUN make", "ONBUILD is left out"),
        ("RUN --security=insecure make", "--security is left out"),
        ("COPY missing.whl /", "missing.whl is not in the context"),
        ("ENV a.b=1", "ENV a.b is left out"),
        ("ENV API_TOKEN=hunter2hunter2", "is now the secret api_token"),
        ("LABEL a=$FROM_THE_BASE", "$FROM_THE_BASE has no value"),
    ],
)
def test_what_is_not_held_is_named_with_its_line(checkout, imported, instruction, words):
    outcome = imported(f"FROM own:1\n\n{instruction}")
    assert any(line.startswith("#   line 3: ") and words in line for line in outcome.stdout.split("\n"))
    assert "Dockerfile:3: " in outcome.stderr
    [note] = checkout.call("import", "Dockerfile", "--format=json").json["notes"]
    assert (note["line"], words in note["message"]) == (3, True)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("FROM a\nCOPY --parents a/b /", "Dockerfile:2: cannot be imported: a `copy` step has neither"),
        ("FROM mcr.microsoft.com/windows/servercore", "Dockerfile:1: cannot be imported: this is a Windows"),
        ("FROM a\nRUN x\nLABEL imagesmith.tools=1", "Dockerfile:3: cannot be imported: labels that start"),
        ("FROM a\nRUM x", "Dockerfile:2: "),
    ],
)
def test_a_refusal_gives_the_line_and_the_reason(imported, text, words):
    refused = imported(text)
    assert (refused.code, refused.stdout, words in refused.stderr) == (2, "", True), refused.stderr


def test_a_target_takes_only_the_stages_that_it_needs(spec):
    text = """
        FROM golang:1.23-alpine AS base
        ADD https://e/x /x
        FROM debian:12 AS test
        COPY --from=base /x /x
        FROM debian:12
        RUN other
    """
    read = spec(text, "--target=test")
    assert read["steps"] == [{"copy": {"stage": "stage-base", "from": "/x", "to": "/x"}}]
    assert read["stages"]["stage-base"]["base"] == {"image": "golang:1.23-alpine", "bash": "false"}


def test_a_file_saved_on_windows_gives_the_same_spec(checkout, imported):
    text = "# é\nFROM debian:12\nRUN a \\ \n  && b\nRUN <<EOF\nc\nEOF\n"
    clean = imported(text).stdout
    checkout.write("Dockerfile", text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert checkout.call("import", "Dockerfile").stdout == clean


def test_another_encoding_is_named(checkout):
    checkout.write("Dockerfile", "FROM debian:12\n# café\nRUN echo café\n".encode("latin-1"))
    assert (
        "Dockerfile:3: cannot be imported: the instruction is not UTF-8"
        in checkout.call("import", "Dockerfile").stderr
    )


TEXTS = st.lists(
    st.sampled_from([*"a1 \n\t#:-,'\"\\[{}&*!|>%?é\x85\u200d👩", "${{", "null", "true", "EOF"])
).map("".join)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(TEXTS)
def test_any_text_is_read_back_as_it_was_written(tmp_path_factory, text):
    written = SpecDocument([], {"steps": [{"run": text, "args": [text]}], "vars": {"a": text}}).text
    problems = Problems(tmp_path_factory.getbasetemp())
    node = parse(written, "spec", problems)
    assert problems.found == [], written
    step = node.get("steps").items[0]
    for scalar in (step.get("run"), step.get("args").items[0], node.section("vars").get("a")):
        assert Scope().expand(scalar.text) == text, written
