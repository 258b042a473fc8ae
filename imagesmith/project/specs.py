"""The files in images/, each read once and only when it is needed."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from functools import cached_property
from pathlib import Path

from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.project.settings import SPEC_SUFFIXES
from imagesmith.source import Location, Problem, suggest
from imagesmith.spec.formats import too_new
from imagesmith.spec.layers import changes_root_base, inherit, override
from imagesmith.spec.nodes import Mapping
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import read_mapping
from imagesmith.spec.unresolved import MAX_IMAGES, UnresolvedSpec, expand

Found = tuple[UnresolvedSpec, Problems]
"""An image's spec, and the mistakes met on the way to it."""


class Specs:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._read: dict[str, tuple[Mapping | None, list[Problem]]] = {}
        self._expanded: dict[tuple[str, tuple[str, ...]], tuple[list[UnresolvedSpec], Problems]] = {}

    def select(self, names: Sequence[str], overrides: Sequence[str] = ()) -> list[Found]:
        """The images of these names; a matrix's file stands for all of its images. No names: every image."""
        if not names:
            every = [found for stem in self._stems for found in self._in_file(stem, overrides)]
            self._check_together([unresolved for unresolved, _ in every])
            return every
        chosen = {found[0].name: found for name in names for found in self._named(name, overrides)}
        return list(chosen.values())

    def find(self, name: str, overrides: Sequence[str] = ()) -> Found | None:
        for stem in sorted(self._stems, key=lambda stem: stem != name):
            unresolved_specs, problems = self._expand(stem, overrides)
            if unresolved := next(
                (unresolved for unresolved in unresolved_specs if unresolved.name == name), None
            ):
                return unresolved, copy(problems)
        return None

    def ancestors_under(self, selected: Sequence[Found], overrides: Sequence[str]) -> dict[str, Found]:
        """Returns the parents of these images, their parents and so on, with what --set says of the base."""
        of_base = [assignment for assignment in overrides if changes_root_base(assignment)]
        ancestors: dict[str, Found] = {}
        pending = list(selected) if of_base else []
        while pending:
            unresolved, problems = pending.pop()
            name = unresolved.parent(copy(problems))
            if name and name not in ancestors and (found := self.find(name, of_base)):
                ancestors[name] = found
                pending.append(found)
        return ancestors

    def aliases(self) -> Iterator[tuple[str, UnresolvedSpec]]:
        for stem in self._stems:
            unresolved_specs, problems = self._expand(stem, ())
            for unresolved in unresolved_specs:
                yield from ((alias, unresolved) for alias in unresolved.aliases(copy(problems)))

    def names(self) -> list[str]:
        return [unresolved.name for stem in self._stems for unresolved in self._expand(stem, ())[0]]

    def unusable(self) -> list[Problem]:
        """Why some files describe no image at all."""
        expansions = (self._expand(stem, ()) for stem in self._stems)
        return [problem for images, problems in expansions if not images for problem in problems.quoted()]

    @cached_property
    def _paths(self) -> dict[str, str]:
        paths: dict[str, str] = {}
        for file in sorted(self._root.glob("images/[!.]*")):
            path = f"images/{file.name}"
            if file.suffix in SPEC_SUFFIXES and paths.setdefault(file.stem, path) != path:
                raise InvalidSpec(
                    [Problem(Location(path), f"{paths[file.stem]} has the same name", "keep one")]
                )
        return paths

    @cached_property
    def _stems(self) -> list[str]:
        return [stem for stem in self._paths if not stem.startswith("_")]

    def _named(self, name: str, overrides: Sequence[str]) -> list[Found]:
        if found := self.find(name, overrides):
            return [found]
        stem = Path(name).stem if name in self._paths.values() else name
        if stem in self._stems:
            self._expand(stem, overrides)[1].raise_if_any()
            return self._in_file(stem, overrides)
        if stem in self._paths:
            raise BadInput(f"{stem} is only for `extends`, since its name starts with _")
        if problems := self.unusable():
            raise InvalidSpec(problems)
        raise BadInput(
            f"no image '{name}' in images/", suggest(name, self.names()) or "add one with `imagesmith init`"
        )

    def _in_file(self, stem: str, overrides: Sequence[str]) -> list[Found]:
        unresolved_specs, problems = self._expand(stem, overrides)
        return [(unresolved, copy(problems)) for unresolved in unresolved_specs]

    def _expand(self, stem: str, overrides: Sequence[str]) -> tuple[list[UnresolvedSpec], Problems]:
        key = stem, tuple(overrides)
        if key not in self._expanded:
            problems = Problems(self._root)
            node = inherit(stem, self._paths, lambda name: self._layer(name, problems), problems)
            for assignment in sorted(overrides, key=changes_root_base):
                if node and not (changes_root_base(assignment) and "parent" in node.section("base")):
                    node = override(node, assignment, problems)
            unresolved_specs = expand(stem, self._paths[stem], node, problems) if node else []
            self._expanded[key] = unresolved_specs, problems
        return self._expanded[key]

    def _layer(self, stem: str, problems: Problems) -> Mapping | None:
        if stem not in self._read:
            own = Problems(self._root)
            node = read_mapping(self._paths[stem], own)
            newer = node and too_new(node)
            self._read[stem] = (None, [newer]) if newer else (node, own.found)
        node, found = self._read[stem]
        problems.found += found
        return node

    def _check_together(self, unresolved_specs: Collection[UnresolvedSpec]) -> None:
        if len(unresolved_specs) > MAX_IMAGES:
            raise BadInput(f"the project is over the limit of {MAX_IMAGES:,} images")
        paths: dict[str, str] = {}
        for unresolved in unresolved_specs:
            if (first := paths.setdefault(unresolved.name, unresolved.path)) != unresolved.path:
                raise InvalidSpec(
                    [Problem(Location(unresolved.path), f"{first} also makes an image '{unresolved.name}'")]
                )
