"""What a pipeline must know of the git repository that holds the project."""

import json
import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from imagesmith.errors import BadInput
from imagesmith.release.git import GitRepository
from imagesmith.text import slug


class SourceRepository(Struct, frozen=True):
    top: Path
    folder: str
    """The project's, from the top, or "" if it is at the top."""
    git: GitRepository | None = None

    @property
    def suffix(self) -> str:
        """Keeps the files and jobs of several projects in one repository apart."""
        return self.folder and f"-{slug(self.folder) or self.folder.encode().hex()[:16]}"

    @property
    def has_submodules(self) -> bool:
        return (self.top / ".gitmodules").is_file()

    @property
    def has_lfs(self) -> bool:
        files = {self.top / ".gitattributes", self.top / self.folder / ".gitattributes"}
        return any(file.is_file() and b"filter=lfs" in file.read_bytes() for file in files)

    def default_branch(self, written: str) -> str:
        """Returns the default branch. `written` is the one that the pipeline has so far, if it exists."""
        with suppress(KeyError, OSError, ValueError):
            event = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
            return str(event["repository"]["default_branch"])
        if self.git is None:
            return written or "main"
        for remote in ("origin", *self.git.text("remote").split()):
            if head := self.git.ask("symbolic-ref", "--quiet", f"refs/remotes/{remote}/HEAD"):
                return head.removeprefix(f"refs/remotes/{remote}/")
        if written:
            return written
        for usual in ("main", "master"):
            if self.git.find_commit(f"refs/heads/{usual}"):
                return usual
        return self.git.ask("symbolic-ref", "--quiet", "--short", "HEAD") or "main"


def find_repository(root: Path) -> SourceRepository:
    try:
        git = GitRepository(root)
    except BadInput:
        # git has other reasons to refuse, such as the folder's owner.
        if any((folder / ".git").exists() for folder in (root, *root.parents)):
            raise
        return SourceRepository(root, "")
    return SourceRepository(git.top, git.prefix.removesuffix("/"), git)
