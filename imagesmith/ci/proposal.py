"""The one branch from which promotions are proposed. It is pushed only when what it proposes changes."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from imagesmith.errors import Unavailable, WorkFailed
from imagesmith.ledger import LEDGERS, Ledger, decode
from imagesmith.release.branch import StagingBranch
from imagesmith.release.context import ReleaseContext
from imagesmith.release.git import GitFailed


class Proposal:
    def __init__(self, context: ReleaseContext, start: str, target: str) -> None:
        """`start` is the commit of the branch `target` that was HEAD before `promote --commit`."""
        self.git, self.target, self._start = context.git, target, start
        self.branch = f"{context.branch.name}-promotion"
        self._remote = context.branch.remote
        self._files = list(filter(None, self.git.differences(start, self.git.head)))
        self.commit = StagingBranch(self.git, self.branch).fetch().commit
        """The remote branch's, or "" if there is no such branch."""

    def is_overtaken(self) -> bool:
        """Returns whether the target has later commits, which may hold this very promotion."""
        latest = StagingBranch(self.git, self.target).fetch().commit
        return bool(latest) and self.git.ask("merge-base", latest, self._start) != latest

    def ledgers(self) -> list[Ledger]:
        """Returns the ledgers that HEAD changes."""
        return self._ledgers_in(
            self.git.head, [path for path in self._files if path.startswith(f"{LEDGERS}/")]
        )

    def is_up_to_date(self) -> bool:
        """Returns whether the branch proposes the images that HEAD does, with the same edits."""
        if not self.commit or self._unmerged(self.commit) != self._unmerged(self.git.head):
            return False
        # Whoever has added commits also keeps the branch fit to be merged.
        if not self._is_ours():
            return True
        return set(self._files).isdisjoint(self.git.differences(self.commit, self.git.head))

    def check_replaceable(self) -> None:
        if self.commit and not self._is_ours() and self._unmerged(self.commit):
            raise WorkFailed(
                f"there is a newer promotion, but {self.branch} has commits that are not imagesmith's",
                "merge that branch or delete it, and run the pipeline again",
            )

    def push(self, options: Sequence[str] = ()) -> None:
        self._push(self.git.head, [f"--push-option={option}" for option in options])
        self.commit = self.git.head

    def withdraw(self) -> bool:
        """Deletes the branch, which closes its pull request, unless others have committed to it."""
        if not self.commit or not self._is_ours():
            return False
        self._push("", [])
        return True

    def _is_ours(self) -> bool:
        """Returns whether the branch's last commit has the message that `promote --commit` writes."""
        lines = self.git.text("log", "-1", "--format=%B", self.commit).strip().splitlines() or [""]
        return lines[0].startswith("Promote ") and "@sha256:" in lines[-1]

    def _unmerged(self, commit: str) -> list[Ledger]:
        """Returns the commit's ledgers that end with an image that the target's ledgers lack."""
        merged = {ledger.name: ledger for ledger in self._ledgers_in(self._start, [LEDGERS])}
        unmerged = []
        for ledger in self._ledgers_in(commit, [LEDGERS]):
            if ledger.current and not merged.get(ledger.name, Ledger.empty("")).knows(ledger.current):
                unmerged.append(ledger)
        return unmerged

    def _ledgers_in(self, commit: str, paths: Sequence[str]) -> list[Ledger]:
        files = self.git.read(commit, [self.git.prefix + path for path in paths])
        return [
            decode(Ledger, PurePosixPath(path).stem, content, f"{commit[:8]}:{path}")
            for path, content in files.items()
            if path.endswith(".json")
        ]

    def _push(self, commit: str, options: Sequence[str]) -> None:
        ref = f"refs/heads/{self.branch}"
        lease = f"--force-with-lease={ref}:{self.commit}"
        try:
            self.git.run(
                "push",
                "--quiet",
                "--recurse-submodules=no",
                lease,
                *options,
                "--",
                self._remote,
                f"{commit}:{ref}",
            )
        except GitFailed as error:
            hint = "check that the pipeline's token may force-push that branch"
            raise Unavailable(f"cannot update {self.branch}: {error}", hint) from None
