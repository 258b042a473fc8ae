"""A YAML document as a tree. Scalars stay text, and each node has its place in the file."""

from msgspec import Struct

from imagesmith.source import Location


class Scalar(Struct, frozen=True):
    at: Location
    text: str
    plain: bool = True
    """Written without quotes, so that it may mean true, a number or nothing."""


class Sequence(Struct, frozen=True):
    at: Location
    items: tuple["Node", ...]


class Entry(Struct, frozen=True):
    key: Scalar
    value: "Node"


class Mapping(Struct, frozen=True):
    at: Location
    entries: dict[str, Entry]

    def __contains__(self, key: str) -> bool:
        return self.get(key) is not None

    def get(self, key: str) -> "Node | None":
        """Returns the value of a key, or None if the key is missing or null."""
        entry = self.entries.get(key)
        if entry is None or is_null(entry.value):
            return None
        return entry.value

    def section(self, key: str) -> "Mapping":
        """Returns the mapping under `key`, or an empty one."""
        value = self.get(key)
        if isinstance(value, Mapping):
            return value
        return Mapping(self.at, {})

    def having(self, key: str, value: "Node") -> "Mapping":
        """Returns a copy in which the key has this value."""
        return Mapping(self.at, self.entries | singleton(key, value).entries)

    def without(self, *keys: str) -> "Mapping":
        return Mapping(self.at, {key: entry for key, entry in self.entries.items() if key not in keys})


Node = Scalar | Sequence | Mapping


def is_null(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text in ("null", "Null", "NULL", "~")


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and not node.text


def items_of(node: Node | None) -> tuple[Node, ...]:
    """Returns a list's items. A single value counts as a list of one."""
    if node is None or is_blank(node) or is_null(node):
        return ()
    if isinstance(node, Sequence):
        return node.items
    return (node,)


def singleton(key: str, value: Node) -> Mapping:
    """Returns a mapping with this one key."""
    return Mapping(value.at, {key: Entry(Scalar(value.at, key), value)})


def files_of(node: Node) -> set[str]:
    """Returns the files that a spec is made of: its own, and those that it extends."""
    paths = {node.at.path}
    if isinstance(node, Mapping):
        paths.update(*(files_of(entry.value) for entry in node.entries.values()))
    elif isinstance(node, Sequence):
        paths.update(*map(files_of, node.items))
    return paths
