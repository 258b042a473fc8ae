"""A failed command, and repeated runs, as text."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from click import style

from imagesmith.diagnose import describe_exit
from imagesmith.output.tables import columns
from imagesmith.run.outcome import RunOutcome
from imagesmith.text import count, duration, printable, shorten

if TYPE_CHECKING:
    from imagesmith.run.repeat import RunResult
    from imagesmith.run.repeat_summary import Cause, RepeatSummary, Runs

_MOST_CAUSES = 10
_MOST_NUMBERS = 8


def describe_outcome(outcome: RunOutcome, image: str, command: str, shell_command: str) -> str:
    rows = []
    if found := outcome.diagnosis:
        says_no_more = found.cause.endswith(describe_exit(outcome.exit_code))
        kind = f"{found.category}, CUDA {outcome.cuda_error}" if outcome.cuda_error else found.category
        rows = [
            ("cause", "" if says_no_more else style(shorten(found.cause, 400), bold=True)),
            ("kind", "" if found.category == "unknown" else kind),
            ("next", printable(found.hint)),
        ]
    rows.append(("shell", printable(shell_command)))
    heading = (
        f"{shorten(printable(command), 60)} failed in {printable(image)}: {describe_exit(outcome.exit_code)}"
    )
    labelled = [(style(label, dim=True), text) for label, text in rows if text]
    return f"{style('✗', fg='red')} {heading}\n{columns(labelled, '  ')}"


def describe_trial(trial: "RunResult", images: Sequence[str], times: int) -> str:
    place = f"{str(trial.number).rjust(len(str(times)))}/{times}"
    image = printable(images[trial.side]).ljust(max(map(len, images)))
    took = style(duration(trial.seconds), dim=True)
    if not (found := trial.outcome.diagnosis):
        return f"{place}  {image}  {style('✓', fg='green')} {took}"
    why = f"exit {trial.outcome.exit_code}: {shorten(found.cause, 100)}"
    return f"{place}  {image}  {style('✗', fg='red')} {took}  {why}"


def describe_tally(tally: "RepeatSummary", images: Sequence[str]) -> str:
    names = [printable(image) for image in images]
    blocks = ["\n".join(_describe_runs(name, runs)) for name, runs in zip(names, tally.runs, strict=False)]
    return "\n\n".join([*blocks, *_verdict(tally, names)])


def _describe_runs(name: str, runs: "Runs") -> Iterator[str]:
    mark = style("✗", fg="red") if runs.failed else style("✓", fg="green")
    low, high = map(_percent, runs.interval)
    rate = f"{_percent(runs.rate)}, 95% interval {low} to {high}"
    yield f"{mark} {style(name, bold=True)} failed {runs.failed} of {count(runs.total, 'run')} ({rate})"
    for cause in runs.causes[:_MOST_CAUSES]:
        yield _describe_cause(cause)
    if rest := runs.causes[_MOST_CAUSES:]:
        yield f"  and {count(len(rest), 'other cause')}; --format json lists them"


def _describe_cause(cause: "Cause") -> str:
    numbers = ", ".join(map(str, cause.runs[:_MOST_NUMBERS])) + (", …" if cause.runs[_MOST_NUMBERS:] else "")
    kind = "" if cause.category == "unknown" else f"{cause.category}, "
    where = f"{'run' if cause.count == 1 else 'runs'} {numbers}; log {printable(cause.log)}"
    return (
        f"  {count(cause.count, 'time')}: {kind}{describe_exit(cause.exit_code)}\n"
        f"    {style(shorten(cause.cause, 300), bold=True)}\n    {style(where, dim=True)}"
    )


def _verdict(tally: "RepeatSummary", names: Sequence[str]) -> Iterator[str]:
    if (comparison := tally.comparison) is None:
        return
    first, second = tally.runs
    p_value = "p < 0.001" if comparison.p_value < 0.001 else f"p = {comparison.p_value:.2g}"
    test = f"Fisher's exact test, {p_value}"
    if comparison.significant:
        worse, better = names if first.rate > second.rate else reversed(names)
        yield f"{worse} fails more often than {better}: a difference this large is rarely chance ({test})."
    elif comparison.runs_needed:
        yield (
            f"This is not yet evidence of a difference: it could be chance ({test}).\n"
            f"If these rates hold, about {comparison.runs_needed} runs of each would settle it: "
            f"--repeat {comparison.runs_needed}"
        )
    else:
        yield f"Both failed equally often, so there is no evidence of a difference ({test})."


def _percent(rate: float) -> str:
    """Returns a percentage that is never rounded to 0 or 100."""
    is_near_an_end = 0 < rate < 0.1 or 0.99 < rate < 1
    return f"{min(max(rate, 0.001), 0.999):.1%}" if is_near_an_end else f"{rate:.0%}"
