"""A project that pins its images moves in."""

import pytest

from imagesmith.ledger import read_ledger
from tests.engine.release.harness import INI, served


@pytest.fixture
def publish(team, docker):
    """Pushes an image as a team's own scripts would, and returns its reference."""
    pushed = []

    def push(name, tag, *, platform=None):
        ref = f"{team.addresses[0]}/old-{team.author.nonce}/{name}:{tag}"
        options = [f"--platform={platform}"] if platform else []
        dockerfile = f"FROM {'scratch' if platform else team.base}\nCOPY <<EOF /opt/word\nold {name}\nEOF\n"
        docker("build", "--quiet", f"--tag={ref}", *options, "-", input=dockerfile)
        docker("push", ref)
        docker("image", "rm", ref)
        pushed.append(ref)
        return ref

    yield push
    docker("image", "rm", "--force", *pushed, check=False)


def pin(team, **refs):
    lines = "".join(f"{name}: {ref.replace(':v1', ':%(ci_tag)s')}\n" for name, ref in refs.items())
    team.author.write(INI, f"[jenkins]\nci_tag: v1\n{lines}")
    for name in refs:
        team.author.write(f"docker/Dockerfile.{name}", f"FROM {team.base}\nRUN echo new NONCE >/opt/word")
    team.author.merge()


def states(clone):
    images = clone.call("status", "--format=json").json["images"]
    return {image["name"]: image["state"] for image in images}


@pytest.mark.slow
def test_the_pins_become_releases_that_a_rollback_returns_to(team, publish):
    author, old = team.author, publish("ci-cpu", "v1")
    pin(team, ci_cpu=old, ci_arm=publish("ci-arm", "v1", platform="linux/s390x"))
    assert f"adopted {old}@{served(old)}" in author.succeed("init").stdout
    assert read_ledger(author.root, "ci_arm").current.platforms == ("linux/s390x",)
    author.merge()

    runner = team.runner()
    assert states(runner) == {"ci_arm": "up-to-date", "ci_cpu": "up-to-date"}
    runner.succeed("status", "--check")
    assert runner.succeed("resolve", "ci_cpu", "--digest").stdout == f"{old}@{served(old)}\n"
    assert runner.succeed("stage", "--all", "--format=json").json["images"] == []
    assert runner.run("run", "ci_cpu", "cat", "/opt/word").stdout == "old ci-cpu\n"

    author.write("docker/Dockerfile.ci_cpu", f"FROM {team.base}\nENV NEW=NONCE")
    author.merge()
    assert author.succeed("init").stdout == ""
    assert states(author)["ci_cpu"] == "spec-ahead"
    author.succeed("stage", "ci_cpu", "--tag=v2")
    changes = author.succeed("diff", "ci_cpu@production", "ci_cpu@staging", "--format=json").json["changes"]
    assert [change["name"] for change in changes["environment"]] == ["NEW"]
    author.succeed("verify", "ci_cpu")
    author.succeed("promote", "ci_cpu", "--commit")
    author.succeed("rollback", "ci_cpu", "--commit")
    assert author.succeed("resolve", "ci_cpu").stdout == f"{old}\n"
    actions = [entry.action for entry in read_ledger(author.root, "ci_cpu").entries]
    assert actions == ["adopt", "promote", "rollback"]


def test_another_run_completes_what_the_registry_did_not_answer(team, publish, registries):
    author = team.author
    author.write("docker/Dockerfile.ci_cpu", "FROM scratch")
    author.succeed("init")
    project_file = author.read("imagesmith.yaml")
    pin(team, ci_cpu=publish("ci-cpu", "v1", platform="linux/s390x"))
    registries[0].service.stop()
    try:
        failed = author.call("init")
    finally:
        registries[0].start()
    assert failed.code == 3
    assert "the pins of ci_cpu are not adopted yet" in failed.stderr
    assert "`imagesmith init` again completes it" in failed.stderr
    assert author.read("imagesmith.yaml").startswith(project_file)
    assert read_ledger(author.root, "ci_cpu").entries == ()

    author.succeed("init")
    assert states(author) == {"ci_cpu": "up-to-date"}
    author.merge()
    assert author.succeed("stage", "--all", "--format=json").json["images"] == []


def test_what_cannot_be_adopted_or_may_be_behind_is_named(team, publish):
    author, there = team.author, publish("a", "v1", platform="linux/amd64")
    moved, narrow = (publish(name, "v1", platform="linux/amd64") for name in "cd")
    pin(team, a=there, b=there.replace("/a:", "/b:"), c=f"{moved}@sha256:{'0' * 64}", d=narrow)
    author.write("docker/Dockerfile.a", "FROM scratch\nENV LATER=1")
    author.write("docker/Dockerfile.e", "FROM scratch")
    author.spec("dockerfile: docker/Dockerfile.d\nplatforms: [linux/amd64, linux/arm64]", "d")
    author.merge()
    notes = author.succeed("init").stderr
    for expected in (
        "docker/Dockerfile.a changed after a was pinned",
        "did not adopt b: the registry has no",
        f"did not adopt c: {moved} is now {served(moved)}",
        f"{narrow} lacks linux/arm64",
        "adopted no release of e",
    ):
        assert expected in notes
    assert [name for name, state in states(author).items() if state == "up-to-date"] == ["a"]
