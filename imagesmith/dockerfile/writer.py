"""Turns instructions into text. Every Dockerfile that is shown or built is written here."""

from collections.abc import Iterable

from imagesmith.dockerfile.model import Document, Instruction


def write_instruction(instruction: Instruction) -> str:
    """Returns the instruction's lines, with no line break after the last."""
    spelling = instruction.spelling
    text = spelling.onbuild + spelling.keyword
    for word in (*spelling.flags, spelling.first_argument):
        text += word.gap + word.text
    text += spelling.rest
    for heredoc in instruction.heredocs:
        text += f"\n{heredoc.raw_body}{heredoc.closing_line}"
    return text


def write_with_comments(instructions: Iterable[Instruction]) -> str:
    return "\n".join(instruction.above + write_instruction(instruction) for instruction in instructions)


def write_document(document: Document) -> str:
    """Returns the text that the document was parsed from, byte for byte, apart from any edits."""
    return write_with_comments(document.instructions) + document.end


def write_for_build(directives: Iterable[str], instructions: Iterable[Instruction]) -> str:
    """Returns a Dockerfile without the comments, since one that came first could be read as a directive."""
    lines = [*directives, *map(write_instruction, instructions)]
    return "\n".join(lines) + "\n"
