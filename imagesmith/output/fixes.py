"""What `lint --fix` did, or would do."""

import re
from difflib import unified_diff

from imagesmith.dockerfile.reader import encode
from imagesmith.lint.excerpts import hide
from imagesmith.lint.fix.fixer import Fix
from imagesmith.text import printable


def diff(fix: Fix) -> bytes:
    """Returns a patch for `git apply`. A line that holds a credential has it hidden, and will not apply."""
    before, after = (re.findall(r"[^\n]*\n|[^\n]+", text) for text in (fix.before.text, fix.after))
    path = fix.before.path.lstrip("/")
    lines = (hide(line, fix.secrets) for line in unified_diff(before, after, f"a/{path}", f"b/{path}"))
    return encode(
        "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
    )


def describe_fix(fix: Fix) -> list[str]:
    changes = [
        f"{fix.before.path}: ARG {name} becomes a secret mount; build with {flag} in place of --build-arg"
        for name, flag in fix.flags.items()
    ]
    return [printable(line) for line in (*changes, *fix.notes)]
