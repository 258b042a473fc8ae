"""The project's git repository. Only `commit_files` touches the user's index or branch."""

import getpass
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path

from imagesmith import process
from imagesmith.credentials import redact
from imagesmith.errors import BadInput, Unavailable

# Without optional locks, `git status` leaves the index alone.
_VARIABLES = {"GIT_OPTIONAL_LOCKS": "0", "GIT_LITERAL_PATHSPECS": "1"}
_NOBODY = {"NAME": "imagesmith", "EMAIL": "imagesmith@localhost"}


class GitFailed(Unavailable):
    """git failed; the message is what it said."""


class GitRepository:
    """Paths are relative to the project's root, except those in trees, which start at the top."""

    def __init__(self, root: Path) -> None:
        if not shutil.which("git"):
            raise Unavailable("there is no `git` on PATH", "releases are recorded in git; install it")
        self.root = root
        try:
            self.prefix = self.text("rev-parse", "--show-prefix")
        except GitFailed as error:
            raise BadInput(str(error), "releases are recorded in git, so the project must be in it") from None

    def run(self, *arguments: str, feed: bytes = b"", variables: Mapping[str, str] = {}) -> bytes:
        with process.started(
            ["git", *arguments],
            variables={**_VARIABLES, **variables},
            cwd=self.root,
            stdin=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as git:
            output, complaint = git.communicate(feed)
        if git.returncode:
            said = (complaint or output).decode(errors="replace").strip()
            raise GitFailed(f"git {arguments[0]}: {redact(said)}")
        return output

    def text(self, *arguments: str, feed: bytes = b"", variables: Mapping[str, str] = {}) -> str:
        return os.fsdecode(self.run(*arguments, feed=feed, variables=variables)).removesuffix("\n")

    def ask(self, *arguments: str) -> str:
        """Returns git's answer, or "" if the command fails."""
        try:
            return self.text(*arguments)
        except GitFailed:
            return ""

    def find_commit(self, revision: str) -> str:
        return self.ask("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")

    @cached_property
    def head(self) -> str:
        if commit := self.find_commit("HEAD"):
            return commit
        raise BadInput("the git repository has no commit yet", "commit the project first")

    @cached_property
    def is_shallow(self) -> bool:
        return self.text("rev-parse", "--is-shallow-repository") == "true"

    @cached_property
    def user(self) -> str:
        """The name to record.

        The person who started a CI job says more than the name that the job commits under.
        """
        actor = os.environ.get("GITHUB_ACTOR") or os.environ.get("GITLAB_USER_LOGIN")
        name = actor or self.ask("var", "GIT_AUTHOR_IDENT").rsplit(" ", 2)[0] or _login()
        return os.fsencode(name).decode(errors="replace")

    def read(self, commit: str, paths: Sequence[str]) -> dict[str, bytes]:
        """Returns the files of the commit that are at or below these paths."""
        listed = self._list("-r", commit, "--", *paths) if paths else {}
        blobs = {path: entry.split()[2] for path, entry in listed.items() if entry.split()[1] == "blob"}
        stream = self.run(
            "cat-file", "--batch", feed="".join(f"{blob}\n" for blob in blobs.values()).encode()
        )
        contents, position = {}, 0
        for path in blobs:
            start = stream.index(b"\n", position) + 1
            end = start + int(stream[position:start].split()[2])
            contents[path], position = stream[start:end], end + 1
        return contents

    def committed(self, paths: Sequence[str]) -> dict[str, bytes]:
        """Returns HEAD's files at or below these paths, which start at the project's root."""
        files = self.read(self.head, [self.prefix + path for path in paths])
        return {path.removeprefix(self.prefix): content for path, content in files.items()}

    def tree_with(self, tree: str, files: Mapping[str, bytes]) -> str:
        """Returns a tree that differs from this one, or from an empty one, in these files."""
        entries = self._list(tree) if tree else {}
        folders: dict[str, dict[str, bytes]] = {}
        for path, content in files.items():
            name, _, rest = path.partition("/")
            if rest:
                folders.setdefault(name, {})[rest] = content
            else:
                mode = "100755" if entries.get(name, "").startswith("100755") else "100644"
                entries[name] = f"{mode} blob {self.text('hash-object', '-w', '--stdin', feed=content)}"
        for name, inside in folders.items():
            entries[name] = (
                f"040000 tree {self.tree_with(entries.get(name, '').partition(' tree ')[2], inside)}"
            )
        listing = "".join(f"{entry}\t{name}\0" for name, entry in entries.items())
        return self.text("mktree", "-z", "--missing", feed=os.fsencode(listing))

    def commit_tree(self, tree: str, parents: Iterable[str], message: str) -> str:
        options = [word for parent in dict.fromkeys(parents) if parent for word in ("-p", parent)]
        signed = ["--gpg-sign"] if self.ask("config", "--type=bool", "commit.gpgSign") == "true" else []
        return self.text(
            "commit-tree", *options, *signed, tree, feed=message.encode(), variables=self._identity
        )

    def commit_files(self, paths: Sequence[str], message: str) -> str | None:
        """Commits these files and nothing else that the user has staged.

        Returns None if they have not changed.
        """
        self.run("add", "--force", "--", *paths)
        if not self.run("diff", "--cached", "--name-only", "--", *paths):
            return None
        options = ["--quiet", "--only", "--cleanup=whitespace", "--file=-"]
        self.run("commit", *options, "--", *paths, feed=message.encode(), variables=self._identity)
        return self.find_commit("HEAD")

    def uncommitted(self) -> set[str]:
        listed = self.text("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", ".")
        return {line[3:].removeprefix(self.prefix) for line in listed.split("\0") if line}

    def blob_ids(self, paths: Iterable[str]) -> dict[str, str]:
        """Returns the object ID of each of these paths that is a file in HEAD."""
        wanted = {self.prefix + path for path in paths}
        listed = self._list(self.head, "--", *wanted) if wanted else {}
        return {
            path: entry.split()[2] for path, entry in listed.items() if path in wanted and " blob " in entry
        }

    def is_pristine(self, apart_from: Path) -> bool:
        """Returns whether the whole work tree is HEAD and nothing more, not even an ignored file."""
        everything = ("--untracked-files=normal", "--ignored=matching", "--ignore-submodules=none")
        for line in self.text("status", "--porcelain", "-z", "--no-renames", *everything).split("\0"):
            if line and not (self.top / line[3:]).is_relative_to(apart_from):
                return False
        # `git status` does not look at a file that is marked assume-unchanged or skip-worktree.
        marks = self.text("-C", str(self.top), "ls-files", "-z", "-v").split("\0")
        if any(line and not line.startswith("H ") for line in marks):
            return False
        return all(
            GitRepository(self.top / path).is_pristine(apart_from) for path in self._submodules(self.head)
        )

    def _submodules(self, commit: str) -> dict[str, str]:
        """Returns the commit that is recorded for each submodule that is initialised here, by path."""
        submodules = {}
        for path, entry in self._list("-r", commit).items():
            _, kind, recorded = entry.split()
            if kind == "commit" and (self.top / path / ".git").exists():
                submodules[path] = recorded
        return submodules

    @cached_property
    def top(self) -> Path:
        return Path(self.text("rev-parse", "--show-toplevel"))

    @contextmanager
    def checked_out(self, commit: str, folder: Path) -> Iterator[None]:
        """Makes `folder` a work tree of the commit, with those submodules that are initialised here."""
        without_hooks = ("-c", "core.hooksPath=/dev/null")
        self.run(*without_hooks, "worktree", "add", "--quiet", "--detach", str(folder), commit)
        with ExitStack() as stack:
            stack.callback(self.run, "worktree", "remove", "--force", str(folder))
            # Relative, so that git also works where a container has the folder at another path.
            pointer = folder / ".git"
            git_folder = os.fsdecode(pointer.read_bytes()).removeprefix("gitdir: ").rstrip("\n")
            pointer.write_bytes(os.fsencode(f"gitdir: {os.path.relpath(folder / git_folder, folder)}\n"))
            for path, recorded in self._submodules(commit).items():
                stack.enter_context(GitRepository(self.top / path).checked_out(recorded, folder / path))
            yield

    def history(self, paths: Iterable[str]) -> list[tuple[str, datetime]]:
        """Returns the commits that brought a change of these paths into HEAD's branch, the newest first."""
        feed = "\n".join(["HEAD", "--", *(path for path in paths if "\n" not in path), ""])
        lines = self.text("rev-list", "--first-parent", "--timestamp", "--stdin", feed=os.fsencode(feed))
        return [
            (commit, datetime.fromtimestamp(int(time), UTC))
            for time, commit in map(str.split, lines.splitlines())
        ]

    def differences(self, old: str, new: str) -> list[str]:
        return self.text("diff-tree", "-r", "-z", "--name-only", "--relative", old, new).split("\0")

    def _list(self, *arguments: str) -> dict[str, str]:
        """Returns `MODE TYPE OBJECT` for each path."""
        lines = self.text("ls-tree", "-z", "--full-tree", *arguments).split("\0")
        return {path: entry for entry, _, path in (line.partition("\t") for line in lines if line)}

    @cached_property
    def _identity(self) -> dict[str, str]:
        """The variables that give git an author where it has none, as on a fresh runner."""
        lacking = [role for role in ("AUTHOR", "COMMITTER") if not self.ask("var", f"GIT_{role}_IDENT")]
        return {f"GIT_{role}_{key}": value for role in lacking for key, value in _NOBODY.items()}


def _login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):
        return f"uid {os.getuid()}"
