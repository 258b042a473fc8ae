"""Describes what a runner must download."""

from collections.abc import Callable

from imagesmith.build.downloads import Download
from imagesmith.text import printable, size

_MOST_STEPS = 3


def describe_download(download: Download, quote: Callable[[str], str] = printable) -> str:
    """Returns the bytes and the steps that cause most of them. `quote` formats a step's title."""
    if not download.bytes:
        return f"nothing new, of {size(download.of)}"
    share = f"{_size(download.bytes)} of {_size(download.of)} ({download.bytes / download.of:.1%})"
    causes = [f"{_size(each.bytes)} for {quote(each.step)}" for each in download.steps[:_MOST_STEPS]]
    others = download.steps[_MOST_STEPS:]
    if others:
        causes.append(f"{_size(sum(each.bytes for each in others))} for the other steps")
    return "; ".join([share, *causes])


def _size(octets: int) -> str:
    if octets < 1e6:
        return f"{max(octets // 1000, 1)} kB"
    return size(octets)
