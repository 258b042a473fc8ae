"""Writes a pipeline's files, and never over a file that someone else wrote."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from imagesmith.ci.repository import SourceRepository
from imagesmith.errors import BadInput
from imagesmith.files import replace_content
from imagesmith.text import printable


def first_line(service: str, repository: SourceRepository) -> str:
    """Returns the line that marks a file as this project's generated one."""
    where = repository.folder and f" in {printable(repository.folder)!a}"
    return f"# Written by `imagesmith ci {service}`{where}. Run it again instead of editing this file."


def read_text(file: Path) -> str:
    """Returns the text without a BOM and with plain line ends, or "" if there is no such file."""
    try:
        return file.read_text("utf-8-sig", errors="replace")
    except FileNotFoundError:
        return ""


def read_yaml(file: Path) -> dict[str, Any]:
    """Returns a file's mapping with every value as text, or an empty one if it holds none."""
    try:
        documents = list(yaml.load_all(read_text(file), yaml.BaseLoader))
    except yaml.YAMLError:
        return {}
    # GitLab allows a document of inputs before the pipeline.
    if documents and isinstance(documents[-1], dict):
        return documents[-1]
    return {}


def is_foreign(file: Path, mark: str) -> bool:
    """Returns whether the file holds something that this project's `ci` did not write."""
    text = read_text(file)
    return bool(text.strip()) and mark not in text.splitlines()


def outdated(top: Path, files: Mapping[str, str]) -> list[str]:
    return [path for path, text in files.items() if read_text(top / path) != text]


def write(top: Path, files: Mapping[str, str], mark: str) -> None:
    for path in files:
        if is_foreign(top / path, mark):
            raise BadInput(
                f"{path} was not written by `imagesmith ci` for this project, so nothing was written",
                "rename that file, or delete it if the new pipeline replaces it",
            )
    for path in outdated(top, files):
        (top / path).parent.mkdir(parents=True, exist_ok=True)
        replace_content(top / path, files[path].encode())
