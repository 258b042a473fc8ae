"""Mistakes that show only when one part of a spec is held against another."""

import re

from imagesmith.credentials import is_credential
from imagesmith.source import suggest
from imagesmith.spec.model import RunDefaults, Spec, StageBase
from imagesmith.spec.nodes import Entry
from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.problems import Problems
from imagesmith.spec.shapes import Model
from imagesmith.spec.steps import (
    BuildEnv,
    Copy,
    Download,
    Env,
    ExecutingStep,
    Git,
    Pip,
    Repository,
    Source,
    Step,
)
from imagesmith.spec.steps.common import Mount
from imagesmith.spec.steps.fetching import Fetched
from imagesmith.spec.steps.files import Copied

RESERVED_STAGES = ("base", "toolchain", "image", "checks", "report", "scratch", "context")
_GENERATED_STAGE = re.compile(r"toolchain-.*|.*\.(?:before|aside)-\d+")


def secret_variable(secret_id: str) -> str:
    return secret_id.upper().replace("-", "_").replace(".", "_")


def check_consistency(spec: Spec, problems: Problems) -> None:
    _check_secrets(spec, problems)
    _check_declared(spec.run, spec, problems)
    earlier: list[str] = []
    for name, entry in spec.node.section("stages").entries.items():
        if not is_free_for_a_stage(name):
            hint = f"use lower case, and none of {', '.join(RESERVED_STAGES)}, toolchain-*, *.aside-N"
            problems.add(entry.key.at, f"a stage cannot be called '{name}'", hint)
        if stage := spec.stages.get(name):
            if stage.base:
                _check_stage_name(stage.base, earlier, problems)
            for step in stage.steps:
                _check_step(step, spec, earlier, problems)
                _check_bash(step, spec.has_bash(name), problems)
        earlier.append(name)
    for step in (*spec.steps, *spec.checks):
        _check_step(step, spec, earlier, problems)
        _check_bash(step, spec.has_bash(), problems)
    if not spec.has_bash() and (spec.toolchain or (spec.base.cuda and not spec.base.image)):
        problems.add(
            spec.base.at("bash"), "pins are installed and measured with bash", "install it in a parent"
        )
    for name, entry in spec.node.section("args").entries.items():
        if is_credential(name, spec.args.get(name, "")) and spec.args.get(name):
            problems.hide(entry.value.at)
            hint = "declare it under `secrets`; `imagesmith lint --fix` turns the ARG into mounts"
            problems.add(
                entry.value.at, f"{name} looks like a credential, which the history would keep", hint
            )
    for name, value in spec.labels.items():
        _refuse_login(value, spec.node.section("labels").entries.get(name), problems)


def is_free_for_a_stage(name: str) -> bool:
    return name == name.lower() and name not in RESERVED_STAGES and not _GENERATED_STAGE.fullmatch(name)


def _check_secrets(spec: Spec, problems: Problems) -> None:
    variables: dict[str, str] = {}
    for name, entry in spec.node.section("secrets").entries.items():
        if name not in spec.secrets or list(spec.secrets[name].mistakes()):
            problems.hide(entry.value.at)
        if (first := variables.setdefault(secret_variable(name), name)) != name:
            problems.add(entry.key.at, f"'{name}' and '{first}' would both be ${secret_variable(name)}")


def _check_declared(user: ExecutingStep | RunDefaults, spec: Spec, problems: Problems) -> None:
    declared = spec.node.section("secrets")
    for secret in user.secrets:
        if secret not in declared:
            hint = (
                suggest(secret, declared.entries)
                or f"add secrets: {{{secret}: {{env: {secret_variable(secret)}}}}}"
            )
            problems.add(user.at("secrets"), f"no secret '{secret}' is declared", hint)


def _check_step(step: Step, spec: Spec, stages: list[str], problems: Problems) -> None:
    if isinstance(step, ExecutingStep):
        _check_declared(step, spec, problems)
        for mount in step.mounts:
            _check_mount(mount, step, stages, problems)
    if isinstance(step, Copy):
        _check_stage_name(step.copy, stages, problems)
        for path in step.project_paths():
            with problems.at(step.copy.at("from")):
                check_exists(problems.root, parse_relative(path))
    elif isinstance(step, Env | BuildEnv):
        _refuse_credentials(step, spec, problems)
    elif isinstance(step, Download | Source | Git | Repository):
        _check_origin(getattr(step, step.kind), problems)
    elif isinstance(step, Pip):
        for key, urls in (("index_url", [step.index_url]), ("extra_index_url", step.extra_index_url)):
            _refuse_login(" ".join(urls), step.node.entries.get(key), problems)


def _check_stage_name(user: Copied | Mount | StageBase, stages: list[str], problems: Problems) -> None:
    if user.stage and user.stage not in stages:
        problems.add(user.at("stage"), f"no stage '{user.stage}' before this", suggest(user.stage, stages))


def _check_mount(mount: Mount, step: ExecutingStep, stages: list[str], problems: Problems) -> None:
    _check_stage_name(mount, stages, problems)
    if mount.is_of_project:
        with problems.at(mount.at("from")):
            check_exists(problems.root, path := parse_relative(mount.from_))
            if not (problems.root / path).exists():
                raise ValueError("a mount takes one file or folder, not a pattern")
    if mount.type_ == "secret" and mount.id and mount.id not in step.secrets:
        problems.add(mount.at("id"), f"the step has no secret '{mount.id}'", f"add secrets: [{mount.id}]")


def _check_bash(step: Step, has_bash: bool, problems: Problems) -> None:
    for key in () if has_bash else (step.kind,) if step.needs_bash else ("as", "timeout"):
        if key in step.node:
            problems.add(
                step.at(key), f"`{key}` needs bash, and the base has `bash: false`", "write a `run` step"
            )


def _check_origin(origin: Model, problems: Problems) -> None:
    for key in ("url", "git", "key"):
        _refuse_login(getattr(origin, key, ""), origin.node.entries.get(key), problems)
    if isinstance(origin, Fetched):
        for name, value in origin.headers.items():
            _refuse_login(f"{name}: {value}", origin.node.section("headers").entries.get(name), problems)


def _refuse_login(text: str, entry: Entry | None, problems: Problems) -> None:
    if entry and is_credential("", text):
        problems.hide(entry.value.at)
        problems.add(
            entry.value.at,
            f"`{entry.key.text}` holds a credential, which the image would keep",
            "declare a secret, give it to the step, and write its $VARIABLE here",
        )


def _refuse_credentials(step: Env | BuildEnv, spec: Spec, problems: Problems) -> None:
    secret_variables = {secret_variable(name) for name in spec.secrets}
    for name, value in getattr(step, step.kind).items():
        if is_credential(name, value) or (value and name in secret_variables):
            entry = step.node.section(step.kind).entries.get(name)
            at = entry.value.at if entry else step.at()
            problems.hide(at)
            problems.add(
                at,
                f"{name} looks like a credential, and `{step.kind}` would keep it in the image",
                f"mount it instead: declare `secrets: {{{name.lower()}: {{env: {name}}}}}`,\n"
                f"and give the steps that need ${name} `secrets: [{name.lower()}]`",
            )
