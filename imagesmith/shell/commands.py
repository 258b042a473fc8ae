"""Lists every simple command of a script, whichever branch it is on."""

from collections.abc import Iterator

from imagesmith.shell.model import Block, Case, Chain, Command, If, Pipeline, Statement, Substitution, Word
from imagesmith.shell.reader import read_script


def commands(text: str) -> list[Command]:
    """Returns the commands as they are written. One inside `$(...)` follows the command that holds it."""
    return [command for command in _walk(read_script(text).body) if command.text]


def _walk(block: Block) -> Iterator[Command]:
    for statement in block:
        if isinstance(statement, Command):
            yield statement
        yield from _walk(_children(statement))


def _substituted(words: list[Word]) -> Block:
    """Returns the statements inside the `$(...)` of these words."""
    statements: list[Statement] = []
    for word in words:
        for part in word:
            if isinstance(part, Substitution):
                statements += part.body
    return tuple(statements)


def _children(statement: Statement) -> Block:
    match statement:
        case Command(words=words, assignments=assignments):
            return _substituted([value for _, value in assignments] + words)
        case Pipeline(stages):
            return stages
        case Chain(links):
            return tuple(link for _, link in links)
        case If(condition, then, otherwise):
            return condition + then + otherwise
        case Case(arms=arms):
            return tuple(inner for _, body in arms for inner in body)
    return statement.body
