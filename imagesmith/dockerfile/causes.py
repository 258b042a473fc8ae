"""Explains why a line was refused, where the parser's own message would not."""

import re
import unicodedata

from imagesmith.dockerfile.forms import FLAGS
from imagesmith.dockerfile.model import DockerfileError
from imagesmith.source import nearest

_LOOK_ALIKE = re.compile(
    "[\xa0\xad\u2000-\u200f\u2010-\u2015\u2018\u2019\u201c\u201d\u2028\u2029\u202f\u2060\u3000\ufeff]"
)
_REWORDED = {
    "can't find =": (
        "each word must be NAME=value",
        "quote a value with blanks; a comment needs its own line",
    ),
    "must have two arguments": ("the name has no value", 'write NAME=value, or NAME="" for an empty one'),
    "Only strings": ("the JSON form holds only strings", "put each item in double quotes"),
}


def explain(error: DockerfileError, lines: list[str]) -> DockerfileError:
    message, number = str(error), error.line
    line = lines[number - 1]
    if lines[0].startswith(("\udcff\udcfe", "\udcfe\udcff")) or "\0" in line:
        return DockerfileError(1, "the file is UTF-16 or binary", "save it as UTF-8")
    if "\r" in lines[0].rstrip():
        return DockerfileError(1, "lines end in a bare carriage return", "save the file with LF line ends")
    if line.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return DockerfileError(number, "a merge conflict is unresolved", "keep one side")
    if message.startswith("unknown instruction"):
        return _unknown_instruction(number, lines)
    if message == "unterminated heredoc":
        return _open_heredoc(number, lines)
    if look_alike := _look_alike(number, line):
        return look_alike
    reworded = next((words for phrase, words in _REWORDED.items() if phrase in message), None)
    return DockerfileError(number, *reworded) if reworded else error


def _look_alike(number: int, text: str) -> DockerfileError | None:
    if not (match := _LOOK_ALIKE.search(text)):
        return None
    name = f"{unicodedata.name(match[0]).lower()} (U+{ord(match[0]):04X})"
    return DockerfileError(number, f"the line holds a {name}", "retype it in plain ASCII", match[0])


def _unknown_instruction(number: int, lines: list[str]) -> DockerfileError:
    word = re.split(r"[\t\v\f\r ]", lines[number - 1].strip())[0]
    if look_alike := _look_alike(number, word):
        return look_alike
    before = next((n for n in range(number - 1, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#")), 0)
    previous = lines[before - 1].rstrip("\r") if before else ""
    if re.search(r"\\\s*#", previous):
        hint = f"line {before} has a comment after its backslash; give the comment a line of its own"
    elif re.search(r"\\[^\x21-\x7e]+$", previous):
        hint = f"line {before} has an invisible character after its backslash; delete it"
    elif previous.rstrip().endswith("`"):
        hint = "a backtick continues a line only if the file starts with: # escape=`"
    elif word.isupper() and (meant := nearest(word, map(str.lower, FLAGS))):
        hint = f"did you mean {meant.upper()}?"
    elif before and (lines[number - 1][:1].isspace() or not word.isalpha() or previous.endswith("&&")):
        hint = f"line {before} may have lost the backslash at its end"
    else:
        hint = "a shell command needs RUN before it, and a comment needs #"
    name, equals, _ = word.partition("=")
    return DockerfileError(number, f"'{name[:40]}{equals}' is not an instruction", hint, word)


def _open_heredoc(number: int, lines: list[str]) -> DockerfileError:
    names = re.findall(r"""<<-?\s*["']?([\w.-]+)""", "\n".join(lines[number - 1 : number + 9]))[:1]
    padded = next((n for n, line in enumerate(lines[number:], number + 1) if line.strip() in names), None)
    hint = f"remove the blanks around it on line {padded}" if padded else "put it on a line of its own"
    return DockerfileError(number, "the heredoc's closing word never comes", hint, "<<")
