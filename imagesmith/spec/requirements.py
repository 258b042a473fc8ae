"""Reads pip's requirements files, which may include one another."""

import posixpath
import re
from collections.abc import Iterable
from pathlib import Path

from imagesmith.spec.paths import check_exists, parse_relative
from imagesmith.spec.values import is_url

_FILE_OPTION = re.compile(
    r"(?:-(?P<short>[rc])\s*|--(?P<long>[rc])(?:equirement|onstraint)[\s=]+)(?P<path>.+)"
)


def file_option(line: str) -> tuple[str, str] | None:
    """Returns `-r` or `-c` and its path, or None if the line is something else."""
    match = _FILE_OPTION.fullmatch(line.strip())
    if match is None:
        return None
    letter = match["short"] or match["long"]
    return f"-{letter}", match["path"]


def is_outside_project(path: str) -> bool:
    """Returns whether pip finds the path in the image or on the network."""
    return path.startswith("/") or is_url(path)


def with_included(root: Path, paths: Iterable[str]) -> dict[str, list[str]]:
    """Returns the lines of these files and of all that they include, by path. Raises ValueError."""
    found: dict[str, list[str]] = {}
    pending = list(paths)
    while pending:
        path = pending.pop(0)
        if path in found:
            continue
        check_exists(root, path)
        if not (root / path).is_file():
            raise ValueError(f"'{path}' is not a file")
        found[path] = _lines_without_comments(root / path)
        for line in found[path]:
            option = file_option(line)
            if option is None:
                continue
            _, included = option
            # pip expands ${NAME} during the build, so such a path is not known here.
            if not is_outside_project(included) and "${" not in included:
                from_root = posixpath.join(posixpath.dirname(path), included.strip("\"'"))
                pending.append(parse_relative(from_root))
    return found


def _lines_without_comments(file: Path) -> list[str]:
    lines = []
    for line in file.read_text("utf-8-sig", "replace").splitlines():
        content = re.sub(r"(^|\s)#.*", "", line).strip()
        if content:
            lines.append(content)
    return lines
