"""The forms in which a secret can turn up in a log or a file, and how to hide them."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO
from urllib.parse import quote, quote_plus, unquote

from imagesmith.credentials import embedded, names_credential, rules_out

# Hiding anything shorter would garble the log, and show where the value is by doing so.
_SHORTEST_MASKED = 4
_BASE64_LINE = 76
_URL_SAFE = bytes.maketrans(b"+/", b"-_")
_NAMED_VALUES = (
    # .netrc
    r"""\b(?P<name>login|password)\s+(?P<value>"(?:\\.|[^"\\])*"|\S+)""",
    # .env, INI, YAML, TOML and .npmrc
    r"(?m)(?<![\w.-])(?P<name>[\w.-]+)[ \t]*[=:][ \t]*"
    r"""(?P<value>"[^"\n]*"|'[^'\n]*'|[^\s/][^\s=:]*=*(?=\s|$))""",
    r"""(?m)^[ \t]*(?:export +)?(?P<name>[\w.-]+)[ \t]*[=:][ \t]*(?P<value>[^\s"'].*)""",
    # Maven's settings.xml
    r"<(?P<name>[\w.-]+)>(?P<value>[^<>]+)</",
)
_RANDOM_LOOKING = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9+]{20,}=*")
_USER_AND_PASSWORD = re.compile(r"[^\s:/]+:(?!//)(\S+)")
# Keys of one type all start alike, so a line near the end stands for the key.
_PRIVATE_KEY_LINE = re.compile(r"(\S{40,})\s+\S+\s+-----END [A-Z ]*PRIVATE KEY")


class Mask:
    """Replaces secrets with ***. It works on whole lines, so one of several lines is hidden line by line."""

    def __init__(self, secrets: Iterable[bytes]) -> None:
        forms: set[bytes] = set()
        for secret in secrets:
            for value in sensitive_values(secret):
                forms.update(line.strip() for line in value.split(b"\n"))
                if len(value) > _SHORTEST_MASKED:
                    forms.update(encodings(value), _base64_lines(value))
        longest_first = sorted(
            (form for form in forms if len(form) >= _SHORTEST_MASKED), key=len, reverse=True
        )
        self._pattern = re.compile(b"|".join(map(re.escape, longest_first))) if longest_first else None

    def __call__(self, text: bytes) -> bytes:
        return self._pattern.sub(b"***", text) if self._pattern else text

    def copy(self, source: IO[bytes], target: IO[bytes]) -> None:
        while lines := source.readlines(1 << 20):
            target.write(self(b"".join(lines)))


def sensitive_values(secret: bytes) -> set[bytes]:
    """Returns the secret itself and, if it is a file such as a .netrc, each credential in it."""
    text = secret.decode("utf-8-sig", "surrogateescape")
    values = {secret.strip()}
    values.update(part.strip().encode(errors="surrogateescape") for part in _credentials_in(text))
    return values - {b""}


def encodings(value: bytes) -> Iterator[bytes]:
    """Yields the value as it is written in a URL, in JSON, in hexadecimal and in base64."""
    for quoted in (quote(value), quote(value, safe=""), quote_plus(value)):
        yield quoted.encode()
    yield json.dumps(value.decode(errors="replace"))[1:-1].encode()
    yield value.hex().encode()
    # What stands before it, such as "user:", shifts base64. Keep the characters that the value alone decides.
    for shift in range(3):
        encoded = b64encode(bytes(shift) + value)[(shift * 4 + 2) // 3 : (shift + len(value)) * 4 // 3]
        yield encoded
        yield encoded.translate(_URL_SAFE)


def _base64_lines(value: bytes) -> Iterator[bytes]:
    """Yields the lines that the `base64` program prints for the value."""
    encoded = b64encode(value)[: len(value) * 4 // 3]
    for start in range(0, len(encoded), _BASE64_LINE):
        line = encoded[start : start + _BASE64_LINE]
        if len(line) >= 8:
            yield line


def _credentials_in(text: str) -> Iterator[str]:
    yield from _PRIVATE_KEY_LINE.findall(text)
    for start, end in embedded(text):
        if not text.startswith("-----BEGIN", start):
            yield text[start:end]
            yield unquote(text[start:end])
    login = _USER_AND_PASSWORD.fullmatch(text.strip())
    if login and not text.lstrip().startswith("{"):
        yield login[1]
    for name, value in _named_values(text):
        if _is_credential(name, value):
            yield value
            yield from _PRIVATE_KEY_LINE.findall(value)
        if name.lower().lstrip("_") == "auth":
            # Docker's config.json and .npmrc hold USER:PASSWORD in base64.
            with suppress(ValueError):
                yield b64decode(value, validate=True).decode().partition(":")[2]


def _named_values(text: str) -> list[tuple[str, str]]:
    pairs: list[tuple[str, object]] = []
    try:
        json.loads(text, object_pairs_hook=pairs.extend)
    except (ValueError, RecursionError):
        for pattern in _NAMED_VALUES:
            pairs += [
                (match["name"], match["value"].strip().strip("\"'")) for match in re.finditer(pattern, text)
            ]
    return [(name, value) for name, value in pairs if isinstance(value, str)]


def _is_credential(name: str, value: str) -> bool:
    """Tells a file's passwords from its host and user names, which an image may well hold."""
    if value == "x-oauth-basic" or rules_out(name, value):
        return False
    if names_credential(name) or name.lower() == "key":
        return True
    return bool(_RANDOM_LOOKING.fullmatch(value)) and not name.lower().endswith("id")
