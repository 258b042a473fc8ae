"""Shows progress on stderr: redrawn on a terminal, and as plain lines anywhere else."""

from collections.abc import Iterator
from contextlib import contextmanager

from imagesmith.build.model import Listener
from imagesmith.output.plain_progress import Progress
from imagesmith.output.streams import can_redraw


@contextmanager
def showing_progress(*, verbose: bool = False) -> Iterator[Listener]:
    if can_redraw():
        # Imported late, since rich is slow to load and CI has no terminal.
        from imagesmith.output.live import LiveProgress

        progress: Progress = LiveProgress(verbose=verbose)
    else:
        progress = Progress(verbose=verbose)
    progress.open()
    try:
        yield progress
    finally:
        progress.close()
