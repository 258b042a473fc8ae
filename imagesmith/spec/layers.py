"""Lays specs over one another: `extends`, then `--set`."""

from collections.abc import Callable, Collection

from imagesmith.errors import BadInput
from imagesmith.source import Location, suggest
from imagesmith.spec.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of, singleton
from imagesmith.spec.problems import Problems
from imagesmith.spec.reader import MAX_DEPTH, parse

_APPENDED = ("steps", "checks", "gates")
_CUDA = ("cuda", "cudnn", "flavor", "libraries")
# What a new choice of base takes out of the inherited one.
_DISPLACED = {"parent": ("os", "image", *_CUDA), "image": ("os", "parent", *_CUDA), "os": ("parent", "image")}


def inherit(
    name: str, names: Collection[str], read: Callable[[str], Mapping | None], problems: Problems
) -> Mapping | None:
    """The spec `name` over all that it extends. A fragment that is reached twice counts once."""
    layers: dict[str, Mapping | None] = {}

    def visit(chain: list[str]) -> None:
        layer = read(chain[-1])
        for item in items_of(layer.get("extends") if layer else None):
            target = item.text.removesuffix(".yaml").removesuffix(".yml") if isinstance(item, Scalar) else ""
            if target in chain:
                problems.add(
                    item.at, f"`extends` loop: {' -> '.join([*chain[chain.index(target) :], target])}"
                )
            elif target not in names:
                problems.add(item.at, f"no spec '{target}' in images/ to extend", suggest(target, names))
            elif len(chain) > MAX_DEPTH:
                problems.add(item.at, f"`extends` goes deeper than the limit of {MAX_DEPTH} levels")
            elif target not in layers:
                visit([*chain, target])
        layers[chain[-1]] = layer

    visit([name])
    if (own := layers[name]) is None:
        return None
    merged = Mapping(own.at, {})
    for layer in filter(None, layers.values()):
        merged = _merge(merged.without("name", "aliases", "description"), layer, (), append=True)
    return merged.without("extends")


def changes_root_base(assignment: str) -> bool:
    """Returns whether a --set is about the base at the top of a chain of parents."""
    path, _, text = assignment.partition("=")
    keys = path.strip().split(".")
    if keys == ["base"]:
        return "parent" not in text
    return keys[0] == "base" and keys[1] in ("os", "image", *_CUDA)


def override(spec: Mapping, assignment: str, problems: Problems) -> Mapping:
    """Apply one `--set key.path=value`."""
    path, equals, text = assignment.partition("=")
    keys = path.strip().split(".")
    if not equals or not all(keys) or len(keys) > MAX_DEPTH:
        raise BadInput(f"--set needs KEY=VALUE, not '{assignment}'", "for example: --set base.os=debian12")
    if keys[0] == "extends":
        raise BadInput("--set cannot change `extends`", "write a spec that extends this one")
    if keys[0] in _APPENDED and len(keys) > 1:
        raise BadInput(f"--set cannot reach into `{keys[0]}`", "make the value one of `vars`, and set that")
    at = Location(f"--set {path}")
    # Only brackets and quotes are read as YAML, so that >=2.27 needs no second pair of quotes.
    layer = parse(text, at.path, problems) if text.startswith(("[", "{", '"', "'")) else Scalar(at, text)
    if layer is None:
        return spec
    for key in reversed(keys):
        layer = singleton(key, layer)
    assert isinstance(layer, Mapping)
    return Mapping(spec.at, _merge(spec, layer, (), append=False).entries)


def _merge(under: Mapping, over: Mapping, path: tuple[str, ...], *, append: bool) -> Mapping:
    if not path and ("dockerfile" in over or ("base" in over and append)):
        under = under.without(
            *(("base",) if "dockerfile" in over else ("dockerfile", "context", "args", "target"))
        )
    if path == ("base",):
        under = under.without(*next((gone for key, gone in _DISPLACED.items() if key in over), ()))
    if path[:1] == ("secrets",) and len(path) == 2 and ("env" in over or "file" in over):
        under = under.without("env", "file")
    entries = dict(under.entries)
    for key, entry in over.entries.items():
        old, new = under.get(key), entry.value
        if old is not None and key in over:
            new = _combine(old, new, (*path, key), append=append)
        entries[key] = Entry(entry.key, new)
    return Mapping(over.at, entries)


def _combine(old: Node, new: Node, path: tuple[str, ...], *, append: bool) -> Node:
    is_step_list = path[-1] in _APPENDED and (len(path) == 1 or (len(path) == 3 and path[0] == "stages"))
    if append and is_step_list:
        return Sequence(new.at, items_of(old) + items_of(new))
    if (
        isinstance(new, Mapping)
        and isinstance(old, Scalar)
        and (path == ("base", "cuda") or path[0] == "toolchain")
    ):
        old = singleton("version", old)
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        return _merge(old, new, path, append=append)
    return old if isinstance(old, Mapping) and is_blank(new) else new
