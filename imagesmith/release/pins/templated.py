"""References that stand for several images through a variable, such as acme/ci-cuda-${{ matrix.cu }}:v1."""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from msgspec import Struct

from imagesmith.errors import WorkFailed
from imagesmith.reference import Reference
from imagesmith.source import Location

# As GitHub Actions, Jinja, the shell, Groovy, make and Python write them.
_VARIABLE = re.compile(r"\$?\{\{[^{}\n]{1,80}\}\}|\$?\{[\w.]{1,80}\}|\$\(\w{1,80}\)|\$\w+")
# The registry or namespace is written out, or it could be anybody's image.
_WRITTEN = re.compile(
    r"(?:(?<![\w./$)}:-])|(?<=://)|(?<=:-))"
    rf"(?P<repository>\w[\w.-]*+(?::\d+)?/[\w./-]*+(?>(?:(?:{_VARIABLE.pattern})[\w./-]*+)+))"
    r":(?P<tag>\w[\w.-]*+)(?![$%{@/])",
    re.ASCII,
)
_WORD_WITH_VARIABLES = re.compile(
    rf"(?>(?:(?:{_VARIABLE.pattern})|\$\{{[^{{}}\n]{{1,80}}\}}|[\w./:@-])+)", re.ASCII
)
_ANY_VARIABLE = re.compile(rf"{_VARIABLE.pattern}|\$\{{[^{{}}\n]{{1,80}}\}}")
_WITH_A_VERSION = re.compile(r"(?P<repository>.*?)(?::(?:\w[\w.-]*|\$\{\w+:?-[^}]+\}))(?:@sha256:\w+)?")
_LONGEST = 500
_PLACEHOLDER = "0variable0"


class TemplatedReference(Struct, frozen=True):
    at: Location
    written: re.Match[str]
    pattern: re.Pattern[str]
    """Matches the canonical repositories that it can stand for, with a group for each variable."""

    def stands_for(self, repository: str, known_tags: Collection[str]) -> bool:
        """Returns whether it names that repository's image, which is known to have had these tags.

        Where the whole name is a variable, as in acme/$SERVICE:16, only the tag can tell.
        """
        name = self.written["repository"].rpartition("/")[2]
        is_anyones = _VARIABLE.fullmatch(name) and known_tags and self.written["tag"] not in known_tags
        return bool(self.pattern.fullmatch(repository)) and not is_anyones

    def rewritten(self, mine: Mapping[str, Reference | None]) -> str:
        """Returns its new text. `mine` says where each repository that it stands for goes, or None."""
        moves = {repository: to for repository, to in mine.items() if to}
        tag = self.written["tag"]
        if all((to.canonical, to.tag) == (repository, tag) for repository, to in moves.items()):
            return self.written[0]
        texts = {self._text_for(repository, to) for repository, to in moves.items()}
        if len(moves) == len(mine) and len(texts) == 1 and None not in texts:
            return str(texts.pop())
        raise WorkFailed(
            f"{self.at}: {self.written[0]} stands for {', '.join(sorted(mine))}, "
            "and no one reference would name them all afterwards",
            "name them all in one command, and stage them under one --tag; or write out each reference",
        )

    def _text_for(self, repository: str, to: Reference) -> str | None:
        if to.canonical == repository:
            return f"{self.written['repository']}:{to.tag}"
        # Put each variable where the other repository has its value, from the right.
        match = self.pattern.fullmatch(repository)
        assert match
        variables = _VARIABLE.findall(self.written["repository"])
        rest, text = to.repository, ""
        for variable, value in reversed(list(zip(variables, match.groups(), strict=True))):
            rest, found, after = rest.rpartition(value)
            if not found or (re.fullmatch(r"\$\w+", variable) and re.match(r"\w", after)):
                return None
            text = variable + after + text
        return f"{rest}{text}:{to.tag}"


def templated_references(path: str, code: str) -> Iterator[TemplatedReference]:
    for written in _WRITTEN.finditer(code):
        at = Location(path, code.count("\n", 0, written.start()) + 1)
        with suppress(ValueError):
            canonical = Reference.parse(_VARIABLE.sub(_PLACEHOLDER, written["repository"])).canonical
            pattern = re.escape(canonical).replace(_PLACEHOLDER, r"([\w.-]+)")
            yield TemplatedReference(at, written, re.compile(pattern))


def references_with_variables(
    path: str, code: str
) -> Iterator[tuple[Location, re.Match[str], re.Pattern[str]]]:
    """Yields each reference that has a variable and a version that is written out, such as $HOST/ci:v1.

    The pattern matches the repositories that it may stand for.
    """
    for word in _WORD_WITH_VARIABLES.finditer(code):
        parts = _WITH_A_VERSION.fullmatch(word[0]) if len(word[0]) < _LONGEST else None
        if not parts or not _ANY_VARIABLE.search(word[0]):
            continue
        literals = _ANY_VARIABLE.split(parts["repository"].removeprefix("docker://"))
        if re.search(r"\w", "".join(literals).rpartition("/")[2]):
            pattern = re.compile(r"(docker\.io/(library/)?)?" + ".+".join(map(re.escape, literals)))
            yield Location(path, code.count("\n", 0, word.start()) + 1), word, pattern
