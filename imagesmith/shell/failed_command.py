"""Finds, in the text that the user wrote, the command that a shell says has failed."""

import re
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from fnmatch import fnmatchcase
from itertools import pairwise

from msgspec import Struct
from tree_sitter import Node

from imagesmith.shell.syntax import parse

_SIMPLE = {"command", "test_command", "declaration_command", "variable_assignment", "unset_command"}
_SUBSTITUTIONS = {"command_substitution", "process_substitution"}
_EXPANSIONS = {*_SUBSTITUTIONS, "simple_expansion", "expansion", "arithmetic_expansion", "brace_expression"}
_SIGPIPE = 141
# What a script runs on its way out, after the failure.
_LEAVING = re.compile(r"(exit|return|echo|printf)\b")
_CLEANING_UP = re.compile(r"(rm|rmdir|cd|kill|trap|\w*clean\w*)\b")
# What bash and dash say of text that they cannot read, and of a redirection that they cannot make.
_SYNTAX_ERROR = re.compile(
    r"(?<!eval): (?:line )?(\d+): (?:Syntax error|syntax error(?: near|: unexp)|unexpected EOF)"
)
_REDIRECTION_ERROR = re.compile(r"[ :]\d+: (?:.*cannot (?:create|open) )?(.+): [A-Z][^:]+$")


class FailedCommand(Struct, frozen=True):
    """The command that failed, as the user wrote it, and its line in the script."""

    text: str
    line: int
    status: int | None = None
    """Its own exit status, where it is one of a pipeline."""


def find_reported(source: str, command: str, line: int, statuses: Sequence[int]) -> FailedCommand:
    """Finds the command from bash's report: its spelling, its line and the statuses of its pipeline."""
    text = source.encode()
    commands = list(_commands(parse(text).root_node))
    wanted = _without_blanks(command)
    alike = [node for node in commands if _starts_alike(wanted, _without_blanks(_text(node)))]
    if not alike:
        return FailedCommand(command, line)
    last = min(alike, key=lambda node: (_distance(node, line), -len(_text(node))))
    if len(statuses) <= 1:
        return _with_pipeline(last, commands, text)
    stages = commands[: commands.index(last) + 1][-len(statuses) :]
    if len(stages) == len(statuses) and all(_pipes_between(stages, text)):
        for stage, status in zip(stages, statuses, strict=True):
            if status not in (0, _SIGPIPE):
                return _from_node(stage, status)
    return _from_node(last)


def find_traced(source: str, trace: Sequence[str]) -> FailedCommand | None:
    """Finds the command from the end of an `sh -x` trace, which has expanded words and no line numbers."""
    trace = _up_to_failure(trace, has_trap=bool(re.search(r"\btrap\b", source)))
    if not trace:
        return None
    text, traced = source.encode(), trace[-1]
    commands = list(_commands(parse(text).root_node))
    patterns = [_trace_pattern(node) for node in commands]

    def score(index: int) -> tuple[int, int]:
        """Ranks a command by its literal text, then by how many commands before it are in the trace too."""
        agreeing = 0
        for line, pattern in zip(reversed(trace), reversed(patterns[: index + 1]), strict=False):
            if not _matches(line, pattern):
                break
            agreeing += 1
        return len(patterns[index].replace("*", "")), agreeing

    matching = [index for index, pattern in enumerate(patterns) if _matches(traced, pattern)]
    if matching:
        return _with_pipeline(commands[max(matching, key=score)], commands, text)
    same_program = [node for node in commands if _text(node).split()[:1] == traced.split()[:1]]
    best = max(same_program or commands, key=lambda node: _similarity(_text(node), traced), default=None)
    if best and (same_program or _similarity(_text(best), traced) > 0.5):
        return _from_node(best)
    return FailedCommand(traced, 0)


def _up_to_failure(trace: Sequence[str], *, has_trap: bool) -> Sequence[str]:
    """Returns the trace without what the script ran on its way out."""
    for index in reversed(range(len(trace))):
        line = trace[index]
        if _LEAVING.match(line) or (has_trap and _CLEANING_UP.match(line)):
            continue
        # A test that led to `exit` is no failure itself.
        if trace[-1].startswith("exit") and re.match(r"\[ |test |\w+=", line):
            return trace
        return trace[: index + 1]
    return trace


def find_refused(source: str, message: str, *, names_source: bool) -> FailedCommand | None:
    """Finds the command from a syntax or redirection error, which neither a trap nor a trace sees.

    A message that does not name the source's file may come from another shell, such as make's.
    """
    text = source.encode()
    root = parse(text).root_node
    syntax_error = _SYNTAX_ERROR.search(message)
    if syntax_error and (names_source or root.has_error):
        lines = source.rstrip().split("\n")
        line = max(min(int(syntax_error[1]), len(lines)), 1)
        return FailedCommand(lines[line - 1].strip(), line)
    redirection_error = _REDIRECTION_ERROR.search(message)
    if not redirection_error:
        return None
    for redirect in _descendants(root, {"file_redirect"}):
        target = redirect.child_by_field_name("destination")
        pattern = _trace_pattern(target) if target else ""
        if pattern.strip("*") and _matches(redirection_error[1], pattern):
            return _from_span(text, _start_of_redirected(redirect), redirect.end_byte)
    return None


def _start_of_redirected(redirect: Node) -> int:
    """Returns the offset of the redirection's command, or of the `done` or `}` that it follows."""
    node = redirect.parent.children[0] if redirect.parent else redirect
    while node.children and node.type not in _SIMPLE:
        node = node.children[-1]
    return node.start_byte


def _with_pipeline(node: Node, commands: Sequence[Node], text: bytes) -> FailedCommand:
    """Returns the command's whole pipeline, for when the shell did not say which part of it failed."""
    joined = _pipes_between(commands, text)
    first = last = commands.index(node)
    while first and joined[first - 1]:
        first -= 1
    while last < len(joined) and joined[last]:
        last += 1
    return _from_span(text, commands[first].start_byte, commands[last].end_byte)


def _pipes_between(commands: Sequence[Node], text: bytes) -> list[bool]:
    """Returns, for each command but the last, whether it is piped into the next."""
    return [_is_pipe(text[before.end_byte : after.start_byte]) for before, after in pairwise(commands)]


def _starts_alike(first: str, second: str) -> bool:
    return first.startswith(second) or second.startswith(first)


def _trace_pattern(node: Node) -> str:
    """Returns the node's text as a trace would show it, with * for whatever the shell fills in."""
    text = node.text or b""
    # Bash traces the A=b of `A=b make` on a line of its own.
    expanded = {*_EXPANSIONS, "variable_assignment"} if node.type == "command" else _EXPANSIONS
    for part in reversed(list(_descendants(node, expanded))):
        text = text[: part.start_byte - node.start_byte] + b"*" + text[part.end_byte - node.start_byte :]
    return _without_quoting(text.decode(errors="replace")).replace("~", "*")


def _matches(traced: str, pattern: str) -> bool:
    return fnmatchcase(_without_quoting(traced), pattern.replace("[", "[[]"))


def _without_quoting(text: str) -> str:
    return re.sub(r"""[\s"'\\]""", "", text)


def _commands(root: Node) -> Iterator[Node]:
    return _descendants(root, _SIMPLE)


def _descendants(root: Node, types: Collection[str]) -> Iterator[Node]:
    """Yields the outermost nodes of these types in order, without looking inside `$(...)`."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type in types:
            yield node
        elif node.type not in _SUBSTITUTIONS:
            pending += reversed(node.named_children)


def _from_node(node: Node, status: int | None = None) -> FailedCommand:
    return FailedCommand(_on_one_line(_text(node)), node.start_point.row + 1, status)


def _from_span(text: bytes, start: int, end: int) -> FailedCommand:
    return FailedCommand(
        _on_one_line(text[start:end].decode(errors="replace")), text.count(b"\n", 0, start) + 1
    )


def _on_one_line(text: str) -> str:
    return re.sub(r"\s*\\\n\s*|(?<=\|)\s*\n\s*", " ", text).strip()


def _text(node: Node) -> str:
    return (node.text or b"").decode(errors="replace")


def _without_blanks(text: str) -> str:
    return "".join(text.replace("\\\n", "").split())


def _distance(node: Node, line: int) -> int:
    return max(node.start_point.row + 1 - line, line - node.end_point.row - 1, 0)


def _is_pipe(gap: bytes) -> bool:
    """Returns whether only a |, and the first command's redirections, stand between two commands."""
    return bool(re.fullmatch(rb"(?:[^|&;#\n]|>&|&>|\\\n)*\|&?[\s\\]*", gap))


def _similarity(first: str, second: str) -> float:
    return SequenceMatcher(None, first[:300], second[:300]).ratio()
