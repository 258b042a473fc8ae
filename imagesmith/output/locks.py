"""What `lock` did or found, as text and as data."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from click import style
from msgspec.structs import asdict

from imagesmith.lock.model import LockOutcome
from imagesmith.lockfile import FILE_NAME, LockChange, brief
from imagesmith.output.errors import describe_error
from imagesmith.output.failures import describe_failure
from imagesmith.output.streams import note, report, warn
from imagesmith.output.tables import NO_IMAGES, columns
from imagesmith.text import count, printable

_MOST_LISTED = 3
_MARKS = {
    "stale": ("✗", "red"),
    "failed": ("✗", "red"),
    "skipped": ("-", "yellow"),
    "removed": ("-", "yellow"),
}


def report_outcomes(outcomes: Sequence[LockOutcome], output_format: str) -> None:
    warn(dict.fromkeys(warning for outcome in outcomes for warning in outcome.warnings))
    blocks = ["\n".join(map(_describe, outcomes)) or NO_IMAGES]
    failures = {each.failed.name: each.failed for each in outcomes if each.failed}
    blocks += [describe_failure(failed, failed.failure) for failed in failures.values() if failed.failure]
    if any(outcome.status == "stale" for outcome in outcomes):
        blocks.append(f"{FILE_NAME} is out of date; run `imagesmith lock`, and commit it")
    report("\n\n".join(blocks), {"images": list(map(_as_data, outcomes))}, output_format)
    for error in dict.fromkeys(describe_error(each.error) for each in outcomes if each.error):
        note(f"\n{error}")


def _describe(outcome: LockOutcome) -> str:
    mark, colour = _MARKS.get(outcome.status, ("✓", "green"))
    name, platform = printable(outcome.name), printable(outcome.platform)
    heading = f"{style(mark, fg=colour)} {style(name, bold=True)}  {platform}  {outcome.status}"
    rows = _summary(outcome.changes) if outcome.status == "added" else map(_change, outcome.changes)
    cells = [
        *([printable(cell) for cell in row] for row in rows),
        *([printable(why)] for why in outcome.reasons),
    ]
    return "\n".join(filter(None, [heading, columns(cells, "    ")]))


def _summary(changes: Sequence[LockChange]) -> Iterator[tuple[str, ...]]:
    """All of a new entry would fill the screen, and the file has it."""
    for section, group in groupby(changes, lambda change: change.section):
        values = [f"{change.name} {brief(change.new or '')}" for change in group]
        yield (
            section,
            ", ".join(values)
            if len(values) <= _MOST_LISTED
            else count(len(values), "package" if section != "from" else "image"),
        )


def _change(change: LockChange) -> tuple[str, ...]:
    old, new = brief(change.old or ""), brief(change.new or "")
    return change.section, change.name, f"{old} → {new}" if old and new else f"+ {new}" if new else f"- {old}"


def _as_data(outcome: LockOutcome) -> dict[str, Any]:
    fields = asdict(outcome)
    failed, _ = fields.pop("failed"), fields.pop("error")
    return fields | {"failure": failed and failed.failure}
