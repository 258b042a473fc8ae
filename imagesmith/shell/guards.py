"""Makes a step stop at its first failing command where `set -e` and `pipefail` alone would not.

The calls that are written in here are defined in templates/helpers/step-rules.
"""

import re
from collections.abc import Iterator

from tree_sitter import Node

from imagesmith.shell.syntax import parse

_MAY_NEED_GUARDS = re.compile(r"&&|[|!]")
_INSIDE_TEST = re.compile(rb"(?<=\[ )[^\n]+?(?= \])")
_TESTS = {b"test", b"[", b"grep", b"egrep", b"fgrep", b"command"}
_MAY_CLOSE_PIPE = {b"head", b"grep", b"egrep", b"fgrep", b"sed", b"awk", b"read", b"dd", b"cmp", b"true"}
_SEQUENCES = {
    "program",
    "compound_statement",
    "subshell",
    "command_substitution",
    "do_group",
    "case_item",
    "if_statement",
    "elif_clause",
    "else_clause",
}
# These return the status of their last statement to something that checks it.
_RETURN_LAST_STATUS = {"program", "subshell", "command_substitution", "function_definition"}


def guard(commands: str, *, strict: bool = False) -> str:
    """Returns the commands with guards. With `strict`, a failed test that opens a chain fails too."""
    if not _MAY_NEED_GUARDS.search(commands):
        return commands
    source = commands.encode()
    insertions = list(_insertions(_parse(source), strict))
    # From the end, so that offsets hold. At one offset, an inner node's guard comes before the outer one's.
    for position, text in sorted(insertions, key=lambda insertion: -insertion[0]):
        source = source[:position] + text.encode() + source[position:]
    return source.decode()


def _parse(source: bytes) -> Node:
    """Parses the source, blanking tests such as `[ -d / ]` if the grammar fails on them."""
    root = parse(source).root_node
    if not root.has_error:
        return root
    blanked = _INSIDE_TEST.sub(lambda inside: b"x" * len(inside[0]), source)
    return parse(blanked).root_node


def _insertions(root: Node, strict: bool) -> Iterator[tuple[int, str]]:
    """Yields the byte offset and the text of each guard."""
    pending = [root]
    while pending:
        node = pending.pop()
        if node.type not in ("ERROR", "heredoc_body"):
            pending += node.named_children
        if node.has_error or node.parent is None:
            continue
        call = _guard_after(node, strict) if _is_statement(node) else ""
        if call:
            separator = "\n" if _ends_in_heredoc(node) else "; "
            yield node.end_byte, separator + call
        if node.type == "pipeline":
            yield from _sigpipe_guards(node)


def _is_statement(node: Node) -> bool:
    """Returns whether the node stands alone, and not as a condition, in a chain or in the background."""
    parent, after = node.parent, node.next_sibling
    if parent is None or parent.type not in _SEQUENCES or (after and after.type == "&"):
        return False
    then = next((child for child in parent.children if child.type == "then"), None)
    return then is None or then.end_byte <= node.start_byte


def _guard_after(statement: Node, strict: bool) -> str:
    """Returns the name of the function to call after the statement, or "" if it needs none."""
    body = statement.child_by_field_name("body") if statement.type == "redirected_statement" else statement
    if body is None:
        return ""
    links = list(_links_before_and(statement))
    negated = body.type == "negated_command" or (
        body.type == "pipeline" and body.children[0].type == "negated_command"
    )
    if not links and not negated:
        return ""
    if not _status_is_returned(statement):
        return "must_pass" if strict or not links else "end_chain"
    is_last_of_step = statement.parent is not None and statement.parent.type == "program"
    if is_last_of_step and not strict and any(map(_contains_test, links)):
        return "end_chain"
    return ""


def _links_before_and(node: Node) -> Iterator[Node]:
    """Yields the command before each && that no || follows."""
    if node.type == "redirected_statement":
        # The grammar puts the rest of the line inside a heredoc's redirection.
        heredocs = [child for child in node.children if child.type == "heredoc_redirect"]
        if any(part.type == "&&" for heredoc in heredocs for part in heredoc.children):
            yield node.children[0]
        yield from _links_before_and(node.children[0])
    elif node.type == "pipeline":
        # The grammar reads `a && b > file | c` as if the whole chain were piped.
        yield from _links_before_and(node.children[0])
    elif node.type == "list" and any(child.type == "&&" for child in node.children):
        yield node.children[0]


def _status_is_returned(statement: Node) -> bool:
    following = statement.next_named_sibling
    while following and following.type == "comment":
        following = following.next_named_sibling
    parent = statement.parent
    if following or parent is None:
        return False
    if parent.type == "compound_statement" and parent.parent:
        group = _with_redirections(parent)
        return not _is_statement(group) or _status_is_returned(group)
    return parent.type in _RETURN_LAST_STATUS or (parent.type != "do_group" and _ends_function(parent))


def _ends_function(node: Node) -> bool:
    """Returns whether the node's `if` or `case` ends a function, whose result its status then is."""
    while node.parent and node.type not in ("if_statement", "case_statement"):
        node = node.parent
    owner = node.parent.parent if node.parent else None
    return owner is not None and owner.type == "function_definition" and node.next_named_sibling is None


def _contains_test(node: Node) -> bool:
    if node.type in ("test_command", "negated_command") or _name(node) in _TESTS:
        return True
    return (node.text or b"").startswith(b"((") or any(map(_contains_test, node.named_children))


def _sigpipe_guards(pipeline: Node) -> Iterator[tuple[int, str]]:
    """Yields guards for a pipeline whose reader may quit early. A top-level one is handled at run time."""
    first, *rest = pipeline.named_children
    may_get_sigpipe = _name(first) == b"yes" or any(_name(stage) in _MAY_CLOSE_PIPE for stage in rest)
    whole = _with_redirections(pipeline)
    if (
        not may_get_sigpipe
        or whole.parent is None
        or whole.parent.type in ("program", "heredoc_redirect", "pipeline")
    ):
        return
    if _ends_in_heredoc(whole):
        return
    start = first.children[1] if first.type == "negated_command" else first
    if start is first and _is_statement(whole):
        yield whole.end_byte, " || allow_sigpipe"
    else:
        yield start.start_byte, "{ "
        yield whole.end_byte, " || allow_sigpipe; }"


def _with_redirections(node: Node) -> Node:
    return node.parent if node.parent and node.parent.type == "redirected_statement" else node


def _name(node: Node) -> bytes | None:
    if node.type in ("redirected_statement", "negated_command"):
        return _name(node.named_children[0])
    name = node.child_by_field_name("name") if node.type == "command" else None
    return name.text.rpartition(b"/")[2] if name and name.text else None


def _ends_in_heredoc(node: Node) -> bool:
    while node.children:
        node = node.children[-1]
    return node.type == "heredoc_end"
