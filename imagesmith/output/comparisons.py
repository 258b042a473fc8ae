"""What `diff` found, as text or Markdown."""

from click import style

from imagesmith.build.downloads import Download
from imagesmith.output.downloads import describe_download
from imagesmith.output.markdown import code, table
from imagesmith.output.tables import columns
from imagesmith.release.diff.comparison import Change, Comparison
from imagesmith.text import printable, size

_TITLES = {
    "base": "Base",
    "tools": "Tools",
    "system": "System packages",
    "pip": "pip packages",
    "conda": "conda packages",
    "environment": "Environment",
    "config": "Settings",
}
_SAME = "The base, tools, packages, environment and settings are the same."
_FOLDED_FROM = 15


def comparison_as_text(comparison: Comparison, download: Download | None = None) -> str:
    heading = f"--- {comparison.old.ref}\n+++ {comparison.new.ref}\n\n{_titled('Size', _sizes(comparison))}"
    if download:
        heading += f"\n{_titled('Download', describe_download(download))}"
    return "\n\n".join([heading, *(describe_sections(comparison.changes) or [_SAME])])


def describe_sections(sections: dict[str, list[Change]]) -> list[str]:
    """Returns a block of text for each section that has changes."""
    return [
        f"{_titled(_TITLES[section], _tally(changes))}\n{columns(map(_row, changes), '  ')}"
        for section, changes in sections.items()
        if changes
    ]


def comparison_as_markdown(comparison: Comparison, download: Download | None = None) -> str:
    blocks = []
    for section, changes in comparison.changes.items():
        title = f"{_TITLES[section]}: {_tally(changes)}"
        rows = table(
            ["Name", "Old", "New"], ([code(each.name), _cell(each.old), _cell(each.new)] for each in changes)
        )
        if len(changes) >= _FOLDED_FROM:
            blocks.append(f"<details><summary>{title}</summary>\n\n{rows}\n\n</details>")
        elif changes:
            blocks.append(f"**{title}**\n\n{rows}")
    heading = f"### {code(comparison.old.ref)} → {code(comparison.new.ref)}\n\nSize: {_sizes(comparison)}"
    if download:
        heading += f"\n\nDownload: {describe_download(download, code)}"
    return "\n\n".join([heading, *(blocks or [_SAME])])


def _titled(title: str, text: str) -> str:
    return f"{style(title, bold=True)}  {text}"


def _sizes(comparison: Comparison) -> str:
    old, new = comparison.old.size, comparison.new.size
    if size(old) == size(new):
        return size(new)
    return f"{size(old)} → {size(new)} ({'+' if new > old else '-'}{size(abs(new - old))})"


def _tally(changes: list[Change]) -> str:
    added, removed = sum(each.old is None for each in changes), sum(each.new is None for each in changes)
    counts = {"changed": len(changes) - added - removed, "added": added, "removed": removed}
    return ", ".join(f"{number} {word}" for word, number in counts.items() if number)


def _row(change: Change) -> tuple[str, str]:
    name, old, new = (
        printable(text or "").replace("\n", r"\n") for text in (change.name, change.old, change.new)
    )
    if change.old is None:
        return style(f"+ {name}", fg="green"), new
    if change.new is None:
        return style(f"- {name}", fg="red"), old
    return style(f"~ {name}", fg="yellow"), f"{old} → {new}"


def _cell(value: str | None) -> str:
    return "" if value is None else code(value) or "(empty)"
