"""Which scripts a build is followed into. Each has one stale install, which shows whether it was."""

import pytest

RULE = "stale-toolchain"
BASE = "FROM debian:13\n"
OLD = "#!/bin/bash\nconda install python=3.6\n"


@pytest.mark.parametrize(
    "steps",
    [
        "COPY ci/old.sh /tmp\nRUN bash -euxo pipefail /tmp/old.sh",
        "COPY ci/old.sh /renamed\nRUN chmod +x /renamed && /renamed",
        "WORKDIR /a\nWORKDIR b\nCOPY ci/*.sh ./\nRUN ./old.sh",
        "COPY . /src\nRUN cd /src/ci && sudo -E sh old.sh",
        "ARG TO=/x\nADD ci $TO/\nRUN . $TO/old.sh",
        "COPY ci/old.sh /usr/local/bin/setup\nRUN setup",
        "COPY ci /usr/local/bin\nRUN old.sh",
        "COPY ci /opt/tools\nENV PATH=/opt/tools:$PATH\nRUN old.sh",
        "COPY --parents ci/old.sh /a/\nRUN /a/ci/old.sh",
        "COPY ci /ci\nRUN for f in /ci/*.sh; do bash $f; done",
        "COPY ci /ci\nRUN cp /ci/old.sh /new.sh && /new.sh",
        "COPY ci /ci\nRUN cat /ci/old.sh | bash",
        "COPY ci /ci\nRUN bash < /ci/old.sh",
        "COPY ci /ci\nRUN bash -lc '/ci/old.sh --yes'",
        'COPY ci /ci\nRUN ["/bin/bash", "/ci/old.sh"]',
        'SHELL ["conda", "run", "/bin/bash", "-c"]\nCOPY ci /ci\nRUN /ci/old.sh',
        "RUN --mount=type=bind,source=ci,target=/m /m/old.sh",
        "RUN --mount=target=. ci/old.sh",
        "COPY ci /ci\nFROM debian:13\nCOPY --from=0 /ci /again\nRUN /again/old.sh",
        "COPY ci /ci\nFROM debian:13\nRUN --mount=from=0,src=/ci/old.sh,dst=/o.sh /o.sh",
        'COPY ci /ci\nCOPY <<"E" /ci/a\n. "$(dirname "${BASH_SOURCE[0]}")/old.sh"\nE\nRUN /ci/a',
        'COPY ci /ci\nCOPY <<"E" /ci/a\nD=$(cd "$(dirname "$0")" && pwd)\n$D/old.sh\nE\nRUN ci/a',
    ],
)
def test_reached(tree, steps):
    assert tree.write({"Dockerfile": f"{BASE}{steps}\n", "ci/old.sh": OLD}).places(RULE) == ["ci/old.sh:2"]


@pytest.mark.parametrize(
    "steps",
    [
        "RUN bash ci/old.sh",
        "COPY ci /ci\nRUN chmod +x /ci/old.sh && cat /ci/old.sh && echo /ci/old.sh",
        "COPY ci /ci\nRUN bash -n /ci/old.sh",
        "COPY ci /ci\nFROM debian:13\nRUN /ci/old.sh",
        "COPY ci /ci\nCOPY <<EOF /ci/old.sh\ntrue\nEOF\nRUN /ci/old.sh",
        "RUN --mount=source=ci,target=/m true\nRUN /m/old.sh",
        'SHELL ["pwsh", "-c"]\nCOPY ci /ci\nRUN /ci/old.sh',
    ],
)
def test_not_reached(tree, steps):
    assert tree.write({"Dockerfile": f"{BASE}{steps}\n", "ci/old.sh": OLD}).findings() == []


def test_arguments_choose_the_branch(tree):
    script = 'case "$1" in\n  old) conda install python=3.6;;\n  *) conda install python=${2:-3.7};;\nesac\n'
    tree.write({"Dockerfile": f"{BASE}COPY a.sh /\nRUN /a.sh new\n", "a.sh": script})
    assert tree.places(RULE) == ["a.sh:3"]


def test_options_are_parsed_in_a_loop(tree):
    loop = "while [ $# -gt 0 ]; do\n  case $1 in --python) V=$2;; esac\n  shift\ndone"
    script = f"V=3.6\n{loop}\nconda install python=$V\n"
    tree.write({"Dockerfile": f"{BASE}COPY a.sh /\nRUN /a.sh --yes --python 3.13\n", "a.sh": script})
    assert tree.findings() == []


def test_one_finding_lists_every_route(tree):
    dockerfile = f"{BASE}COPY old.sh /\nRUN /old.sh\n"
    [finding] = tree.write({"a.Dockerfile": dockerfile, "Dockerfile.b": dockerfile, "old.sh": OLD}).findings()
    assert finding["reached_from"] == [
        {"path": "Dockerfile.b", "line": 3},
        {"path": "a.Dockerfile", "line": 3},
    ]


def test_scripts_saved_on_windows(tree):
    script = "\ufeff#!/bin/sh\r\nconda install \\\r\n  python=3.6\r\n"
    assert tree.write({"Dockerfile": f"{BASE}COPY a.sh /\nRUN /a.sh\n", "a.sh": script}).places(RULE) == [
        "a.sh:2"
    ]


def test_the_context_is_the_nearest_parent_with_the_copied_paths(tree):
    tree.write(
        {"a/b/Dockerfile": f"{BASE}COPY ci/old.sh /\nRUN /old.sh\n", "a/ci/old.sh": OLD, "ci/old.sh": OLD}
    )
    assert tree.places(RULE) == ["a/ci/old.sh:2"]
    assert tree.places(RULE, "--context", ".") == ["ci/old.sh:2"]


@pytest.mark.parametrize("source", ["old.sh", "../old.sh", "link.sh", "folder/old.sh", "loop"])
def test_nothing_outside_the_tree_is_read(tree, source):
    (tree.root.parent / "old.sh").write_text(OLD)
    (tree.root / "link.sh").symlink_to("../old.sh")
    (tree.root / "folder").symlink_to("..")
    (tree.root / "loop").symlink_to("loop")
    assert tree.write(f"{BASE}COPY {source} /a.sh\nCOPY . /all\nRUN /a.sh; /all/{source}\n").findings() == []


def test_a_script_past_the_limit_is_passed_over_with_a_note(tree):
    result = tree.write(
        {"Dockerfile": f"{BASE}COPY a.sh /\nRUN /a.sh\n", "a.sh": OLD + "#" * (5 << 20)}
    ).run()
    assert result.exit_code == 0
    assert "a.sh is larger than 5 MiB" in result.stderr


@pytest.mark.parametrize(
    "script",
    [
        ". /a.sh; /a.sh",
        "f() { f; f; }; f",
        "a=x; " + "a=$a$a; " * 80,
        "(" * 3000 + "true" + ")" * 3000,
        "n='1 2 3 4 5 6 7 8 9'; " + "for i in $n $n; do " * 9 + "true; " + "done; " * 9,
    ],
    ids=["sources itself", "calls itself", "doubles a value", "nests deeply", "loops for ages"],
)
def test_runaway_scripts_end(tree, script):
    tree.write({"Dockerfile": f"{BASE}ARG HF_TOKEN\nCOPY a.sh /\nRUN /a.sh\n", "a.sh": script})
    assert tree.lines("secret-in-arg") == [2]
