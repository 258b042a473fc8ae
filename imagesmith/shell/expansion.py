"""Expands words, as far as the values of their variables are known."""

import re
from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase

from imagesmith.shell.model import Block, Substitution, Variable, Word
from imagesmith.shell.values import UNKNOWN, marks, plain

_MAX_VALUE_LENGTH = 1 << 16  # `a=$a$a` in a loop must not fill the memory.
_MAX_EDITED_LENGTH = 512


class ShellVariables(dict[str, str]):
    """The variables that a script has set, over those it inherited. A subshell copies only the former."""

    def __init__(self, inherited: Mapping[str, str], own: Mapping[str, str]) -> None:
        super().__init__(own)
        self.inherited = inherited

    def value(self, name: str, default: str) -> str:
        return self[name] if name in self else self.inherited.get(name, default)


class Expander:
    def __init__(
        self, variables: ShellVariables, arguments: list[str], capture: Callable[[Block], str]
    ) -> None:
        self.variables = variables
        self.arguments = arguments
        """The values of $0, $1 and so on."""
        self.capture = capture
        """Returns what the commands inside `$(...)` print."""

    def text(self, word: Word) -> str:
        """Returns the word expanded, without splitting it."""
        if len(word) == 1 and type(word[0]) is str:
            return word[0]
        return "".join([part if isinstance(part, str) else self._value(part) for part in word])

    def fields(self, words: Iterable[Word]) -> list[str]:
        """Returns a command's arguments. What is expanded outside quotes is split at blanks."""
        fields: list[str] = []
        for word in words:
            if len(word) == 1 and type(word[0]) is str:
                fields.append(word[0])
            elif word == (Variable("@"),):
                fields += self.arguments[1:]
            else:
                fields += self._split(word)
        return fields

    def _split(self, word: Word) -> list[str]:
        fields = [""]
        quoted = False
        for part in word:
            text = part if isinstance(part, str) else self._value(part)
            if isinstance(part, str) or part.quoted:
                fields[-1] += text
                quoted = True
            else:
                first, *others = re.split(r"\s+", text)
                fields[-1] += first
                fields += others
        fields = [field for field in fields if field]
        if quoted and not fields:
            return [""]
        return fields

    def _value(self, part: Variable | Substitution) -> str:
        if isinstance(part, Substitution):
            value = self.capture(part.body).rstrip("\n") if part.body else UNKNOWN
        else:
            value = self._variable(part)
        return value if len(value) <= _MAX_VALUE_LENGTH else marks(value) + UNKNOWN

    def _variable(self, variable: Variable) -> str:
        value = self._look_up(variable.name)
        operator = variable.operator
        if not operator or operator.endswith("?"):
            return value
        known, operand = plain(value), self.text(variable.operand)
        # What nothing here has set is most likely unset, so its fallback is the best guess.
        unset = known == UNKNOWN or (not known and operator.startswith(":"))
        if operator.endswith(("-", "=")):
            if unset:
                value = marks(value) + operand
            if operator.endswith("="):
                self.variables[variable.name] = value
            return value
        if operator.endswith("+"):
            return marks(operand) if unset else operand
        replacement = plain(self.text(variable.replacement))
        return marks(value) + _edited(known, operator, plain(operand), replacement)

    def _look_up(self, name: str) -> str:
        if name.isdecimal():
            is_given = len(name) < 4 and int(name) < len(self.arguments)
            return self.arguments[int(name)] if is_given else ""
        if name in ("@", "*"):
            return " ".join(self.arguments[1:])
        if name == "#":
            return str(len(self.arguments) - 1)
        return self.variables.value(name.removesuffix("[0]"), UNKNOWN)


def _edited(value: str, operator: str, pattern: str, replacement: str) -> str:
    """Applies an operator that edits a value, such as `${value#pattern}` or `${value/a/b}`."""
    if UNKNOWN in value + pattern or len(value) > _MAX_EDITED_LENGTH:
        return UNKNOWN
    cuts = range(len(value) + 1)
    match operator:
        case "#" | "##":
            remainders = [value[cut:] for cut in cuts if fnmatchcase(value[:cut], pattern)]
        case "%" | "%%":
            remainders = [value[:cut] for cut in reversed(cuts) if fnmatchcase(value[cut:], pattern)]
        case "/" | "//" if pattern and not re.search(r"[*?\[]", pattern):
            return value.replace(pattern, replacement, 1 if operator == "/" else -1)
        case _:
            return {",,": value.lower(), "^^": value.upper()}.get(operator, UNKNOWN)
    if not remainders:
        return value
    # A single operator removes the shortest match, and a doubled one the longest.
    return remainders[0] if len(operator) == 1 else remainders[-1]
