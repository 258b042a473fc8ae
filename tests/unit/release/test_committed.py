"""A release is made of a commit."""

import pytest

SPEC = """
vars: {word: {file: word.txt}}
steps:
  - copy: {from: data, to: /data}
  - run: echo ${{ word }}
gates: [{name: smoke, run: ./smoke}]
"""
CHANGES = {
    "an edited file": (lambda me: me.write("data/a", "edited"), "data/a"),
    "a new file": (lambda me: me.write("data/new", ""), "data/new"),
    "an ignored file": (lambda me: me.write("data/local.o", ""), "data/local.o"),
    "a deleted file": (lambda me: (me.root / "data/a").unlink(), "data/a is no longer used"),
    "an empty folder": (lambda me: (me.root / "data/empty").mkdir(), "data/empty is new"),
    "a mode": (lambda me: (me.root / "data/a").chmod(0o600), "the mode of data/a changed"),
    "a value from a file": (lambda me: me.write("word.txt", "other"), "'run: echo other' changed"),
    "a .dockerignore": (lambda me: me.write(".dockerignore", "data/a"), "data/a is no longer used"),
    "a template": (lambda me: me.write("templates/steps/run.j2", "RUN true"), "'run: echo one' changed"),
    "a gate": (lambda me: me.spec(SPEC.replace("./smoke", "'true'")), "the gates of images/ci.yaml"),
    "an ignored template": (
        lambda me: me.write("templates/steps/copy.j2", "ENV A=b"),
        "'copy: data' changed",
    ),
    "an edit that git is told to overlook": (
        lambda me: me.git("update-index", "--assume-unchanged", "data/a") or me.write("data/a", "edited"),
        "data/a changed",
    ),
}


@pytest.fixture
def me(team):
    for name in ("data/a", "data/b", "word.txt"):
        team.author.write(name, "one")
    team.author.write(".gitignore", "*.o\ncopy.j2")
    team.author.git("config", "status.showUntrackedFiles", "no")
    team.author.spec(SPEC)
    team.author.merge()
    return team.author


@pytest.mark.parametrize(("change", "named"), CHANGES.values(), ids=CHANGES)
def test_stage_and_verify_refuse_what_no_commit_holds(team, me, change, named):
    team.put()
    change(me)
    for command in ("stage", "verify"):
        refusal = me.call(command, "ci", "--dry-run")
        assert (refusal.code, named in refusal.stderr) == (1, True), refusal.output


def test_changes_that_do_not_shape_the_image_are_no_obstacle(me):
    me.write("README", "new")
    (me.root / ".gitignore").unlink()
    me.succeed("stage", "ci", "--dry-run")


def test_promote_does_not_overlook_a_gate_that_only_the_work_tree_lacks(team, me):
    me.spec(SPEC.partition("gates")[0])
    team.put(verified=True)
    refusal = me.call("promote", "ci")
    assert (refusal.code, "not committed: the gates of images/ci.yaml" in refusal.stderr) == (1, True)


def test_a_pin_that_the_staging_branch_would_lack_is_refused(me):
    me.write("pins.yaml", "image: localhost:1/ci/ci:v1")
    refusal = me.call("stage", "ci", "--dry-run")
    assert (refusal.code, "pins.yaml:1: this pin of ci is not committed" in refusal.stderr) == (1, True)
