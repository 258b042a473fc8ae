"""Turns tree-sitter's syntax tree into statements and words."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from tree_sitter import Node

from imagesmith.shell.model import (
    Block,
    Case,
    Chain,
    Command,
    Function,
    Group,
    If,
    Loop,
    Not,
    Pipeline,
    Script,
    Statement,
    Substitution,
    Variable,
    Word,
)
from imagesmith.shell.syntax import parse

_ESCAPED = re.compile(r"\\\n|\\(.)")
_ESCAPED_IN_QUOTES = re.compile(r'\\\n|\\([$`"\\])')
_EXPRESSIONS = ("unary_expression", "binary_expression", "parenthesized_expression")


@lru_cache(maxsize=4096)
def read_script(text: str) -> Script:
    source = text.encode(errors="replace")
    root = parse(source).root_node
    try:
        return Script(_Reader(source).block(root.children), doubtful=root.has_error)
    except RecursionError:
        return Script((), doubtful=True)


class _Reader:
    def __init__(self, source: bytes) -> None:
        self.source = source

    def text(self, node: Node) -> str:
        return self.between(node.start_byte, node.end_byte)

    def between(self, start: int, end: int) -> str:
        return self.source[start:end].decode(errors="replace")

    def block(self, nodes: Iterable[Node]) -> Block:
        return tuple([_STATEMENTS[node.type](self, node) for node in nodes if node.type in _STATEMENTS])

    def statement(self, node: Node) -> Statement:
        read = _STATEMENTS.get(node.type)
        return read(self, node) if read else Group(())

    def group(self, node: Node) -> Statement:
        return Group(self.block(node.children), subshell=node.type == "subshell")

    def negation(self, node: Node) -> Statement:
        return Not(self.block(node.children))

    def pipeline(self, node: Node) -> Statement:
        return Pipeline(self.block(node.children))

    def chain(self, node: Node) -> Statement:
        # The grammar nests to the left, and one RUN may have hundreds of links.
        links: list[tuple[str, Statement]] = []
        while node.type == "list":
            children = node.children
            operator = next((child.type for child in children if not child.is_named), "&&")
            links.append((operator, self.statement(children[-1])))
            node = children[0]
        first = self.statement(node)
        first_links = first.links if isinstance(first, Chain) else [("", first)]
        return Chain([*first_links, *reversed(links)])

    def conditional(self, node: Node) -> Statement:
        otherwise: Block = ()
        clauses = [child for child in node.children if child.type.endswith("_clause")]
        for clause in reversed([node, *clauses]):
            children = clause.children
            then = next((index for index, child in enumerate(children) if child.type == "then"), None)
            if then is None:
                otherwise = self.block(children)
            else:
                otherwise = (If(self.block(children[:then]), self.block(children[then:]), otherwise),)
        return otherwise[0] if otherwise else Group(())

    def case(self, node: Node) -> Statement:
        arms = [
            (self.words(item, "value"), self.block(item.children))
            for item in node.children
            if item.type == "case_item"
        ]
        subjects = self.words(node, "value")
        return Case(subjects[0] if subjects else (), arms)

    def loop(self, node: Node) -> Statement:
        variable = node.child_by_field_name("variable")
        name = self.text(variable) if variable else ""
        return Loop(self.block(node.children), name, tuple(self.words(node, "value")))

    def function(self, node: Node) -> Statement:
        name = node.child_by_field_name("name")
        return Function(self.text(name) if name else "", self.block(node.children))

    def test(self, node: Node) -> Statement:
        command = Command(self.text(node), node.start_point.row + 1, [], [])
        pending = node.children[::-1]
        while pending:
            child = pending.pop()
            if child.type in _EXPRESSIONS:
                pending += child.children[::-1]
            else:
                command.words.append(self.word(child))
        return command

    def assignment(self, node: Node) -> Statement:
        return self.simple([node])

    def command(self, node: Node) -> Statement:
        children = node.children
        if node.start_point.row == node.end_point.row:
            return self.simple(children)
        # The grammar sometimes joins two lines into one command.
        lines = [[children[0]]]
        for child in children[1:]:
            gap = self.source[lines[-1][-1].end_byte : child.start_byte + 1]
            if b"\n" in gap.replace(b"\\\n", b""):
                lines.append([])
            lines[-1].append(child)
        return self.simple(children) if len(lines) == 1 else Group(tuple(map(self.simple, lines)))

    def simple(self, nodes: list[Node]) -> Command:
        text = self.between(nodes[0].start_byte, nodes[-1].end_byte)
        line = nodes[0].start_point.row + 1
        if text.startswith("\n"):
            line += 1
        command = Command(text.lstrip(), line, [], [])
        for node in nodes:
            kind = node.type
            if self.continues_word(node) and node is not nodes[0]:
                _extend_last_word(command, self.word(node))
            elif kind == "variable_assignment":
                name, *rest = node.children
                variable = self.text(name)
                value = self.word(rest[1]) if len(rest) > 1 else ()
                if rest[0].type == "+=":
                    value = (Variable(variable, quoted=True), *value)
                command.assignments.append((variable, value))
            elif kind.endswith("_redirect"):
                self.redirect(node, [command])
            elif kind != "comment":
                command.words.append(self.word(node))
        return command

    def redirected(self, node: Node) -> Statement:
        body = node.child_by_field_name("body")
        statement = self.statement(body) if body else Command("", node.start_point.row + 1, [], [])
        targets = _last_commands(statement)
        for child in node.children:
            if child.type.endswith("_redirect"):
                self.redirect(child, targets)
                if child.type == "heredoc_redirect":
                    statement = self.after_heredoc(child, statement)
                elif len(targets) == 1:
                    targets[0].text = f"{targets[0].text} {self.text(child)}".lstrip()
        return statement

    def redirect(self, node: Node, commands: list[Command]) -> None:
        for command in commands:
            if node.type == "file_redirect":
                # The words that follow the file are arguments, whatever the grammar says.
                destinations = self.words(node, "destination")
                command.words += destinations[1:]
                if self.text(node).startswith((">", "1>", "&>")):
                    command.outputs += tuple(destinations[:1])
                elif self.text(node).startswith("<") and destinations:
                    command.input_file = destinations[0]
            elif node.type == "herestring_redirect":
                command.stdin = self.word(node.children[-1])
            else:
                self.heredoc(node, command)

    def heredoc(self, node: Node, command: Command) -> None:
        command.words += self.words(node, "argument")
        for child in node.children:
            if child.type == "heredoc_body":
                command.stdin = self.quoted(child, child.start_byte, child.end_byte)
            elif child.type.endswith("_redirect"):
                self.redirect(child, [command])

    def after_heredoc(self, node: Node, statement: Statement) -> Statement:
        """Joins the statement with the rest of its line, which the grammar puts inside the heredoc."""
        if right := node.child_by_field_name("right"):
            operator = node.child_by_field_name("operator")
            return Chain([("", statement), (operator.type if operator else "&&", self.statement(right))])
        piped = [stage for child in node.children if child.type == "pipeline" for stage in child.children]
        return Pipeline((statement, *self.block(piped))) if piped else statement

    def words(self, node: Node, field: str) -> list[Word]:
        words: list[Word] = []
        for child in node.children_by_field_name(field):
            word = self.word(child)
            if words and self.continues_word(child):
                word = _joined(words.pop(), word)
            words.append(word)
        return words

    def continues_word(self, node: Node) -> bool:
        """Returns whether the node is the rest of a word: the grammar splits `$a/b-$c.tar` after a `$`."""
        return self.source.endswith(b"$", 0, node.start_byte)

    def word(self, node: Node, *, quoted: bool = False) -> Word:
        match node.type:
            case "word":
                text = self.text(node).lstrip("\n")
                return (_ESCAPED.sub(r"\1", text) if "\\" in text else text,)
            case "command_name" | "concatenation" | "translated_string":
                return tuple([part for child in node.children for part in self.word(child)])
            case "string":
                return self.quoted(node, node.start_byte + 1, node.end_byte - 1)
            case "raw_string" | "ansi_c_string":
                return (self.text(node).removeprefix("$")[1:-1],)
            case "simple_expansion" | "expansion":
                return (self.variable(node, quoted),)
            case "command_substitution" | "process_substitution" | "arithmetic_expansion":
                return (Substitution(self.block(node.children), quoted),)
            case "array":
                items = [child for child in node.named_children if child.type != "comment"]
                return tuple([part for item in items for part in (*self.word(item), " ")])
        return (self.text(node),)

    def quoted(self, node: Node, start: int, end: int) -> Word:
        """Reads text in which only expansions are special, as in double quotes or a heredoc."""
        parts: list[str | Variable | Substitution] = []
        for child in node.named_children:
            if not child.type.endswith("_content"):
                # An expansion's node may begin with the blanks before it.
                text = self.source[child.start_byte : child.end_byte]
                parts.append(self.between(start, child.end_byte - len(text.lstrip())))
                parts += self.word(child, quoted=True)
                start = child.end_byte
        parts.append(self.between(start, end))
        unescaped = (_ESCAPED_IN_QUOTES.sub(r"\1", part) if isinstance(part, str) else part for part in parts)
        return tuple([part for part in unescaped if part]) or ("",)

    def variable(self, node: Node, quoted: bool) -> Variable | Substitution:
        inner = node.children[1:-1] if node.type == "expansion" else node.children[1:]
        if not inner or not inner[0].is_named:  # ${#length}, ${!indirect}
            return Substitution()
        name = self.text(inner[0]).removesuffix("[@]").removesuffix("[*]")
        quoted = quoted and name != "@" and inner[0].type != "subscript"
        if len(inner) == 1:
            return Variable(name, quoted=quoted)
        operands: list[Word] = [()]
        for child in inner[2:]:
            if child.is_named:
                operands[-1] += self.word(child, quoted=True)
            else:
                operands.append(())
        replacement = operands[1] if len(operands) > 1 else ()
        return Variable(name, inner[1].type, operands[0], replacement, quoted)


def _extend_last_word(command: Command, rest: Word) -> None:
    if command.words:
        command.words[-1] = _joined(command.words[-1], rest)
    elif command.assignments:
        variable, value = command.assignments.pop()
        command.assignments.append((variable, _joined(value, rest)))


def _joined(start: Word, rest: Word) -> Word:
    """Joins two halves of a word, where `start` may end in the `$` of a variable that `rest` names."""
    if start[-1:] != ("$",) or not rest or not isinstance(rest[0], str):
        return start + rest
    name = re.match(r"\d|\w+", rest[0])
    if not name:
        return start + rest
    suffix = rest[0][name.end() :]
    after_name = (suffix, *rest[1:]) if suffix else rest[1:]
    return (*start[:-1], Variable(name[0]), *after_name)


def _last_commands(statement: Statement) -> list[Command]:
    """Returns the commands that a redirection after this statement applies to."""
    match statement:
        case Command():
            return [statement]
        case Chain(links):
            return _last_commands(links[-1][1])
        case Pipeline(body) | Not(body) if body:
            return _last_commands(body[-1])
        case Group(body):
            return [command for inner in body for command in _last_commands(inner)]
    return []


_STATEMENTS: dict[str, Callable[[_Reader, Node], Statement]] = {
    "command": _Reader.command,
    "declaration_command": _Reader.command,
    "unset_command": _Reader.command,
    "variable_assignments": _Reader.command,
    "variable_assignment": _Reader.assignment,
    "test_command": _Reader.test,
    "redirected_statement": _Reader.redirected,
    "list": _Reader.chain,
    "pipeline": _Reader.pipeline,
    "negated_command": _Reader.negation,
    "compound_statement": _Reader.group,
    "subshell": _Reader.group,
    "do_group": _Reader.group,
    "ERROR": _Reader.group,
    "if_statement": _Reader.conditional,
    "case_statement": _Reader.case,
    "for_statement": _Reader.loop,
    "c_style_for_statement": _Reader.loop,
    "while_statement": _Reader.loop,
    "function_definition": _Reader.function,
}
