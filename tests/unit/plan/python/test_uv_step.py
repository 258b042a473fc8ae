"""Each uv.lock here is written by the real uv, which is also the judge of whether it is stale."""

import subprocess

import pytest

from imagesmith.project.project import Project
from tests.python_index import serving, uv_lock

PYPROJECT = """
[project]
name = "My_App"
version = "1.0"
description = "An application"
requires-python = ">=3.10"
dependencies = [
    "alpha>=1.0.0,<3",
    "member>=0.1",
    "shared",
    "beta; python_version < '3.11'",
    "gamma; platform_system == 'Windows'",
]

[project.optional-dependencies]
Fast_Math = ["beta~=1.0; sys_platform == 'linux'"]
all = ["my-app[fast-math]"]
cpu = ["tensor==1.0"]
cuda = ["tensor==2.0"]
native = ["native"]

[dependency-groups]
test = ["tester==1.*", {include-group = "lint"}]
lint = ["linter"]
dev = ["gamma"]

[tool.uv]
constraint-dependencies = ["alpha<2"]
conflicts = [[{extra = "cpu"}, {extra = "cuda"}]]

[tool.uv.workspace]
members = ["packages/*"]

[tool.uv.sources]
member = {workspace = true}
shared = {path = "libs/shared", editable = true}
tensor = [{index = "own", extra = "cuda"}]

[[tool.uv.index]]
name = "own"
url = "URL"
default = true
"""


def project(name, *dependencies):
    return f'[project]\nname = "{name}"\nversion = "0.1"\ndependencies = {list(dependencies)}\n'


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("index")) as index:
        for name in ("alpha", "beta", "gamma", "delta", "epsilon", "linter", "tensor"):
            index.add(name)
        index.add("tester", requires=["delta"])
        index.add("tensor", "2.0")
        index.add("native", tag="cp311-cp311-manylinux_2_17_x86_64")
        yield index


@pytest.fixture
def workspace(checkout, index):
    checkout.write("pyproject.toml", PYPROJECT.replace("URL", index.url))
    checkout.write("packages/member/pyproject.toml", project("member", "delta"))
    checkout.write("packages/other/pyproject.toml", project("other", "epsilon"))
    checkout.write("libs/shared/pyproject.toml", project("shared"))
    checkout.spec("steps:\n  - uv: .")
    uv_lock(checkout.root)
    return checkout


def edit(checkout, path, old, new):
    text = (checkout.root / path).read_text()
    assert old in text
    checkout.write(path, text.replace(old, new, 1))


def variant(checkout):
    return Project(checkout.root).image("ci").native


def refusal(checkout, *options):
    outcome = checkout.call("plan", "ci", *options)
    assert outcome.code == 2, outcome.output
    return outcome.stderr


@pytest.mark.parametrize(
    ("path", "old", "new", "reason"),
    [
        ("", '"shared",', '"shared", "delta",', "the dependency delta is new"),
        ("", '"shared",', "", "the dependency shared is gone"),
        ("", ">=1.0.0,<3", ">=1.0.0", "the dependency alpha changed"),
        ("", "< '3.11'", "< '3.12'", "the dependency beta changed"),
        ("", "'Windows'", "'Darwin'", "the dependency gamma changed"),
        ("", 'native = ["native"]', 'native = ["native", "beta"]', "the dependency beta changed"),
        ("", '["linter"]', '["linter>=1"]', "the lint group's linter changed"),
        ("", '"alpha<2"', '"alpha<1.5"', "the constraint alpha changed"),
        ("", "[tool.uv]", '[tool.uv]\noverride-dependencies = ["delta"]', "the override delta is new"),
        ("", "[tool.uv]", "[tool.uv]\nenvironments = [\"os_name == 'posix'\"]", "`tool.uv.environments`"),
        ("", '">=3.10"', '">=3.11"', "`requires-python` is >=3.11"),
        ("", '"1.0"', '"1.1"', "it has my-app 1.0"),
        ("", "tensor = [{", 'alpha = {index = "own"}\ntensor = [{', "the dependency alpha changed"),
        ("", 'tensor = [{index = "own", extra = "cuda"}]', "", "the dependency tensor changed"),
        ("", "packages/*", "packages/member", "other has left the workspace"),
        ("packages/member/", "'delta'", "'delta', 'beta'", "beta is new in packages/member/pyproject.toml"),
        ("libs/shared/", "[]", "['beta']", "beta is new in libs/shared/pyproject.toml"),
        ("", "An application", "Another", ""),
        ("", '"alpha>=1.0.0,<3"', '"Alpha <3, >=1.0.0"', ""),
        ("", "platform_system == 'Windows'", "sys_platform == 'win32'", ""),
        ("", "member>=0.1", "member", ""),
    ],
)
def test_a_lock_is_stale_when_uv_says_so(workspace, path, old, new, reason):
    edit(workspace, f"{path}pyproject.toml", old, new)
    assert uv_lock(workspace.root, "--check", check=False) == (not reason)
    if not reason:
        assert workspace.call("plan", "ci").code == 0
        return
    said = refusal(workspace)
    assert "images/ci.yaml:2" in said
    assert "uv.lock is out of date" in said
    assert reason in said
    assert "run `uv lock`" in said
    uv_lock(workspace.root)
    assert workspace.call("plan", "ci").code == 0


def test_a_new_member_makes_it_stale(workspace):
    workspace.write("packages/new/pyproject.toml", project("new"))
    assert "it lacks the project new" in refusal(workspace)


def test_sources_in_git_at_an_address_and_in_a_file_are_compared(checkout, index):
    checkout.write("origin/pyproject.toml", project("cloned"))
    for command in (
        "init",
        "add .",
        "-c user.name=a -c user.email=a@example.com commit -m a",
        "tag v1",
        "tag v2",
    ):
        subprocess.run(
            ["git", *command.split()], cwd=checkout.root / "origin", check=True, capture_output=True
        )
    wheel = checkout.write("vendor/beta-1.0-py3-none-any.whl", next(index.folder.glob("beta/*")).read_bytes())
    text = project("app", "cloned>=0.1", "beta", f"alpha @ {index.url}/alpha/alpha-1.0-py3-none-any.whl")
    sources = (
        f'cloned = {{git = "file://{checkout.root}/origin", tag = "v1"}}\nbeta.path = "vendor/{wheel.name}"'
    )
    checkout.write("pyproject.toml", f"{text}[tool.uv.sources]\n{sources}")
    checkout.spec("steps: [uv: .]")
    uv_lock(checkout.root)
    assert variant(checkout).plan.spec.steps[0].inputs == (
        "uv.lock",
        "pyproject.toml",
        f"vendor/{wheel.name}",
    )
    edit(checkout, "pyproject.toml", '"v1"', '"v2"')
    assert "the dependency cloned changed" in refusal(checkout)


@pytest.mark.parametrize(
    ("step", "packages"),
    [
        ("uv: {}", "alpha==1.0 delta==1.0 shared==0.1"),
        ("uv: {groups: test}", "alpha==1.0 delta==1.0 linter==1.0 shared==0.1 tester==1.0"),
        ("uv: {extras: [all, cuda]}", "alpha==1.0 beta==1.0 delta==1.0 shared==0.1 tensor==2.0"),
        ("uv: packages/other", "epsilon==1.0"),
        ("{uv: ., args: [--all-packages]}", "alpha==1.0 delta==1.0 epsilon==1.0 shared==0.1"),
    ],
)
def test_what_a_step_selects(workspace, step, packages):
    workspace.spec(f"steps:\n  - {step}")
    assert variant(workspace).plan.spec.steps[0].packages == tuple(packages.split())


def test_only_what_decides_the_dependencies_changes_the_fingerprint(workspace):
    first = variant(workspace).fingerprint
    workspace.write("src/app.py", "")
    workspace.write("packages/member/member.py", "")
    assert variant(workspace).fingerprint == first
    workspace.write("libs/shared/shared.py", "")
    assert variant(workspace).fingerprint != first


@pytest.mark.parametrize(
    ("spec", "said"),
    [
        ("steps: [uv: {groups: tests}]", "has no group 'tests'|did you mean 'test'"),
        ("steps: [uv: {extras: gpu}]", "has no extra 'gpu'"),
        ("steps: [uv: {extras: [cpu, cuda]}]", "keeps cpu and cuda apart"),
        ("steps: [uv: images]", "no file 'images/pyproject.toml'"),
        ("steps: [uv: libs/shared]", "no file 'libs/shared/uv.lock'|run `uv lock` in libs/shared"),
        ("steps: [{uv: ., args: --group=test}]", "does not take --group=test"),
        ("steps: [{uv: ., network: none}]", "cannot fetch that without a network"),
        (
            "steps: [uv: .]\ntoolchain: {python: 3.9}",
            'for Python >=3.10, not for Python 3.9|pin python: ">=3.10"',
        ),
        ("steps: [uv: .]\nbase: {os: debian11}", "not for Python 3.9"),
        ("steps: [uv: {extras: native}]\ntoolchain: {python: 3.12}", "native==1.0 for Python 3.12 on linux"),
        ("steps: [uv: {extras: native}]\nplatforms: [linux/arm64]", "on linux aarch64|required-environments"),
    ],
)
def test_what_cannot_work_is_refused_with_its_line(workspace, spec, said):
    workspace.spec(spec)
    refused = refusal(workspace)
    for part in ("images/ci.yaml:1", *said.split("|")):
        assert part in refused


def test_a_python_that_is_not_known_is_left_to_the_build(workspace):
    workspace.spec("steps: [run: ./install-python, uv: {extras: native}]\nbase: {os: debian11}")
    assert workspace.call("plan", "ci").code == 0


def test_a_lock_for_another_system_is_refused(workspace):
    edit(workspace, "pyproject.toml", "[tool.uv]", "[tool.uv]\nenvironments = \"sys_platform == 'darwin'\"")
    edit(workspace, "pyproject.toml", 'native = ["native"]', "")
    uv_lock(workspace.root)
    assert "is only for sys_platform == 'darwin'" in refusal(workspace)


def test_a_root_that_is_no_project_stands_for_every_member(checkout, index):
    checkout.write(
        "py/pyproject.toml", '[tool.uv.workspace]\nmembers = ["a"]\n[dependency-groups]\nx = ["beta"]'
    )
    checkout.write("py/a/pyproject.toml", project("a", "alpha"))
    uv_lock(checkout.root / "py", UV_DEFAULT_INDEX=index.url)
    checkout.spec("steps: [uv: {project: py, groups: x}]")
    assert variant(checkout).plan.spec.steps[0].packages == ("alpha==1.0", "beta==1.0")


def test_a_path_outside_the_project_is_refused(checkout):
    checkout.write("../outside/pyproject.toml", project("outside"))
    checkout.write(
        "pyproject.toml", project("app", "outside") + '[tool.uv.sources]\noutside.path = "../outside"'
    )
    uv_lock(checkout.root)
    checkout.spec("steps: [uv: .]")
    assert "'../outside' is outside the project" in refusal(checkout)


def test_files_as_windows_saves_them_and_a_damaged_lock(workspace):
    packages = variant(workspace).plan.spec.steps[0].packages
    for name in ("pyproject.toml", "uv.lock"):
        workspace.write(name, b"\xef\xbb\xbf" + (workspace.root / name).read_bytes().replace(b"\n", b"\r\n"))
    assert variant(workspace).plan.spec.steps[0].packages == packages
    workspace.write("uv.lock", "version = 1\n<<<<<<< HEAD\n")
    assert "uv.lock cannot be read" in refusal(workspace)


def test_a_later_pip_step_runs_as_the_owner_of_the_environment_in_a_child_too(workspace):
    workspace.spec("steps: [uv: ., user: ci]", name="parent")
    workspace.spec("base: {parent: parent}\nsteps: [pip: beta]")
    assert "step --as root" in variant(workspace).recipe.dockerfile


def test_lint_sees_the_locked_packages(checkout, index):
    index.add("torch", "2.1.0+cu118")
    checkout.write("pyproject.toml", project("app", "torch"))
    uv_lock(checkout.root, UV_DEFAULT_INDEX=index.url)
    checkout.spec("base: {os: ubuntu24.04, cuda: 12.6}\nsteps: [uv: ., run: pip install flash-attn]")
    assert "PyTorch for CUDA 11 is installed" in checkout.call("lint").output


def test_dependencies_that_a_build_backend_supplies(checkout):
    checkout.write("pyproject.toml", project("app"))
    uv_lock(checkout.root)
    checkout.spec("steps: [uv: .]")
    edit(checkout, "pyproject.toml", "dependencies = []", 'dynamic = ["dependencies"]')
    assert "--locked" in variant(checkout).recipe.dockerfile
    assert "." in variant(checkout).plan.spec.steps[0].inputs

    edit(checkout, "pyproject.toml", '"]', '"]\n[tool.setuptools.dynamic]\ndependencies.file = "needs.txt"')
    checkout.write("needs.txt", "# none yet")
    assert variant(checkout).plan.spec.steps[0].inputs == ("uv.lock", "pyproject.toml")
    checkout.write("needs.txt", "alpha")
    assert "the dependency alpha is new" in refusal(checkout)
