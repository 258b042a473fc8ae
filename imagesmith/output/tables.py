"""Rows as aligned text."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from click import unstyle

NO_IMAGES = "no images; add one with `imagesmith init`"


def columns(rows: Iterable[Sequence[object]], indent: str = "") -> str:
    """Returns the rows with their columns aligned. A row's last cell may be of any length."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [
        max(len(unstyle(cell)) for cell in column)
        for column in zip_longest(*(row[:-1] for row in cells), fillvalue="")
    ]
    lines = (
        "".join(
            cell + " " * (width - len(unstyle(cell)) + 2)
            for cell, width in zip(row[:-1], widths, strict=False)
        )
        + row[-1]
        for row in cells
    )
    return "\n".join(f"{indent}{line}".rstrip() for line in lines)
