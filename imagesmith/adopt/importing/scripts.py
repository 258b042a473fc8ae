"""Turns a script that is copied in and then called into one `script` step."""

import posixpath
import re
from typing import Any

from msgspec import Struct

from imagesmith.adopt.importing.stage import CopiedPath, StageDraft
from imagesmith.spec.paths import check_script

_INTERPRETER = re.compile(r"(?:/usr)?(?:/bin/)?(?:(?:ba|da)?sh|python[\d.]*|perl)")
_SHELL_OPTION = re.compile(r"-[euxv]+")
_REWRITES_FILES = re.compile(r"\b(?:patch|git|sed|dos2unix|chmod|chown)\b")
_MODES = {"+x": "0755", "a+x": "0755", "u+x": "0744", "ugo+x": "0755", "a+rx": "0755", "+rx": "0755"}


class ScriptCall(Struct, frozen=True):
    source: str
    """The script's path in the context; `path` is that in the image."""
    path: str
    copied: CopiedPath
    shell: list[str]
    arguments: list[str]


def unchanged_source(stage: StageDraft, path: str) -> tuple[str, CopiedPath] | None:
    """Returns the context's file that is at this path of the image, and its COPY, unless it may differ."""
    for copied in reversed(stage.copied):
        if path.startswith("/") != copied.path.startswith("/"):
            continue
        inner = posixpath.relpath(path, copied.path)
        source = posixpath.normpath(posixpath.join(copied.source, inner))
        if inner.split("/")[0] == ".." or not stage.draft.context.is_file(source):
            continue
        commands_since = "\n".join(stage.commands[copied.commands_before :])
        folder_may_have_changed = inner != "." and _REWRITES_FILES.search(commands_since)
        if posixpath.basename(path) in commands_since or folder_may_have_changed:
            return None
        return source, copied
    return None


def find_call(stage: StageDraft, words: list[str]) -> ScriptCall | None:
    shell = words[:1] if _INTERPRETER.fullmatch(words[0]) else []
    while shell and words[len(shell) :] and _SHELL_OPTION.fullmatch(words[len(shell)]):
        shell = words[: len(shell) + 1]
    program, *arguments = words[len(shell) :] or [""]
    if any(re.search(r"[*?\[{~]", word) for word in words):
        return None
    if not shell and "/" not in program:
        # Only a name that no other folder on PATH is likely to have.
        program = f"/usr/local/bin/{program}" if program.endswith((".sh", ".py")) else "/"
    path = stage.resolve(program)
    found = unchanged_source(stage, path)
    if not found:
        return None
    source, copied = found
    if "owner" in _copy_keys(copied):
        return None
    try:
        check_script(stage.draft.root, stage.draft.in_project(source))
    except ValueError:
        return None
    return ScriptCall(source, path, copied, shell, arguments)


def only_copy_of(stage: StageDraft, path: str) -> CopiedPath | None:
    """Returns the COPY of just this file, if nothing has run since, so that its step can still be changed."""
    found = unchanged_source(stage, path)
    if not found:
        return None
    _, copied = found
    if copied.path != path or not isinstance(_copy_keys(copied)["from"], str):
        return None
    sources = {other.source for other in stage.copied if other.step is copied.step}
    return copied if len(sources) == 1 and stage.nothing_ran_since(copied.step) else None


def mode_change(stage: StageDraft, words: list[str]) -> tuple[CopiedPath, str] | None:
    """Returns the COPY that a `chmod` can be folded into, and its mode, or "" if it needs none."""
    match words:
        case ["chmod", mode, path] if copied := only_copy_of(stage, stage.resolve(path)):
            if re.fullmatch("0?[0-7]{3}", mode):
                return copied, mode
            if mode in _MODES and "mode" not in _copy_keys(copied):
                is_program = (stage.draft.context.root / copied.source).stat().st_mode & 0o100
                return copied, "" if is_program else _MODES[mode]
    return None


def depends_on_location(stage: StageDraft, call: ScriptCall) -> bool:
    """Returns whether the script may care which folder it is in."""
    return bool(re.search(r"\$\{?0|BASH_SOURCE|__file__|import ", stage.draft.context.head(call.source)))


def script_step(stage: StageDraft, call: ScriptCall, *, is_removed: bool) -> dict[str, Any]:
    """Returns the step, which replaces the COPY where it can. The script ships unless it was removed."""
    step: dict[str, Any] = {"script": stage.draft.in_project(call.source)}
    if call.arguments:
        step["args"] = call.arguments
    if shell := _shell(stage, call):
        step["shell"] = shell
    if not is_removed:
        step["to"] = call.path
        step |= {key: value for key, value in _copy_keys(call.copied).items() if key == "mode"}
    if only_copy_of(stage, call.path):
        stage.steps.remove(call.copied.step)
        stage.comments = (*call.copied.step.comments, *stage.comments)
    if is_removed:
        stage.copied = tuple(copied for copied in stage.copied if copied.step is not call.copied.step)
    return step


def _shell(stage: StageDraft, call: ScriptCall) -> str:
    """Returns the shell that the step must name, or "" if the script's #! line does the same."""
    first = stage.draft.context.head(call.source).partition("\n")[0]
    own = re.sub(r"^#!\s*(?:/usr)?/bin/(?:env\s+)?", "", first).strip() if first.startswith("#!") else "bash"
    asked = " ".join(call.shell)
    if not asked and not first.startswith(("#!", "\x7fELF")):
        asked = posixpath.basename(stage.shell[0])
    is_same = re.sub(r"^(?:/usr)?/bin/", "", asked) == own and own in ("bash", "sh")
    return "" if is_same else asked


def _copy_keys(copied: CopiedPath) -> dict[str, Any]:
    body: dict[str, Any] = copied.step.value["copy"]
    return body
