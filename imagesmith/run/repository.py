"""The checkout that is mounted, and what git needs from outside it."""

import os
from collections.abc import Iterator
from pathlib import Path

from imagesmith.errors import BadInput

# Mounted at its own path, one of these would hide the image's programs.
_OF_THE_SYSTEM = ("bin", "dev", "etc", "lib", "lib64", "proc", "run", "sbin", "sys")
_SYSTEM_FOLDERS = ("/", "/opt", "/usr", "/usr/bin", "/usr/lib", "/usr/local", "/usr/local/bin", "/var")


def find_repository(start: Path) -> Path:
    """Returns the git work tree around `start`, or else `start` itself."""
    return next((folder for folder in (start, *start.parents) if os.path.lexists(folder / ".git")), start)


def would_hide_the_image(folder: Path) -> bool:
    return str(folder) in _SYSTEM_FOLDERS or (len(folder.parts) == 2 and folder.name in _OF_THE_SYSTEM)


def root_in_container(start: Path, mount_point: str) -> str:
    """Returns the value of `${{ root }}`. Raises `BadInput` if the repository is not mounted."""
    repository = find_repository(start)
    if not mount_point and would_hide_the_image(repository):
        message = f"the spec uses `root`, but a repository at {repository} is not mounted"
        raise BadInput(message, "add `repo_mount_point: /workspace` under `run`")
    return os.path.normpath(mount_point or repository)


def git_folders(repository: Path, seen_at: Path) -> Iterator[tuple[Path, Path]]:
    """Where each is on the host, and where git looks for it when the repository is at `seen_at`.

    A worktree and a submodule have their git directory elsewhere, and `clone --reference` borrows objects.
    """
    places = repository / ".git", seen_at / ".git"
    for pointer in _lines(places[0]):
        places = _follow((repository, seen_at), pointer.removeprefix("gitdir: "))
    for pointer in _lines(places[0] / "commondir"):
        places = _follow(places, pointer)
    objects = places[0] / "objects", places[1] / "objects"
    borrowed = [_follow(objects, pointer) for pointer in _lines(objects[0] / "info/alternates")]
    for source, target in (places, *borrowed):
        if source.is_dir() and not target.is_relative_to(seen_at):
            yield source, target


def _follow(places: tuple[Path, Path], pointer: str) -> tuple[Path, Path]:
    return (places[0] / pointer).resolve(), Path(os.path.normpath(places[1] / pointer))


def _lines(file: Path) -> list[str]:
    try:
        return [line for line in os.fsdecode(file.read_bytes()).splitlines() if line]
    except OSError:
        return []
