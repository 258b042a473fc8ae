"""What was tested is what ships, and what was withdrawn does not run."""

import pytest

from tests.team import BRANCH

SCRIPT_GATE = "gates: [{name: smoke, run: sh gate.sh}]"


def promote(team, tag):
    staged = team.stage_and_verify(tag)
    team.author.succeed("promote", *team.names, "--commit")
    team.author.merge()
    return staged


def forget(clone, docker, name):
    docker("image", "rm", clone.call("plan", name, "--format=json").json["images"][-1]["ref"])


@pytest.mark.parametrize("trick", ["edited", "untracked", "ignored"])
def test_a_gate_sees_the_commit_and_nothing_else(team, trick):
    team.start(*team.addresses, more=SCRIPT_GATE)
    me = team.author
    me.write("gate.sh", "test -e skip")
    me.write(".gitignore", "skip" if trick == "ignored" else "")
    me.merge()
    me.succeed("stage", "ci_a")
    me.write("gate.sh" if trick == "edited" else "skip", "true")
    before = me.snapshot()
    assert me.call("verify", "ci_a").code == 1
    assert "gate smoke failed" in me.call("promote", "ci_a").stderr
    assert me.snapshot() == before
    assert len(me.git("worktree", "list").splitlines()) == 1


@pytest.mark.slow
def test_the_clean_checkout_has_git_and_submodules_at_the_usual_path(team, equipped_base):
    team.base = equipped_base
    me, library = team.author, team.folder / "library"
    me.git("init", "--quiet", library)
    (library / "file").write_text("committed")
    me.git("-C", library, "add", "file")
    me.git("-C", library, "commit", "--quiet", "--message=Start")
    me.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library, "library")
    me.write("gate.sh", f'set -e\ngrep committed "{me.root}/library/file"\ngit diff --exit-code HEAD')
    team.start(*team.addresses, more=SCRIPT_GATE)
    me.succeed("stage", "ci_a")
    me.write("library/file", "edited")
    assert "ran in a clean checkout" in me.succeed("verify", "ci_a").stderr
    assert me.read("library/file") == "edited"


def test_what_a_gate_prints_of_the_hosts_variables_is_not_recorded(team):
    gate = 'gates: [{name: smoke, run: "echo error: cannot use $DEPLOY; false"}]\nrun: {pass_env: [DEPLOY]}'
    team.start(*team.addresses, more=gate)
    me = team.author
    me.succeed("stage", "ci_a")
    failed = me.call("verify", "ci_a", "--format=json", DEPLOY="open-sesame")
    log = me.read(failed.json["images"][0]["results"][1]["log"])
    record = team.on_branch(".imagesmith-staging/ci_a.json")
    assert "cannot use ***" in record
    assert "open-sesame" not in record + log + failed.output


@pytest.mark.slow
def test_after_a_rollback_a_name_does_not_run_the_withdrawn_image(team, docker):
    team.start(*team.addresses, more="run: {env: {FROM_SPEC: kept}}")
    me = team.author
    [good] = promote(team, "v1")
    team.change("two")
    promote(team, "v2")
    me.succeed("rollback", "ci_a", "--commit")

    def word(image):
        return me.run("run", image, "sh", "-c", "echo $FROM_SPEC $(cat /opt/word)").stdout.split()[:2]

    assert me.call("plan", "--format=json").json["images"][0]["reasons"] == ["a rollback withdrew it"]
    assert word("ci_a") == word(f"{team.released('ci_a', 'v1')}@{good['digest']}") == ["kept", "one"]
    assert me.run("run", "ci_a@staging", "true").code == 125
    forget(me, docker, "ci_a")
    assert word("ci_a") == ["kept", "one"]
    me.succeed("build", "ci_a")
    assert word("ci_a") == ["kept", "two"]


def test_a_released_image_that_cannot_be_pulled_is_not_replaced_by_a_new_build(team, docker):
    team.start(*team.addresses)
    promote(team, "v1")
    me = team.author
    me.write("imagesmith.yaml", me.read("imagesmith.yaml").replace("/staging-", "/emptied-"))
    forget(me, docker, "ci_a")
    docker("logout", team.addresses[1])
    refusal = me.run("run", "ci_a", "true")
    assert (refusal.code, "the release of ci_a" in refusal.stderr) == (125, True)
    me.spec(me.read("images/ci_a.yaml").replace("one", "two"), "ci_a")
    built = me.run("run", "ci_a", "true")
    assert (built.code, "partly unchecked" in built.stderr, "✓ ci_a" in built.stderr) == (0, True, False)


@pytest.mark.slow
def test_a_child_is_behind_a_parent_that_was_staged_afresh(team, docker):
    team.start(
        *team.addresses, names=("ci_a", "ci_b"), more="  - run: cat /proc/sys/kernel/random/uuid >/opt/word"
    )
    me = team.author
    me.spec("base: {parent: ci_a}", "ci_b")
    me.merge()
    promote(team, "v1")
    me.succeed("stage", "ci_a", "--no-cache", "--tag=v2")
    for name in team.names:
        forget(me, docker, name)
    states = [image["state"] for image in me.succeed("status", "--format=json").json["images"]]
    assert states == ["staging-ahead", "spec-ahead"]
    assert [image["name"] for image in me.succeed("stage", "--all", "--format=json").json["images"]] == [
        "ci_b"
    ]
    words = {me.run("run", f"{name}@staging", "cat", "/opt/word").stdout for name in team.names}
    assert len(words) == 1
    assert me.succeed("stage", "--all", "--format=json").json["images"][0]["changed"] is False


def test_a_reference_with_a_variable_follows_its_matrix_and_an_unpinned_image_is_reported(team):
    team.start(*team.addresses, names=("ci_a", "ci_b"))
    me = team.author
    me.write("ci/docker-images.ini", "")
    me.write("Jenkinsfile", f'docker.image("{team.production}/ci-${{kind}}:v0")\n')
    me.merge()
    refusal = me.call("stage", "ci_a")
    assert (refusal.code, "name them all in one command" in refusal.stderr) == (1, True)
    promote(team, "v1")
    assert team.runner(BRANCH).read("Jenkinsfile") == f'docker.image("{team.staging}/ci_${{kind}}:v1")\n'
    assert me.read("Jenkinsfile") == f'docker.image("{team.production}/ci-${{kind}}:v1")\n'
    me.succeed("status", "--check")

    def problems():
        outcome = me.call("status", "--check", "--format=json")
        return outcome.code, [pin["problem"] for image in outcome.json["images"] for pin in image["bad_pins"]]

    me.write("Jenkinsfile", me.read("Jenkinsfile").replace(":v1", ":v0"))
    assert problems() == (1, ["missing", "missing"])
    me.write("Jenkinsfile", f"{team.released('ci_a', 'v1')} {team.released('ci_b', '$TAG')}")
    assert problems() == (1, ["unpinned"])
    assert "? ci_b" in me.succeed("promote", "ci_b").stderr
    me.write("imagesmith.yaml", me.read("imagesmith.yaml") + "  unpinned: [ci_b]\n")
    assert problems() == (0, [])


def test_a_gate_that_passed_with_another_script_must_run_again(team):
    team.start(*team.addresses, more=SCRIPT_GATE)
    me = team.author
    me.write("gate.sh", "true")
    me.merge()
    team.stage_and_verify("v1")
    me.write("gate.sh", "false")
    me.merge()
    refusal = me.call("promote", "ci_a")
    assert (refusal.code, "a script of gate smoke has changed" in refusal.stderr) == (1, True)


@pytest.mark.slow
def test_a_child_of_a_withdrawn_parent_is_neither_run_nor_promoted(team):
    team.start(*team.addresses)
    me = team.author
    promote(team, "v1")
    team.change("two")
    me.spec("base: {parent: ci_a}", "child")
    me.merge()
    promote(team, "v2")
    me.succeed("stage", "child")
    me.succeed("verify", "child")
    me.succeed("rollback", "ci_a", "--commit")
    for call, code in ((["promote"], 1), (["stage"], 1), (["build"], 1), (["run"], 125)):
        refusal = me.run(*call, "child")
        assert (refusal.code, "rollback withdrew" in refusal.stderr) == (code, True), refusal.output


@pytest.mark.slow
def test_a_child_is_staged_on_the_staged_parent_and_not_on_an_older_local_one(team, docker):
    team.start(*team.addresses, more="  - run: cat /proc/sys/kernel/random/uuid >/opt/word")
    me = team.author
    me.spec("base: {parent: ci_a}", "child")
    me.merge()
    me.succeed("stage", "ci_a", "--tag=v1")
    ref = me.call("plan", "ci_a", "--format=json").json["images"][0]["ref"]
    docker("tag", ref, older := f"older-{me.nonce}")
    me.succeed("stage", "ci_a", "--no-cache", "--tag=v2")
    docker("tag", older, ref)
    me.succeed("build", "child")
    me.succeed("stage", "child")
    assert (
        len({me.run("run", f"{name}@staging", "cat", "/opt/word").stdout for name in ("ci_a", "child")}) == 1
    )
