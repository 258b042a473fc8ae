"""The forms in which a secret can turn up in a log or a file, and how to hide them."""

import json
import re
from base64 import b64decode, b64encode
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import IO
from urllib.parse import quote, quote_plus, unquote

from imagesmith.credentials import embedded, names_credential
from imagesmith.text import printable_bytes

# Hiding anything shorter would garble the log, and show where the value is by doing so.
_SHORTEST_MASKED = 4
_BASE64_LINE = 76
_URL_SAFE = bytes.maketrans(b"+/", b"-_")
_COMMENT_LINE = re.compile(r"(?m)^[ \t]*#.*")
_NAMED_VALUES = (
    # .netrc
    r"""(?<!\S)(?P<name>login|password)\s+(?P<value>"(?:\\.|[^"\\])*"|[^\s=:]\S*)""",
    # .env, INI, YAML, TOML and .npmrc
    r"(?m)(?<![\w.-])(?P<name>[\w.-]+)[ \t]*[=:][ \t]*(?:[|>][-+]?\s+)?"
    r"""(?P<value>"[^"\n]*"|'[^'\n]*'|[^\s/][^\s=:]*=*(?=\s|$))""",
    r"""(?m)^[ \t]*(?:export +)?(?P<name>[\w.-]+)[ \t]*[=:][ \t]*(?P<value>[^\s"'].*)""",
    # Maven's and NuGet's XML
    r"<(?P<name>[\w.-]+)>(?P<value>[^<>]+)</",
    r'key="(?P<name>[^"]+)"\s+value="(?P<value>[^"]+)"',
)
_UNNAMED_VALUES = (
    # USER:PASSWORD alone, and in a .curlrc
    r"\A\s*[^\s:/{]+:(?!//)(\S+)\s*\Z",
    r"""(?m)^[ \t]*-{0,2}(?:user|u)[ \t=]+["']?[^\s:"']+:([^\s"']+)""",
    # .pgpass
    r"(?m)^[^\s:]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(\S+)",
    # A conda channel
    r"/t/([\w-]{16,})/",
    # Keys of one type all start alike, so a line near the end stands for the key.
    r"(\S{40,})\s+\S+\s+-----END [A-Z ]*PRIVATE KEY",
)
_NO_SECRET = re.compile(
    r"anonymous|x-oauth-basic|true|false|basic|bearer|\$\{?\w+\}?|~?(/[\w.-]+){2,}/?|\w+://[^@]*",
    re.IGNORECASE,
)
_NAMES_AN_IDENTIFIER = re.compile(r"(?i)(id|sha\d*|hash|commit|digest|rev|revision|sum|version)$")
_RANDOM_LOOKING = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[A-Za-z0-9+]{20,}=*")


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
        if self._pattern is None:
            return text
        masked = self._pattern.sub(b"***", text)
        # A colour code can stand in the middle of a secret, and is taken out before a line is shown.
        plain = printable_bytes(masked)
        if len(plain) != len(masked) and self._pattern.search(plain):
            return self._pattern.sub(b"***", plain)
        return masked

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
    yield from _unnamed_credentials(text)
    for name, value in _named_values(text):
        if _is_credential(name, value):
            yield value
            yield from _unnamed_credentials(value)
        if name.lower().lstrip("_") == "auth":
            # Docker's config.json and .npmrc hold USER:PASSWORD in base64.
            with suppress(ValueError):
                yield b64decode(value, validate=True).decode().partition(":")[2]


def _unnamed_credentials(text: str) -> Iterator[str]:
    found = [text[start:end] for start, end in embedded(text) if not text.startswith("-----BEGIN", start)]
    for pattern in _UNNAMED_VALUES:
        found += re.findall(pattern, text)
    for value in found:
        if not _NO_SECRET.fullmatch(value):
            yield value
            yield unquote(value)


def _named_values(text: str) -> list[tuple[str, str]]:
    fields: list[tuple[str, object]] = []
    try:
        json.loads(text, object_pairs_hook=fields.extend, parse_int=str)
    except (ValueError, RecursionError):
        code = _COMMENT_LINE.sub("", text)
        for pattern in _NAMED_VALUES:
            for match in re.finditer(pattern, code):
                fields.append((match["name"], match["value"].strip().strip("\"'")))
    pairs = []
    for name, value in fields:
        items = value if isinstance(value, list) else [value]
        pairs += [(name, item) for item in items if isinstance(item, str)]
    return pairs


def _is_credential(name: str, value: str) -> bool:
    """Tells a file's passwords from its host and user names, which an image may well hold."""
    if _NO_SECRET.fullmatch(value):
        return False
    if names_credential(name) or name.lower() in ("key", "tokens"):
        return True
    return bool(_RANDOM_LOOKING.fullmatch(value)) and not _NAMES_AN_IDENTIFIER.search(name)
