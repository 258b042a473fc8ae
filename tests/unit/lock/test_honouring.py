"""What a lock does to Dockerfiles, fingerprints and plans."""

import pytest

from imagesmith.project.project import Project

DIGEST = "sha256:" + "a" * 64


def variant(checkout, name="ci"):
    return Project(checkout.root).image(name).native


def test_the_dockerfile_carries_every_digest_and_version(checkout, locked):
    checkout.spec("""
        toolchain: {ninja: {version: ">=1.11", from: conda}}
        steps:
          - packages: less
          - pip: numpy>=2
          - copy: {image: "tools:1", from: /tool, to: /}
    """)
    locked(
        {
            "toolchain.ninja": {"ninja": "1.12.1=h297d8ca_0"},
            "packages.1": {"less": "590-2"},
            "pip.1": {"numpy": "2.1.0"},
        }
    )
    outcome = checkout.call("render", "ci")
    assert outcome.stderr == ""
    for text in (
        f"\nFROM debian:12@{DIGEST} AS toolchain\n",
        f"\nCOPY --from=tools:1@{DIGEST} /tool /\n",
        f"@{DIGEST},target=/run/imagesmith/micromamba",
        "\nlock-versions ninja=1.12.1=h297d8ca_0\n",
        "\nlock-versions numpy==2.1.0\ninstall-pip 'numpy>=2'\n",
        "less 590-2\ninstall-packages less\n",
    ):
        assert text in outcome.stdout
    assert "1.12.1 from conda-forge" in checkout.call("plan").stdout
    lines = outcome.stdout.split("\n")
    for step in variant(checkout).recipe.steps:
        assert "\n".join(lines[step.line - 1 :]).startswith(step.text)


def test_words_in_commands_and_references_with_a_digest_are_left_alone(checkout, locked):
    own = "sha256:" + "b" * 64
    checkout.spec(f"""
        steps:
          - copy: {{image: "tools:1", from: /tool, to: /}}
          - copy: {{image: "tools:2@{own}", from: /tool, to: /}}
          - run: |
              cat > Dockerfile <<END
              FROM debian:12
              COPY --from=tools:1 /a /b
              COPY --from=other:1 /a /b
              END
    """)
    locked()
    assert variant(checkout).coverage.entry.digests.keys() == {"debian:12", "tools:1"}
    text = variant(checkout).recipe.dockerfile
    assert "\nFROM debian:12\nCOPY --from=tools:1 /a /b\n" in text
    assert f"--from=tools:2@{own} /tool" in text


@pytest.mark.parametrize(("directive", "escape"), [("", "\\"), ("# escape=`\n", "`")])
def test_a_dockerfile_of_the_users_has_its_images_pinned(checkout, locked, directive, escape):
    checkout.write(
        "Dockerfile",
        f"{directive}ARG TAG=3.12\n"
        f"FROM --platform=linux/amd64 {escape}\n  python:${{TAG}} AS Python\n"
        "FROM debian:12\n"
        "COPY --from=python /a /a\n"
        "COPY --from=0 /a /a\n"
        f"COPY --chown=1 {escape}\n  --from=tools:1 /b /b\n"
        "RUN --mount=type=bind,from=data:2,target=/data echo --from=not:this\n",
    )
    checkout.spec("dockerfile: Dockerfile")
    locked()
    recipe = variant(checkout).recipe
    assert variant(checkout).coverage.entry.digests.keys() == {
        "python:3.12",
        "debian:12",
        "tools:1",
        "data:2",
    }
    built = "\n".join(part.text for part in [*recipe.stages, *recipe.steps])
    for text in (built, recipe.dockerfile):
        assert all(f"{image}@{DIGEST}" in text for image in ("python:3.12", "debian:12", "tools:1", "data:2"))


def test_a_local_image_is_built_as_written(checkout, locked):
    checkout.spec("")
    before = variant(checkout).fingerprint
    locked(digest="local")
    assert variant(checkout).fingerprint == before


def test_a_stale_entry_is_left_out_with_a_warning_and_the_rest_holds(checkout, locked):
    checkout.spec("steps:\n  - pip: six\n  - pip: numpy<2")
    locked({"pip.2": {"numpy": "1.26.4"}})
    checkout.spec("steps:\n  - pip: six\n  - pip: numpy>=2")
    checkout.spec("base: {parent: ci}", name="child")
    outcome = checkout.call("render", "ci")
    assert "1.26.4" not in outcome.stdout
    assert "six==1.16.0" in outcome.stdout
    warning = (
        "images/ci.yaml:3: warning: imagesmith.lock is out of date for ci on linux/amd64; not locked: pip.2"
    )
    assert warning in outcome.stderr
    assert warning in checkout.call("plan", "child").stderr


def test_set_never_gets_what_was_locked_for_another_base(checkout, locked):
    checkout.spec("steps: [{pip: six}]")
    locked()
    outcome = checkout.call("render", "ci", "--set=base.os=debian13")
    assert "not locked: debian:13, pip.1" in outcome.stderr
    assert DIGEST not in outcome.stdout
    assert "1.16.0" not in outcome.stdout
    assert "1.16.0" in checkout.call("render", "ci", "--set=description=other").stdout


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"versions": {"pip.1": {"six": "1.17.0"}}}, "imagesmith.lock moved six from 1.16.0 to 1.17.0"),
        ({"versions": {"pip.1": {"six": "1.16.0", "idna": "3"}}}, "imagesmith.lock now holds idna"),
        ({"versions": {"pip.1": {}}}, "imagesmith.lock no longer holds six"),
        (
            {"digest": "sha256:" + "b" * 64},
            "imagesmith.lock moved debian:12 from sha256:aaaaaaaaaaaa to sha256:bbbbbbbbbbbb",
        ),
    ],
)
def test_a_change_of_the_lock_rebuilds_the_image_and_its_children_alone(checkout, locked, change, reason):
    checkout.spec("steps: [{pip: six}]")
    checkout.spec("base: {parent: ci}", name="child")
    locked()
    before = [variant(checkout, name) for name in ("ci", "child")]
    Project(checkout.root).state.write("built/ci.json", before[0].fingerprint_inputs)
    checkout.spec("steps: [{pip: attrs}]", name="other")
    locked()
    assert variant(checkout).fingerprint == before[0].fingerprint

    locked(**change)
    assert all(variant(checkout, each.name).fingerprint != each.fingerprint for each in before)
    reasons = checkout.call("plan", "ci", "--format=json").json["images"][0]["reasons"]
    assert reasons[0] == reason
    assert not any("the base changed" in each for each in reasons)


def test_binutils_from_source_stays_at_its_locked_release(checkout, locked):
    checkout.spec('toolchain: {binutils: {version: ">=2.27", from: source}}')
    locked({"toolchain.binutils": {"binutils": "2.40"}})
    assert "binutils-2.40.tar" in variant(checkout).recipe.dockerfile


def test_a_build_refuses_a_stale_lock_and_shows_what_set_changed_as_unchecked(checkout, locked):
    checkout.spec("vars: {package: ruff}\nsteps: [pip: ['${{ package }}']]")
    locked()
    overridden = Project(checkout.root).image("ci", ["vars.package=mypy"]).native.plan
    assert (len(overridden.unchecked), overridden.blockers) == (1, ())
    checkout.spec("steps: [pip: [mypy]]")
    for call in (["build", "ci"], ["plan", "--format=bake"]):
        refusal = checkout.call(*call)
        assert (refusal.code, "run `imagesmith lock ci`" in refusal.stderr) == (2, True)
