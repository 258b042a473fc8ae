"""The results of a build as text."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from click import style

from imagesmith.build.model import Difference, Result
from imagesmith.output.failures import describe_failure
from imagesmith.output.tables import columns
from imagesmith.text import count, duration, printable, shorten, size

_MOST_RETRIES = 4
_MOST_PATHS = 8


def describe_results(results: Sequence[Result]) -> str:
    """Returns the results as text. Failures come last, where a reader of a CI log looks."""
    blocks = [_describe(each) for each in sorted(results, key=lambda each: each.status == "failed")]
    runs = groupby(blocks, key=lambda block: "\n" in block)
    return (
        "\n\n".join(("\n\n" if is_long else "\n").join(run) for is_long, run in runs) or "no images to build"
    )


def outcome(image: Result) -> str:
    if image.status == "skipped":
        return f"skipped: {image.reason}"
    text: str = image.status
    if image.status == "built":
        text = f"built in {duration(image.seconds)}"
        if image.attempts > 1:
            text += f", on attempt {image.attempts}"
    if image.differences:
        return f"is not reproducible: two builds differ in {count(len(image.differences), 'file')}"
    if image.differences is not None:
        text += ", and reproducible"
    return f"{text}, partly unchecked" if image.unchecked else text


def success_mark(unchecked: Sequence[str]) -> str:
    """Returns a ✓ only where nothing was left unchecked."""
    return style("?", fg="yellow") if unchecked else style("✓", fg="green")


def _describe(image: Result) -> str:
    retries = [(style("retried ", dim=True), text) for text in _retries(image)]
    if image.failure:
        return "\n".join(filter(None, [describe_failure(image, image.failure), columns(retries, "  ")]))
    if image.differences:
        heading = f"{style('✗', fg='red')} {style(image.name, bold=True)} {outcome(image)}"
        return "\n".join([heading, *describe_differences(image.differences)])
    mark = style("-", fg="yellow") if image.status == "skipped" else success_mark(image.unchecked)
    heading = f"{mark} {style(image.name, bold=True)} {outcome(image)}"
    unchecked = [(style("unchecked", dim=True), printable(text)) for text in image.unchecked]
    if image.status != "built":
        heading += f"  {image.ref}" if image.ref else ""
        return f"{heading}\n{columns(unchecked, '  ')}" if unchecked else heading
    rows = [
        ("image", image.ref),
        ("size", image.size and size(image.size)),
        ("tools", ", ".join(f"{tool} {version}" for tool, version in image.tools.items())),
        *(("pushed", f"{ref}  {image.digest}") for ref in image.pushed),
    ]
    facts = [(style(label, dim=True), text) for label, text in rows if text]
    return f"{heading}\n{columns([*facts, *retries, *unchecked], '  ')}"


def describe_differences(differences: Sequence[Difference]) -> Iterator[str]:
    """Yields lines that list the files by step and by cause."""
    grouped: dict[str, dict[str, list[str]]] = {}
    for difference in differences:
        grouped.setdefault(difference.step, {}).setdefault(difference.cause, []).append(difference.path)
    for step, causes in grouped.items():
        yield f"  {printable(step)}"
        for cause, paths in causes.items():
            yield from (f"    {shorten(path, 200)}" for path in paths[:_MOST_PATHS])
            if len(paths) > _MOST_PATHS:
                yield f"    and {len(paths) - _MOST_PATHS} more, which --format json lists"
            yield f"      {style('likely cause', dim=True)}  {printable(cause)}"


def _retries(image: Result) -> Iterator[str]:
    groups = [
        (key, list(run)) for key, run in groupby(image.retries, lambda retry: (retry.step, retry.category))
    ]
    for (step, category), run in groups[:_MOST_RETRIES]:
        yield printable(
            f"{shorten(step, 60)}, {count(len(run), 'time')}; {category}: {shorten(run[-1].cause, 160)}"
        )
    if len(groups) > _MOST_RETRIES:
        yield f"and {len(groups) - _MOST_RETRIES} more"
