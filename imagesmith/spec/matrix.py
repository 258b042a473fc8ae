"""Lists the combinations of a matrix: the product of its axes, less `exclude`, and then with `include`."""

import itertools
import math

from imagesmith.source import suggest
from imagesmith.spec.nodes import Mapping, Node, Scalar, items_of
from imagesmith.spec.problems import Problems
from imagesmith.spec.values import parse_variable

MAX_IMAGES = 2_000
_MAX_COMBINATIONS = 10 * MAX_IMAGES
_TOO_MANY = f"the matrix is over the limit of {MAX_IMAGES:,} images"

Combination = dict[str, Node]


def combinations(matrix: Mapping, problems: Problems, *, has_include_axis: bool) -> list[Combination]:
    """Returns each image's values. With `has_include_axis`, `include` is an axis like any other."""
    included: tuple[Node, ...] = ()
    if not has_include_axis:
        included = items_of(matrix.get("include"))
        matrix = matrix.without("include")
    axes = {name: items_of(entry.value) for name, entry in matrix.without("exclude").entries.items()}
    if math.prod(map(len, axes.values())) > _MAX_COMBINATIONS:
        problems.add(matrix.at, _TOO_MANY)
        return []

    kept = _product(matrix, axes, problems)
    if included and not axes:
        kept = []
    if len(kept) <= MAX_IMAGES and len(included) <= MAX_IMAGES:
        kept = _with_included(kept, [_included_values(item, problems) for item in included])
    if len(kept) > MAX_IMAGES or len(included) > MAX_IMAGES:
        problems.add(matrix.at, _TOO_MANY)
        return []
    return kept


def _with_included(originals: list[Combination], included: list[Combination]) -> list[Combination]:
    """As in GitHub Actions, an item adds to each combination whose axes it agrees with, or is a new one."""
    extended = [dict(original) for original in originals]
    texts = [_comparable_values(original) for original in originals]
    added = []
    for values in included:
        wanted = _comparable_values(values)
        is_used = False
        for combination, axes in zip(extended, texts, strict=True):
            if all(axes.get(name, text) == text for name, text in wanted.items()):
                combination.update(values)
                is_used = True
        if values and not is_used:
            added.append(values)
    return extended + added


def _included_values(item: Node, problems: Problems) -> Combination:
    if not isinstance(item, Mapping) or not item.entries:
        problems.add(
            item.at, "`include` takes keys and values", "for example: include: [{cu: 13.0, py: 3.13}]"
        )
        return {}
    values = {}
    for name, entry in item.entries.items():
        with problems.at(entry.key.at):
            values[parse_variable(name)] = entry.value
    return values


def _comparable_values(combination: Combination) -> dict[str, str]:
    return {name: _comparable_text(value) for name, value in combination.items()}


def _product(matrix: Mapping, axes: dict[str, tuple[Node, ...]], problems: Problems) -> list[Combination]:
    """Returns every combination of the matrix's values that `exclude` does not remove."""
    for name, values in axes.items():
        if not values:
            problems.add(matrix.entries[name].key.at, f"the matrix has no value for '{name}'")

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
    return kept


def _is_excluded(combination: Combination, excluded: dict[tuple[str, ...], set[tuple[str, ...]]]) -> bool:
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
