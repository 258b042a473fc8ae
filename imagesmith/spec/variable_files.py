"""Reads variables whose values are in other files of the project: {file: PATH} or {file: PATH, key: NAME}."""

import re
from pathlib import Path

from imagesmith.source import suggest
from imagesmith.spec.nodes import Mapping, Node
from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.reader import MAX_BYTES

# An assignment in a shell script, a Makefile, .env, .ini, TOML, flat YAML or a requirements file.
_ASSIGNMENT = re.compile(
    r"""(?:export\s+)?(?P<key>[\w.-]+)\s*(?:[:?=]?=|:)\s*"""
    r"""(?:"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<bare>.*?))(?:\s+[#;].*)?"""
)


def is_file_variable(node: Node) -> bool:
    return isinstance(node, Mapping) and "file" in node and node.entries.keys() <= {"file", "key"}


def read_variable(root: Path, file: str, key: str | None = None) -> str:
    """Returns the value of `key` in the file, or the file's only line. Raises ValueError(message, hint)."""
    path = parse_relative(file)
    lines = _lines(root, path)
    if key is None:
        if len(lines) != 1:
            raise ValueError(f"{path} holds {len(lines)} values, not one", "name the one to take with `key`")
        return lines[0]
    found: dict[str, set[str]] = {}
    for line in lines:
        match = _ASSIGNMENT.fullmatch(line)
        if match:
            value = match["double"] or match["single"] or match["bare"] or ""
            found.setdefault(match["key"], set()).add(value)
    if key not in found:
        raise ValueError(f"{path} does not set {key}", suggest(key, found))
    if len(found[key]) > 1:
        raise ValueError(f"{path} gives {key} several values", "keep one")
    return found[key].pop()


def _lines(root: Path, path: str) -> list[str]:
    check_exists(root, path)
    file = root / path
    if not file.is_file() or file.stat().st_size > MAX_BYTES:
        raise ValueError(f"'{path}' is not a file of at most 1 MiB")
    try:
        lines = map(str.strip, file.read_text("utf-8-sig").splitlines())
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8", "save it as UTF-8") from None
    return [line for line in lines if line and not line.startswith("#")]
