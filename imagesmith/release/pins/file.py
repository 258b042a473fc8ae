"""Finds the image references in one file, and changes them and nothing else."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from operator import attrgetter

from msgspec import Struct

from imagesmith.errors import BadInput
from imagesmith.reference import Reference
from imagesmith.release.pins.comments import without_comments
from imagesmith.release.pins.templated import references_with_variables, templated_references
from imagesmith.release.pins.variables import USE, IniVariable, Variables
from imagesmith.source import Location

_WORD = r"(?>(?:[\w.-]|%\(\w+\)s)+)"
_WRITTEN = re.compile(
    # It starts a word, or follows docker:// or the :- of a shell's default.
    r"(?:(?<![\w./$)-])|(?<=://)|(?<=:-))(?=[\w%[])"
    rf"(?P<repository>(?:(?:{_WORD}|\[[0-9a-f:]+\]):\d+/)?{_WORD}(?>(?:/{_WORD})*))(?=[:@])"
    r"(?>(?::(?P<tag>(?![.-])(?>(?:\w|%\(\w+\)s|[.-]++(?=\w|%\())+)))?)"
    r"(?>(?:@(?P<digest>sha256:[0-9a-f]{64}))?)"
    # A tag that goes on with a variable is not known here.
    r"(?![.-]*[\w$%{]|[/@]|:\w)",
    re.ASCII,
)
KeyOf = Callable[[Reference], str]
"""Tells which image a reference belongs to. Unless images share a repository, the key is that repository."""
_REPOSITORY: KeyOf = attrgetter("canonical")


class PinnedReference(Struct, frozen=True):
    reference: Reference
    """With an INI file's variables filled in."""
    at: Location
    written: re.Match[str]

    @property
    def shared_tag(self) -> str:
        """The name of the variable that is its whole tag, if one is."""
        use = USE.fullmatch(self.written["tag"] or "")
        return use[1] if use else ""


class PinFile:
    def __init__(self, path: str, content: bytes) -> None:
        if b"\0" in content:
            raise BadInput(f"the pin file {path} is binary, or UTF-16", "save it as UTF-8")
        self.path = path
        self._text = content.decode(errors="surrogateescape")
        self._code = without_comments(path, self._text)
        self._variables = Variables(self._code)
        self._templated = list(templated_references(path, self._code))
        self.has_variables = bool(self._templated)
        # What follows a variable can look like a reference of its own.
        spans = [range(*each.written.span()) for each in self._templated]
        self.pins = [pin for pin in self._find() if not any(pin.written.start() in span for span in spans)]

    def pins_of(
        self,
        keys: Collection[str],
        known_tags: Mapping[str, Collection[str]] = {},
        key_of: KeyOf = _REPOSITORY,
    ) -> list[PinnedReference]:
        """Returns the references that have these keys, also those made with a variable.

        `known_tags` has the tags that each production repository is known to have had.
        """
        pins = [pin for pin in self.pins if key_of(pin.reference) in keys]
        for each in self._templated:
            for repository in keys:
                if each.stands_for(repository, known_tags.get(repository, ())):
                    reference = Reference.parse(f"{repository}:{each.written['tag']}")
                    pins.append(PinnedReference(reference, each.at, each.written))
        return pins

    def unmovable_references(self, repository: str) -> list[tuple[Location, str]]:
        """Returns the references that may name a version of the repository, but that cannot be edited."""
        movable = [pin.written.end() for pin in self.pins if pin.reference.canonical == repository]
        movable += [each.written.end() for each in self._templated]
        found = []
        for at, word, pattern in references_with_variables(self.path, self._code):
            if pattern.fullmatch(repository) and not any(word.start() < end <= word.end() for end in movable):
                found.append((at, word[0]))
        return found

    def edited(
        self,
        targets: Mapping[str, Reference | None],
        known_tags: Mapping[str, Collection[str]] = {},
        key_of: KeyOf = _REPOSITORY,
    ) -> bytes:
        """Returns the file with its pins moved. `targets` has each key of the project, with None if it stays.

        A target has a tag and a digest. A pin takes whichever of the two it had.
        """
        ours = {pin: targets[key] for pin in self.pins if (key := key_of(pin.reference)) in targets}
        shared = self._shared_tags(ours)
        edits = {
            (each.start, each.start + len(each.value)): tag
            for each, tag in shared.items()
            if tag != each.value
        }
        edits |= {pin.written.span(): self._rewritten(pin, to, shared) for pin, to in ours.items() if to}
        for each in self._templated:
            mine = {key: to for key, to in targets.items() if each.stands_for(key, known_tags.get(key, ()))}
            edits[each.written.span()] = each.rewritten(mine)
        pieces, position = [], 0
        for (start, end), text in sorted(edits.items()):
            pieces += [self._text[position:start], text]
            position = end
        return "".join([*pieces, self._text[position:]]).encode(errors="surrogateescape")

    def _find(self) -> Iterator[PinnedReference]:
        line, position = 1, 0
        for written in _WRITTEN.finditer(self._code):
            line, position = line + self._text.count("\n", position, written.start()), written.start()
            with suppress(ValueError):
                reference = Reference.parse(self._variables.expand(written[0], position))
                if reference.tag or reference.digest:
                    yield PinnedReference(reference, Location(self.path, line), written)

    def _shared_tags(self, ours: dict[PinnedReference, Reference | None]) -> dict[IniVariable, str]:
        """The variables that serve as tags, and what each is to be: changed only if every image moves."""
        users: dict[IniVariable, set[int]] = {}
        for pin in ours:
            if variable := self._variables.find(pin.shared_tag, pin.written.start()):
                users.setdefault(variable, set()).add(pin.written.start("tag"))
        shared = {}
        for variable, places in users.items():
            tags = {to and to.tag for pin, to in ours.items() if self._sees(pin, variable)}
            serves_only_these = places == set(self._variables.uses(variable))
            shared[variable] = (len(tags) == 1 and serves_only_these and tags.pop()) or variable.value
        return shared

    def _sees(self, pin: PinnedReference, variable: IniVariable) -> bool:
        return self._variables.find(variable.name, pin.written.start()) == variable

    def _rewritten(self, pin: PinnedReference, to: Reference, shared: dict[IniVariable, str]) -> str:
        written = pin.written
        repository = written["repository"] if pin.reference.canonical == to.canonical else to.repository
        fitting = [each for each, tag in shared.items() if tag == to.tag and self._sees(pin, each)]
        if any(each.name.lower() == pin.shared_tag.lower() for each in fitting):
            tag = written["tag"]
        else:
            # A line that once moved alone joins the others again.
            tag = fitting[0].use if fitting else to.tag
        return (
            repository
            + (f":{tag}" if written["tag"] else "")
            + (f"@{to.digest}" if written["digest"] else "")
        )
