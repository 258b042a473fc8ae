"""Checks the flags and arguments of each instruction, as BuildKit does in every stage."""

import re

from imagesmith.dockerfile.model import DockerfileError, Instruction
from imagesmith.source import suggest

_COPYING = ("chown", "chmod", "link", "exclude")
_DURATIONS = ("interval", "timeout", "start-period", "start-interval")
FLAGS: dict[str, tuple[str, ...]] = {
    "ADD": (*_COPYING, "checksum", "keep-git-dir", "unpack"),
    "ARG": (),
    "CMD": (),
    "COPY": (*_COPYING, "from", "parents"),
    "ENTRYPOINT": (),
    "ENV": (),
    "EXPOSE": (),
    "FROM": ("platform",),
    "HEALTHCHECK": (*_DURATIONS, "retries"),
    "LABEL": (),
    "MAINTAINER": (),
    "ONBUILD": (),
    "RUN": ("mount", "network", "security", "device"),
    "SHELL": (),
    "STOPSIGNAL": (),
    "USER": (),
    "VOLUME": (),
    "WORKDIR": (),
}
_SWITCHES = ("link", "parents", "keep-git-dir", "unpack")
_REPEATABLE = ("mount", "device", "exclude")
_DURATION = (r"\+?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:ns|[uµ]s|ms|s|m|h))*)", "a duration, such as 30s")
_VALUES = {
    "network": ("default|none|host", "default, none or host"),
    "security": ("sandbox|insecure", "sandbox or insecure"),
    "retries": (r"\+?\d*", "a whole number"),
    **dict.fromkeys(_DURATIONS, _DURATION),
    **dict.fromkeys(_SWITCHES, ("(?i)true|false", "true or false")),
}


def check_form(instruction: Instruction) -> None:
    keyword, arguments = instruction.keyword, instruction.arguments
    if instruction.flags and keyword not in ("ARG", "STOPSIGNAL"):  # BuildKit ignores theirs.
        _check_flags(instruction)
    if not arguments and keyword not in ("RUN", "CMD", "ENTRYPOINT"):
        raise DockerfileError(instruction.line, f"{keyword} needs an argument")
    if fault := _argument_fault(instruction):
        raise DockerfileError(instruction.line, *fault)


def _check_flags(instruction: Instruction) -> None:
    keyword, known = instruction.keyword, FLAGS[instruction.keyword]
    for flag in instruction.flags:
        name, equals, value = flag[2:].partition("=")
        pattern, expected = _VALUES.get(name, ("(?s).*", ""))
        if name not in known:
            fault = f"{keyword} has no flag --{name}", suggest(name, known)
        elif name not in _REPEATABLE and len(instruction.flag_values(name)) > 1:
            fault = f"--{name} is given twice", "keep one"
        elif not equals and name not in _SWITCHES:
            fault = f"--{name} needs a value", f"write --{name}=VALUE, with no blank"
        elif equals and not re.fullmatch(pattern, value):
            fault = f"--{name} takes {expected}", ""
        else:
            continue
        raise DockerfileError(instruction.line, *fault, f"--{name}")


def _argument_fault(instruction: Instruction) -> tuple[str, str] | None:
    keyword, arguments = instruction.keyword, instruction.arguments
    match keyword:
        case "FROM":
            return _from_fault(arguments)
        case "HEALTHCHECK":
            return _healthcheck_fault(arguments)
        case "COPY" | "ADD" if len(arguments) < 2 or arguments[-1].startswith("<<"):
            return f"{keyword} needs a source and a destination", "the destination comes last"
        case "ARG" | "ENV" | "LABEL" if any(argument.startswith("=") for argument in arguments):
            return f"{keyword} has a value without a name", "write NAME=value, with no blank before ="
        case "SHELL" if not instruction.is_json:
            return "SHELL takes a JSON array", 'write SHELL ["/bin/bash", "-c"], with double quotes'
        case "VOLUME" if not all(map(str.strip, arguments)):
            return "VOLUME has an empty path", ""
        case "ONBUILD" if arguments[0].upper() in ("ONBUILD", "FROM", "MAINTAINER"):
            return f"{arguments[0].upper()} cannot follow ONBUILD", ""
    return None


def _from_fault(arguments: tuple[str, ...]) -> tuple[str, str] | None:
    if len(arguments) == 3 and arguments[1].lower() == "as":
        if not re.fullmatch(r"[a-z][a-z0-9_.-]*", arguments[2].lower()):
            return f"'{arguments[2]}' cannot name a stage", "start with a letter; use letters, digits and _.-"
    elif len(arguments) != 1:
        commented = any(argument.startswith("#") for argument in arguments)
        hint = "a comment needs a line of its own" if commented else "flags come before the image"
        return "FROM takes an image and, at most, AS and a name", hint
    return None


def _healthcheck_fault(arguments: tuple[str, ...]) -> tuple[str, str] | None:
    if (arguments[0].upper(), len(arguments) > 1) in (("CMD", True), ("NONE", False)):
        return None
    return "HEALTHCHECK takes CMD and a command, or NONE", "flags come before CMD"
