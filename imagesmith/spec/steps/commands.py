"""Steps that run the user's own commands."""

import posixpath
import re
from collections.abc import Iterator
from typing import Annotated, ClassVar

from imagesmith.source import Problem
from imagesmith.spec.paths import ProjectPath, ScriptPath
from imagesmith.spec.shapes import Parsed
from imagesmith.spec.steps.common import ExecutingStep
from imagesmith.spec.values import Line, Mode, Words
from imagesmith.text import shorten

# The kernel takes no argument over 128 KiB, and BuildKit passes a RUN to the shell as one argument.
MAX_COMMAND_BYTES = 100 << 10
# BuildKit reads no Dockerfile line over 64 KiB.
MAX_LINE_BYTES = 60 << 10
_SHELL_SHEBANG = re.compile(r"#!.*\b(ba|da)?sh\b")


def check_size(text: str, advice: str) -> str:
    if len(text.encode()) > MAX_COMMAND_BYTES:
        raise ValueError("the text is over the limit of 100 KiB", advice)
    if max(map(len, text.encode().split(b"\n"))) > MAX_LINE_BYTES:
        raise ValueError("a line is over the limit of 60 KiB", advice)
    return text


def parse_shell_text(text: str) -> str:
    if not text.strip():
        raise ValueError("there is no command here")
    if "\0" in text or "\r" in text:
        raise ValueError("shell text cannot hold a NUL or a carriage return", r"write it as $'\r'")
    return check_size(text, "move the commands to a `script`").rstrip("\n")


class Run(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "run"
    needs_bash: ClassVar[bool] = False
    run: Annotated[str, Parsed(parse_shell_text), "Commands for bash; the first to fail stops the step."]
    shell: Annotated[Words, "Hand the commands to `SHELL -c` instead, under that shell's own rules."] = ()

    def mistakes(self) -> Iterator[Problem]:
        yield from super().mistakes()
        if not self.shell and self.run.startswith("#!") and not _SHELL_SHEBANG.match(self.run):
            yield Problem(
                self.at("run"),
                "`run` is for bash, which would ignore this #! line",
                "add `shell: python3` or another program that takes -c, or move the text to a `script`",
            )

    def summary(self) -> str:
        lines = [line for line in self.run.split("\n") if line.strip() and not line.lstrip().startswith("#")]
        if not lines:
            return ""
        first_line = lines[0].rstrip("\\")
        if len(lines) > 1:
            return f"{first_line} …"
        return first_line


class Check(Run, frozen=True, kw_only=True):
    shorthand: ClassVar[str] = "run"

    @property
    def title(self) -> str:
        return self.name or shorten(self.summary(), 60)


class Script(ExecutingStep, frozen=True, kw_only=True):
    kind: ClassVar[str] = "script"
    script: Annotated[ScriptPath, "A script of the project, run by its #! line."]
    args: Annotated[tuple[str, ...], "Its arguments, passed exactly as written."] = ()
    files: Annotated[tuple[ProjectPath, ...], "Other files or folders that it needs."] = ()
    shell: Annotated[Words, "Run it with this program, whatever its #! line says."] = ()
    to: Annotated[Line, "Copy it to this path, run it from there, and leave it in the image."] = ""
    mode: Annotated[Mode, "Permissions of that copy, in octal."] = ""

    @property
    def installed(self) -> str:
        """Returns `to`, with ./ before a relative path so that no shell looks for it on PATH."""
        if not self.to:
            return ""
        return posixpath.join(".", self.to)

    def project_paths(self) -> tuple[str, ...]:
        return (self.script, *self.files)

    def mistakes(self) -> Iterator[Problem]:
        if "mode" in self.node and "to" not in self.node:
            yield Problem(self.at("mode"), "`mode` needs `to`")
        if self.to.endswith("/"):
            yield Problem(self.at("to"), "`to` names the copy itself, not its folder")
        if self.workdir and self.to and not self.to.startswith("/"):
            yield Problem(self.at("to"), "beside `workdir`, `to` must be an absolute path", "start it with /")
