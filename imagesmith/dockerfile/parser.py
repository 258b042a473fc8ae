"""Parses text into instructions. This is the only module that calls the library's Dockerfile parser.

That parser skips what follows ONBUILD, takes `$((1 << 3))` for a heredoc, and keeps no source text. So it is
given one instruction at a time, and the bodies of heredocs come straight from the source lines.
"""

import re
from functools import lru_cache
from itertools import accumulate, takewhile

import e2b_dockerfile_utils as library
from msgspec.structs import replace

from imagesmith.dockerfile.forms import FLAGS
from imagesmith.dockerfile.model import TYPES, DockerfileError, Document, Heredoc, Instruction
from imagesmith.dockerfile.spelling import is_blank_or_comment, is_continued, join_lines, spelling_of
from imagesmith.dockerfile.writer import write_instruction

_DIRECTIVE = re.compile(r"\s*#\s*(syntax|escape|check)\s*=\s*(\S+)", re.IGNORECASE)
_TRIGGERS = "|".join(sorted(FLAGS.keys() - {"ONBUILD", "FROM", "MAINTAINER"}))
_ONBUILD = re.compile(rf"\s*ONBUILD[ \t]+(?=(?:{_TRIGGERS})(?:\s|$))", re.IGNORECASE)
_Markers = tuple[library.DockerfileHeredoc, ...]


def frontend_of(text: str) -> str:
    """Returns the image that a `# syntax=` line names."""
    for directive in _directives(text):
        if directive[1].lower() == "syntax":
            return directive[2]
    return ""


def parse_document(text: str) -> Document:
    """Parses a Dockerfile, or a part of one, without checking flags or arguments. Raises DockerfileError."""
    source = text.removeprefix("\ufeff")
    lines = source.split("\n")
    offsets = list(accumulate((len(line) + 1 for line in lines), initial=len(text) - len(source)))
    escape = _escape_of(text)
    instructions: list[Instruction] = []
    index = position = 0
    while index < len(lines):
        if is_blank_or_comment(lines[index]):
            index += 1
            continue
        instruction = _instruction_at(lines, index, escape)
        instructions.append(replace(instruction, above=text[position : offsets[index]]))
        position = offsets[index] + len(write_instruction(instruction)) + 1
        index = instruction.end_line
    end = text[max(position - 1, 0) :]
    return Document(tuple(instructions), end, escape, frontend_of(text))


def parse_instruction(text: str) -> Instruction:
    """Parses text that is known to be exactly one instruction."""
    return _instruction_at(text.split("\n"), 0, "\\")


def _directives(text: str) -> list[re.Match[str]]:
    first_lines = text.removeprefix("\ufeff").split("\n", 4)[:4]
    return [match for match in takewhile(bool, map(_DIRECTIVE.match, first_lines)) if match]


def _escape_of(text: str) -> str:
    directives = [directive.string for directive in _directives(text)]
    if not directives:
        return "\\"
    return _call_library("\n".join(directives)).escape_token


def _instruction_at(lines: list[str], first: int, escape: str) -> Instruction:
    last = first
    while is_continued(lines[last], escape):
        following = last + 1
        while following < len(lines) and is_blank_or_comment(lines[following]):
            following += 1
        if following == len(lines):
            break
        last = following
    try:
        instruction, markers = _parse_head("\n".join(lines[first : last + 1]), escape)
        heredocs = []
        for marker in markers:
            heredoc = _heredoc_at(lines, last + 1, marker)
            heredocs.append(heredoc)
            last += heredoc.raw_body.count("\n") + 1
    except DockerfileError as error:
        raise DockerfileError(first + 1, str(error)) from None
    return replace(instruction, heredocs=tuple(heredocs), line=first + 1, end_line=last + 1)


def _heredoc_at(lines: list[str], first: int, marker: library.DockerfileHeredoc) -> Heredoc:
    for index in range(first, len(lines)):
        word = lines[index].rstrip("\r")
        if marker.chomp:
            word = word.lstrip("\t")
        if word == marker.name:
            raw_body = body = "".join(f"{line}\n" for line in lines[first:index])
            if marker.chomp:
                body = library.chomp_heredoc_content(raw_body)
            return Heredoc(marker.name, body, marker.expand, first + 1, raw_body, lines[index])
    raise DockerfileError(first, "unterminated heredoc")


# Most rendered steps start with the same lines, and the library reads them character by character.
@lru_cache(maxsize=4096)
def _parse_head(head: str, escape: str) -> tuple[Instruction, _Markers]:
    """Parses an instruction's lines up to its heredocs, and returns it with the heredocs that it opens."""
    line = join_lines(head, escape)
    onbuild = _ONBUILD.match(line)
    if onbuild:
        line = line[onbuild.end() :]
    markers, shifts = _heredoc_markers(line)
    # The library wants to see each heredoc closed.
    closing_lines = "".join(f"{marker.name}\n" for marker in markers)
    nodes = _call_library(f"#escape={escape}\n{line}\n{closing_lines}").instructions
    if not nodes:
        raise DockerfileError(1, f"unknown instruction: {escape}")
    node = nodes[0]
    spelling = spelling_of(head, escape, len(node.flags), is_trigger=bool(onbuild))
    kind = TYPES.get(node.name, Instruction)
    instruction = kind(node.name, tuple(node.flags), _arguments(node), node.json, (), 0, 0, spelling)
    opened = tuple(marker for index, marker in enumerate(markers) if index not in shifts)
    return replace(instruction, onbuild=bool(onbuild)), opened


def _heredoc_markers(line: str) -> tuple[list[library.DockerfileHeredoc], set[int]]:
    """Returns all that the library takes for a heredoc, and the indexes of those that are shifts."""
    markers: list[library.DockerfileHeredoc] = []
    shifts: set[int] = set()
    if "<<" not in line or line.split()[0].upper() not in ("ADD", "COPY", "RUN"):
        return markers, shifts
    try:
        words = library.ShellLex("\\", raw_quotes=True, raw_escapes=True).process_words(line)
    except ValueError:
        return markers, shifts
    is_arithmetic = False
    for word in words:
        try:
            marker = library.parse_heredoc(word)
        except ValueError as error:
            raise DockerfileError(1, str(error)) from None
        if marker:
            if is_arithmetic and word.startswith("<<"):
                shifts.add(len(markers))
            markers.append(marker)
        if "$((" in word or "))" in word:
            is_arithmetic = word.rfind("$((") > word.rfind("))")
    return markers, shifts


def _call_library(text: str) -> library.DockerfileAst:
    try:
        return library.parse_dockerfile_ast(text)
    except library.DockerfileSyntaxError as error:
        raise DockerfileError(error.line or 1, str(error).partition(": ")[2]) from None
    except RecursionError:
        raise DockerfileError(1, "brackets are nested too deeply") from None


def _arguments(node: library.DockerfileInstruction) -> tuple[str, ...]:
    words = node.args
    if node.name in ("ENV", "LABEL"):
        return tuple(f"{name}={value}" for name, value in zip(words[::3], words[1::3], strict=True))
    if node.name in ("COPY", "ADD") and not node.json:
        # The library keeps a quoted path with blanks together. BuildKit does not.
        return tuple(re.findall(r"[^\t\v\f\r ]+", " ".join(words)))
    if node.name == "ONBUILD":
        return tuple(node.original.split()[1:])
    return tuple(words)
