"""What `ci` wrote, and the description of a pipeline's pull request."""

from collections.abc import Collection, Sequence

from imagesmith.ci.rendering import Generated
from imagesmith.output.markdown import code
from imagesmith.output.tables import columns

# GitHub takes 65,536 characters, and a git push option a little less, in which a line break takes two.
_MOST_BYTES = 60_000


def describe_pipeline(generated: Generated, written: Collection[str], install: str) -> str:
    rows = [("wrote" if path in written else "up to date", path) for path in generated.files]
    needs = [("secrets", ", ".join(generated.secrets))]
    needs += [("runner", ", ".join(labels)) for labels in generated.runners]
    if not install:
        needs.append(("imagesmith", "set `ci.install` in imagesmith.yaml to what pip installs it from"))
    if generated.lacking:
        needs.append(("to do", generated.lacking))
    return f"{columns(rows)}\n\nThe pipeline uses:\n{columns(needs, '  ')}"


def with_diffs(description: str, diffs: Sequence[tuple[str, str]]) -> str:
    """Returns the description with each diff that fits, and for any other the command that prints it."""
    for command, diff in diffs:
        if _size(description) + _size(diff) > _MOST_BYTES:
            diff = f"A diff is too long to show here: {code(command)}"
        description += f"\n\n{diff}"
    if _size(description) <= _MOST_BYTES:
        return description
    while _size(description) > _MOST_BYTES:
        description = description.rpartition("\n")[0]
    return f"{description}\n\nThe rest is too long to show here. The ledgers have it."


def _size(text: str) -> int:
    return len(text.encode()) + text.count("\n") + 3 * text.count("\\n")
