"""Collects mistakes, so that all of them are reported together."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from imagesmith.errors import InvalidSpec
from imagesmith.source import Location, Problem


class Problems:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.found: list[Problem] = []
        self.warnings: list[Problem] = []
        self._hidden: set[tuple[str, int]] = set()

    def __copy__(self) -> "Problems":
        other = Problems(self.root)
        other.found = self.found.copy()
        other.warnings = self.warnings.copy()
        other._hidden = self._hidden.copy()
        return other

    def add(self, at: Location, message: str, hint: str = "") -> None:
        self.found.append(Problem(at, message, hint))

    def warn(self, at: Location, message: str, hint: str = "") -> None:
        self.warnings.append(Problem(at, message, hint))

    def hide(self, at: Location) -> None:
        """Keeps this line out of reports, since it may hold a credential."""
        self._hidden.add((at.path, at.line))

    @contextmanager
    def at(self, location: Location) -> Iterator[None]:
        """Records a `ValueError(message, hint)` from the block as a problem at this place."""
        try:
            yield
        except ValueError as error:
            self.add(location, *map(str, error.args[:2]))

    def raise_if_any(self) -> None:
        if self.found:
            raise InvalidSpec(self.quoted())

    def quoted(self) -> list[Problem]:
        """Returns the problems, each with the text of its line."""
        if not self.found:
            return []
        from imagesmith.credentials import redact

        @cache
        def lines_of(path: str) -> list[str]:
            file = self.root / path
            if not file.is_file():
                return []
            return file.read_text("utf-8-sig", "replace").split("\n")

        def with_text(problem: Problem) -> Problem:
            path, line = problem.location.path, problem.location.line
            if not line or (path, line) in self._hidden:
                return problem
            text = "".join(lines_of(path)[line - 1 : line]).rstrip()
            return replace(problem, message=redact(problem.message), text=redact(text[:500]))

        return [with_text(problem) for problem in self.found]
