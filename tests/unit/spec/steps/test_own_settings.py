"""A step's own `env` and `workdir`, a user's details and `libraries`, as far as no engine is needed."""

import shutil
from pathlib import Path

import pytest

from imagesmith.project.project import Project
from imagesmith.render.templates import PACKAGED
from imagesmith.spec.steps import KINDS, ExecutingStep

STORED = Path(__file__).parents[3] / "cases/overrides"
NO_BASH = "base: {image: 'alpine:3', bash: false}"
STEPS = {
    "packages": "git",
    "repository": "{url: 'https://example.com/apt', key: 'https://example.com/key'}",
    "pip": "numpy",
    "conda": "mkl",
    "run": "make",
    "script": "install.sh",
    "download": "{url: 'https://example.com/a', to: /a}",
    "git": "{url: 'https://example.com/a', to: /a}",
    "source": "{url: 'https://example.com/a'}",
}


@pytest.mark.parametrize("kind", STEPS)
def test_each_kind_that_runs_commands_takes_them(checkout, kind):
    assert issubclass(KINDS[kind], ExecutingStep)
    checkout.write("install.sh", "")
    checkout.spec(f"steps: [{{env: {{MARK: here}}, {kind}: {STEPS[kind]}, workdir: /there}}]")
    dockerfile = checkout.call("render", "ci").stdout
    assert 'export MARK="here"' in dockerfile
    assert 'cd -- "/there"' in dockerfile
    assert "\nENV MARK" not in dockerfile
    assert "\nWORKDIR" not in dockerfile


@pytest.mark.parametrize(
    ("step", "rest", "complaint"),
    [
        ("{env: {A: b}, workdir: /x}", "", "cannot be both `env` and `workdir`"),
        ("{copy: {from: images, to: /x}, env: {A: b}}", "", "cannot be both `copy` and `env`"),
        ("{run: x, env: {API_TOKEN: 9f8e7d6c5b4a39281706}}", "", "API_TOKEN looks like a credential"),
        ("{run: x, env: {A: $KEY}}", "secrets: {key: {env: KEY}}", "the step has no secret 'key'"),
        ("{run: x, env: {BASH_ENV: /x}}", "", "cannot set BASH_ENV"),
        ("{script: images/ci.yaml, to: x, workdir: /y}", "", "`to` must be an absolute path"),
        ("user: {uid: 1001}", "", "`user` needs `name`"),
        ("user: {name: ci, uid: -1}", "", "not a whole number"),
        ("user: {name: ci, uid: 0}", "", "only root"),
        ("user: {name: 1000, groups: video}", "", "need a plain name"),
        ("user: {name: 'ci:staff', groups: video}", "", "gets no further groups"),
        ("user: {name: ci, groups: 'video render'}", "", "is not a group"),
        ("user: {name: ci, uid: 1001}", NO_BASH, "`uid` needs bash"),
        ("copy: {from: images, to: /x, libraries: true}", "", "add the `stage` or `image`"),
        ("copy: {image: 'a:1', from: /x, to: /x, libraries: true}", NO_BASH, "`libraries` needs bash"),
    ],
)
def test_a_mistake_is_named_at_its_line(checkout, step, rest, complaint):
    checkout.spec(f"steps:\n  - {step}\n{rest}")
    refused = checkout.call("render", "ci")
    assert refused.code == 2
    assert complaint in refused.stderr
    assert "images/ci.yaml:2" in refused.stderr
    assert "9f8e7d6c5b4a39281706" not in refused.stderr


def test_stored_overrides_pass_them_on(checkout):
    shutil.copytree(STORED, checkout.root / "templates")
    checkout.write("templates/steps/copy.j2", "COPY --from={{ step.copy.image }} /x /x")
    checkout.write("templates/steps/user.j2", "USER {{ step.user.partition(':')[0] }}")
    checkout.spec("""
        steps:
          - {run: make, workdir: /there}
          - copy: {image: 'a:1', from: /x, to: /x, libraries: true}
          - user: ci:staff
    """)
    dockerfile = checkout.call("render", "ci").stdout
    assert [
        text for text in ('cd -- "/there"', "add-libraries a:1", "USER ci\n") if text not in dockerfile
    ] == []


@pytest.mark.parametrize(
    ("name", "text", "step"),
    [
        ("steps/run.j2", "RUN {{ step.run }}", "{run: make, env: {A: b}}"),
        (
            "helpers/step",
            (PACKAGED / "helpers/step").read_text().replace("--setup", "--x"),
            "{run: a, workdir: b}",
        ),
        ("steps/user.j2", "USER {{ step.user }}", "user: {name: ci, uid: 1001}"),
    ],
    ids=range(3),
)
def test_an_override_that_would_ignore_a_key_is_refused(checkout, name, text, step):
    checkout.write(f"templates/{name}", text)
    checkout.spec(f"steps: [{step}]")
    refused = checkout.call("render", "ci")
    assert refused.code == 2
    assert f"templates/{name} ignores" in refused.stderr


def test_the_lock_heeds_only_the_variables_that_an_installer_reads(checkout):
    checkout.write(
        "imagesmith.lock", (Path(__file__).parents[2] / "lock/format-1/imagesmith.lock").read_bytes()
    )

    def inputs(env):
        checkout.spec(f"steps: [{{pip: numpy, env: {env}}}]")
        return Project(checkout.root).image("ci").native.plan.installs["pip.1"].inputs

    assert inputs("{}") == inputs("{CFLAGS: -O3}") != inputs("{PIP_PRE: 1}")


@pytest.mark.parametrize("step", ["pip: flash-attn", "run: make"])
def test_lint_sees_them(checkout, step):
    base = "base: {os: ubuntu22.04, cuda: 11.8}"
    checkout.spec(f"{base}\nsteps: [{{{step}, env: {{TORCH_CUDA_ARCH_LIST: '12.0'}}}}]")
    assert "sm_120" in checkout.call("lint").output
