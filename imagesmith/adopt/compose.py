"""The build services of Compose files."""

import posixpath
import re
from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from dotenv import dotenv_values
from msgspec import Struct

from imagesmith.credentials import is_credential
from imagesmith.dockerfile.reader import read_text
from imagesmith.reference import Reference
from imagesmith.spec.nodes import Mapping, Node, Scalar, is_blank, items_of
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import read_mapping

_FILE_NAME = re.compile(r"(docker-)?compose([.-][\w.-]+)?\.ya?ml")
_VARIABLE = re.compile(r"\$(?:\$|\{(?P<braced>\w+)(?::?-(?P<default>[^}]*)|[^}]*)\}|(?P<bare>\w+))")


class Build(Struct, frozen=True):
    name: str
    dockerfile: str
    context: str = ""
    args: dict[str, str] = {}
    target: str = ""
    platforms: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()


def is_compose_name(name: str) -> bool:
    return bool(_FILE_NAME.fullmatch(name))


def builds_in(root: Path, path: str) -> Iterator[Build]:
    compose = read_mapping(path, Problems(root))
    values = _dotenv((root / path).with_name(".env"))

    def text(node: Node | None) -> str:
        return _expanded(node.text, values) if isinstance(node, Scalar) else ""

    for name, entry in compose.section("services").entries.items() if compose else ():
        if not isinstance(service := entry.value, Mapping) or "build" not in service:
            continue
        build = service.section("build")
        folder = text(build.get("context")) or text(service.get("build"))
        context = posixpath.normpath(posixpath.join(posixpath.dirname(path), folder))
        # Other Dockerfiles know it by its image's name.
        image = text(service.get("image")).removesuffix(":latest")
        is_a_name = re.fullmatch(r"\w[\w.-]*", image)
        yield Build(
            image if is_a_name else name,
            posixpath.normpath(posixpath.join(context, text(build.get("dockerfile")) or "Dockerfile")),
            context,
            _arguments(build.get("args"), values),
            text(build.get("target")),
            tuple(filter(None, map(text, items_of(build.get("platforms") or service.get("platform"))))),
            () if is_a_name or not _is_reference(image) else (image,),
        )


def _arguments(node: Node | None, values: dict[str, str]) -> dict[str, str]:
    """Returns the build arguments that have a value. A name that stands alone takes it from .env."""
    arguments = {}
    if isinstance(node, Mapping):
        for name in node.entries:
            given = node.get(name)
            arguments[name] = (
                given.text if isinstance(given, Scalar) and not is_blank(given) else f"${{{name}}}"
            )
    for item in items_of(node):
        if isinstance(item, Scalar):
            name, equals, text = item.text.partition("=")
            arguments[name] = text if equals else f"${{{name}}}"
    expanded = {name: _expanded(text, values) for name, text in arguments.items()}
    return {name: value for name, value in expanded.items() if value}


def _dotenv(file: Path) -> dict[str, str]:
    """Returns what Compose reads from the .env beside it, but for credentials, which no spec may hold."""
    values: dict[str, str] = {}
    text = read_text(file, str(file)).removeprefix("\ufeff") if file.is_file() else ""
    for name, value in dotenv_values(stream=StringIO(text), interpolate=False).items():
        if value and not is_credential(name, value):
            values[name] = _expanded(value, values)
    return values


def _expanded(text: str, values: dict[str, str]) -> str:
    """A variable has its value in .env, or its default. This machine's environment is not the project's."""

    def value_of(variable: re.Match[str]) -> str:
        if variable[0] == "$$":
            return "$"
        return values.get(variable["braced"] or variable["bare"]) or variable["default"] or ""

    return _VARIABLE.sub(value_of, text)


def _is_reference(text: str) -> bool:
    try:
        Reference.parse(text)
    except ValueError:
        return False
    return True
