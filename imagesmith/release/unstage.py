"""Takes back what is waiting on the staging branch."""

from collections.abc import Sequence

from msgspec.structs import replace

from imagesmith.release.branch import BranchChange, Tip
from imagesmith.release.context import Moved, ReleaseContext, ReleaseOutcome


def unstage(context: ReleaseContext, names: Sequence[str]) -> ReleaseOutcome:
    """Drops the images' waiting records and staged platforms, and points the branch's pins back."""
    moved: dict[str, Moved] = {}

    def change(tip: Tip) -> BranchChange:
        records = tip.records()
        waiting = context.waiting(records)
        for name in chosen:
            record = tip.record(name)
            moved[name] = Moved(name, "", None, bool(record.parts))
            if record.parts:
                records[name] = replace(record, parts=())
            if name in waiting:
                moved[name] = Moved(name, waiting[name].ref, waiting[name].digest, True)
                records[name] = replace(record, parts=(), staged=None, promoted=None)
        changed = [name for name in chosen if moved[name].changed]
        subject = f"Unstage {', '.join(changed)}"
        if waiting.keys().isdisjoint(chosen):
            return BranchChange(subject, [records[name] for name in changed])
        return BranchChange(subject, list(records.values()), context.pins_for_branch(records))

    tip = context.branch.fetch()
    chosen = _chosen(context, tip, names)
    if context.dry_run:
        change(tip)
        return ReleaseOutcome(images=list(moved.values()), dry_run=True)
    commit = context.branch.update(change).commit
    return ReleaseOutcome(images=list(moved.values()), dry_run=False, commit=commit or None)


def _chosen(context: ReleaseContext, tip: Tip, names: Sequence[str]) -> list[str]:
    """Returns the images that the names stand for. One with a record need not have a spec any more."""
    chosen = []
    for name in names:
        if name in tip.records():
            chosen.append(name)
        else:
            chosen += [unresolved.name for unresolved, _ in context.project.specs.select([name])]
    return list(dict.fromkeys(chosen))
