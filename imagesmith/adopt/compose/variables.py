"""The variables of a Compose file. They come from .env files, and never from this machine's environment."""

import re
import shutil
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from io import StringIO
from pathlib import Path
from typing import Any

from dotenv import dotenv_values

from imagesmith import process
from imagesmith.adopt.builds import FromVariables
from imagesmith.credentials import is_credential
from imagesmith.dockerfile.reader import read_text
from imagesmith.spec.scope import Scope
from imagesmith.spec.variable_files import read_variable

FOLDERS = {"HOME": "~", "PWD": "."}
"""What stands for the two variables that volumes use, so that no path of this machine enters a spec."""
_USE = re.compile(r"\$(?:\$|(?P<bare>[A-Za-z_]\w*)|\{(?P<braced>[A-Za-z_]\w*)(?P<operator>:?[-+?])?)")
# A name in lower case could be one that expressions have already, such as `arch`.
_FOR_A_SPEC = "[A-Z][A-Z0-9_]*"
_WITH_DEFAULT = re.compile(rf"(?<!\$)\$\{{({_FOR_A_SPEC}):?-([^${{}}]+)\}}")


class ComposeVariables:
    """`files` are .env files, of which the last one wins.

    Of a file that git ignores, only the variables in `for_builds` count, since an image shows those anyway.
    """

    def __init__(self, root: Path, files: Sequence[str], for_builds: Collection[str]) -> None:
        self.files = [path for path in files if (root / path).is_file()]
        self.ignored = [path for path in self.files if _is_ignored(root, path)]
        self.values: dict[str, str] = {}
        self.withheld: set[str] = set()
        self._followed: dict[str, str] = {}
        for path in self.files:
            text = read_text(root / path, path).removeprefix("\ufeff")
            for name, written in dotenv_values(stream=StringIO(text), interpolate=False).items():
                if written is None:
                    continue
                is_secret = is_credential(name, written) or not self.withheld.isdisjoint(names_in(written))
                if is_secret or (path in self.ignored and name not in for_builds):
                    self.withheld.add(name)
                    self.values.pop(name, None)
                    continue
                self.values[name] = self.expand(written)
                if path not in self.ignored and _spec_reads(root, path, name) == self.values[name]:
                    self._followed[name] = path

    def expand(self, text: str) -> str:
        values = FOLDERS | self.values
        return _substituted(text, values, lambda name: values.get(name, ""))

    def unset_in(self, text: str) -> list[str]:
        """Returns the variables of the text that have neither a value nor a default."""
        return [name for name in self._needed_by(text) if name not in self.values]

    def following(self, value: str, written: str) -> str:
        """Returns the value with an expression that computes it from variables, if `written` leads to it."""
        values = dict(self.values)
        sources: dict[str, Any] = {}
        for name in self._needed_by(written):
            if name in self._followed:
                sources[name] = {"file": self._followed[name], "key": name}
        for name, default in _WITH_DEFAULT.findall(written):
            if name not in values:
                sources[name] = values[name] = default
        if not sources:
            return value

        def expression_for(name: str) -> str:
            if name in sources:
                return "${{ " + name + " }}"
            return values.get(name, "")

        computed = FromVariables(value)
        computed.expression, computed.variables = _substituted(written, values, expression_for), sources
        with suppress(ValueError):
            if Scope(**values).expand(computed.expression) == value:
                return computed
        return value

    def _needed_by(self, text: str) -> list[str]:
        names: dict[str, str] = {}
        _substituted(text, self.values, lambda name: names.setdefault(name, ""))
        return list(names)


def names_in(text: str) -> Iterator[str]:
    for use in _USE.finditer(text):
        if use[0] != "$$":
            yield use["bare"] or use["braced"]


def _substituted(text: str, values: Mapping[str, str], text_for: Callable[[str], str]) -> str:
    """Returns the text with Compose's substitutions made. `values` decide where a default applies."""
    pieces, position = [], 0
    while use := _USE.search(text, position):
        pieces.append(text[position : use.start()])
        position = use.end()
        if not use["braced"]:
            pieces.append(text_for(use["bare"]) if use["bare"] else "$")
            continue
        name, operator = use["braced"], use["operator"] or ""
        end = _closing_brace(text, position)
        alternative, position = text[position:end], end + 1
        is_set = name in values and (values[name] != "" or ":" not in operator)
        if operator.endswith("+" if is_set else "-"):
            pieces.append(_substituted(alternative, values, text_for))
        elif not operator.endswith("+"):
            pieces.append(text_for(name))
    return "".join([*pieces, text[position:]])


def _closing_brace(text: str, start: int) -> int:
    depth = 1
    for brace in re.compile("[{}]").finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return len(text)


def _spec_reads(root: Path, path: str, name: str) -> str | None:
    """Returns the value that a spec's `vars` would get, or None if a spec cannot use the variable."""
    if not re.fullmatch(_FOR_A_SPEC, name):
        return None
    try:
        return read_variable(root, path, name)
    except ValueError:
        return None


def _is_ignored(root: Path, path: str) -> bool:
    """Returns whether git ignores the file. It ignores none that is committed, whatever .gitignore says."""
    if not shutil.which("git"):
        return False
    return process.run(["git", "check-ignore", "--quiet", "--", path], cwd=root).returncode == 0
