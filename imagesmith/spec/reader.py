"""Reads a YAML file into nodes, within limits, refusing what YAML would misread."""

from collections.abc import Iterator
from typing import Any

import yaml
from msgspec import Struct

from imagesmith.source import Location
from imagesmith.spec import yaml_mistakes
from imagesmith.spec.nodes import Entry, Mapping, Node, Scalar, Sequence, is_blank, items_of
from imagesmith.spec.problems import Problems

MAX_BYTES = 1 << 20
MAX_NODES = 100_000
MAX_DEPTH = 32
_MAX_REREADS = 20
_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"


class _Refused(Exception):
    """Stops the reading of a file. Its arguments are a location, a message and a hint."""


class _Anchor(Struct, frozen=True):
    """A node that an alias may repeat, with what each repeat adds towards the limits."""

    node: Node
    node_count: int
    character_count: int
    height: int


def read_mapping(path: str, problems: Problems) -> Mapping | None:
    """Returns the file at `path` under the project's root, or None if it cannot be read at all."""
    file = problems.root / path
    try:
        if file.stat().st_size > MAX_BYTES:
            problems.add(Location(path), "the file is over the limit of 1 MiB")
            return None
        node = parse(file.read_text("utf-8-sig"), path, problems)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problems.add(Location(path, line), "not UTF-8", "save it as UTF-8")
        return None
    except OSError as error:
        problems.add(Location(path), f"cannot be read: {error.strerror}")
        return None
    if node is None or isinstance(node, Mapping):
        return node
    if is_blank(node):
        return Mapping(Location(path, 1), {})
    problems.add(
        node.at, "expected keys and values at the top level", "a key needs a colon and a space after it"
    )
    return None


def parse(text: str, path: str, problems: Problems) -> Node | None:
    """Returns the text as nodes, or None if it is not valid YAML."""
    lines = text.split("\n")
    for _ in range(_MAX_REREADS):
        composer = _Composer(lines, path, problems)
        try:
            return composer.document()
        except _Refused as refusal:
            problems.add(*refusal.args)
        except yaml.MarkedYAMLError as error:
            at = composer.locate(error.problem_mark)
            # The range is quoted in memory and the text read again, so that later mistakes are found too.
            if composer.quote_range(at):
                continue
            # libyaml reads ahead, and may reach a limit of its own before ours.
            if "nesting depth" in (error.problem or ""):
                problems.add(at, _TOO_DEEP)
            else:
                hint = yaml_mistakes.syntax_hint(error, lines[: at.line])
                problems.add(at, f"not valid YAML: {error.problem}", hint)
        except yaml.reader.ReaderError as error:
            line = text.encode().count(b"\n", 0, error.position) + 1
            problems.add(
                Location(path, line), f"not valid YAML: {error.reason}", "save it as plain UTF-8 text"
            )
        break
    return None


class _Composer:
    """Builds nodes from events. PyYAML's own composer would recurse and expand without bound."""

    def __init__(self, lines: list[str], path: str, problems: Problems) -> None:
        self.lines = lines
        self.path = path
        self.problems = problems
        self.events: Iterator[Any] = yaml.parse("\n".join(lines), Loader=yaml.CBaseLoader)
        self.anchors: dict[str, _Anchor] = {}
        self.node_count = 0
        self.character_count = 0
        self.max_depth = 0

    def locate(self, mark: Any) -> Location:
        return Location(self.path, min(mark.line + 1, len(self.lines)), mark.column + 1)

    def quote_range(self, at: Location) -> str | None:
        """Reports an unquoted version range on this line, quotes it in `lines`, and returns it."""
        line = self.lines[at.line - 1]
        match = yaml_mistakes.unquoted_range(line)
        if match is None:
            return None
        corrected = line[: match.start(1)] + yaml_mistakes.quoted(match[1]) + line[match.end(1) :]
        self.lines[at.line - 1] = corrected
        self.problems.add(
            Location(self.path, at.line, match.start(1) + 1),
            f"YAML does not read {match[1]} as text",
            f"quote it: {corrected.strip()}",
        )
        return match[1]

    def document(self) -> Node:
        documents = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                node = self.node(next(self.events), 0)
                if not is_blank(node):
                    documents.append(node)
        if not documents:
            return Scalar(Location(self.path, 1), "")
        if len(documents) > 1:
            hint = "keep one in a file; remove the --- above"
            raise _Refused(documents[1].at, "a second YAML document", hint)
        return documents[0]

    def node(self, event: Any, depth: int) -> Node:
        at = self.locate(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Refused(at, f"*{event.anchor} names no anchor above", "quote text that starts with *")
            anchor = self.anchors[event.anchor]
            self.count_towards_limits(at, anchor.node_count, anchor.character_count, depth + anchor.height)
            return anchor.node

        nodes_before = self.node_count
        characters_before = self.character_count
        max_depth_before = self.max_depth
        # The depth is measured afresh, since an anchor needs the height of this node alone.
        self.max_depth = 0
        self.count_towards_limits(at, 1, len(getattr(event, "value", "")), depth)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = self.scalar(event, at)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = self.sequence(self.children(depth), at, is_flow=bool(event.flow_style))
        else:
            node = self.mapping(self.children(depth), at, is_flow=bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = _Anchor(
                node,
                node_count=self.node_count - nodes_before,
                character_count=self.character_count - characters_before,
                height=self.max_depth - depth,
            )
        self.max_depth = max(self.max_depth, max_depth_before)
        return node

    def count_towards_limits(self, at: Location, nodes: int, characters: int, depth: int) -> None:
        self.node_count += nodes
        self.character_count += characters
        self.max_depth = max(self.max_depth, depth)
        if depth > MAX_DEPTH:
            raise _Refused(at, _TOO_DEEP)
        if self.node_count > MAX_NODES or self.character_count > MAX_BYTES:
            raise _Refused(at, f"over the limit of {MAX_NODES:,} nodes or 1 MiB, with aliases expanded")

    def children(self, depth: int) -> list[Node]:
        children = []
        for event in self.events:
            if isinstance(event, yaml.CollectionEndEvent):
                break
            children.append(self.node(event, depth + 1))
        return children

    def scalar(self, event: Any, at: Location) -> Scalar:
        # YAML reads `!=9` as a tag, and `>9` as an empty folded block.
        has_tag = event.tag not in (None, "tag:yaml.org,2002:str")
        is_empty_block = event.style == ">" and not event.value
        if has_tag or is_empty_block:
            version_range = self.quote_range(at)
            if version_range:
                return Scalar(at, version_range, plain=False)
        if has_tag:
            text = self.lines[at.line - 1][at.column - 1 :].strip()
            self.problems.add(
                at, "YAML takes a leading ! for a tag", f"quote it: {yaml_mistakes.quoted(text)}"
            )
        end = self.locate(event.end_mark)
        rest_of_line = self.lines[end.line - 1][end.column - 1 :]
        if not event.style and yaml_mistakes.is_cut_in_quotes(event.value, rest_of_line):
            hint = f"quote the whole: {yaml_mistakes.quoted(event.value + rest_of_line.rstrip())}"
            self.problems.add(end, "YAML takes this # for a comment, even between quotes", hint)
        return Scalar(at, event.value, plain=not event.style and not event.tag)

    def sequence(self, children: list[Node], at: Location, *, is_flow: bool) -> Sequence:
        items: list[Node] = []
        for child in children:
            previous = items[-1] if items else None
            if (
                is_flow
                and isinstance(previous, Scalar)
                and isinstance(child, Scalar)
                and _is_one_range(previous, child)
            ):
                items[-1] = self.rejoin_at_comma(previous, child, "item")
            else:
                items.append(child)
        return Sequence(at, tuple(items))

    def mapping(self, children: list[Node], at: Location, *, is_flow: bool) -> Mapping:
        entries: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            last = next(reversed(entries.values()), None)
            if not isinstance(key, Scalar):
                self.problems.add(key.at, "a key must be text", "quote a value that starts with { or [")
            elif is_flow and last and isinstance(last.value, Scalar) and self.lacks_colon(key, value):
                # In {A: x,y}, YAML takes y for a key.
                entries[last.key.text] = Entry(last.key, self.rejoin_at_comma(last.value, key, "key"))
            elif key.plain and key.text == "<<":
                merged = self.entries_to_merge(value) | merged
            elif key.text in entries:
                hint = f"it is also on line {entries[key.text].key.at.line}"
                self.problems.add(key.at, f"duplicate key '{key.text}'", hint)
            else:
                entries[key.text] = Entry(key, value)
        return Mapping(at, merged | entries)

    def lacks_colon(self, key: Scalar, value: Node) -> bool:
        after_key = self.lines[key.at.line - 1][key.at.column - 1 + len(key.text) :]
        return key.plain and is_blank(value) and not after_key.lstrip().startswith(":")

    def entries_to_merge(self, value: Node) -> dict[str, Entry]:
        """Returns the entries that `<<: value` adds. Of several mappings, the first wins."""
        entries: dict[str, Entry] = {}
        for source in items_of(value):
            if isinstance(source, Mapping):
                entries = source.entries | entries
            else:
                self.problems.add(source.at, "<< merges only mappings")
        return entries

    def rejoin_at_comma(self, head: Scalar, tail: Scalar, taken_for: str) -> Scalar:
        """Reports text that YAML split at a comma, and returns it in one piece."""
        text = f"{head.text},{tail.text}"
        self.problems.add(
            head.at,
            f"the comma makes '{tail.text}' a separate {taken_for}",
            f"quote the whole: {yaml_mistakes.quoted(text)}",
        )
        return Scalar(head.at, text)


def _is_one_range(previous: Scalar, item: Scalar) -> bool:
    """Returns whether two items are one requirement that YAML split, as in [numpy>=2,<3]."""
    if not previous.plain or yaml_mistakes.continues_range(previous.text):
        return False
    return yaml_mistakes.continues_range(item.text)
