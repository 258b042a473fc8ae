"""Defines the small tree of statements that a script is read into."""

from msgspec import Struct


class Variable(Struct, frozen=True):
    """An expansion such as `$name`, `${name:-operand}` or `${name/operand/replacement}`."""

    name: str
    operator: str = ""
    operand: "Word" = ()
    replacement: "Word" = ()
    quoted: bool = False


class Substitution(Struct, frozen=True):
    """A `$(body)`, or any other text that is known only when the script runs."""

    body: "Block" = ()
    quoted: bool = False


Word = tuple[str | Variable | Substitution, ...]
"""The parts of one word, without its quotes."""


class Command(Struct):
    """A simple command. Assignments alone make one too, with no words."""

    text: str
    line: int
    words: list[Word]
    assignments: list[tuple[str, Word]]
    outputs: tuple[Word, ...] = ()
    """Files that it is redirected to."""
    stdin: Word | None = None
    """A heredoc or here-string."""
    input_file: Word | None = None

    @property
    def name(self) -> str:
        """Returns the command's name, or "" if it has none or the name depends on a variable."""
        if not self.words:
            return ""
        return literal(self.words[0]) or ""


class Pipeline(Struct, frozen=True):
    stages: "Block"


class Chain(Struct, frozen=True):
    """A list such as `a && b || c`. Each link has the operator before it, and the first has ""."""

    links: list[tuple[str, "Statement"]]


class Not(Struct, frozen=True):
    body: "Block"


class Group(Struct, frozen=True):
    body: "Block"
    subshell: bool = False


class If(Struct, frozen=True):
    condition: "Block"
    then: "Block"
    otherwise: "Block"


class Case(Struct, frozen=True):
    subject: Word
    arms: list[tuple[list[Word], "Block"]]


class Loop(Struct, frozen=True):
    """A `for variable in values`. Other loops have neither, and their body starts with the condition."""

    body: "Block"
    variable: str = ""
    values: tuple[Word, ...] = ()


class Function(Struct, frozen=True):
    name: str
    body: "Block"


Statement = Command | Pipeline | Chain | Not | Group | If | Case | Loop | Function
Block = tuple[Statement, ...]


class Script(Struct, frozen=True):
    body: Block
    doubtful: bool
    """Some of the text was not understood, so statements may be missing."""


def literal(word: Word) -> str | None:
    """Returns the word's text, or None if any part of it is expanded."""
    texts = [part for part in word if isinstance(part, str)]
    return "".join(texts) if len(texts) == len(word) else None
