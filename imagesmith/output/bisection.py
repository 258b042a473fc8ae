"""The progress and the result of `bisect`, as text."""

import os
from collections.abc import Iterator, Sequence

from click import style

from imagesmith.bisect.bisection import Bisection, Certainty
from imagesmith.bisect.changes import PackageChange
from imagesmith.bisect.releases import Skipped
from imagesmith.bisect.trials import Trial
from imagesmith.output.comparisons import describe_sections
from imagesmith.output.streams import note
from imagesmith.output.tables import columns
from imagesmith.text import count, printable, shorten

_MOST_FILES = 20
_PACKAGE_SECTIONS = ("system", "pip", "conda")


def show_trial(trial: Trial) -> None:
    image, runs = printable(trial.image), count(trial.runs, "run")
    if trial.failure is None:
        note(f"{style('✓', fg='green')} {image}: passed {runs}")
        return
    why = shorten(printable(trial.failure.cause), 100)
    if trial.failed:
        note(f"{style('✗', fg='red')} {image}: failed {trial.failed} of {runs}: {why}")
    else:
        note(f"{style('?', fg='yellow')} {image}: failed in another way: {why}")


def show_skip(skipped: Skipped) -> None:
    note(_skipped(skipped))


def show_comparing(good: str, bad: str) -> None:
    note(printable(f"\nComparing the files of {good} (good) and {bad} (bad)"))


def show_package_count(packages: int) -> None:
    note(f"{count(packages, 'package')} to try")


def describe_bisection(result: Bisection) -> str:
    blocks = [_releases(result)]
    if result.skipped:
        heading = "It may have begun in a release between them, which could not be judged:"
        blocks.append("\n".join([heading, *(f"  {_skipped(each)}" for each in result.skipped)]))
    if result.packages:
        blocks += _culprits(result)
    else:
        blocks += _other_differences(result)
    if result.certainty:
        blocks.append(_certainty(result.certainty))
    return "\n\n".join(blocks)


def _skipped(skipped: Skipped) -> str:
    return f"{style('?', fg='yellow')} {printable(skipped.ref)}: {shorten(printable(skipped.reason), 300)}"


def _releases(result: Bisection) -> str:
    failure = result.failure
    rows = [("last good", printable(result.good)), ("first bad", style(printable(result.bad), bold=True))]
    if failure:
        rows.append(("failure", failure.summary))
    if failure and failure.log:
        rows.append(("log", printable(min(failure.log, os.path.relpath(failure.log), key=len))))
    return columns((style(label, dim=True), text) for label, text in rows)


def _culprits(result: Bisection) -> Iterator[str]:
    heading = "This package breaks the command:"
    if len(result.packages) > 1:
        heading = f"These {len(result.packages)} packages break the command, and none could be ruled out:"
    yield f"{style(heading, bold=True)}\n{columns(map(_row, result.packages), '  ')}"
    if not result.revert:
        yield "That was seen in the good image. Undoing it in the bad one breaks the command in another way."
    elif result.revert == result.packages:
        yield f"The bad image passes once {'these are' if result.revert[1:] else 'that is'} undone."
    else:
        yield f"The bad image passes once this is undone:\n{columns(map(_row, result.revert), '  ')}"


def _other_differences(result: Bisection) -> Iterator[str]:
    has_package_changes = any(result.changes[section] for section in _PACKAGE_SECTIONS)
    shown = result.changes
    if result.cause == "other" and has_package_changes:
        heading = "No package explains it: exchanging the packages that differ does not change the outcome."
        shown = {section: found for section, found in shown.items() if section not in _PACKAGE_SECTIONS}
    elif result.cause == "other":
        heading = "No package explains it: the two images have the same packages."
    elif result.untried:
        heading = "No package was found to explain it, but some could not be tried:"
    else:
        heading = "No package can be blamed or cleared: exchanging them breaks the command in another way."
    rows = [(*_row(each.package), each.reason) for each in result.untried]
    yield "\n".join([style(heading, bold=True), *columns(rows, "  ").splitlines()])

    blocks = describe_sections(shown)
    if result.files:
        blocks.append(_files(result.files))
    if blocks:
        yield "What else differs:" if result.cause == "other" else "What differs:"
        yield from blocks
    else:
        yield "Nothing else differs but logs, caches and the times of files."


def _files(paths: Sequence[str]) -> str:
    lines = [f"{style('Files', bold=True)}  {len(paths)} changed, apart from those of changed packages"]
    lines += [f"  {shorten(path, 200)}" for path in paths[:_MOST_FILES]]
    if paths[_MOST_FILES:]:
        lines.append(f"  and {len(paths) - _MOST_FILES} more; --format json lists them")
    return "\n".join(lines)


def _row(change: PackageChange) -> tuple[str, str, str]:
    name = f"{change.name} ({change.environment})" if change.environment else change.name
    if change.old is None:
        versions = f"added, {change.new}"
    elif change.new is None:
        versions = f"removed, was {change.old}"
    elif change.old == change.new:
        versions = f"{change.new}, with other files"
    else:
        versions = f"{change.old} → {change.new}"
    return change.section, style(printable(name), bold=True), printable(versions)


def _certainty(certainty: Certainty) -> str:
    p_value = "p < 0.001" if certainty.p_value < 0.001 else f"p = {certainty.p_value:.2g}"
    counts = (
        f"The bad image failed {certainty.failed} of {count(certainty.runs, 'run')}. "
        f"Each pass that this result rests on held for {certainty.passed} runs."
    )
    if certainty.significant:
        return f"{counts}\nA difference this large is rarely chance (Fisher's exact test, {p_value})."
    return (
        f"{counts}\n{style('This result is not sure:', fg='yellow', bold=True)} those passes could be chance "
        f"(Fisher's exact test, {p_value}). To settle it: --repeat {certainty.runs_needed}"
    )
