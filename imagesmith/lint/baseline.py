"""Stores the findings that a project has accepted for now, without line numbers, so that they may move."""

import os
from collections import Counter
from pathlib import Path

from msgspec import Struct

from imagesmith.errors import BadInput
from imagesmith.files import replace_content
from imagesmith.lint.findings import Finding
from imagesmith.stored import Damaged, decode_stored, encode_stored
from imagesmith.text import printable

FORMAT = 1


class _Entry(Struct, frozen=True, order=True):
    path: str
    """The path from the baseline's folder."""
    rule: str
    subject: str


class _Baseline(Struct):
    format: int
    findings: list[_Entry]


def write_baseline(file: Path, findings: list[Finding]) -> None:
    if file.exists() and file.stat().st_size:
        read_baseline(file)  # A newer baseline, or some other file, is not overwritten.
    baseline = _Baseline(FORMAT, sorted(_entry(finding, file) for finding in findings))
    replace_content(file, encode_stored(baseline))


def read_baseline(file: Path) -> Counter[_Entry]:
    try:
        return Counter(decode_stored(file.read_bytes(), _Baseline, FORMAT, str(file)).findings)
    except FileNotFoundError:
        raise BadInput(f"there is no baseline {file}", "add --update-baseline to write it") from None
    except Damaged as error:
        raise BadInput(
            f"{file} is not a baseline: {error}", "restore it, or delete it and write it anew"
        ) from None


def new_findings(file: Path, findings: list[Finding]) -> list[Finding]:
    """Returns the findings that the baseline does not accept. Each entry accepts one finding."""
    accepted = read_baseline(file)
    new = []
    for finding in findings:
        entry = _entry(finding, file)
        accepted[entry] -= 1
        if accepted[entry] < 0:
            new.append(finding)
    return new


def _entry(finding: Finding, file: Path) -> _Entry:
    path = Path(os.path.relpath(finding.location.path, file.parent)).as_posix()
    return _Entry(printable(path), finding.rule, printable(finding.subject))
