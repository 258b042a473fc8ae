"""Finds the words of an instruction in its source lines, across line continuations and comments."""

import re
from collections.abc import Iterator

from imagesmith.dockerfile.model import Spelling, Word

# A word goes on through quotes and escaped characters. The keys are the two possible escape characters.
_WORD = {
    "\\": re.compile(r"""\s*+((?:\\.|"(?:\\.|[^"])*+"?|'(?:\\.|[^'])*+'?|\S)*+)"""),
    "`": re.compile(r"""\s*+((?:`.|"(?:`.|[^"])*+"?|'(?:`.|[^'])*+'?|\S)*+)"""),
}
# Python takes four control characters for blanks that BuildKit does not.
_BLANK_OR_COMMENT = re.compile(r"[^\S\x1c-\x1f]*+(?:#|$)")


def is_blank_or_comment(line: str) -> bool:
    return bool(_BLANK_OR_COMMENT.match(line))


def is_continued(line: str, escape: str) -> bool:
    """Returns whether the instruction goes on after this line."""
    text = line.rstrip("\r").rstrip(" \t")
    return text.endswith(escape) and not text.endswith(escape * 2)


def join_lines(text: str, escape: str) -> str:
    """Returns continued lines as the one line that BuildKit reads."""
    return "".join(part for _, part in _parts(text, escape))


def spelling_of(head: str, escape: str, flag_count: int, *, is_trigger: bool) -> Spelling:
    """Splits an instruction's source lines, up to its heredocs, into their parts."""
    line = join_lines(head, escape)
    # For each character of the joined line, where it is in the source.
    offsets: list[int] = []
    for start, part in _parts(head, escape):
        offsets += range(start, start + len(part))
    if is_continued(head.rpartition("\n")[2], escape):
        # The file ends in a continuation, which must not swallow what is written after the instruction.
        head = head[: offsets[-1] + 1]

    words: list[Word] = []
    position = source_position = 0
    for _ in range(is_trigger + 1 + flag_count + 1):
        match = _WORD[escape].match(line, position)
        if not match or not match[1]:
            words.append(Word("", ""))
            continue
        position = match.end()
        start, end = offsets[match.start(1)], offsets[position - 1] + 1
        words.append(Word(head[source_position:start], head[start:end]))
        source_position = end

    onbuild = ""
    if is_trigger:
        first = words.pop(0)
        onbuild = first.gap + first.text + words[0].gap
        words[0] = Word("", words[0].text)
    keyword, *flags, first_argument = words
    return Spelling(onbuild, keyword.gap + keyword.text, tuple(flags), first_argument, head[source_position:])


def _parts(text: str, escape: str) -> Iterator[tuple[int, str]]:
    """Yields what each line adds to the joined line, with the line's offset in the text."""
    offset = 0
    for line in text.split("\n"):
        if offset == 0 or not is_blank_or_comment(line):
            part = line.rstrip("\r")
            if is_continued(part, escape):
                part = part.rstrip(" \t")[:-1]
            yield offset, part
        offset += len(line) + 1
