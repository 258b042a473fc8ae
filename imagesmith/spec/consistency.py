"""Finds mistakes that involve several parts of a spec, and credentials that the image would keep."""

import re

from imagesmith.credentials import is_credential
from imagesmith.source import suggest
from imagesmith.spec.model import Spec, StageBase
from imagesmith.spec.nodes import Entry
from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.problems import Problems
from imagesmith.spec.run_defaults import RunDefaults
from imagesmith.spec.shapes import Model
from imagesmith.spec.steps import (
    BuildEnv,
    Conda,
    Copy,
    Download,
    Env,
    ExecutingStep,
    Git,
    Pip,
    Repository,
    Source,
    Step,
    User,
)
from imagesmith.spec.steps.common import Mount
from imagesmith.spec.steps.fetching import Fetched
from imagesmith.spec.steps.files import CopyOptions
from imagesmith.spec.steps.installing import TOKEN_IN_CHANNEL

RESERVED_STAGES = ("base", "toolchain", "image", "checks", "report", "scratch", "context")
_GENERATED_STAGE = re.compile(r"toolchain-.*|.*\.(?:before|helper)-\d+")


def secret_variable(secret_id: str) -> str:
    """Returns the name of the variable in which a step finds this secret."""
    return secret_id.upper().replace("-", "_").replace(".", "_")


def content_variable(secret_id: str) -> str:
    """Returns the name of the host's variable that may hold a secret in place of its `file`."""
    return f"IMAGESMITH_SECRET_{secret_variable(secret_id)}"


def check_consistency(spec: Spec, problems: Problems) -> None:
    _check_secrets(spec, problems)
    _check_secrets_are_declared(spec.run, spec, problems)
    earlier: list[str] = []
    for name, entry in spec.node.section("stages").entries.items():
        if not is_free_for_a_stage(name):
            hint = f"use lower case, and none of {', '.join(RESERVED_STAGES)}, toolchain-*, *.helper-N"
            problems.add(entry.key.at, f"a stage cannot be called '{name}'", hint)
        stage = spec.stages.get(name)
        if stage:
            if stage.base:
                _check_stage_name(stage.base, earlier, problems)
            for step in stage.steps:
                _check_step(step, spec, earlier, problems)
                _check_bash(step, spec.has_bash(name), problems)
        earlier.append(name)
    for step in (*spec.steps, *spec.checks):
        _check_step(step, spec, earlier, problems)
        _check_bash(step, spec.has_bash(), problems)
    has_pins = spec.toolchain or (spec.base.cuda and not spec.base.image)
    if has_pins and not spec.has_bash():
        problems.add(
            spec.base.at("bash"), "pins are installed and measured with bash", "install it in a parent"
        )
    _refuse_credentials_in_args_and_labels(spec, problems)


def _refuse_credentials_in_args_and_labels(spec: Spec, problems: Problems) -> None:
    for name, entry in spec.node.section("args").entries.items():
        if is_credential(name, spec.args.get(name, "")) and spec.args.get(name):
            problems.hide(entry.value.at)
            hint = "declare it under `secrets`; `imagesmith lint --fix` turns the ARG into mounts"
            problems.add(
                entry.value.at, f"{name} looks like a credential, which the history would keep", hint
            )
    for name, value in spec.labels.items():
        _refuse_credential(value, spec.node.section("labels").entries.get(name), problems)


def is_free_for_a_stage(name: str) -> bool:
    return name == name.lower() and name not in RESERVED_STAGES and not _GENERATED_STAGE.fullmatch(name)


def _check_secrets(spec: Spec, problems: Problems) -> None:
    variables: dict[str, str] = {}
    for name, entry in spec.node.section("secrets").entries.items():
        # A wrongly declared secret may be the credential itself.
        if name not in spec.secrets or list(spec.secrets[name].mistakes()):
            problems.hide(entry.value.at)
        first = variables.setdefault(secret_variable(name), name)
        if first != name:
            problems.add(entry.key.at, f"'{name}' and '{first}' would both be ${secret_variable(name)}")


def _check_secrets_are_declared(part: ExecutingStep | RunDefaults, spec: Spec, problems: Problems) -> None:
    declared = spec.node.section("secrets")
    for secret in part.secrets:
        if secret not in declared:
            hint = (
                suggest(secret, declared.entries)
                or f"add secrets: {{{secret}: {{env: {secret_variable(secret)}}}}}"
            )
            problems.add(part.at("secrets"), f"no secret '{secret}' is declared", hint)


def _check_step(step: Step, spec: Spec, stages: list[str], problems: Problems) -> None:
    if isinstance(step, ExecutingStep):
        _check_secrets_are_declared(step, spec, problems)
        for mount in step.mounts:
            _check_mount(mount, step, stages, problems)
        _check_own_variables(step, spec, problems)
    if isinstance(step, Copy):
        _check_stage_name(step.copy, stages, problems)
        for path in step.project_paths():
            with problems.at(step.copy.at("from")):
                check_exists(problems.root, parse_relative(path))
    elif isinstance(step, Env | BuildEnv):
        _refuse_credentials_in_variables(step, spec, problems)
    elif isinstance(step, Download | Source | Git | Repository):
        _refuse_credentials_in_request(getattr(step, step.kind), problems)
    elif isinstance(step, Conda):
        for part in (step, step.conda):
            _refuse_credential(" ".join(part.channels), part.node.entries.get("channels"), problems)
    elif isinstance(step, Pip):
        _refuse_credential(step.index_url, step.node.entries.get("index_url"), problems)
        _refuse_credential(" ".join(step.extra_index_url), step.node.entries.get("extra_index_url"), problems)


def _check_stage_name(part: CopyOptions | Mount | StageBase, stages: list[str], problems: Problems) -> None:
    if part.stage and part.stage not in stages:
        problems.add(part.at("stage"), f"no stage '{part.stage}' before this", suggest(part.stage, stages))


def _check_mount(mount: Mount, step: ExecutingStep, stages: list[str], problems: Problems) -> None:
    _check_stage_name(mount, stages, problems)
    if mount.is_of_project:
        with problems.at(mount.at("from")):
            path = parse_relative(mount.from_)
            check_exists(problems.root, path)
            if not (problems.root / path).exists():
                raise ValueError("a mount takes one file or folder, not a pattern")
    if mount.type_ == "secret" and mount.id and mount.id not in step.secrets:
        problems.add(mount.at("id"), f"the step has no secret '{mount.id}'", f"add secrets: [{mount.id}]")


def _check_own_variables(step: ExecutingStep, spec: Spec, problems: Problems) -> None:
    _refuse_credentials_in_variables(step, spec, problems)
    if "BASH_ENV" in step.env:
        message = "a step's own `env` cannot set BASH_ENV, through which the step is watched"
        problems.add(step.at("env"), message, "source the file in the commands, or set it with `build_env`")
    for secret in spec.secrets:
        reference = re.compile(rf"(?<!\\)\$\{{?{secret_variable(secret)}\b")
        if secret not in step.secrets and any(map(reference.search, step.env.values())):
            problems.add(step.at("env"), f"the step has no secret '{secret}'", f"add secrets: [{secret}]")


def _check_bash(step: Step, has_bash: bool, problems: Problems) -> None:
    if has_bash:
        return
    part: Model = step
    keys = [step.kind] if step.needs_bash else ["as", "timeout"]
    if isinstance(step, User):
        part, keys = step.user_, ["uid", "groups"]
    elif isinstance(step, Copy) and step.copy.libraries:
        part, keys = step.copy, ["libraries"]
    for key in keys:
        if key in part.node:
            problems.add(
                part.at(key), f"`{key}` needs bash, and the base has `bash: false`", "write a `run` step"
            )


def _refuse_credentials_in_request(request: Model, problems: Problems) -> None:
    for key in ("url", "git", "key"):
        _refuse_credential(getattr(request, key, ""), request.node.entries.get(key), problems)
    if isinstance(request, Fetched):
        for name, value in request.headers.items():
            _refuse_credential(
                f"{name}: {value}", request.node.section("headers").entries.get(name), problems
            )


def _refuse_credential(text: str, entry: Entry | None, problems: Problems) -> None:
    if entry and (
        is_credential("", text) or (entry.key.text == "channels" and TOKEN_IN_CHANNEL.search(text))
    ):
        problems.hide(entry.value.at)
        problems.add(
            entry.value.at,
            f"`{entry.key.text}` holds a credential, which the image would keep",
            "declare a secret, give it to the step, and write its $VARIABLE here",
        )


def _refuse_credentials_in_variables(
    step: Env | BuildEnv | ExecutingStep, spec: Spec, problems: Problems
) -> None:
    key = "build_env" if isinstance(step, BuildEnv) else "env"
    secret_variables = {secret_variable(name) for name in spec.secrets}
    for name, value in getattr(step, key).items():
        if is_credential(name, value) or (value and name in secret_variables):
            entry = step.node.section(key).entries.get(name)
            at = entry.value.at if entry else step.at()
            problems.hide(at)
            problems.add(
                at,
                f"{name} looks like a credential, and `{key}` would keep it in the image",
                f"mount it instead: declare `secrets: {{{name.lower()}: {{env: {name}}}}}`,\n"
                f"and give the steps that need ${name} `secrets: [{name.lower()}]`",
            )
