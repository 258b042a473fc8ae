"""What `ci github` and `ci gitlab` write, and when they do not."""

import json
import os
import subprocess

import pytest
import yaml

from tests.ci_services import gitlab_jobs, put_program
from tests.conftest import Checkout
from tests.team import Team, git

RELEASE, CHECKS, GITLAB = (
    ".github/workflows/images.yml",
    ".github/workflows/image-checks.yml",
    ".gitlab-ci.yml",
)
SERVICES = [("github", RELEASE), ("gitlab", GITLAB)]


def set_up(checkout, spec="", staging="registry.example.com", production=None, more=""):
    repositories = {
        "staging": f"{staging}/acme/staging-${{{{ name }}}}",
        "production": f"{production or staging}/acme/${{{{ name }}}}",
    }
    checkout.write("imagesmith.yaml", f"registry: {json.dumps(repositories)}\n{more}")
    checkout.spec(spec)


def jobs_of(checkout, service, path=RELEASE):
    written = checkout.call("ci", service)
    assert written.code == 0, written.output
    if service == "gitlab":
        return gitlab_jobs((checkout.root / GITLAB).read_text())
    return yaml.safe_load((checkout.root / path).read_text())["jobs"]


def labels_of(job):
    text = job["runs-on"]
    return json.loads(text.split("'")[1]) if "fromJSON" in text else [text]


@pytest.mark.parametrize(("service", "path"), SERVICES)
def test_check_writes_nothing_and_tells_when_an_image_needs_a_new_job(checkout, service, path):
    set_up(checkout)
    assert (checkout.call("ci", service, "--check").code, (checkout.root / path).exists()) == (1, False)
    assert f"wrote  {path}" in checkout.call("ci", service).stdout
    checkout.spec("gates: [{name: smoke, run: ./smoke}]", "another")
    assert checkout.call("ci", service, "--check").code == 0
    for spec in ("platforms: [arm64]", "gates: [{name: a, run: b, runner: big}]"):
        checkout.spec(spec, "another")
        stale = checkout.call("ci", service, "--check", "--format=json")
        assert (stale.code, {"path": path, "changed": True} in stale.json["files"]) == (1, True)
    checkout.call("ci", service)
    assert checkout.call("ci", service, "--check").code == 0


@pytest.mark.parametrize(("service", "path"), SERVICES)
def test_a_file_saved_on_windows_is_up_to_date_and_an_edited_one_is_written_again(checkout, service, path):
    set_up(checkout)
    checkout.call("ci", service)
    clean = (checkout.root / path).read_bytes()
    checkout.write(path, b"\xef\xbb\xbf" + clean.replace(b"\n", b"\r\n"))
    assert checkout.call("ci", service, "--check").code == 0
    checkout.write(path, clean + b"# edited\n")
    assert checkout.call("ci", service, "--check").code == 1
    checkout.call("ci", service)
    assert (checkout.root / path).read_bytes() == clean


def test_what_a_kill_leaves_is_completed(checkout):
    set_up(checkout)
    checkout.call("ci", "github")
    (checkout.root / RELEASE).unlink()
    checkout.write(".github/workflows/.images.yml.imagesmith", "half")
    assert checkout.call("ci", "github").code == checkout.call("ci", "github", "--check").code == 0
    assert len(list((checkout.root / ".github/workflows").iterdir())) == 2


def test_a_workflow_of_the_users_own_stops_all_writing(checkout):
    set_up(checkout)
    own = checkout.write(RELEASE, "name: Mine\n")
    refused = checkout.call("ci", "github")
    assert (refused.code, RELEASE in refused.stderr) == (2, True)
    assert (own.read_text(), (checkout.root / CHECKS).exists()) == ("name: Mine\n", False)


def test_an_existing_gitlab_pipeline_gets_a_file_to_include_that_uses_its_stages(checkout):
    set_up(checkout)
    text = "stages: [.pre, compile]\njob: {script: !reference [.a, script]}\n"
    own = checkout.write(GITLAB, text)
    assert "add `.gitlab/images.yml` to `include`" in checkout.call("ci", "gitlab").stdout
    assert (own.read_text(), checkout.call("ci", "gitlab", "--check").code) == (text, 1)
    included = (checkout.root / ".gitlab/images.yml").read_text()
    assert "stages" not in yaml.safe_load(included)
    assert {job["stage"] for job in gitlab_jobs(included).values()} == {"compile"}
    checkout.write(GITLAB, f"{text}include: [{{local: /.gitlab/images.yml}}]\n")
    assert checkout.call("ci", "gitlab", "--check").code == 0


@pytest.mark.parametrize(
    ("settings", "spec", "complaint"),
    [
        ("ci: {runners: {linux/amd46: big}}", "", "did you mean 'linux/amd64'"),
        ("ci: {runners: {arm64: []}}", "", "linux/arm64 has no label"),
        ('ci: {runners: {arm64: "a\'b"}}', "", "is not a runner's label"),
        ("ci: {install: 'git+https://me:s3cr3t-Zx81k@example.com/x'}", "", "holds a credential"),
        ("ci: {logins: nvcr.io/nvidia}", "", "without a path"),
        ("", "gates: [{name: a, external: true, runner: gpu}]", "an external gate has no `runner`"),
    ],
)
def test_mistakes_are_refused(checkout, settings, spec, complaint):
    set_up(checkout, spec, more=settings)
    refused = checkout.call("ci", "github")
    assert (refused.code, complaint in refused.stderr, "s3cr3t" in refused.output) == (2, True, False)


def test_a_project_without_registries_is_told_to_name_them(checkout):
    checkout.spec("")
    refused = checkout.call("ci", "gitlab")
    assert (refused.code, "`registry.staging`" in refused.stderr) == (2, True)


def test_each_platform_and_gate_has_its_runner(checkout):
    spec = """
        platforms: [amd64, arm64, ppc64le]
        gates: [{name: smoke, run: ./smoke}]
    """
    set_up(checkout, spec, more="ci: {runners: {linux/amd64: [self-hosted, big]}}")
    checkout.spec("run: {gpus: all}\ngates: [{name: a, run: b}, {name: c, run: d, runner: [h100]}]", "gpu")
    jobs = jobs_of(checkout, "github")
    assert {name: labels_of(job) for name, job in jobs.items() if name.startswith(("stage", "verify"))} == {
        "stage-amd64": ["self-hosted", "big"],
        "stage-arm64": ["ubuntu-24.04-arm"],
        "stage-ppc64le": ["self-hosted", "big"],
        "verify-amd64": ["self-hosted", "big"],
        "verify-amd64-gpu": ["self-hosted", "x64", "gpu"],
        "verify-amd64-h100": ["h100"],
        "verify-arm64": ["ubuntu-24.04-arm"],
        "verify-ppc64le": ["self-hosted", "big"],
    }
    assert [name for name, job in jobs.items() if "qemu" in str(job)] == ["stage-ppc64le", "verify-ppc64le"]
    assert {name for name in jobs if name.startswith("verify")} < set(jobs["promote"]["needs"])
    on_gitlab = jobs_of(checkout, "gitlab")
    assert on_gitlab["images:verify-amd64-gpu"]["tags"] == ["gpu"]
    assert on_gitlab["images:stage-arm64"]["tags"] == ["saas-linux-small-arm64"]


def test_the_files_do_not_depend_on_the_machine_that_writes_them(checkout, monkeypatch):
    set_up(checkout, "gates: [{name: a, run: b, runner: 'big-${{ arch }}'}]")
    assert labels_of(jobs_of(checkout, "github")["verify-amd64-big-amd64"]) == ["big-amd64"]
    monkeypatch.setattr(os, "uname", lambda: os.uname_result(("Darwin", "mac", "1", "1", "arm64")))
    assert checkout.call("ci", "github", "--check").code == 0


def test_a_job_has_only_the_permissions_and_secrets_that_it_needs(checkout):
    spec = """
        secrets: {pip: {file: ~/.netrc}, api: {env: GITHUB_PAT}, models: {env: HF_TOKEN}}
        steps: [{run: a, secrets: [pip, api]}]
        run: {gpus: auto, secrets: [models]}
        gates: [{name: a, run: b}]
    """
    set_up(checkout, spec, staging="ghcr.io", production="quay.io")
    jobs = jobs_of(checkout, "github") | jobs_of(checkout, "github", CHECKS)

    def having(text):
        return {name for name, job in jobs.items() if text in json.dumps(job)}

    assert having('"packages": "write"') == {"stage-amd64"}
    assert having('"pull-requests"') == {"promote"}
    assert having('"contents": "write"') == {"stage-amd64", "verify-amd64", "verify-amd64-gpu", "promote"}
    assert having("secrets.RELEASE_TOKEN") == {"stage-amd64", "promote"}
    assert having("secrets.QUAY_TOKEN") == {"build-amd64", "stage-amd64", "promote", "status"}
    assert having("secrets.HF_TOKEN") & {"verify-amd64", "verify-amd64-gpu"} == {"verify-amd64-gpu"}
    for secret in ("IMAGESMITH_SECRET_PIP", "IMAGESMITH_GITHUB_PAT"):
        assert having(f"secrets.{secret}") == {"build-amd64", "stage-amd64"}
    for line in (checkout.root / CHECKS).read_text().splitlines():
        assert "secrets." not in line or "head.repo.full_name == github.repository &&" in line


@pytest.mark.parametrize(
    ("host", "secrets", "user", "password"),
    [
        ("ghcr.io", {"GHCR_USER": "u", "GHCR_TOKEN": "p"}, "u", "p"),
        ("registry.gitlab.com", {}, "job", "job's"),
        ("git.example.com:5050", {}, "job", "job's"),
        (
            "1234.dkr.ecr.eu-west-1.amazonaws.com",
            {"ECR_ACCESS_KEY_ID": "u", "ECR_SECRET_ACCESS_KEY": "p"},
            "AWS",
            "u p ecr get-login-password --region eu-west-1",
        ),
        ("europe-docker.pkg.dev", {"GOOGLE_KEY_BASE64": "p"}, "_json_key_base64", "p"),
        ("acme.azurecr.io", {"ACR_CLIENT_ID": "u", "ACR_CLIENT_SECRET": "p"}, "u", "p"),
        ("docker.io", {"DOCKERHUB_USER": "u", "DOCKERHUB_TOKEN": "p"}, "u", "p"),
        ("quay.io", {"QUAY_USER": "acme+robot", "QUAY_TOKEN": "p"}, "acme+robot", "p"),
        (
            "harbor.example.com",
            {"REGISTRY_USER": "robot$ci", "REGISTRY_PASSWORD": "-n %s"},
            "robot$ci",
            "-n %s",
        ),
    ],
)
def test_each_login_gives_a_stand_in_docker_its_password(
    checkout, monkeypatch, host, secrets, user, password
):
    put_program(checkout.root, "docker", '#!/bin/sh\necho "$*"; cat', monkeypatch)
    put_program(
        checkout.root, "aws", '#!/bin/sh\necho "$AWS_ACCESS_KEY_ID $AWS_SECRET_ACCESS_KEY $*"', monkeypatch
    )
    set_up(checkout, staging=host)
    job = jobs_of(checkout, "gitlab")["images:promote"]
    [script] = [text for text in job["script"] if "docker login" in text]
    given = {
        "CI_REGISTRY": "git.example.com:5050",
        "CI_REGISTRY_USER": "job",
        "CI_REGISTRY_PASSWORD": "job's",
    }
    variables = {"PATH": os.environ["PATH"]} | job["variables"] | given | secrets
    said = subprocess.check_output(["bash", "-ec", script], env=variables, text=True)
    assert said.splitlines() == [f"login --username {user} --password-stdin {host}", password]


def test_two_registries_of_one_kind_have_their_own_secrets(checkout):
    set_up(
        checkout, production="ci.example.com", more="ci: {logins: [docker.io]}\nbuild: {cache: quay.io/a/b}"
    )
    secrets = checkout.call("ci", "github", "--format=json").json["secrets"]
    assert {"REGISTRY_USER", "REGISTRY_USER_CI_EXAMPLE_COM", "DOCKERHUB_TOKEN", "QUAY_TOKEN"} < set(secrets)


def test_the_projects_text_is_in_no_shell_line_and_is_not_expanded(tmp_path, monkeypatch):
    top = Team(tmp_path, monkeypatch).author
    project = Checkout(top.root / "odd $(name) ${{ x }}")
    spec = "gates: [{name: 'odd; $(gate)', run: odd, runner: odd label}]"
    set_up(project, spec, staging="odd.example.com", more="ci: {install: './odd \"$HOME\".whl'}")
    assert project.call("ci", "github").code == project.call("ci", "gitlab").code == 0
    workflows = [yaml.safe_load(file.read_text()) for file in top.root.glob(".github/workflows/*")]
    assert len(workflows) == 2
    scripts = []
    for workflow in workflows:
        assert workflow["defaults"]["run"]["working-directory"] == "./odd $(name) ${{ '${{' }} x }}"
        scripts += [step.get("run", "") for job in workflow["jobs"].values() for step in job["steps"]]
    for job in gitlab_jobs(top.read(GITLAB)).values():
        assert job["variables"]["IMAGESMITH_SOURCE"] == './odd "$$HOME".whl'
        scripts += [*job["before_script"], *job["script"], *job["after_script"]]
    assert [script for script in scripts if "odd" in script or "${{" in script] == []


def test_two_projects_of_one_repository_keep_apart(tmp_path, monkeypatch):
    top = Team(tmp_path, monkeypatch).author
    top.write(".gitmodules", "")
    first, second = Checkout(top.root / "a"), Checkout(top.root / "docker/b")
    for project in (first, second):
        set_up(project)
        assert top.call("ci", "github", "-C", project.root).code == 0
    assert first.call("ci", "github", "--check").code == 0
    assert "submodules: recursive" in top.read(".github/workflows/images-docker-b.yml")
    assert (first.call("ci", "gitlab").code, second.call("ci", "gitlab").code) == (0, 2)
    top.write(GITLAB, "include: []\n")
    assert (first.call("ci", "gitlab").code, second.call("ci", "gitlab").code) == (0, 0)
    assert not gitlab_jobs(top.read(".gitlab/images-a.yml")).keys() & gitlab_jobs(
        top.read(".gitlab/images-docker-b.yml")
    )


def test_the_default_branch_is_the_remotes_and_a_renamed_one_is_noticed(tmp_path, monkeypatch):
    team = Team(tmp_path, monkeypatch)
    team.author.git("push", "--quiet", "origin", "HEAD:c++")
    git(team.remote, "symbolic-ref", "HEAD", "refs/heads/c++")
    clone = team.runner("c++")
    clone.git("switch", "--quiet", "--create", "topic")
    set_up(clone)
    clone.succeed("ci", "github")
    # YAML reads the key `on` as true.
    assert yaml.safe_load(clone.read(RELEASE))[True]["push"] == {"branches": [r"c\+\+"]}
    clone.git("remote", "set-head", "origin", "--delete")
    clone.succeed("ci", "github", "--check")
    event = tmp_path / "event.json"
    event.write_text('{"repository": {"default_branch": "trunk"}}')
    assert clone.call("ci", "github", "--check", GITHUB_EVENT_PATH=str(event)).code == 1
