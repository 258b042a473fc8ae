"""Expands a file's matrix into one spec for each image, and decodes each for a platform."""

import itertools
import math
import re
from collections.abc import Collection, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from imagesmith.catalog.systems import parse_system
from imagesmith.source import suggest
from imagesmith.spec.base import Base
from imagesmith.spec.consistency import check_consistency
from imagesmith.spec.decoder import Decoder
from imagesmith.spec.model import Spec
from imagesmith.spec.nodes import Mapping, Node, Scalar, items_of
from imagesmith.spec.problems import Problems
from imagesmith.spec.scope import Scope, expressions_in
from imagesmith.spec.values import parse_image_name
from imagesmith.spec.variable_files import is_file_variable, read_variable

MAX_IMAGES = 2_000
_MAX_COMBINATIONS = 10 * MAX_IMAGES


class UnresolvedSpec(Struct, frozen=True):
    """One image's YAML, merged with what it extends. Its expressions wait for a platform."""

    name: str
    path: str
    node: Mapping
    matrix: dict[str, Node]
    """This image's value for each variable of the matrix."""
    root: Path

    def parent(self, problems: Problems) -> str:
        decoder = Decoder(problems, self._scope())
        return str(decoder.field(Base, self.node.section("base"), "parent", default=""))

    def aliases(self, problems: Problems) -> tuple[str, ...]:
        decoder = Decoder(problems, self._scope())
        return tuple(decoder.field(Spec, self.node, "aliases", default=()))

    def platforms(self, problems: Problems) -> tuple[str, ...]:
        decoder = Decoder(problems, self._scope())
        platforms = decoder.field(Spec, self.node, "platforms", default=())
        return tuple(dict.fromkeys(platforms))

    def uses_variable(self, name: str) -> bool:
        """Returns whether an expression or an `if` mentions the name."""
        return any(re.search(rf"\b{re.escape(name)}\b", text) for text in _expressions(self.node))

    def decode(
        self,
        platform: str,
        problems: Problems,
        root_base: Base | None = None,
        project_tools: Collection[str] = (),
    ) -> Spec:
        """Returns the spec for a platform. A child takes `os` and `cuda` from its oldest ancestor's base."""
        known: dict[str, Any] = {"arch": platform.split("/")[1]}
        if root_base:
            known["os"] = root_base.os.name if root_base.os else None
            known["cuda"] = str(root_base.cuda.version) if root_base.cuda else None
        spec = Decoder(problems, self._scope(**known), project_tools).whole(Spec, self.node)
        if "base" not in self.node and "dockerfile" not in self.node and not problems.found:
            hint = (
                "add `base: {os: ubuntu24.04}`, or start the file's name with _ if it is only for `extends`"
            )
            problems.add(self.node.at, "the spec has no `base`", hint)
        check_consistency(spec, problems)
        return spec

    def _scope(self, **known: Any) -> Scope:
        if self.name:
            known["name"] = self.name
        scope = Scope(**known)
        if "os" not in known:
            base = self.node.section("base")
            scope.define("os", partial(_os_of, base, scope))
            scope.define("cuda", partial(_cuda_of, base, scope))
        variables = {name: entry.value for name, entry in self.node.section("vars").entries.items()}
        scope.define_all("vars", variables)
        for name, value in variables.items():
            if is_file_variable(value):
                scope.define(name, partial(self._read_from_file, scope, value))
        scope.define_all("matrix", self.matrix)
        return scope

    def _read_from_file(self, scope: Scope, node: Node) -> str:
        file_and_key = {key: str(value) for key, value in scope.value_of(node).items()}
        return read_variable(self.root, **file_and_key)


def expand(stem: str, path: str, node: Mapping, problems: Problems) -> list[UnresolvedSpec]:
    """Returns the images that one file describes: one for each combination of its matrix."""
    name_node = node.get("name") or Scalar(node.at, stem)
    if not isinstance(name_node, Scalar):
        problems.add(name_node.at, "`name` takes text")
        return []
    by_name: dict[str, UnresolvedSpec] = {}
    for combination in _combinations(node.section("matrix"), problems):
        with problems.at(name_node.at):
            unnamed = UnresolvedSpec("", path, node, combination, problems.root)
            name = parse_image_name(unnamed._scope().expand(name_node.text))
            if name in by_name:
                example = stem + "".join("_${{ " + axis + " }}" for axis in combination)
                message = f"the matrix makes several images called '{name}'"
                problems.add(name_node.at, message, f"add name: {example}")
                break
            by_name[name] = UnresolvedSpec(name, path, node.without("name"), combination, problems.root)
    return list(by_name.values())


def _expressions(node: Node, key: str = "") -> Iterator[str]:
    """Yields the text of each `${{ … }}` and each `if` under a node."""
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
    """Returns every combination of the matrix's values that `exclude` does not remove."""
    axes = {name: items_of(entry.value) for name, entry in matrix.without("exclude").entries.items()}
    for name, values in axes.items():
        if not values:
            problems.add(matrix.entries[name].key.at, f"the matrix has no value for '{name}'")
    too_many = f"the matrix is over the limit of {MAX_IMAGES:,} images"
    if math.prod(map(len, axes.values())) > _MAX_COMBINATIONS:
        problems.add(matrix.at, too_many)
        return []

    # Rules are grouped by the axes that they name, so that thousands of them take one look-up.
    excluded: dict[tuple[str, ...], set[tuple[str, ...]]] = {}
    for item in items_of(matrix.get("exclude")):
        rule = _exclude_rule(item, axes, problems)
        if rule:
            excluded.setdefault(tuple(rule), set()).add(tuple(rule.values()))

    kept = []
    for values in itertools.product(*axes.values()):
        combination = dict(zip(axes, values, strict=True))
        if not _is_excluded(combination, excluded):
            kept.append(combination)
    if len(kept) > MAX_IMAGES:
        problems.add(matrix.at, too_many)
        return []
    return kept


def _is_excluded(combination: dict[str, Node], excluded: dict[tuple[str, ...], set[tuple[str, ...]]]) -> bool:
    for axes, excluded_values in excluded.items():
        if tuple(_comparable_text(combination[axis]) for axis in axes) in excluded_values:
            return True
    return False


def _exclude_rule(item: Node, axes: dict[str, tuple[Node, ...]], problems: Problems) -> dict[str, str]:
    """Returns the value that an item of `exclude` gives to each axis that it names."""
    if not isinstance(item, Mapping):
        hint = "for example: exclude: [{cu: 12.4, os: debian12}]"
        problems.add(item.at, "`exclude` takes keys and values", hint)
        return {}
    rule = {}
    for axis, entry in item.entries.items():
        if axis not in axes:
            problems.add(entry.key.at, f"the matrix has no '{axis}'", suggest(axis, axes))
            return {}
        value = _comparable_text(entry.value)
        known = [_comparable_text(node) for node in axes[axis]]
        if value not in known:
            problems.add(entry.value.at, f"'{axis}' is never '{value}'", suggest(value, known))
        rule[axis] = value
    return rule


def _comparable_text(node: Node) -> str:
    """Returns text that is the same for equal values, wherever in the file they are."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Mapping):
        return str({key: _comparable_text(entry.value) for key, entry in sorted(node.entries.items())})
    return str([_comparable_text(item) for item in node.items])


def _os_of(base: Mapping, scope: Scope) -> str | None:
    """Returns the value of `os` in expressions: ubuntu22.04, however the base spells it."""
    node = base.get("os")
    if not isinstance(node, Scalar):
        return None
    text = scope.expand(node.text)
    try:
        return parse_system(text).name
    except ValueError:
        return text  # The decoder reports it, at its own line.


def _cuda_of(base: Mapping, scope: Scope) -> str | None:
    """Returns the value of `cuda` in expressions."""
    node = base.section("cuda").get("version") or base.get("cuda")
    if not isinstance(node, Scalar):
        return None
    return scope.expand(node.text)
