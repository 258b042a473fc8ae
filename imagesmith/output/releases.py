"""What `stage`, `promote` and `rollback` did, as text."""

from collections.abc import Sequence

from click import style

from imagesmith.output.builds import success_mark
from imagesmith.output.tables import columns
from imagesmith.release.context import ReleaseOutcome
from imagesmith.text import printable

NOTHING_WAITS = "no image is waiting"


_SAME_AS = {
    "production": "has the content of production's image, so it is not staged",
    "staging": "has the content of the image that is waiting, so it is not staged again",
    "withdrawn": "has the content of a withdrawn image, so it is not staged",
}


def describe_staging(outcome: ReleaseOutcome, branch: str) -> str:
    names = " ".join(image.name for image in outcome.images if image.changed and not image.lacking)
    rows = [
        _branch(outcome, branch),
        ("pins", ", ".join(outcome.files)),
        ("next", f"imagesmith verify {names}" if names and not outcome.dry_run else ""),
    ]
    return _describe(outcome, "staged", "is staged already", rows) or "no image needs staging"


def describe_unstaging(outcome: ReleaseOutcome, branch: str) -> str:
    return _describe(outcome, "taken back", "is not waiting", [_branch(outcome, branch)])


def _branch(outcome: ReleaseOutcome, branch: str) -> tuple[str, str]:
    return "branch", f"{branch}, at {outcome.commit[:8]}" if outcome.commit else branch


def describe_promotion(outcome: ReleaseOutcome) -> str:
    return _describe(outcome, "promoted", "is in production already", _edits(outcome)) or NOTHING_WAITS


def describe_rollback(outcome: ReleaseOutcome) -> str:
    return _describe(outcome, "rolled back", "is there already", _edits(outcome))


def _edits(outcome: ReleaseOutcome) -> list[tuple[str, str]]:
    step = "open a pull request" if outcome.commit else "commit these, and open a pull request"
    return [
        ("would edit" if outcome.dry_run else "edited", ", ".join(outcome.files)),
        ("committed", (outcome.commit or "")[:8]),
        ("next", step if (outcome.files or outcome.commit) and not outcome.dry_run else ""),
    ]


def _describe(outcome: ReleaseOutcome, done: str, unchanged: str, rows: list[tuple[str, str]]) -> str:
    verb = f"would be {done}" if outcome.dry_run else done
    blocks = []
    for image in outcome.images:
        mark = style("-", fg="yellow") if outcome.dry_run else success_mark(image.unchecked)
        own = [("image", image.ref), ("digest", image.digest or ""), ("withdrawn", image.withdrawn or "")]
        own += [("lacks", ", ".join(image.lacking)), *(("unchecked", text) for text in image.unchecked)]
        if image.same_as:
            words = _SAME_AS[image.same_as]
        elif image.lacking:
            words = f"{verb} in part"
        else:
            words = verb if image.changed else unchanged
        blocks.append(f"{mark} {style(image.name, bold=True)} {words}\n{facts(own)}".rstrip())
    return "\n\n".join(filter(None, [*blocks, facts(rows)])) if blocks else ""


def facts(rows: Sequence[tuple[str, str]]) -> str:
    """Returns the rows that have a value, as aligned text."""
    return columns([(style(label.ljust(9), dim=True), printable(text)) for label, text in rows if text], "  ")
