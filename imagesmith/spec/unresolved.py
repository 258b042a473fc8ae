"""One image's spec before a platform is chosen: layers merged, matrix expanded, expressions still open."""

import itertools
import math
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from imagesmith.catalog.systems import parse_system
from imagesmith.source import suggest
from imagesmith.spec.consistency import check_consistency
from imagesmith.spec.decoder import Decoder
from imagesmith.spec.model import Base, Spec
from imagesmith.spec.nodes import Mapping, Node, Scalar, items_of
from imagesmith.spec.pinfiles import is_pin_file, read_pin
from imagesmith.spec.problems import Problems
from imagesmith.spec.scope import Scope, expressions_in
from imagesmith.spec.values import parse_image_name

MAX_IMAGES = 2_000
_MAX_COMBINATIONS = 10 * MAX_IMAGES


class UnresolvedSpec(Struct, frozen=True):
    name: str
    path: str
    node: Mapping
    matrix: dict[str, Node]
    root: Path

    def parent(self, problems: Problems) -> str:
        return str(Decoder(problems, self._scope()).field(Base, self.node.section("base"), "parent", ""))

    def aliases(self, problems: Problems) -> tuple[str, ...]:
        return tuple(Decoder(problems, self._scope()).field(Spec, self.node, "aliases", ()))

    def uses_variable(self, name: str) -> bool:
        """Returns whether an expression or an `if` mentions the name."""
        return any(re.search(rf"\b{re.escape(name)}\b", text) for text in _expressions(self.node))

    def platforms(self, problems: Problems) -> tuple[str, ...]:
        return tuple(dict.fromkeys(Decoder(problems, self._scope()).field(Spec, self.node, "platforms", ())))

    def decode(
        self,
        platform: str,
        problems: Problems,
        parent: Base | None = None,
        project_tools: Collection[str] = (),
    ) -> Spec:
        """`parent` is the base at the top of a chain of parents, from which `os` and `cuda` come."""
        known: dict[str, Any] = {"arch": platform.split("/")[1]}
        if parent:
            known |= {"os": parent.os and parent.os.name, "cuda": parent.cuda and str(parent.cuda.version)}
        spec = Decoder(problems, self._scope(**known), project_tools).whole(Spec, self.node)
        if "base" not in self.node and "dockerfile" not in self.node and not problems.found:
            hint = (
                "add `base: {os: ubuntu24.04}`, or start the file's name with _ if it is only for `extends`"
            )
            problems.add(self.node.at, "the spec has no `base`", hint)
        check_consistency(spec, problems)
        return spec

    def _scope(self, **known: Any) -> Scope:
        scope = Scope(**({"name": self.name} if self.name else {}), **known)
        base = self.node.section("base")
        if "os" not in known:
            scope.define("os", lambda: _text(scope, base.get("os"), _system_name))
            scope.define(
                "cuda", lambda: _text(scope, base.section("cuda").get("version") or base.get("cuda"), str)
            )
        variables = self.node.section("vars").entries
        scope.define_all("vars", {name: entry.value for name, entry in variables.items()})
        for name, entry in variables.items():
            if is_pin_file(entry.value):
                scope.define(name, partial(self._pinned, scope, entry.value))
        scope.define_all("matrix", self.matrix)
        return scope

    def _pinned(self, scope: Scope, node: Node) -> str:
        return read_pin(self.root, **{key: str(value) for key, value in scope.value_of(node).items()})


def expand(stem: str, path: str, node: Mapping, problems: Problems) -> list[UnresolvedSpec]:
    """The images that one file describes."""
    name = node.get("name") or Scalar(node.at, stem)
    if not isinstance(name, Scalar):
        problems.add(name.at, "`name` takes text")
        return []
    unresolved_specs: dict[str, UnresolvedSpec] = {}
    for combination in _combinations(node.section("matrix"), problems):
        with problems.at(name.at):
            own = parse_image_name(
                UnresolvedSpec("", path, node, combination, problems.root)._scope().expand(name.text)
            )
            if own in unresolved_specs:
                example = "_".join([stem, *(f"${{{{ {axis} }}}}" for axis in combination)])
                problems.add(
                    name.at, f"the matrix makes several images called '{own}'", f"add name: {example}"
                )
                break
            unresolved_specs[own] = UnresolvedSpec(
                own, path, node.without("name"), combination, problems.root
            )
    return list(unresolved_specs.values())


def _expressions(node: Node, key: str = "") -> Iterator[str]:
    if isinstance(node, Mapping):
        for name, entry in node.entries.items():
            yield from _expressions(entry.key)
            yield from _expressions(entry.value, name)
    elif not isinstance(node, Scalar):
        for item in node.items:
            yield from _expressions(item)
    elif key == "if":
        yield node.text
    else:
        yield from expressions_in(node.text)


def _combinations(matrix: Mapping, problems: Problems) -> list[dict[str, Node]]:
    axes = {name: items_of(entry.value) for name, entry in matrix.without("exclude").entries.items()}
    for name in (name for name, values in axes.items() if not values):
        problems.add(matrix.entries[name].key.at, f"the matrix has no value for '{name}'")
    too_many = f"the matrix is over the limit of {MAX_IMAGES:,} images"
    if math.prod(map(len, axes.values())) > _MAX_COMBINATIONS:
        problems.add(matrix.at, too_many)
        return []
    excluded: dict[tuple[str, ...], set[tuple[Any, ...]]] = {}
    for rule in items_of(matrix.get("exclude")):
        if values := _exclusion(rule, axes, problems):
            excluded.setdefault(tuple(values), set()).add(tuple(values.values()))
    every = (dict(zip(axes, values, strict=True)) for values in itertools.product(*axes.values()))
    kept = [
        combination
        for combination in every
        if not any(
            tuple(_plain(combination[axis]) for axis in names) in values for names, values in excluded.items()
        )
    ]
    if len(kept) > MAX_IMAGES:
        problems.add(matrix.at, too_many)
        return []
    return kept


def _exclusion(rule: Node, axes: dict[str, tuple[Node, ...]], problems: Problems) -> dict[str, str]:
    if not isinstance(rule, Mapping):
        problems.add(
            rule.at, "`exclude` takes keys and values", "for example: exclude: [{cu: 12.4, os: debian12}]"
        )
        return {}
    for axis, entry in rule.entries.items():
        if axis not in axes:
            problems.add(entry.key.at, f"the matrix has no '{axis}'", suggest(axis, axes))
            return {}
        if (value := _plain(entry.value)) not in (known := [_plain(node) for node in axes[axis]]):
            problems.add(entry.value.at, f"'{axis}' is never '{value}'", suggest(value, known))
    return {axis: _plain(entry.value) for axis, entry in rule.entries.items()}


def _plain(node: Node) -> str:
    if isinstance(node, Mapping):
        return str({key: _plain(entry.value) for key, entry in sorted(node.entries.items())})
    return node.text if isinstance(node, Scalar) else str([_plain(item) for item in node.items])


def _text(scope: Scope, node: Node | None, normalise: Callable[[str], str]) -> str | None:
    return normalise(scope.expand(node.text)) if isinstance(node, Scalar) else None


def _system_name(text: str) -> str:
    with suppress(ValueError):
        return parse_system(text).name
    return text
