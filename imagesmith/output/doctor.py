"""What `doctor` found, as text."""

from collections.abc import Sequence

from click import style

from imagesmith.run.doctor.model import HostCheck
from imagesmith.text import count, printable, shorten

_MARKS = {"ok": ("✓", "green"), "warning": ("!", "yellow"), "failed": ("✗", "red"), "skipped": ("-", "reset")}
_NAME_WIDTH = 14


def describe_check(check: HostCheck) -> str:
    mark, colour = _MARKS[check.status]
    line = f"{style(mark, fg=colour)} {check.name.ljust(_NAME_WIDTH)}{shorten(printable(check.detail), 400)}"
    if not check.fix:
        return line
    return f"{line}\n  {' ' * _NAME_WIDTH}{style('fix:', bold=True)} {printable(check.fix)}"


def summarise_checks(checks: Sequence[HostCheck]) -> str:
    statuses = [check.status for check in checks]
    failures, warnings = statuses.count("failed"), statuses.count("warning")
    verdict = f"{count(failures, 'check')} failed" if failures else "no check failed"
    return f"\n{verdict}, {count(warnings, 'warning')}" if warnings else f"\n{verdict}"
