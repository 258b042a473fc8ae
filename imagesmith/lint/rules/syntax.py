"""Reports a file that BuildKit would refuse. Such a file has no trace, so the linter calls `flaw` itself."""

import re

from imagesmith.credentials import names_credential, redact
from imagesmith.dockerfile.model import DockerfileError
from imagesmith.lint.findings import Flaw, Rule
from imagesmith.lint.trace.model import LineRange, SourceFile

_LINES_ABOVE = 3
_USER_AND_PASSWORD = re.compile(r":[^\s:@]+@(?!sha256:)")


def flaw(source: SourceFile, error: DockerfileError) -> Flaw:
    end = error.line
    while end < len(source.lines) and source.lines[end - 1].rstrip().endswith("\\"):
        end += 1
    message, secret = str(error), ""
    nearby = LineRange(source, max(error.line - _LINES_ABOVE, 1), end).text
    # A line that cannot be parsed cannot be searched for values either, so near a credential none is shown.
    names = re.findall(r"[\w-]+", nearby)
    if redact(nearby) != nearby or _USER_AND_PASSWORD.search(nearby) or any(map(names_credential, names)):
        message = re.sub(r"^'.*' ", "this ", message)
        secret = LineRange(source, error.line, end).text
    subject = re.sub(r"'.*'", "…", message)
    return Flaw(
        LineRange(source, error.line, end), None, subject, message, error.hint, (error.word,), secret=secret
    )


RULE = Rule("syntax", "error", "BuildKit would refuse the file.", lambda _trace, _standards: ())
