"""Parses Bash with tree-sitter."""

from functools import cache

import tree_sitter
import tree_sitter_bash


@cache
def _parser() -> tree_sitter.Parser:
    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_bash.language()))


def parse(source: bytes) -> tree_sitter.Tree:
    """Returns the syntax tree. It never fails: text that the grammar cannot place becomes an ERROR node."""
    return _parser().parse(source)
