"""Errors and spec problems as text."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from click import style

from imagesmith.errors import ImagesmithError, InvalidSpec
from imagesmith.output.streams import note
from imagesmith.text import count, printable

if TYPE_CHECKING:
    from imagesmith.source import Problem

_QUOTED_WIDTH = 160


def describe_error(error: ImagesmithError) -> str:
    if isinstance(error, InvalidSpec):
        problems = "\n\n".join(describe_problem(problem) for problem in error.problems)
        return f"{problems}\n\n{count(len(error.problems), 'mistake')}"
    return f"{style('error:', fg='red', bold=True)} {printable(str(error))}{_hint(error.hint)}"


def warn_of(problems: Iterable["Problem"]) -> None:
    for problem in problems:
        note(describe_problem(problem, warning=True))


def describe_problem(problem: "Problem", *, warning: bool = False) -> str:
    level = style("warning:", fg="yellow", bold=True) if warning else style("error:", fg="red", bold=True)
    lines = [f"{style(printable(str(problem.location)), bold=True)}: {level} {printable(problem.message)}"]
    if problem.text:
        lines.append(f"    {printable(problem.text)[:_QUOTED_WIDTH]}")
        if 0 < problem.location.column <= _QUOTED_WIDTH:
            lines.append(style("^".rjust(4 + problem.location.column), fg="red"))
    return "\n".join(lines) + _hint(problem.hint)


def _hint(hint: str) -> str:
    return "".join(f"\n  {line}" for line in printable(hint).splitlines())
