"""Finds the RUNs that need a secret ARG, or says why that cannot be settled."""

import posixpath
import re

from msgspec import Struct

from imagesmith.dockerfile.model import Instruction
from imagesmith.dockerfile.variables import referenced
from imagesmith.lint.declarations import DeclaredCredential
from imagesmith.lint.trace.model import Call, Declaration, Event, RunInputs, Trace
from imagesmith.lint.trace.shell import is_shell_script
from imagesmith.lint.trace.stages import is_posix_shell
from imagesmith.shell.values import marks

# A program reads the variables that start with its name, as `aws` does. These read others as well.
_READERS = {
    "HF": ("huggingface-cli", "python"),
    "HUGGING": ("hf", "huggingface-cli", "python"),
    "HUGGINGFACE": ("hf", "huggingface-cli", "python"),
    "GITHUB": ("gh",),
    "NODE": ("npm", "yarn", "pnpm"),
    "NPM": ("yarn", "pnpm"),
    "CM": ("cmr",),
    "UV": ("pip",),
    "CONDA": ("mamba", "micromamba"),
    "PGPASSWORD": ("psql", "pg_dump", "pg_restore"),
}
_SAVES_SETTINGS = frozenset({"config", "configure", "login"})


class UnsafeFix(Exception):
    """Raised when the change could break the build, or would keep the leak and silence the finding."""


class SecretUse(Struct, frozen=True):
    inputs: RunInputs
    is_required: bool
    """Whether the step uses the value without first asking whether there is one."""


def secret_uses(name: str, declared: list[DeclaredCredential], trace: Trace) -> list[SecretUse]:
    """Returns the RUNs that read the ARG `name`, whose declarations are `declared`."""
    _check_declarations(name, declared, trace)
    own_marks = {credential.declaration.mark for credential in declared}
    word = re.compile(rf"(?<![A-Za-z0-9_]){name}(?![A-Za-z0-9_])")
    has_default = any(credential.declaration.value is not None for credential in declared)
    found = []
    for inputs in trace.runs:
        step = inputs.step
        if step.keyword != "RUN" or not inputs.sees_argument(name):
            continue
        if inputs.gaps:
            raise UnsafeFix(f"line {step.line} may need it, but {inputs.gaps[0]}")
        calls = [call for call in trace.calls if call.step is step]
        text = _text_read_by(inputs)
        if word.search(text) or any(_reads_from_environment(call, name) for call in calls):
            _check_step(inputs, calls, own_marks)
            is_guarded = re.search(rf"\$\{{{name}:?[-+=]|(?:\[|test)(?: +[!-]\w?)* +\"?\$\{{?{name}\b", text)
            is_required = name in referenced(text) and not is_guarded and not has_default
            found.append(SecretUse(inputs, is_required))
    if not found:
        raise UnsafeFix("no RUN is seen to use it; delete it, or mount it on the step whose program reads it")
    return found


def _text_read_by(inputs: RunInputs) -> str:
    """Returns the RUN's own text and that of the files it reads, without comments."""
    texts = list(inputs.step.arguments)
    texts += [heredoc.body for heredoc in inputs.step.heredocs]
    texts += [file.text for file in inputs.files]
    return re.sub(r"(?m)^\s*#.*", "", "\n".join(texts))


def _check_declarations(name: str, declared: list[DeclaredCredential], trace: Trace) -> None:
    if not re.fullmatch(r"[A-Za-z_]\w*", name, re.ASCII):
        raise UnsafeFix("a shell variable cannot have that name")
    if any(credential.literal for credential in declared):
        raise UnsafeFix("its default is a credential; revoke that and remove it first")
    known = [credential.declaration for credential in declared]
    events: list[Event] = list(trace.preamble)
    for stage in trace.stages:
        events += stage.events
    for event in events:
        if type(event) is Declaration and event.name == name and not any(event is one for one in known):
            raise UnsafeFix(f"{event.step.keyword} on line {event.step.line} sets it too")
    for step in trace.dockerfile.instructions:
        if name in referenced(_read_by_buildkit(step)):
            raise UnsafeFix(f"{step.keyword} on line {step.line} uses it, and only a RUN can read a secret")
    for declaration in known:
        if declaration.step.onbuild:
            raise UnsafeFix("ONBUILD hands it to other builds")
        if marks(declaration.value or ""):
            raise UnsafeFix("its default is made of other variables")


def _read_by_buildkit(step: Instruction) -> str:
    if step.keyword in ("RUN", "CMD", "ENTRYPOINT", "HEALTHCHECK"):
        return " ".join(step.flags)
    return " ".join([*step.flags, *step.arguments, *(doc.body for doc in step.heredocs if doc.expands)])


def _reads_from_environment(call: Call, name: str) -> bool:
    prefix = name.upper().partition("_")[0]
    program = call.program.rstrip("0123456789.")
    if program == "python" and not re.search(r"\.py\b|from_pretrained|huggingface|datasets", call.line):
        return False
    return program == prefix.lower() or program in _READERS.get(prefix, ())


def _check_step(inputs: RunInputs, calls: list[Call], own_marks: set[str]) -> None:
    step = inputs.step
    if step.onbuild:
        raise UnsafeFix("ONBUILD hands it to other builds")
    if step.is_json:
        raise UnsafeFix(f"line {step.line} is in JSON form, with no shell to read the secret")
    if not is_posix_shell(inputs.shell) or not is_shell_script(step.script):
        raise UnsafeFix(f"line {step.line} is not run by a POSIX shell")
    removed = {posixpath.basename(word) for call in calls if call.program == "rm" for word in call.arguments}
    for call in calls:
        kept = [path for path in call.outputs if removed.isdisjoint(path.split("/")[1:])]
        if kept and own_marks.intersection(marks(call.written)):
            raise UnsafeFix(f"line {step.line} writes it to {kept[0]}, which stays in the image")
        saves = call.program == "sed" or not _SAVES_SETTINGS.isdisjoint(call.arguments[:2])
        is_undone = removed or any("logout" in other.arguments for other in calls)
        if saves and not is_undone and own_marks.intersection(marks(" ".join([*call.marked, call.stdin]))):
            raise UnsafeFix(
                f"{call.program} on line {step.line} saves it in a file, which stays in the image"
            )
