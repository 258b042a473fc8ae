"""Fixes one ARG at a time, and reads the result again before it is trusted."""

import re

from msgspec import Struct

from imagesmith.dockerfile.model import DockerfileError
from imagesmith.errors import BadInput
from imagesmith.lint.declarations import DeclaredCredential, declared_credentials
from imagesmith.lint.fix.edits import Editor, secret_id
from imagesmith.lint.fix.secret_uses import UnsafeFix, secret_uses
from imagesmith.lint.linter import LintOptions, LintTarget, flaws_of, is_ignored, trace_of
from imagesmith.lint.rules import secret_in_arg
from imagesmith.lint.trace.model import SourceFile, Trace
from imagesmith.shell.values import marks

# Secrets as variables came with frontend 1.10. Without a `# syntax=` line the engine's may be older.
_HAS_SECRET_VARIABLES = re.compile(r"docker/dockerfile(?::(?:1|latest|labs|1\.[1-9]\d[\d.]*)(?:-labs)?)?$")


class Fix(Struct):
    before: SourceFile
    after: str
    secrets: set[str]
    """Values that a diff must not show."""
    flags: dict[str, str] = {}
    """For each ARG that is gone, the flag that takes the place of --build-arg."""
    notes: list[str] = []


def fix_file(target: LintTarget, options: LintOptions) -> Fix | None:
    """Returns the fix without writing it, or None for a template or a file that cannot be parsed."""
    if target.is_template:
        return None
    try:
        source = target.read()
        trace = trace_of(source, target, options)
    except (BadInput, OSError):
        return None
    found = flaws_of(trace, options.standards)
    fix = Fix(source, source.text, {flaw.secret for _, flaw in found if flaw.secret})
    flaws = [flaw for rule, flaw in found if rule is secret_in_arg.RULE and rule.name in options.rules]
    ignored = {flaw.subject for flaw in flaws if is_ignored(secret_in_arg.RULE, flaw.place)}
    for name in dict.fromkeys(flaw.subject for flaw in flaws if flaw.subject not in ignored):
        try:
            # Reasons are taken from the file as the user has it, for the sake of their line numbers.
            secret_uses(name, _declarations(trace, name), trace)
            fix.after = _replace_argument(name, SourceFile(source.path, fix.after), target, options)
        except UnsafeFix as reason:
            fix.notes.append(f"{source.path}: ARG {name} is left as it is: {reason}")
        else:
            fix.flags[name] = f"--secret id={secret_id(name)},env={name}"
            fix.notes += _clone_warnings(trace, name)
    return fix


def _declarations(trace: Trace, name: str) -> list[DeclaredCredential]:
    return [
        credential
        for credential in declared_credentials(trace)
        if credential.declaration.step.keyword == "ARG" and credential.declaration.name == name
    ]


def _replace_argument(name: str, source: SourceFile, target: LintTarget, options: LintOptions) -> str:
    trace = trace_of(source, target, options)
    declared, dockerfile = _declarations(trace, name), trace.dockerfile
    editor = Editor(source.text, dockerfile.escape)
    for step in {credential.declaration.step for credential in declared}:
        editor.drop_argument(step, name)
    for use in secret_uses(name, declared, trace):
        editor.mount(use, name, as_variable=bool(_HAS_SECRET_VARIABLES.search(dockerfile.frontend)))
    text = editor.result()
    try:
        after = trace_of(SourceFile(source.path, text), target, options)
    except DockerfileError as error:
        raise UnsafeFix(f"the result would not parse ({error})") from None
    if (after.dockerfile.frontend, after.dockerfile.escape) != (dockerfile.frontend, dockerfile.escape):
        raise UnsafeFix("a comment below it would become a parser directive")
    return text


def _clone_warnings(trace: Trace, name: str) -> list[str]:
    own_marks = {credential.declaration.mark for credential in _declarations(trace, name)}
    warnings = []
    for call in trace.calls:
        if call.program != "git" or "clone" not in call.arguments:
            continue
        if any("://" in word and own_marks.intersection(marks(word)) for word in call.marked):
            warnings.append(
                f"{call.place.source.path}: git clone keeps its URL, and so {name}, in .git/config; "
                "delete .git or reset the remote in the same step"
            )
    return warnings
