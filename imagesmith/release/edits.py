"""Writes new ledgers and pins into the work tree, as the last part of `promote` and `rollback`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from filelock import FileLock

from imagesmith.errors import BadInput
from imagesmith.ledger import Ledger, ledger_path
from imagesmith.release.checkout import Checkout
from imagesmith.release.context import Moved, ReleaseContext, ReleaseOutcome


@contextmanager
def editing(context: ReleaseContext) -> Iterator[None]:
    """Locks the work tree against other imagesmith processes, and reads it anew."""
    if context.branch.is_checked_out:
        raise BadInput(
            f"{context.branch.name} is checked out, and it is never merged",
            "switch to a branch that is to be merged into your main one",
        )
    context.branch.check_writable()
    with FileLock(context.project.state.folder("locks") / "@release"):
        context.checkout = Checkout(context.project.settings)
        # A pin file that cannot be used is refused before anything else is done.
        context.checkout.pin_files  # noqa: B018
        yield


def apply_ledgers(
    context: ReleaseContext, ledgers: Sequence[Ledger], *, commit_as: str = ""
) -> ReleaseOutcome:
    """Pins each image to its ledger's last entry. `commit_as` is the verb for a commit's subject."""
    checkout, names = context.checkout, [ledger.name for ledger in ledgers]
    moved = [_moved(context, ledger) for ledger in ledgers]
    own = [*map(ledger_path, names), *(pin.at.path for name in names for pin in checkout.pins(name))]
    edits, commit = _edits(context, ledgers), None
    if not context.dry_run:
        for path, content in edits.items():
            checkout.write(path, content)
        if commit_as and ledgers:
            # Not only the edits: an earlier run may have made some.
            commit = context.git.commit_files(own, _message(commit_as, ledgers))
    return ReleaseOutcome(images=moved, dry_run=context.dry_run, files=list(edits), commit=commit)


def _edits(context: ReleaseContext, ledgers: Sequence[Ledger]) -> dict[str, bytes]:
    """Returns the files to write. The ledgers come first, so that a stopped run can be finished from them."""
    checkout = context.checkout
    new = {ledger_path(each.name): each.encode() for each in ledgers if each != checkout.ledger(each.name)}
    moves = {ledger.name: ledger.entries[-1] for ledger in ledgers}
    pin_files = checkout.repinned(checkout.pin_files, moves, context.names)
    return new | {path: content for path, content in pin_files.items() if content != checkout.read(path)}


def _moved(context: ReleaseContext, ledger: Ledger) -> Moved:
    checkout, entry = context.checkout, ledger.entries[-1]
    is_pinned = all(ledger.entry_for(pin.reference) == entry for pin in checkout.pins(ledger.name))
    changed = ledger != checkout.ledger(ledger.name) or not is_pinned
    return Moved(
        ledger.name, entry.ref, entry.digest, changed, entry.withdrawn, context.unchecked(ledger.name)
    )


def _message(verb: str, ledgers: Sequence[Ledger]) -> str:
    entries = [ledger.entries[-1] for ledger in ledgers]
    reasons = dict.fromkeys(
        f"Forced: {each.forced.reason}" if each.forced else each.reason for each in entries
    )
    images = "\n".join(f"{each.ref}@{each.digest}" for each in entries)
    subject = f"{verb} {', '.join(ledger.name for ledger in ledgers)}"
    return "\n\n".join(filter(None, [subject, *reasons, images])) + "\n"
