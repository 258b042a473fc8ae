"""Merges a spec with those that it `extends`, and then with the values of `--set`."""

from collections.abc import Callable, Collection

from imagesmith.errors import BadInput
from imagesmith.source import Location, suggest
from imagesmith.spec.nodes import (
    Entry,
    Mapping,
    Node,
    Scalar,
    Sequence,
    is_blank,
    is_null,
    items_of,
    singleton,
)
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import MAX_DEPTH, parse

_APPENDED = ("steps", "checks", "gates")
_NOT_INHERITED = ("name", "aliases", "description")
_CUDA = ("cuda", "cudnn", "rocm", "flavor", "libraries")
# Each way to choose a base, and the inherited keys of `base` that it removes.
_REPLACED_BY = {
    "parent": ("os", "image", *_CUDA),
    "image": ("os", "parent", *_CUDA),
    "os": ("parent", "image"),
}


def inherit(
    name: str, names: Collection[str], read: Callable[[str], Mapping | None], problems: Problems
) -> Mapping | None:
    """Returns the spec `name` merged over all that it extends. A file that is reached twice counts once."""
    # Each file comes after those that it extends.
    files: dict[str, Mapping | None] = {}

    def visit(chain: list[str]) -> None:
        file = read(chain[-1])
        extends = file.get("extends") if file else None
        for item in items_of(extends):
            target = ""
            if isinstance(item, Scalar):
                target = item.text.removesuffix(".yaml").removesuffix(".yml")
            if target in chain:
                loop = [*chain[chain.index(target) :], target]
                problems.add(item.at, f"`extends` loop: {' -> '.join(loop)}")
            elif target not in names:
                problems.add(item.at, f"no spec '{target}' in images/ to extend", suggest(target, names))
            elif len(chain) > MAX_DEPTH:
                problems.add(item.at, f"`extends` goes deeper than the limit of {MAX_DEPTH} levels")
            elif target not in files:
                visit([*chain, target])
        files[chain[-1]] = file

    visit([name])
    own = files[name]
    if own is None:
        return None
    merged = Mapping(own.at, {})
    for file in files.values():
        if file is not None:
            merged = _merge_mappings(merged.without(*_NOT_INHERITED), file, (), is_extends=True)
    return merged.without("extends")


def changes_root_base(assignment: str) -> bool:
    """Returns whether a --set is about the base at the top of a chain of parents."""
    path, _, text = assignment.partition("=")
    keys = path.strip().split(".")
    if keys == ["base"]:
        return "parent" not in text
    return keys[0] == "base" and keys[1] in ("os", "image", *_CUDA)


def override(spec: Mapping, assignment: str, problems: Problems) -> Mapping:
    """Returns the spec with one `--set key.path=value` applied."""
    path, equals, text = assignment.partition("=")
    keys = path.strip().split(".")
    if not equals or not all(keys) or len(keys) > MAX_DEPTH:
        raise BadInput(f"--set needs KEY=VALUE, not '{assignment}'", "for example: --set base.os=debian12")
    if keys[0] == "extends":
        raise BadInput("--set cannot change `extends`", "write a spec that extends this one")
    if keys[0] in _APPENDED and len(keys) > 1:
        raise BadInput(f"--set cannot reach into `{keys[0]}`", "make the value one of `vars`, and set that")
    at = Location(f"--set {path}")
    value: Node | None = Scalar(at, text)
    # Only brackets and quotes are read as YAML, so that >=2.27 needs no second pair of quotes.
    if text.startswith(("[", "{", '"', "'")):
        value = parse(text, at.path, problems)
    if value is None:
        return spec
    for key in reversed(keys[1:]):
        value = singleton(key, value)
    merged = _merge_mappings(spec, singleton(keys[0], value), (), is_extends=False)
    return Mapping(spec.at, merged.entries)


def _merge_mappings(old: Mapping, new: Mapping, path: tuple[str, ...], *, is_extends: bool) -> Mapping:
    """Returns `new` merged over `old`. `path` is the keys that lead to both from the top of the spec."""
    old = old.without(*_keys_replaced_by(new, path, is_extends=is_extends))
    entries = dict(old.entries)
    for key, entry in new.entries.items():
        old_value = old.get(key)
        value = entry.value
        if old_value is not None and not is_null(value):
            value = _merge_values(old_value, value, (*path, key), is_extends=is_extends)
        entries[key] = Entry(entry.key, value)
    return Mapping(new.at, entries)


def _keys_replaced_by(new: Mapping, path: tuple[str, ...], *, is_extends: bool) -> tuple[str, ...]:
    """Returns the inherited keys to drop, because `new` chooses an alternative to them."""
    if not path and "dockerfile" in new:
        return ("base",)
    if not path and "base" in new and is_extends:
        return ("dockerfile", "context", "args", "target")
    if path == ("base",):
        for key, replaced in _REPLACED_BY.items():
            if key in new:
                return replaced
    is_one_secret = len(path) == 2 and path[0] == "secrets"
    if is_one_secret and ("env" in new or "file" in new):
        return ("env", "file")
    return ()


def _merge_values(old: Node, new: Node, path: tuple[str, ...], *, is_extends: bool) -> Node:
    is_key_of_stage = len(path) == 3 and path[0] == "stages"
    if is_extends and path[-1] in _APPENDED and (len(path) == 1 or is_key_of_stage):
        return Sequence(new.at, items_of(old) + items_of(new))
    # `gcc: 12` is short for `gcc: {version: 12}`, and keeps its version under `gcc: {from: conda}`.
    has_short_form = path == ("base", "cuda") or path[0] == "toolchain"
    if has_short_form and isinstance(old, Scalar) and isinstance(new, Mapping):
        old = singleton("version", old)
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return _merge_mappings(old, new, path, is_extends=is_extends)
    if isinstance(old, Mapping) and is_blank(new):
        return old
    return new
