"""Requirements files and conda environments, read as one install command to a line."""

import posixpath
import re

from imagesmith.lint.trace.files import absolute
from imagesmith.lint.trace.machine import Machine
from imagesmith.lint.trace.model import Call, Place, Source
from imagesmith.lint.trace.programs import option_values
from imagesmith.shell.expansion import ShellVariables
from imagesmith.shell.values import plain

_COMMENT = re.compile(r"(?:^|\s)#.*")
_ITEM = re.compile(r"(?P<indent>\s*)-\s+[\"']?(?P<text>[^\"']*)")
_VARIABLE = re.compile(r"\$\{(\w+)\}")


def follow_lists(call: Call, folder: str, machine: Machine, variables: ShellVariables) -> None:
    pending = _named(call, folder)
    for path in pending:
        if not (opened := machine.open(path)):
            continue
        text, origin = opened
        for number, program, entry in _entries(text, call.program, path.endswith((".yml", ".yaml"))):
            place = Place(origin, number, number) if isinstance(origin, Source) else origin
            marked = _VARIABLE.sub(lambda match: variables.value(match[1], match[0]), entry).split()
            words = marked if entry.startswith("-") or "://" in entry else ["".join(marked)]
            inner = Call(
                program, ["install", *map(plain, words)], place, call.step, call.reach, ["install", *words]
            )
            machine.record(inner)
            pending += [other for other in _named(inner, posixpath.dirname(path)) if other not in pending]


def _named(call: Call, folder: str) -> list[str]:
    options = ("-r", "--requirement") if call.program == "pip" else ("-f", "--file")
    return [absolute(name, folder) for name in option_values(call.arguments, *options)]


def _entries(text: str, program: str, is_yaml: bool) -> list[tuple[int, str, str]]:
    """Each line's number, the program that installs it, and what it asks for."""
    entries = []
    pip_indent = None
    for number, line in enumerate(text.split("\n"), 1):
        entry, installer = (_COMMENT.sub("", line) if "#" in line else line).rstrip("\\ \t\r"), program
        if is_yaml:
            if not (item := _ITEM.match(entry)):
                continue
            entry, indent = item["text"], len(item["indent"])
            if pip_indent is not None and indent > pip_indent:
                installer = "pip"
            else:
                pip_indent = indent if entry == "pip:" else None
            entry = re.sub(r"^([\w-]+) +(?=\d)", r"\1=", entry)
        if (entry := entry.strip()) and not entry.startswith("--hash"):
            entries.append((number, installer, entry))
    return entries
