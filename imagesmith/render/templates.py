"""Loads and renders templates, and finds helpers. A project's own take the place of the packaged ones."""

import shlex
import traceback
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError
from jinja2.bccache import Bucket, BytecodeCache, FileSystemBytecodeCache
from jinja2.sandbox import SandboxedEnvironment

from imagesmith.dockerfile.model import DockerfileError, Document
from imagesmith.dockerfile.parser import parse_document
from imagesmith.errors import InvalidSpec
from imagesmith.plan.conda import MICROMAMBA_IMAGE
from imagesmith.render import quoting
from imagesmith.render.helpers import Helper
from imagesmith.render.mounts import mounts_of
from imagesmith.source import Location, Problem
from imagesmith.spec.consistency import secret_variable
from imagesmith.spec.steps import ExecutingStep, is_root
from imagesmith.versions import Range

PACKAGED = Path(__file__).parent.parent / "templates"


class _CompiledTemplates(BytecodeCache):
    """Compiling them takes as long as all the rest of `render`. A cache that fails is as good as none."""

    def load_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().load_bytecode(bucket)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError, RuntimeError):
            FileSystemBytecodeCache().dump_bytecode(bucket)


class Templates:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._folders = [root / "templates", PACKAGED]
        self._jinja = SandboxedEnvironment(
            loader=FileSystemLoader(self._folders, encoding="utf-8-sig"),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_CompiledTemplates(),
        )
        self._jinja.globals["micromamba"] = f"from={MICROMAMBA_IMAGE},target=/run/imagesmith/micromamba"
        self._jinja.tests["root"] = is_root
        self._jinja.filters |= {
            "array": quoting.array,
            "assignments": quoting.assignments,
            "command": quoting.command,
            "comment": quoting.comment,
            "expanding": quoting.expanding,
            "guard": _guard,
            "heredoc": quoting.heredoc,
            "heredoc_end": quoting.heredoc_end,
            "literal": quoting.literal,
            "mounts": mounts_of,
            "options": quoting.options,
            "paths": quoting.paths,
            "request": quoting.request,
            "requirements": self._requirements,
            "secret_variable": secret_variable,
            "setup": quoting.setup,
            "shell_expanding": quoting.shell_expanding,
            "step_options": self._step_options,
        }
        names = sorted(file.name for file in (PACKAGED / "helpers").iterdir())
        self.helpers = {name: self._helper(name) for name in names}

    def render(self, name: str, at: Location, /, **values: Any) -> Document:
        """Renders a template and parses its output. `at` is the place in the spec that it is rendered for."""
        text = self._text(name, values)
        try:
            return parse_document(f"{text}\n")
        except DockerfileError as error:
            if (self._folders[0] / f"{name}.j2").exists():
                at = Location(f"templates/{name}.j2")
            message = f"line {error.line} of the output of {name}.j2 is not valid in a Dockerfile: {error}"
            raise InvalidSpec([Problem(at, message)]) from None

    def _text(self, name: str, values: dict[str, Any]) -> str:
        try:
            return self._jinja.get_template(f"{name}.j2").render(values).strip("\n")
        except (TemplateError, TypeError, UnicodeDecodeError) as error:
            if (at := self._place_in_project(error, f"{name}.j2")) is None:
                raise
            raise InvalidSpec([Problem(at, f"the template fails: {error}")]) from error

    def _requirements(self, pins: Mapping[str, Range]) -> list[str]:
        """Returns the arguments of verify-tools. An override of format 1 takes bare pins."""
        arguments = quoting.requirements(pins)
        helper = self.helpers["verify-tools"]
        if helper.is_override and b"expand_programs" not in helper.file.read_bytes():
            return [argument.split()[0] for argument in arguments if not argument.endswith("?")]
        return arguments

    def _step_options(self, step: ExecutingStep | None) -> str:
        if step is None:
            return ""
        setup = quoting.setup(step)
        if setup and b"--setup" not in self.helpers["step"].file.read_bytes():
            raise outdated_override("helpers/step", "a step's own `env` and `workdir`", step.at())
        options = [("as", step.as_), ("timeout", step.timeout), ("setup", setup)]
        options += [("secret", secret) for secret in dict.fromkeys(step.secrets)]
        return "".join(f"--{name} {shlex.quote(str(value))} " for name, value in options if value)

    def _helper(self, name: str) -> Helper:
        own, packaged = (folder / "helpers" / name for folder in self._folders)
        if own.is_file():
            return Helper(own.resolve(), is_override=own.read_bytes() != packaged.read_bytes())
        return Helper(packaged.resolve(), is_override=False)

    def _place_in_project(self, error: Exception, name: str) -> Location | None:
        """Returns the line of the project's template that failed, which Jinja puts into the traceback."""
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if (file := Path(frame.filename)).is_relative_to(self._folders[0]):
                return Location(file.relative_to(self._root).as_posix(), frame.lineno or 0)
        return Location(f"templates/{name}") if (self._folders[0] / name).exists() else None


def outdated_override(name: str, keys: str, at: Location) -> InvalidSpec:
    """Returns the error for a project's template that would let keys of the spec pass without effect."""
    hint = "bring it up to date with the packaged one, or remove it"
    return InvalidSpec([Problem(at, f"the project's templates/{name} ignores {keys}", hint)])


@cache
def _guard(commands: str, strict: bool) -> str:
    from imagesmith.shell.guards import guard

    return guard(commands, strict=strict)
