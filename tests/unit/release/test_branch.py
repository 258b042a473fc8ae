import pytest

from imagesmith.errors import BadInput, Unavailable
from imagesmith.release.branch import BranchChange, StagingBranch
from imagesmith.release.git import GitRepository
from imagesmith.release.records import Record
from tests.team import BRANCH, Clone, git


def branch_of(clone):
    return StagingBranch(GitRepository(clone.root), BRANCH)


def adding(name, pin_files=None):
    return lambda tip: BranchChange(f"Add {name}", [Record.empty(name)], pin_files)


def test_a_commit_for_ci_is_heads_tree_with_pins_and_records(team):
    me = team.author
    me.write("run me.sh", "old").chmod(0o755)
    me.commit()
    me.write("pins.yaml", "uncommitted")
    me.write("added", "staged by the user")
    me.git("add", "added")
    before = me.snapshot()

    branch_of(me).update(adding("ci", {"run me.sh": b"new\r\n"}))

    assert me.snapshot() == before
    changed = git(team.remote, "diff", "--name-only", me.git("rev-parse", "HEAD"), BRANCH)
    assert changed.splitlines() == [".imagesmith-staging/ci.json", "run me.sh"]
    assert git(team.remote, "ls-tree", "--long", BRANCH, "run me.sh").split()[::3] == ["100755", "5"]


def test_a_record_alone_keeps_the_tips_tree_and_skips_ci(team):
    team.put()
    team.author.write("later", "")
    team.author.merge()
    branch_of(team.runner()).update(adding("other"))
    assert team.subjects() == ["Add other [skip ci]", "Stage ci"]
    assert git(team.remote, "diff", "--name-only", f"{BRANCH}^", BRANCH) == ".imagesmith-staging/other.json"


def test_a_change_that_changes_nothing_makes_no_commit(team):
    for _ in range(2):
        branch_of(team.runner()).update(adding("ci", {}))
    assert team.subjects() == ["Add ci"]


@pytest.mark.parametrize("has_remote", [True, False])
def test_a_lost_race_is_run_again_on_the_winners_commit(team, has_remote):
    loser, winner = (team.runner(), team.runner()) if has_remote else (team.author, team.author)
    if not has_remote:
        loser.git("remote", "remove", "origin")
    rivals = ["b", "a"]

    def change(tip):
        if rivals:
            branch_of(winner).update(adding(rivals.pop(), {}))
        return adding("c", {})(tip)

    branch_of(loser).update(change)
    assert list(branch_of(winner).fetch().records()) == ["a", "b", "c"]


def test_projects_in_subfolders_keep_their_records_apart(team):
    for folder in ("-one", "twö"):
        team.author.write(f"{folder}/pins", "old")
    team.author.merge()
    one, two = (branch_of(Clone(team.author.root / folder)) for folder in ("-one", "twö"))
    one.update(adding("a", {}))
    two.update(adding("b", {"pins": b"new"}))
    assert (list(one.fetch().records()), list(two.fetch().records())) == (["a"], ["b"])
    assert team.on_branch("twö/pins") == "new\n"


def test_a_runner_without_an_identity_can_commit(team, monkeypatch):
    (team.folder / "gitconfig").write_text("[user]\nuseConfigOnly = true\n")
    monkeypatch.setenv("GITHUB_ACTOR", "octo")
    runner = team.runner()
    branch_of(runner).update(adding("ci"))
    assert git(team.remote, "log", "-1", "--format=%an", BRANCH) == "imagesmith"
    assert GitRepository(runner.root).user == "octo"


def test_a_remote_that_refuses_or_is_gone_is_named(team):
    hook = team.remote / "hooks/pre-receive"
    hook.write_text("#!/bin/sh\necho protected branch >&2; exit 1\n")
    hook.chmod(0o755)
    with pytest.raises(Unavailable, match=r"cannot update ci-docker-staging on origin.*protected branch"):
        branch_of(team.author).update(adding("ci"))
    team.remote.rename(team.folder / "moved")
    outcome = team.author.call("status")
    assert (outcome.code, "cannot fetch ci-docker-staging on origin" in outcome.stderr) == (3, True)


def test_the_remote_is_the_branchs_own_or_origin_or_the_only_one(team):
    me = team.author
    me.git("remote", "add", "upstream", team.remote)
    assert branch_of(me).remote == "origin"
    me.git("remote", "rename", "origin", "fork")
    with pytest.raises(BadInput, match="fork or upstream"):
        branch_of(me).fetch()
    me.git("config", f"branch.{BRANCH}.remote", "upstream")
    assert branch_of(me).remote == "upstream"


def test_without_a_remote_the_branch_never_moves_under_a_work_tree(team):
    team.author.git("remote", "remove", "origin")
    team.put()
    team.author.git("switch", "--quiet", BRANCH)
    with pytest.raises(BadInput, match="checked out"):
        branch_of(team.author).update(adding("other"))


def test_odd_names_and_messages_are_no_arguments_to_git(team):
    me, message = team.author, "--amend\n\n# kept\n$(reboot) `x`"
    paths = ["--all", ":(glob)*", "a\nb"]
    for path in [*paths, "not mine"]:
        me.write(path, "x")
    me.git("add", "not mine")
    GitRepository(me.root).commit_files(paths, message)
    assert me.git("log", "-1", "--format=%B").strip() == message
    assert me.git("status", "--porcelain") == 'A  "not mine"'
    assert GitRepository(me.root).committed(paths) == dict.fromkeys(paths, b"x")
    assert GitRepository(me.root).commit_files(paths, message) is None
