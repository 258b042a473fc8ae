"""Parses and checks paths in the project. A spec can use no file outside it."""

import glob
import os
import posixpath
from pathlib import Path
from typing import Annotated

from imagesmith.source import nearest
from imagesmith.spec.shapes import InProject, Parsed
from imagesmith.spec.values import one_line

MAX_SCRIPT_BYTES = 5 << 20


def parse_relative(text: str) -> str:
    path = posixpath.normpath(one_line(text))
    if path.startswith(("/", "~/")) or path.split("/")[0] == "..":
        raise ValueError(f"'{text}' is outside the project", "paths are relative to the project's root")
    return path


def matches(root: Path, pattern: str) -> list[str]:
    """Returns the file or folder of that name or, if there is none, what it matches as a pattern."""
    if os.path.exists(root / pattern):  # noqa: PTH110 (Path.exists raises for an overlong name)
        return [pattern]
    found = sorted(glob.glob(pattern, root_dir=root, include_hidden=True))  # noqa: PTH207
    return [path for path in found if (root / path).exists()]


def check_exists(root: Path, pattern: str) -> None:
    found = matches(root, pattern)
    if not found:
        raise ValueError(f"no file '{pattern}' in the project", _hint_for_missing(root, pattern))
    for path in found:
        if not (root / path).resolve().is_relative_to(root.resolve()):
            raise ValueError(f"'{path}' is a link that leads outside the project")


def check_file(root: Path, path: str) -> None:
    check_exists(root, path)
    if not (root / path).is_file():
        raise ValueError(f"'{path}' is not a file")


def check_folder(root: Path, path: str) -> None:
    check_exists(root, path)
    if not (root / path).is_dir():
        raise ValueError(f"'{path}' is not a folder")


def check_script(root: Path, path: str) -> None:
    check_file(root, path)
    script = root / path
    if script.stat().st_size > MAX_SCRIPT_BYTES:
        raise ValueError(f"'{path}' is over the limit of 5 MiB for a script")
    with script.open("rb") as stream:
        first_line = stream.readline()
    if first_line.endswith(b"\r\n"):
        hint = "save it with LF line ends, and add `*.sh text eol=lf` to .gitattributes"
        raise ValueError(f"'{path}' has Windows line ends (CRLF), which a shell cannot run", hint)
    if first_line.startswith(b"\xef\xbb\xbf"):
        raise ValueError(
            f"'{path}' starts with a byte-order mark, which hides its #! line", "save it without one"
        )


def _hint_for_missing(root: Path, path: str) -> str:
    if "\\" in path:
        return "write paths with /"
    folder, name = posixpath.split(path)
    siblings = glob.glob("*", root_dir=root / folder)  # noqa: PTH207
    match = nearest(name, siblings)
    if match:
        return f"did you mean '{posixpath.join(folder, match)}'?"
    return "paths are relative to the project's root"


ProjectPath = Annotated[str, Parsed(parse_relative), InProject(check_exists)]
ProjectFile = Annotated[str, Parsed(parse_relative), InProject(check_file)]
ProjectFolder = Annotated[str, Parsed(parse_relative), InProject(check_folder)]
ScriptPath = Annotated[str, Parsed(parse_relative), InProject(check_script)]
