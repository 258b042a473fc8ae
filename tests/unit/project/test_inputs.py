"""Which of the project's files reach an image, and with which modes."""

import stat

import pytest

from imagesmith.project.project import Project

FILES = ["src/.env", "src/a.py", "src/deep/b.py", "src/deep/notes.txt", "README"]


def copied(checkout, source, ignore):
    for name in FILES:
        checkout.write(name, "")
    checkout.write(".dockerignore", ignore)
    checkout.spec(f"steps: [copy: {{from: '{source}', to: /opt/}}]")
    inputs = Project(checkout.root).image("ci").native.recipe.inputs
    return sorted(path.removeprefix("project/") for path in inputs if path.startswith("project/"))


@pytest.mark.parametrize(
    ("source", "ignore", "expected"),
    [
        ("src", "*\n!src/*.py", ["src/a.py"]),
        ("src", "**\r\n!**/*.py\r\n", ["src/a.py", "src/deep/b.py"]),
        (".", "*\n!src/deep/b.py", ["src/deep/b.py"]),
        ("src/*", "**/.env\n**/*.txt", ["src/a.py", "src/deep/b.py"]),
        ("src", "src\n**/.env", ["src/a.py", "src/deep/b.py", "src/deep/notes.txt"]),
        ("src/deep", "src\n**/*.txt", ["src/deep/b.py"]),
        ("src/.env", "*", ["src/.env"]),
    ],
)
def test_dockerignore_decides_what_a_copy_brings(checkout, source, ignore, expected):
    assert copied(checkout, source, ignore) == expected


@pytest.mark.parametrize(
    ("source", "ignore"), [("src", "*\n!README"), ("src", "./*\n!README"), ("src/*.py", "src")]
)
def test_a_copy_that_dockerignore_leaves_nothing_of_is_refused(checkout, source, ignore):
    copied(checkout, "README", ignore)
    checkout.spec(f"steps: [copy: {{from: '{source}', to: /opt/}}]")
    refusal = checkout.call("render", "ci")
    assert (refusal.code, f"!{source}" in refusal.stderr) == (2, True)


@pytest.mark.parametrize("spec", ["steps: [copy: {from: data, to: /data}]", "dockerfile: Dockerfile"])
@pytest.mark.parametrize(
    ("umask", "mode", "expected"),
    [
        (0o022, 0o600, 0o600),
        (0o022, 0o440, 0o440),
        (0o022, 0o4755, 0o4755),
        (0o022, 0o744, 0o755),
        (0o002, 0o664, 0o644),
        (0o077, 0o600, 0o644),
    ],
)
def test_a_mode_is_kept_unless_the_checkouts_umask_explains_it(checkout, spec, umask, mode, expected):
    checkout.write("Dockerfile", "FROM debian:12\nCOPY data /data")
    checkout.spec(spec).parent.chmod(0o777 & ~umask)
    file = checkout.write("data/file", "")
    file.chmod(0o644)
    before = Project(checkout.root).image("ci").fingerprint
    file.chmod(mode)
    assert checkout.call("render", "ci", "-o", "out").code == 0
    assert stat.S_IMODE((checkout.root / "out/project/data/file").stat().st_mode) == expected
    assert (Project(checkout.root).image("ci").fingerprint == before) == (expected == 0o644)


@pytest.mark.parametrize(
    ("source", "said"),
    [("absent.sh", "is not in the context"), ("ignored.sh", ".dockerignore keeps ignored.sh out")],
)
def test_a_dockerfiles_missing_source_stops_the_build_before_it_starts(checkout, source, said):
    checkout.write("ignored.sh", "")
    checkout.write(".dockerignore", "*.sh")
    checkout.write("Dockerfile", f"FROM debian:12\nRUN sleep 1800\nCOPY {source} /")
    checkout.spec("dockerfile: Dockerfile")
    planned, built = checkout.call("plan"), checkout.call("build", "ci")
    assert (planned.code, built.code) == (0, 2)
    assert all("Dockerfile:3" in each.stderr and said in each.stderr for each in (planned, built))
