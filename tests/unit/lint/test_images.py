"""In a project, `lint` without a path reads the specs too."""

import pytest

SPEC = """\
base:
  os: ubuntu20.04
toolchain:
  python: 3.7
steps:
  - pip:
      - numpy
      - cmake==3.13.3
  - name: models
    run: |
      mkdir /models
      curl -u me:open-sesame example.com
  - script: ci/node.sh
    args: ["14"]
  - copy: {from: ci/id_rsa, to: /root/.ssh/}
"""
FILES = {"images/ci.yaml": SPEC, "ci/node.sh": "#!/bin/sh\nnvm install $1\n", "ci/id_rsa": "stand-in"}


def summary(findings):
    return [(found["path"], found["line"], found["rule"]) for found in findings]


def test_findings_point_at_spec_lines_and_into_scripts(tree):
    findings = tree.write(FILES).findings()
    assert summary(findings) == [
        ("ci/node.sh", 2, "stale-toolchain"),
        ("images/ci.yaml", 2, "eol-base"),
        ("images/ci.yaml", 4, "stale-toolchain"),
        ("images/ci.yaml", 8, "stale-toolchain"),
        ("images/ci.yaml", 12, "secret-literal"),
        ("images/ci.yaml", 15, "secret-copied"),
    ]
    assert findings[0]["reached_from"] == [{"path": "images/ci.yaml", "line": 13}]
    assert "sesame" not in tree.run().output


def test_another_folder_leaves_the_images_out(tree):
    assert tree.write(FILES).findings(".") == []


def test_what_images_share_is_reported_once_where_it_is_written(tree):
    files = {
        "images/_base.yaml": "base: {os: ubuntu20.04}\n",
        "images/a.yaml": "extends: _base\n",
        "images/b.yaml": "base: {parent: a}\nsteps:\n  - conda: [nodejs=12]\n",
    }
    assert summary(tree.write(files).findings()) == [
        ("images/_base.yaml", 1, "eol-base"),
        ("images/b.yaml", 3, "stale-toolchain"),
    ]


def test_a_comment_in_the_spec_ignores_a_rule(tree):
    spec = "base: {os: debian13}\nsteps:\n# imagesmith: ignore=stale-toolchain\n- conda:\n  - nodejs=12\n"
    assert tree.write({"images/a.yaml": spec}).findings() == []


def test_a_mistake_in_one_spec_does_not_hide_the_others(tree):
    tree.write(
        {"images/a.yaml": "base: {os: debian13}\nstep: []\n", "images/b.yaml": "base: {os: ubuntu20.04}\n"}
    )
    assert summary(tree.findings()) == [("images/a.yaml", 2, "syntax"), ("images/b.yaml", 1, "eol-base")]


def test_other_yaml_in_an_images_folder_is_not_a_project(tree):
    assert tree.write({"images/logo.yaml": "width: 3\n", "Dockerfile": "FROM debian:13\n"}).findings() == []


def test_the_project_file_ignores_rules_and_excludes_paths(tree):
    leaky = "FROM ubuntu:18.04\nARG HF_TOKEN\n"
    project = "lint:\n  ignore: [eol-base]\n  exclude: [third_party/]\n"
    tree.write({"imagesmith.yaml": project, "Dockerfile": leaky, "third_party/a/Dockerfile": leaky})
    assert summary(tree.findings()) == [("Dockerfile", 2, "secret-in-arg")]
    assert tree.findings("third_party/a/Dockerfile") == []
    assert tree.places("eol-base") == ["Dockerfile:1"]


@pytest.mark.parametrize(
    ("path", "linted"),
    [
        ("images", {"images/_shared.yaml", "images/other.yaml", "images/written.Dockerfile"}),
        ("images/ci.yaml", {"images/_shared.yaml"}),
        ("images/_shared.yaml", {"images/_shared.yaml"}),
        ("images/other.yaml", {"images/other.yaml"}),
        ("images/written.yaml", {"images/written.Dockerfile"}),
    ],
)
def test_a_path_to_specs_lints_their_images(checkout, path, linted):
    checkout.write("images/_shared.yaml", "base: {os: ubuntu16.04}")
    checkout.spec("extends: _shared")
    checkout.spec("base: {os: ubuntu18.04}", "other")
    checkout.write("images/written.Dockerfile", "FROM ubuntu:18.04")
    checkout.spec("dockerfile: images/written.Dockerfile", "written")
    findings = checkout.call("lint", path, "--format=json").json["findings"]
    assert {finding["path"] for finding in findings if finding["rule"] == "eol-base"} == linted
    assert "syntax" not in {finding["rule"] for finding in findings}


def test_other_yaml_is_not_read_as_a_dockerfile(checkout):
    checkout.write("compose.yaml", "services: {}")
    outcome = checkout.call("lint", "compose.yaml")
    assert (outcome.code, "neither a Dockerfile nor a spec" in outcome.stderr) == (2, True)


def test_annotations_name_files_from_the_workspace(checkout):
    checkout.write("Dockerfile", "FROM ubuntu:16.04")
    outcome = checkout.call("lint", "--format=github", GITHUB_WORKSPACE=str(checkout.root.parent))
    assert " file=project/Dockerfile," in outcome.stdout
