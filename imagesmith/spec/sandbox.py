"""Evaluates one Jinja expression over plain data, with versions compared as versions."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from typing import Any

from jinja2 import StrictUndefined, TemplateError, Undefined, nodes, pass_context
from jinja2.environment import TemplateExpression
from jinja2.exceptions import SecurityError
from jinja2.filters import FILTERS
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from imagesmith.catalog.systems import parse_system
from imagesmith.spec.reader import MAX_BYTES
from imagesmith.spec.values import parse_architecture
from imagesmith.versions import COMPARISONS, Version

MAX_LENGTH = 2_000
_FILTERS = "default first int last length list lower max min sort string trim unique upper".split()  # noqa: SIM905
_METHODS = {
    str: {
        "endswith",
        "lower",
        "removeprefix",
        "removesuffix",
        "replace",
        "split",
        "startswith",
        "strip",
        "upper",
    },
    dict: {"get"},
}
# These tests use %, which pads text to any width.
_UNSAFE_TESTS = ("odd", "even", "divisibleby")
# The spaces keep an expression from naming this variable.
_COUNT_SIZE = "count size"
_STRING_OR_DOTTED = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|(?<![\w.\])])(\d+(?:\.\d+)+)""")
_VERSIONED = re.compile(r"(?P<family>[a-z]*)(?P<number>[0-9]{1,9}(?:\.[0-9]{1,9})*)")
_NORMALISERS: dict[str, Callable[[str], str]] = {
    "os": lambda text: parse_system(text).name,
    "arch": parse_architecture,
}
_SYMBOLS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<="}


def evaluate(source: str, look_up: Callable[[str], Any], count_size: Callable[[Any], None]) -> Any:
    """Returns the expression's value, and calls `count_size` with each value that it reads or makes.

    Raises ValueError for an expression that is malformed, unsafe or has no value.
    """
    try:
        expression, names = _compile(source)
        value = expression({name: look_up(name) for name in names} | {_COUNT_SIZE: count_size})
        if isinstance(value, Undefined):
            str(value)  # This raises the error that names the variable.
    except (TemplateError, TypeError, ArithmeticError, RecursionError, SyntaxError) as error:
        raise ValueError(f"cannot evaluate '{source.strip()}': {error}") from error
    return value


def as_text(value: Any) -> str:
    """Returns an expression's value as it is written into text."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str | int | float | Undefined):
        return str(value)
    if value is None:
        raise ValueError("the expression has no value here", "give it one with `or`, or add an `if`")
    raise ValueError("the expression does not give text", "a list becomes text with | join(' ')")


def undefined(message: str) -> Undefined:
    return StrictUndefined(hint=message)


def _compare(left: Any, operator: str, right: Any) -> bool:
    if operator in ("in", "notin"):
        if isinstance(right, list | tuple):
            found = any(_compare(left, "eq", item) for item in right)
        else:
            found = left in right
        return found == (operator == "in")
    symbol = _SYMBOLS[operator]
    first = _VERSIONED.fullmatch(str(left))
    second = _VERSIONED.fullmatch(str(right))
    if first and second and first["family"] == second["family"]:
        return Version(first["number"]).is_(symbol, second["number"])
    if symbol not in ("==", "!="):
        # `cuda < 12` is false without CUDA, and debian12 is neither before nor after ubuntu22.04.
        if left is None or right is None or (first and second):
            return False
        if first or second:
            raise TypeError(f"'{left}' and '{right}' do not compare as versions")
    return COMPARISONS[symbol](left, right)


def _normalised(value: Any, name: str) -> Any:
    """Returns a value as `os` or `arch` would spell it: ubuntu22.04 for jammy, and amd64 for x86_64."""
    if isinstance(value, list | tuple):
        return [_normalised(item, name) for item in value]
    if isinstance(value, str):
        with suppress(ValueError):
            return _NORMALISERS[name](value)
    return value


def _replace(text: Any, old: Any, new: Any) -> str:
    text, old, new = map(as_text, (text, old, new))
    if text.count(old) * len(new) > MAX_BYTES:
        raise SecurityError("the result is over the limit of 1 MiB")
    return str(text.replace(old, new))


def _join(items: Sequence[Any], separator: str = "") -> str:
    texts = [as_text(item) for item in items]
    if len(texts) * len(separator) > MAX_BYTES:
        raise SecurityError("the result is over the limit of 1 MiB")
    return as_text(separator).join(texts)


class _Sandbox(ImmutableSandboxedEnvironment):
    """Allows only the listed methods, and no operation whose result can be very large."""

    intercepted_binops = frozenset({"*", "**", "%"})

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return any(isinstance(obj, kind) and attr in names for kind, names in _METHODS.items())

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if getattr(function, "__name__", "") == "replace":
            return _replace(function.__self__, *args)
        return super().call(context, function, *args, **kwargs)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        are_small_integers = all(isinstance(side, int) and abs(side) < 1 << 64 for side in (left, right))
        if operator == "**" or not are_small_integers:
            raise SecurityError(f"{operator} is not available for these values")
        return super().call_binop(context, operator, left, right)


class _CompareVersions(NodeTransformer):
    """Rewrites each comparison into a call of `_compare`."""

    def visit_Compare(self, node: nodes.Compare) -> nodes.Expr:  # noqa: N802
        self.generic_visit(node)
        result: nodes.Expr = nodes.Const(True)
        left = node.expr
        for operand in node.ops:
            first, second = _normalised_sides(left, operand.op, operand.expr)
            test = nodes.Filter(first, "compare", [nodes.Const(operand.op), second], [], None, None)
            result = nodes.And(result, test)
            left = operand.expr
        return result


class _CountSizes(NodeTransformer):
    """Rewrites each name, filter and call so that the size of its value is counted."""

    def _counted(self, node: nodes.Expr) -> nodes.Expr:
        self.generic_visit(node)
        return nodes.Filter(node, "counted", [], [], None, None)

    visit_Name = visit_Filter = visit_Call = _counted  # noqa: N815


@pass_context
def _counted(context: Context, value: Any) -> Any:
    context[_COUNT_SIZE](value)
    return value


def _normalised_sides(left: nodes.Expr, operator: str, right: nodes.Expr) -> list[nodes.Expr]:
    """Returns both sides of a comparison, normalised if one of them is `os` or `arch`."""
    # `'ubuntu' in os` looks for a part of the text, so there only the left side counts.
    sides = [left] if operator in ("in", "notin") else [left, right]
    for side in sides:
        if isinstance(side, nodes.Name) and side.name in _NORMALISERS:
            arguments = [nodes.Const(side.name)]
            return [nodes.Filter(each, "normalised", arguments, [], None, None) for each in (left, right)]
    return [left, right]


@cache
def _sandbox() -> _Sandbox:
    sandbox = _Sandbox(undefined=StrictUndefined, optimized=False)
    sandbox.globals.clear()
    sandbox.filters = {name: FILTERS[name] for name in _FILTERS}
    sandbox.filters |= {"compare": _compare, "join": _join, "replace": _replace, "normalised": _normalised}
    sandbox.filters["counted"] = _counted
    sandbox.tests = {name: test for name, test in sandbox.tests.items() if name not in _UNSAFE_TESTS}
    return sandbox


@cache
def _compile(source: str) -> tuple[TemplateExpression, frozenset[str]]:
    """Returns the compiled expression, and the variables that it reads."""
    if len(source) > MAX_LENGTH:
        raise ValueError(f"the expression is over the limit of {MAX_LENGTH:,} characters")
    # Dotted numbers are quoted, so that 3.10 stays 3.10 and 12.6.3 is not a syntax error.
    spelled = _STRING_OR_DOTTED.sub(lambda match: f"'{match[1]}'" if match[1] else match[0], source)
    parser = Parser(_sandbox(), spelled, state="variable")
    expression = parser.parse_expression()
    if not parser.stream.eos:
        raise ValueError(f"cannot evaluate '{source.strip()}': unexpected '{parser.stream.current.value}'")
    # TemplateExpression reads the variable `result`, as in Jinja's own compile_expression.
    assignment = nodes.Assign(nodes.Name("result", "store"), expression)
    body = nodes.Template([assignment])
    names = frozenset(name.name for name in body.find_all(nodes.Name) if name.ctx == "load")
    assignment.node = _CountSizes().visit(_CompareVersions().visit(expression))
    body.set_lineno(1).set_environment(_sandbox())
    return TemplateExpression(_sandbox().from_string(body), undefined_to_none=False), names
