"""Tells a pin file's comments from the rest, as far as its name reveals its language."""

import re
from pathlib import PurePosixPath

_LINE_START = r"(?<![^\r\n\ufeff])[ \t]*"
_REST = r"[^\r\n]*"
# A quote in the middle of a word is an apostrophe.
_STRING = r"""(?<!\w)(?:"(?>(?:\\.|[^"\\\r\n])*)"|'[^'\r\n]*+')"""
_HASH = rf"(?<![^\s\ufeff])#{_REST}"

_HASHED = re.compile(rf"{_STRING}|(?P<comment>{_HASH})")
_INI = re.compile(rf"{_STRING}|(?P<comment>{_HASH}|(?<![^\s\ufeff]);{_REST})")
_SLASHED = re.compile(
    rf"""(?P<script>'''[\s\S]*?'''|\"\"\"[\s\S]*?\"\"\")|{_STRING}"""
    rf"|(?P<comment>(?<!:)//{_REST}|/\*[\s\S]*?(?:\*/|\Z)|{_LINE_START}#{_REST})"
)
_MARKUP = re.compile(r"(?P<comment><!--[\s\S]*?(?:-->|\Z))")
_BY_SUFFIX = {
    **dict.fromkeys((".ini", ".cfg", ".conf"), _INI),
    **dict.fromkeys((".groovy", ".gradle", ".json", ".jsonc", ".jsonnet", ".hcl", ".js", ".ts"), _SLASHED),
    **dict.fromkeys((".md", ".xml", ".html"), _MARKUP),
}


def without_comments(path: str, text: str) -> str:
    """Returns the text with blanks in place of its comments, so that everything else keeps its position."""
    file = PurePosixPath(path.lower().removesuffix(".j2"))
    fallback = _SLASHED if "jenkinsfile" in file.name and file.suffix not in (".sh", ".py") else _HASHED
    return _BY_SUFFIX.get(file.suffix, fallback).sub(_blanked, text)


def _blanked(match: re.Match[str]) -> str:
    if match.lastgroup == "script":
        # In a Jenkinsfile, a string of several lines is a shell script.
        quotes = match[0][:3]
        return quotes + _HASHED.sub(_blanked, match[0][3:-3]) + quotes
    return re.sub(r"[^\r\n]", " ", match[0]) if match.lastgroup == "comment" else match[0]
