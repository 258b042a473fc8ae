"""Puts placeholders into text: for the spec's `vars`, and for variables that only the image knows.

Private-use characters stand for the braces, so the Dockerfile's own text is never taken for a placeholder.
"""

import re

_VAR, _END_VAR, _ENV, _END_ENV = "\ue010", "\ue011", "\ue012", "\ue013"
VAR = re.compile(f"{_VAR}(\\w+){_END_VAR}")
_INNERMOST_ENV = re.compile(f"{_ENV}(\\w+)[^{_ENV}{_END_ENV}]*{_END_ENV}")
_BARE_ENV = re.compile(f"{_ENV}(\\w+){_END_ENV}(?![\\w{_VAR}])")


def var(name: str) -> str:
    return f"{_VAR}{name}{_END_VAR}"


def env(inside_braces: str) -> str:
    return f"{_ENV}{inside_braces}{_END_ENV}"


def has_env(text: str) -> bool:
    """Returns whether the text depends on the image's variables."""
    return _ENV in text


def env_names(text: str) -> list[str]:
    return re.findall(f"{_ENV}(\\w+)", text)


def without_env(text: str) -> str:
    """Returns the text as it would be if the image's variables were empty."""
    while _INNERMOST_ENV.search(text):
        text = _INNERMOST_ENV.sub("", text)
    return text


def for_expansion(text: str) -> str:
    r"""Returns the text for a key in which the spec expands $NAME, and takes \$ for a dollar sign."""
    return with_dollars(re.sub(r"\$(?=[\w{])|(?<=\\)\$", r"\\$", text))


def with_dollars(text: str) -> str:
    """Returns the text with the image's variables written as `$NAME` or `${NAME}`."""
    return _BARE_ENV.sub(r"$\1", text).replace(_ENV, "${").replace(_END_ENV, "}")


def in_spec_syntax(text: str) -> str:
    """Returns the text with its vars written as `${{ name }}`."""
    return VAR.sub(r"${{ \1 }}", text.replace("${{", "${{ '${{' }}"))
