"""The staging branch: fetched, committed to at its tip, and pushed, but never checked out."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TypeVar

from msgspec import Struct
from tenacity import (
    Retrying,
    retry_if_exception_type,
    stop_after_attempt,
    wait_random,
    wait_random_exponential,
)

from imagesmith import process
from imagesmith.errors import BadInput, Unavailable
from imagesmith.ledger import decode
from imagesmith.release.git import GitFailed, GitRepository
from imagesmith.release.records import RECORDS, Record

T = TypeVar("T")
_FETCH_OPTIONS = ("--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no")
_MOST_RACES = 30
_MOST_FAILURES = 3


class Tip(Struct, frozen=True):
    """The branch as it was fetched. `commit` is empty before the first image is staged."""

    branch: str
    commit: str
    folder: str
    files: dict[str, bytes]

    def path(self, name: str) -> str:
        return f"{self.folder}{name}.json"

    def record(self, name: str) -> Record:
        return decode(Record, name, self.files.get(self.path(name)), f"{self.branch}:{self.path(name)}")

    def records(self) -> dict[str, Record]:
        names = (path.rpartition("/")[2].removesuffix(".json") for path in self.files)
        return {name: self.record(name) for name in names if self.path(name) in self.files}


class BranchChange(Struct, frozen=True):
    subject: str
    records: list[Record]
    pin_files: dict[str, bytes] | None = None
    """With these, the commit is HEAD's tree for CI to run on. Without, only the records change."""


class _Overtaken(Exception):
    """Someone else's commit reached the branch first."""


class StagingBranch:
    def __init__(self, git: GitRepository, name: str) -> None:
        self.name, self._git, self._ref = name, git, f"refs/heads/{name}"

    @cached_property
    def remote(self) -> str:
        """The name of the remote that has the branch, or "" if the repository has none."""
        remotes = self._git.text("remote").split()
        setting = f"branch.{self.name}.remote"
        for remote in (self._git.ask("config", "--", setting), "origin"):
            if remote in remotes:
                return remote
        if len(remotes) > 1:
            raise BadInput(
                f"which remote has {self.name}: {' or '.join(remotes)}?",
                f"say it once: git config {setting} REMOTE",
            )
        return "".join(remotes)

    @property
    def is_checked_out(self) -> bool:
        return self._git.ask("symbolic-ref", "--quiet", "HEAD") == self._ref

    def fetch(self) -> Tip:
        try:
            commit = _retried(self._fetch_from_remote) if self.remote else self._git.find_commit(self._ref)
        except GitFailed as error:
            hint = f"check that `git fetch {self.remote}` works"
            raise Unavailable(f"cannot fetch {self.shown}: {error}", hint) from None
        files = self._git.read(commit, [RECORDS]) if commit else {}
        return Tip(self.name, commit, f"{RECORDS}/{self._git.prefix}", files)

    def check_writable(self) -> None:
        """Raises if a local branch is checked out.

        Moving it would make that work tree seem to undo the commit.
        """
        worktrees = "" if self.remote else self._git.text("worktree", "list", "--porcelain")
        if f"branch {self._ref}" in worktrees.split("\n"):
            raise BadInput(
                f"{self.name} is checked out, and there is no remote to commit to instead",
                "switch to another branch, or to `git switch --detach`",
            )

    def update(self, change: Callable[[Tip], BranchChange]) -> Tip:
        """Commits a change on the tip and pushes it. If someone else was first, `change` is called again."""
        self.check_writable()
        retrying = Retrying(
            retry=retry_if_exception_type(_Overtaken),
            stop=stop_after_attempt(_MOST_RACES),
            wait=wait_random_exponential(0.2, max=3),
            sleep=process.pause,
            reraise=True,
        )
        try:
            return retrying(self._update_once, change)
        except _Overtaken:
            message = f"others changed {self.shown} first, {_MOST_RACES} times running"
            raise Unavailable(message, "run it again") from None

    def _update_once(self, change: Callable[[Tip], BranchChange]) -> Tip:
        tip = self.fetch()
        new = self._committed(tip, change(tip))
        if new is tip:
            return tip
        try:
            return _retried(partial(self._push, new, tip))
        except GitFailed as error:
            hint = "check that this account may push to it"
            raise Unavailable(f"cannot update {self.shown}: {error}", hint) from None

    def _push(self, new: Tip, old: Tip) -> Tip:
        try:
            self._publish(new.commit, old.commit)
        except GitFailed:
            current = self.fetch()
            # A push can arrive and still fail, as when the connection drops before the answer.
            if current.commit == new.commit:
                return current
            if current.commit != old.commit:
                raise _Overtaken from None
            raise
        return new

    @property
    def shown(self) -> str:
        return f"{self.name} on {self.remote}" if self.remote else self.name

    def _committed(self, tip: Tip, change: BranchChange) -> Tip:
        """Returns the tip with the change committed on top, or the same tip if nothing would change."""
        git, is_for_ci = self._git, change.pin_files is not None
        files = tip.files | {tip.path(record.name): record.encode() for record in change.records}
        pins = {git.prefix + path: content for path, content in (change.pin_files or {}).items()}
        if not change.records:
            return tip
        if is_for_ci or not tip.commit:
            # With HEAD as a parent, CI can tell what the branch changes, and merge it with the main one.
            tree, parents = git.tree_with(git.head, files | pins), [tip.commit, git.head]
        else:
            changed = {path: content for path, content in files.items() if tip.files.get(path) != content}
            tree, parents = git.tree_with(tip.commit, changed), [tip.commit]
        if tip.commit and tree == git.text("rev-parse", f"{tip.commit}^{{tree}}"):
            return tip
        message = change.subject if is_for_ci else f"{change.subject} [skip ci]"
        return Tip(self.name, git.commit_tree(tree, parents, f"{message}\n"), tip.folder, files)

    def _publish(self, commit: str, expected: str) -> None:
        if self.remote:
            options = ["--quiet", "--no-follow-tags", "--recurse-submodules=no"]
            self._git.run("push", *options, "--", self.remote, f"{commit}:{self._ref}")
        else:
            self._git.run("update-ref", self._ref, commit, expected)

    def _fetch_from_remote(self) -> str:
        """Fetches the branch's commit, and moves no ref of the user's. Returns "" without a branch."""
        commit = ""
        for line in self._git.text("ls-remote", "--", self.remote, self._ref).splitlines():
            listed, ref = line.split()
            if ref == self._ref:
                commit = listed
        if commit and not self._git.find_commit(commit):
            depth = ["--depth=1"] if self._git.is_shallow else []
            self._git.run("fetch", *_FETCH_OPTIONS, *depth, "--", self.remote, commit)
        return commit


def _retried(action: Callable[[], T]) -> T:
    """Calls the action again if git fails, since a connection can drop."""
    retrying = Retrying(
        retry=retry_if_exception_type(GitFailed),
        stop=stop_after_attempt(_MOST_FAILURES),
        wait=wait_random(0.1, 0.5),
        sleep=process.pause,
        reraise=True,
    )
    return retrying(action)
