"""Turns a RUN into typed steps where it can, and a `run` step for the rest."""

import re
import shlex
from typing import Any

from imagesmith.adopt.importing import apt_lists, placeholders
from imagesmith.adopt.importing.copies import FindStage, with_secrets
from imagesmith.adopt.importing.draft import CannotImport
from imagesmith.adopt.importing.flags import read_flags
from imagesmith.adopt.importing.shell_text import ShellText, runs_the_same
from imagesmith.adopt.importing.stage import DEFAULT_SHELL, StageDraft
from imagesmith.adopt.importing.typed_steps import RedundantCommand, convert_leading, steps_of
from imagesmith.adopt.importing.variables import VariableValue
from imagesmith.dockerfile.model import Instruction
from imagesmith.render.quoting import heredoc
from imagesmith.spec.consistency import secret_variable

# Its options only make it stop sooner, or say more.
_ORDINARY_SHELL = re.compile(r"(?:/usr)?(?:/bin/)?(?P<name>(?:ba|da)?sh)(?: -[eux]*o pipefail| -[eux]+)*")
_CALLS_A_SCRIPT = re.compile(r"\.(?:sh|bash|py)\b")
_NOT_SH = re.compile(r"powershell|pwsh|^cmd\b")
_ONLY_IN_BASH = re.compile(
    r"(?m)(?:^|[;&|(]|\b(?:if|then|do))\s*(?:source|\[\[|pushd|shopt|set -\w*o pipefail)[\s;]"
)


def read_run(stage: StageDraft, instruction: Instruction, lines: list[str], find_stage: FindStage) -> None:
    keys, exports = read_flags(stage, instruction, find_stage)
    shell, text = _shell_and_text(stage, instruction, lines)
    if not text.text.strip():
        stage.note("this RUN is empty, and is left out")
        return
    calls_script = bool(_CALLS_A_SCRIPT.search(text.text))
    # A variable that holds a secret under another name than its own is set by the step's first lines.
    for name, value in _secrets_for(stage, text.text, calls_script=calls_script).items():
        if name != secret_variable(value.secrets[0]):
            exports[name] = placeholders.with_dollars(re.sub(r'[\\"`$]', r"\\\g<0>", value.text))
    ordinary = _ORDINARY_SHELL.fullmatch(shlex.join(shell))
    rest_start = 0
    if ordinary and stage.base.has_bash and not exports:
        rest_start = _add_typed(stage, text, keys)
    if commands := text.written(rest_start):
        run = "".join(f'export {name}="{value}"\n' for name, value in exports.items()) + commands
        step = {"run": run}
        if "\n" in run:
            step["run"] = run.rstrip("\n") + "\n"
        if not (ordinary and runs_the_same(commands, was_bash=ordinary["name"] == "bash")):
            step["shell"] = "sh" if shell == DEFAULT_SHELL[:1] else shlex.join(shell)
        _add(stage, step, run, keys)


def _add_typed(stage: StageDraft, text: ShellText, keys: dict[str, Any]) -> int:
    """Adds typed steps for the leading commands, and returns the index at which the rest starts."""
    binds = [mount for mount in keys.get("mounts", ()) if not mount.keys() & {"type", "stage", "image"}]
    stage.mounted = {stage.resolve(mount["to"]): stage.draft.fill_vars(mount["from"]) for mount in binds}
    links = text.links()
    converted = convert_leading(stage, links)
    if any(isinstance(each, RedundantCommand) and each.is_update for each in converted):
        stage.apt_lists_missing = True
    for step, script in steps_of(stage, converted):
        _add(stage, step, script, keys)
    if any(isinstance(each, RedundantCommand) and "/lists" in each.text for each in converted):
        stage.apt_lists_missing = False
    if not converted:
        return 0
    if len(converted) < len(links):
        return links[len(converted)].start
    return len(text.text)


def _shell_and_text(
    stage: StageDraft, instruction: Instruction, lines: list[str]
) -> tuple[tuple[str, ...], ShellText]:
    """Returns the shell, without its -c, and the text that it runs."""
    if instruction.is_json:
        return DEFAULT_SHELL[:1], ShellText(shlex.join(instruction.arguments))
    text = ShellText.of(instruction, lines, stage.draft.dockerfile.escape)
    if instruction.is_lone_heredoc and text.text.startswith("#!"):
        interpreter = text.text[2:].partition("\n")[0].strip()
        if re.search(r"[/ ](?:(?:ba|da|z)?sh|python[\d.]*)(?: -\w+)?$", interpreter):
            return tuple(interpreter.removeprefix("/usr/bin/env ").split()), text
        return DEFAULT_SHELL[:1], ShellText(
            f"{interpreter} /dev/fd/3 3{heredoc(text.text.rstrip(), 'SCRIPT')}"
        )
    may_be_bash = stage.shell == DEFAULT_SHELL and stage.base.has_bash and not stage.base.is_stock
    if may_be_bash and _ONLY_IN_BASH.search(text.text):
        stage.note("this is written for bash, so the base is taken to have set SHELL to that")
        return ("bash",), text
    if _NOT_SH.search(stage.shell[0]):
        raise CannotImport(stage.line, f"its SHELL is {stage.shell[0]}, and specs build Linux images")
    *shell, last = stage.shell
    if re.fullmatch("-[a-z]*c[a-z]*", last):
        if last != "-c":
            shell.append(last.replace("c", ""))
        return tuple(shell), text
    return DEFAULT_SHELL[:1], ShellText(shlex.join([*stage.shell, text.text]))


def _add(stage: StageDraft, step: dict[str, Any], text: str, keys: dict[str, Any]) -> None:
    """Adds a step with the secrets that it needs. `text` is the user's shell text that it runs, if any."""
    secrets = list(keys.get("secrets", ()))
    if "packages" in step:
        apt_lists.drop_last_update(stage)
    else:
        apt_lists.restore_for(stage, text, is_script="script" in step)
        calls_script = "run" in step and bool(_CALLS_A_SCRIPT.search(text))
        for value in _secrets_for(stage, text, calls_script=calls_script).values():
            secrets += value.secrets
    stage.add_executing(with_secrets(step | keys, list(dict.fromkeys(secrets))))
    if text:
        stage.commands += (text,)


def _secrets_for(stage: StageDraft, text: str, *, calls_script: bool) -> dict[str, VariableValue]:
    """Returns the variables with secrets that the text may read.

    A program may read one unasked, so a variable that no RUN names goes to every RUN.
    """
    return {
        name: value
        for name, value in stage.variables.known.items()
        if value.secrets and (calls_script or name in text or not stage.draft.is_named_in_a_run(name))
    }
