"""Holds what the stages share while a Dockerfile is read: its context, vars, secrets and notes."""

import posixpath
import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.document import Item
from imagesmith.dockerfile.context import Context
from imagesmith.dockerfile.model import Dockerfile
from imagesmith.spec.consistency import secret_variable

# What expressions already know, and the words of their language.
_RESERVED = re.compile(
    r"name|os|arch|cuda|vars|matrix|if|else|and|or|not|in|is|self|[Tt]rue|[Ff]alse|[Nn]one"
)


class CannotImport(Exception):
    """Raised when a spec cannot build this image."""

    def __init__(self, line: int, reason: str, hint: str = "") -> None:
        super().__init__(reason)
        self.line = line
        self.reason = reason
        self.hint = hint


class SpecDraft:
    def __init__(
        self,
        dockerfile: Dockerfile,
        build_args: Mapping[str, str],
        file: Path,
        context: Path,
        root: Path,
        arch: str,
    ) -> None:
        self.dockerfile = dockerfile
        self.build_args = build_args
        self.context = Context(context, file)
        self.root = root
        self._has_own_dockerignore = Path(f"{file}.dockerignore").is_file()
        self.vars: dict[str, Item] = {}
        self.secrets: dict[str, Item] = {}
        self.notes: list[tuple[int, str]] = []
        self.arch = arch

    @property
    def has_other_dockerignore(self) -> bool:
        """Returns whether Docker would use another .dockerignore than the project's."""
        files = self.context.root / ".dockerignore", self.root / ".dockerignore"
        return self._has_own_dockerignore or (
            self.context.root != self.root and any(map(Path.is_file, files))
        )

    def is_named_in_a_run(self, name: str) -> bool:
        return name in self._all_runs

    @cached_property
    def _all_runs(self) -> str:
        runs = (each for each in self.dockerfile.instructions if each.keyword == "RUN")
        return "\n".join(" ".join(run.arguments) if run.is_json else run.script for run in runs)

    def note(self, line: int, message: str) -> None:
        if (line, message) not in self.notes:
            self.notes.append((line, message))

    def in_project(self, path: str) -> str:
        """Returns a path of the context as a spec names it, from the project's root."""
        return posixpath.normpath((self.context.root.relative_to(self.root) / path).as_posix())

    def fill_vars(self, text: str) -> str:
        """Returns the text with the present value of each var in place of its placeholder."""

        def value_of(match: re.Match[str]) -> str:
            name = match[1]
            return self.fill_vars(self.vars[name].value) if name in self.vars else self.arch

        return placeholders.VAR.sub(value_of, text)

    def declare_var(self, name: str, value: str, line: int) -> str:
        """Adds a var and returns its name. An ARG gets one var for each value that stages give it."""
        stem = re.sub(r"\W|^(?=\d)", "_", name, flags=re.ASCII)
        if _RESERVED.fullmatch(name):
            stem += "_arg"
        var, number = stem, 1
        while var in self.vars and self.vars[var].value != value:
            number += 1
            var = f"{stem}_{number}"
        self.vars.setdefault(var, Item(value, line))
        return var

    def declare_secret(self, name: str, line: int, *, variable: str = "", optional: bool = False) -> str:
        """Adds a secret and returns its id. `variable` holds its value on the host."""
        wanted = re.sub(r"[^\w.-]", "_", name.lower(), flags=re.ASCII)
        if not wanted[:1].isalpha():
            wanted = f"secret_{wanted}"
        for known in self.secrets:
            if secret_variable(known) == secret_variable(wanted):
                return known
        source: dict[str, str | bool] = {"env": variable or secret_variable(wanted)}
        if optional:
            source["optional"] = True
        self.secrets[wanted] = Item(source, line)
        return wanted
