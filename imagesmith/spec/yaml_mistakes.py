"""Recognises text that YAML refuses or silently misreads, and says how to write it instead."""

import json
import re

import yaml

# An unquoted range where a value starts. YAML takes > for a folded block and ! for a tag.
_RANGE = re.compile(
    r"(?:(?<=: )|(?<=- )|(?<=[\[,]))\s*"
    r"((?:>|!=)=?\s*\d[\d.*]*(?:\s*,\s*[<>=!~]=?\s*\d[\d.*]*)*)(?=\s*(?:$|[#,}\]]))"
)
# Skips escapes, apostrophes and closed quotes, and captures the first quote that stays open.
_OPEN_QUOTE = re.compile(r"""(?>(?:\\.|[^"']|(?<=\w)'|"[^"]*"|'[^']*')*)(["'])""")
_CONTINUES_RANGE = re.compile(r"[<>=!~]=?\s*\d")


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def unquoted_range(line: str) -> re.Match[str] | None:
    return _RANGE.search(line)


def continues_range(item: str) -> bool:
    """Returns whether an item of a [list] belongs to the one before it, as in [numpy>=2,<3]."""
    return bool(_CONTINUES_RANGE.match(item))


def is_cut_in_quotes(value: str, rest_of_line: str) -> bool:
    """Returns whether YAML took a # between quotes for a comment, as in: echo "step #1"."""
    if not rest_of_line.lstrip().startswith("#"):
        return False
    open_quote = _OPEN_QUOTE.match(value)
    return open_quote is not None and open_quote[1] in rest_of_line


def syntax_hint(error: yaml.MarkedYAMLError, lines: list[str]) -> str:
    """Returns a hint for a syntax error. `lines` end where YAML stopped, and the cause may be earlier."""
    line = lines[-1]
    if line.startswith("```"):
        return "remove the Markdown fences around the spec"
    for number, earlier in enumerate(lines, 1):
        if re.match(r" *(-|(- )?[\w-]+:)?\xa0", earlier):
            return f"line {number} holds a no-break space (U+00A0); retype its spaces"
    indentation = line.removesuffix(line.lstrip())
    if "\t" in indentation:
        return "indent with spaces; YAML allows no tabs there"
    if "\xa0" in line:
        return "the line holds a no-break space (U+00A0); retype its spaces"
    if re.search("[\u2018\u2019\u201c\u201d]", line):
        return "the line holds typographic quotes; use ' or \""
    if "${{" in line and "flow" in (error.context or ""):
        return 'inside [...] or {...}, quote a value that holds an expression: "${{ name }}"'
    if "mapping values" in (error.problem or ""):
        return "check the indentation, and quote a value that holds ': '"
    return "check the indentation, and quote a value that starts with one of [ ] { } * & ! | > % @ `"
