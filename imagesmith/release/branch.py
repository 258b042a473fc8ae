"""The staging branch: fetched, committed to at its tip, and pushed, but never checked out."""

import random
from collections.abc import Callable
from functools import cached_property

from msgspec import Struct

from imagesmith import process
from imagesmith.errors import BadInput, Unavailable
from imagesmith.ledger import decode
from imagesmith.release.git import GitFailed, Repository
from imagesmith.release.records import RECORDS, Record

_MOST_RACES = 30
_MOST_FAULTS = 3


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


class Change(Struct, frozen=True):
    subject: str
    records: list[Record]
    pin_files: dict[str, bytes] | None = None
    """With these, the commit is HEAD's tree for CI to run on. Without, only the records change."""


class StagingBranch:
    def __init__(self, git: Repository, name: str) -> None:
        self.name, self._git, self._ref = name, git, f"refs/heads/{name}"

    @cached_property
    def remote(self) -> str:
        """Empty where there is none."""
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
        commit = self._fetch_from_remote() if self.remote else self._git.find_commit(self._ref)
        files = self._git.read(commit, [RECORDS]) if commit else {}
        return Tip(self.name, commit, f"{RECORDS}/{self._git.prefix}", files)

    def check_writable(self) -> None:
        """Moving it would make the work tree that has it seem to undo the commit."""
        worktrees = "" if self.remote else self._git.text("worktree", "list", "--porcelain")
        if f"branch {self._ref}" in worktrees.split("\n"):
            raise BadInput(
                f"{self.name} is checked out, and there is no remote to commit to instead",
                "switch to another branch, or to `git switch --detach`",
            )

    def update(self, change: Callable[[Tip], Change]) -> Tip:
        """`change` is asked again whenever someone else's commit got there first."""
        self.check_writable()
        tip, faults = self.fetch(), 0
        for race in range(_MOST_RACES):
            if (new := self._committed(tip, change(tip))) is tip:
                return tip
            try:
                self._publish(new.commit, tip.commit)
            except GitFailed as error:
                process.pause(random.uniform(0.05, 0.2) * (race + 1))
                before, tip = tip, self.fetch()
                # A push can arrive and still fail, as when the connection drops before the answer.
                if tip.commit == new.commit:
                    return tip
                if (faults := faults + (tip.commit == before.commit)) == _MOST_FAULTS:
                    raise Unavailable(
                        f"cannot update {self.shown}: {error}", "check that this account may push to it"
                    ) from None
            else:
                return new
        raise Unavailable(f"others changed {self.shown} first, {_MOST_RACES} times running", "run it again")

    @property
    def shown(self) -> str:
        return f"{self.name} on {self.remote}" if self.remote else self.name

    def _committed(self, tip: Tip, change: Change) -> Tip:
        """The same tip if nothing would change."""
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
        """By its commit, so that no ref of the user's moves."""
        git, faults = self._git, 0
        options = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-auto-gc", "--recurse-submodules=no"]
        depth = ["--depth=1"] if git.is_shallow else []
        while True:
            try:
                lines = git.text("ls-remote", "--", self.remote, self._ref).splitlines()
                commit = next((line.split()[0] for line in lines if line.split()[1] == self._ref), "")
                if commit and not git.find_commit(commit):
                    git.run("fetch", *options, *depth, "--", self.remote, commit)
            except GitFailed as error:
                if (faults := faults + 1) == _MOST_FAULTS:
                    raise Unavailable(
                        f"cannot fetch {self.shown}: {error}", f"check that `git fetch {self.remote}` works"
                    ) from None
                process.pause(random.uniform(0.1, 0.3) * faults)
            else:
                return commit
