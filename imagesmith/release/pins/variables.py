"""An INI file's values, which others may use as %(name)s."""

import re
from bisect import bisect

from msgspec import Struct

USE = re.compile(r"%\((\w+)\)s")
_SECTION = re.compile(r"(?<![^\r\n\ufeff])\[([^\]\r\n]+)\]")
_DEFINITION = re.compile(r"(?<![^\r\n\ufeff])[ \t]*+(\w++)[ \t]*+[:=][ \t]*+(\S++)[ \t]*+(?![^\r\n])")
_DEEPEST = 10
"""As in Python's configparser."""
_LONGEST = 1000


class IniVariable(Struct, frozen=True):
    name: str
    value: str
    start: int
    """Of its value."""

    @property
    def use(self) -> str:
        return f"%({self.name})s"


class Variables:
    def __init__(self, code: str) -> None:
        self._code = code
        headings = list(_SECTION.finditer(code))
        self._starts = [heading.start() for heading in headings]
        self._sections = ["DEFAULT", *(heading[1] for heading in headings)]
        self._defined = {
            (self._section(line.start()), line[1].lower()): IniVariable(line[1], line[2], line.start(2))
            for line in _DEFINITION.finditer(code)
        }

    def find(self, name: str, position: int) -> IniVariable | None:
        """Returns what the name means at this position in the file."""
        own = self._defined.get((self._section(position), name.lower()))
        return own or self._defined.get(("DEFAULT", name.lower()))

    def uses(self, variable: IniVariable) -> list[int]:
        return [use.start() for use in USE.finditer(self._code) if self.find(use[1], use.start()) == variable]

    def expand(self, text: str, position: int) -> str:
        """Replaces each %(name)s that is defined, and leaves the others."""

        def value(use: re.Match[str]) -> str:
            return variable.value if (variable := self.find(use[1], position)) else use[0]

        for _ in range(_DEEPEST if "%(" in text else 0):
            text = USE.sub(value, text[:_LONGEST])
        return text

    def _section(self, position: int) -> str:
        return self._sections[bisect(self._starts, position)]
