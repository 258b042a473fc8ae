"""Writing a user's file so that no fault leaves half of it."""

import os
from pathlib import Path


def replace_content(path: Path, content: bytes) -> None:
    """Replaces a file's content in one step. Its mode stays, and so does a link that leads to it."""
    file = path.resolve()
    unfinished = file.with_name(f".{file.name}.imagesmith")
    try:
        with unfinished.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            unfinished.chmod(file.stat().st_mode)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
