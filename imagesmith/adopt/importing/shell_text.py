"""Splits a RUN's shell text into commands, and tells whether a `run` step's rules would change it."""

import re
from collections.abc import Iterator

from msgspec import Struct
from tree_sitter import Node

from imagesmith.dockerfile.model import Instruction
from imagesmith.shell.model import Command
from imagesmith.shell.reader import read_script
from imagesmith.shell.syntax import parse

_PLAIN_NODE = re.compile(
    r"program|list|comment|command(?:_name|_substitution)?|declaration_command|variable_(?:assignment|name)"
    r"|word|number|string(?:_content)?|raw_string|concatenation|(?:simple_)?expansion"
    r"|redirected_statement|file_(?:redirect|descriptor)"
)
# These test, or bring in commands that were not written for `set -e`.
_NOT_PLAIN = {".", "source", "eval", "set", "trap", "shopt", "test", "[", "grep", "egrep", "fgrep", "command"}
_DIFFERS_IN_BASH = re.compile(
    r"\becho\b.*\\|\becho\s+-[a-zA-Z]*[eE]|\{[^{}\s]*(?:,|\.\.)[^{}\s]*\}|&>|\$[\"']|\$\{?(?:RANDOM|E?UID|BASH|HOST|OSTYPE|SHELL)",
    re.DOTALL,
)
_STOPS_AT_FAILURE = re.compile(r"set\s+-[ux]*e[ux]*(?:\s*-?o\s+pipefail)?")


class ChainLink(Struct, frozen=True):
    text: str
    start: int
    command: Command | None
    """The parsed command, if it is a simple one without redirections."""


class ShellText(Struct, frozen=True):
    text: str
    breaks: tuple[tuple[int, int], ...] = ()
    """The index of each of the Dockerfile's line continuations, and the width of the indentation after it."""

    @classmethod
    def of(cls, instruction: Instruction, lines: list[str], escape: str) -> "ShellText":
        text = instruction.script
        if instruction.heredocs:
            return cls(text)
        written = [
            line
            for line in lines[instruction.line - 1 : instruction.end_line]
            if line.strip()[:1] not in ("", "#")
        ]
        pieces = [re.sub(rf"{re.escape(escape)}[ \t\r]*$", "", line) for line in written]
        joined = "".join(pieces).rstrip()
        if not joined.endswith(text):
            return cls(text)
        root = parse(text.encode(errors="replace")).root_node
        position = len(text) - len(joined)  # Negative, since the lines begin with RUN and its flags.
        breaks = []
        for piece in pieces[:-1]:
            position += len(piece)
            if 0 < position < len(text) and text[position - 1] != "\\":
                quoting = _quoting_at(root, len(text[:position].encode(errors="replace")))
                blanks = len(text[position:]) - len(text[position:].lstrip())
                if quoting != "single":
                    breaks.append((position, blanks if quoting == "none" else 0))
        return cls(text, tuple(breaks))

    def written(self, start: int = 0) -> str:
        """Returns the text from `start`, with the Dockerfile's line breaks where the shell ignores them."""
        parts = []
        for position, blanks in self.breaks:
            if position > start:
                indent = max(blanks - 2, 2) if blanks else 0
                parts += [self.text[start:position], "\\\n" + " " * indent]
                start = position + blanks
        return "".join([*parts, self.text[start:]])

    def links(self) -> list[ChainLink]:
        """Returns the commands if the first to fail ends the RUN, as in `a && b` or `set -e; a; b`."""
        source = self.text.encode(errors="replace")
        root = parse(source).root_node
        statements = _statements(root)
        if root.has_error or not statements or any(child.type in ("&", "comment") for child in root.children):
            return []
        if len(statements) > 1 and not _STOPS_AT_FAILURE.fullmatch(_text(statements[0])):
            return []
        links = []
        for statement in statements:
            operators = list(_operators(statement))
            if any(operator.type != "&&" for operator in operators):
                return []
            starts = [statement.start_byte, *(operator.end_byte for operator in operators)]
            ends = [*(operator.start_byte for operator in operators), statement.end_byte]
            links += [_link(source, start, end) for start, end in zip(starts, ends, strict=True)]
        return links


def sets_errexit(link: ChainLink) -> bool:
    return bool(_STOPS_AT_FAILURE.fullmatch(link.text))


def runs_the_same(text: str, *, was_bash: bool) -> bool:
    """Returns whether bash, with -e, pipefail and the guards, does what the Dockerfile's shell did."""
    if not was_bash and _DIFFERS_IN_BASH.search(text.replace("\\\n", "")):
        return False
    pending = [parse(text.encode(errors="replace")).root_node]
    while pending:
        node = pending.pop()
        if node.is_missing or node.type == "&" or (node.is_named and not _PLAIN_NODE.fullmatch(node.type)):
            return False
        if node.type in ("program", "command_substitution") and len(_statements(node)) > 1:
            return False
        if node.type == "command_name" and (
            _text(node) in _NOT_PLAIN or "$" in _text(node).rpartition("/")[2]
        ):
            return False
        pending += node.children
    return "\n" not in text.replace("\\\n", "").strip()


def _statements(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _operators(statement: Node) -> Iterator[Node]:
    """Yields each && and ||, also of a chain that the grammar puts inside a redirection or a pipe."""
    pending = [statement]
    while pending:
        node = pending.pop()
        if node.type in ("&&", "||"):
            yield node
        elif node.type in ("list", "redirected_statement", "pipeline"):
            pending += reversed(node.children)


def _link(source: bytes, start: int, end: int) -> ChainLink:
    piece = source[start:end].decode()
    text = piece.strip()
    index = len(source[:start].decode()) + len(piece) - len(piece.lstrip())
    nodes = parse(source[start:end].strip()).root_node.children
    if [node.type for node in nodes] != ["command"] or "\n" in text:
        return ChainLink(text, index, None)
    if any(node.type.endswith("_redirect") for node in nodes[0].children):
        return ChainLink(text, index, None)
    command = read_script(text).body[0]
    return ChainLink(text, index, command if isinstance(command, Command) else None)


def _quoting_at(root: Node, offset: int) -> str:
    """Returns the quoting at the offset. Unparsed text counts as "single", which allows no line break."""
    node, quoting = root.descendant_for_byte_range(offset - 1, offset + 1), "none"
    while node:
        if node.type in ("raw_string", "ansi_c_string", "comment", "ERROR"):
            return "single"
        if node.type in ("string", "expansion"):
            quoting = "double"
        node = node.parent
    return quoting


def _text(node: Node) -> str:
    return (node.text or b"").decode()
