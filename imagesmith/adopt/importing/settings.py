"""Reads the instructions that run nothing and copy nothing."""

import re
from typing import Any

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.document import Item
from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.adopt.importing.variables import StageVariables
from imagesmith.dockerfile.model import Instruction
from imagesmith.dockerfile.variables import referenced
from imagesmith.spec.values import parse_duration


def read_arg(stage: StageDraft, instruction: Instruction, outer: StageVariables) -> None:
    for name, default in instruction.pairs:
        before = stage.variables.known.get(name)
        if declared := stage.variables.declare_arg(name, default, outer, stage.line):
            declared.comments += stage.take_comments()
        value = stage.variables.known.get(name)
        if value and value is not before and not value.secrets and name.isidentifier():
            stage.unexported[name] = stage.line
        elif value and value.secrets:
            stage.unexported.pop(name, None)


def read_env(stage: StageDraft, instruction: Instruction) -> None:
    variables, line = stage.variables, stage.line
    pairs: list[tuple[str, str, str]] = []
    for written, word in instruction.pairs:
        name = stage.draft.fill_vars(stage.expand_fully(written))
        # One ENV sees only what was set before it, and in a step each variable sees those above it.
        word = word or ""
        used = referenced(word)
        positions = (index for index, (other, *_) in enumerate(pairs) if other in used and other != name)
        value, text = variables.expand(word, line), variables.expand(word, line, keep_env=True)
        pairs.insert(next(positions, len(pairs)), (name, value, text))
    for name, value, text in pairs:
        stage.unexported.pop(name, None)
        if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
            stage.note(f"ENV {name} is left out; no shell can read a variable of that name")
        elif variables.declare_env(name, value, line):
            stage.set_variable("env", name, placeholders.for_expansion(text), line, stage.take_comments())


def read_workdir(stage: StageDraft, instruction: Instruction) -> None:
    folder = stage.expand(instruction.arguments[0])
    if placeholders.has_env(folder):
        stage.add({"workdir": placeholders.for_expansion(folder), "expand": True})
    elif stage.draft.fill_vars(folder):
        stage.add({"workdir": folder})
    resolved = stage.resolve(folder)
    stage.folder = resolved if resolved.startswith("/") and not placeholders.has_env(folder) else "."
    stage.copied = tuple(copied for copied in stage.copied if copied.path.startswith("/"))


def read_user(stage: StageDraft, instruction: Instruction) -> None:
    user = placeholders.with_dollars(stage.expand(instruction.arguments[0]))
    stage.add({"user": user if stage.draft.fill_vars(user).strip(":") else "root"})


def read_config(stage: StageDraft, instruction: Instruction) -> None:
    """Reads an instruction that affects only the containers of the finished image."""

    def set_key(key: str, value: Any) -> None:
        earlier = stage.config[key].comments if key in stage.config else ()
        stage.config[key] = Item(value, stage.line, (*earlier, *stage.take_comments()))

    def current(key: str, empty: Any) -> Any:
        return stage.config[key].value if key in stage.config else empty

    words = instruction.arguments
    match instruction.keyword:
        case "CMD":
            stage.has_own_command = True
            set_key("command", _program(stage, instruction))
        case "ENTRYPOINT":
            if not stage.has_own_command:
                stage.config.pop("command", None)
            set_key("entrypoint", _program(stage, instruction))
        case "LABEL":
            set_key("labels", current("labels", {}) | _labels(stage, instruction))
        case "MAINTAINER":
            stage.note("MAINTAINER is now the label `maintainer`")
            set_key("labels", current("labels", {}) | {"maintainer": words[0]})
        case "EXPOSE":
            ports = [port for word in words for port in _ports(stage, word)]
            set_key("expose", current("expose", []) + ports)
        case "VOLUME":
            set_key("volumes", [*current("volumes", []), *filter(None, map(stage.expand_fully, words))])
        case "STOPSIGNAL":
            set_key("stop_signal", stage.expand_fully(words[0]))
        case "HEALTHCHECK":
            set_key("healthcheck", _healthcheck(stage, instruction))


def _labels(stage: StageDraft, instruction: Instruction) -> dict[str, Item]:
    labels = {}
    for written, value in instruction.pairs:
        name = stage.draft.fill_vars(stage.expand_fully(written))
        labels[name] = Item(stage.expand_fully(value or ""), stage.line, stage.take_comments())
    return labels


def _program(stage: StageDraft, instruction: Instruction) -> list[str]:
    return list(instruction.arguments) if instruction.is_json else [*stage.shell, *instruction.arguments]


def _ports(stage: StageDraft, word: str) -> list[str]:
    text = stage.expand_fully(word)
    ports = [port.rpartition(":")[2].lower() for port in stage.draft.fill_vars(text).split()]
    return [text] if ports == [stage.draft.fill_vars(text)] else ports


def _healthcheck(stage: StageDraft, instruction: Instruction) -> dict[str, Any]:
    kind, *words = instruction.arguments
    if kind.upper() == "NONE":
        return {"disable": True}
    check: dict[str, Any] = {"command": words if instruction.is_json else [*stage.shell, *words]}
    for flag in ("interval", "timeout", "start-period", "start-interval"):
        value = instruction.flag(flag)
        if value and value.strip("0smh"):
            try:
                parse_duration(value)
            except ValueError:
                stage.note(f"--{flag}={value} is now 1s; a spec counts whole seconds")
                value = "1s"
            check[flag.replace("-", "_")] = value
    if retries := instruction.flag("retries"):
        check["retries"] = retries
    return check
