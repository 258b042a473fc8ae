"""Reads a Dockerfile into stages, or finds the first thing in it that BuildKit would refuse."""

from collections.abc import Mapping
from pathlib import Path

from imagesmith.dockerfile.causes import explain
from imagesmith.dockerfile.forms import check_form
from imagesmith.dockerfile.model import Dockerfile, DockerfileError, Document, From, Stage
from imagesmith.dockerfile.parser import parse_document
from imagesmith.dockerfile.soundness import check_stages
from imagesmith.dockerfile.variables import expand_leniently, global_arguments
from imagesmith.errors import BadInput

MAX_BYTES = 5 * 1024 * 1024
_USUAL_BYTES = 1 << 16
_MAX_LINE = 65535


def decode(data: bytes, name: str) -> str:
    """Returns text that `encode` turns back into the same bytes, whatever they are."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{name} is larger than 5 MiB, the limit for a Dockerfile or a script")
    return data.decode(errors="surrogateescape")


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def read_text(path: Path, name: str) -> str:
    with path.open("rb") as file:
        # Asking for the limit at once would allocate all of it, for each small file.
        start = file.read(_USUAL_BYTES)
        return decode(start + file.read(MAX_BYTES) if len(start) == _USUAL_BYTES else start, name)


def parse_dockerfile(
    text: str, build_args: Mapping[str, str] | None = None, platform: str = "linux/amd64"
) -> Dockerfile:
    """Raises DockerfileError. An ARG that has no value yet is not held against the file."""
    lines = text.removeprefix("\ufeff").split("\n")
    try:
        _check_length(lines)
        document = parse_document(text)
        for instruction in document.instructions:
            if not instruction.onbuild:
                check_form(instruction)
        dockerfile = _assemble(document, build_args or {}, platform)
        check_stages(dockerfile)
    except DockerfileError as error:
        raise explain(error, lines) from None
    return dockerfile


def _check_length(lines: list[str]) -> None:
    longest = max(lines, key=len)
    if len(longest) > _MAX_LINE:
        number = lines.index(longest) + 1
        raise DockerfileError(number, f"the line is longer than {_MAX_LINE} bytes", "split it")


def _assemble(document: Document, given: Mapping[str, str], platform: str) -> Dockerfile:
    instructions = document.instructions
    starts = {index: start for index, start in enumerate(instructions) if isinstance(start, From)}
    preamble = instructions[: min(starts, default=len(instructions))]
    for early in preamble:
        if early.keyword != "ARG" or early.onbuild:
            raise DockerfileError(early.line, f"{early.keyword} comes before any FROM", "only ARG may")
    if not starts:
        raise DockerfileError(1, "there is no FROM", "start with one, such as FROM ubuntu:24.04")
    arguments = global_arguments(preamble, given, platform, document.escape)
    stages: list[Stage] = []
    named: dict[str, int] = {}
    ends = [*starts, len(instructions)][1:]
    for (index, start), end in zip(starts.items(), ends, strict=True):
        base = expand_leniently(start.arguments[0], arguments, document.escape)
        parent = named.get(base.lower())
        if start.stage_name:
            named[start.stage_name] = len(stages)
        stages.append(
            Stage(len(stages), start.stage_name, base, parent, start, instructions[index + 1 : end])
        )
    return Dockerfile(preamble, tuple(stages), arguments, document)
