"""GitHub Actions' workflow commands."""

import os
from pathlib import Path
from typing import Literal

from imagesmith.source import Location
from imagesmith.text import printable

_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def annotation(
    level: Literal["error", "warning", "notice"], at: Location, title: str, message: str, root: Path
) -> str:
    """GitHub names files from the top of the workspace. Outside a workflow, they are named from `root`."""
    workspace = Path(os.environ.get("GITHUB_WORKSPACE") or root).resolve()
    file = Path(os.path.normpath(root.resolve() / at.path))
    path = file.relative_to(workspace) if file.is_relative_to(workspace) else at.path
    properties = {"file": path, "line": at.line, "col": at.column, "title": title}
    listed = ",".join(
        f"{key}={printable(str(value)).translate(_IN_PROPERTY)}" for key, value in properties.items() if value
    )
    return f"::{level} {listed}::{printable(message).translate(_IN_MESSAGE)}"
