"""What `prune` removed, as text."""

from imagesmith.build.prune import Pruned
from imagesmith.output.tables import columns
from imagesmith.release.prune import RegistryPruning
from imagesmith.text import count, size


def describe_pruning(pruned: Pruned, *, dry_run: bool) -> str:
    removed = "would remove" if dry_run else "removed"
    rows = [
        ("kept" if each.kept else removed, each.ref, each.kept or size(each.size)) for each in pruned.images
    ]
    return columns([*rows, *((removed, log, "") for log in pruned.logs)]) or "nothing is outdated"


def describe_registry_pruning(pruning: RegistryPruning) -> str:
    deleted = "would delete" if pruning.dry_run else "deleted"
    rows = [
        (deleted, tag.ref, "" if tag.days is None else f"{count(tag.days, 'day')} old")
        for tag in pruning.deleted
    ]
    summary = f"{deleted} {count(len(rows), 'tag')} of {len(rows) + pruning.kept}"
    return "\n".join(filter(None, [columns(rows), summary]))
