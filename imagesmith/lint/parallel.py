"""Lints many Dockerfiles, on several cores where that pays."""

import gc
import os
import signal
from functools import partial
from itertools import chain

from imagesmith.lint.linter import LintOptions, LintTarget, Report, lint_files

_BATCH_SIZE = 20


def lint_all(targets: list[LintTarget], options: LintOptions) -> list[Report]:
    # Neighbouring files share scripts, so they stay together.
    batches = [targets[start : start + _BATCH_SIZE] for start in range(0, len(targets), _BATCH_SIZE)]
    lint = partial(_lint_batch, options=options)
    workers = min(os.cpu_count() or 1, len(batches) // 2, 8)
    if workers < 2 or not hasattr(os, "fork"):
        return list(chain.from_iterable(map(lint, batches)))
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Ctrl-C is for this process to handle.
    with ProcessPoolExecutor(
        workers, get_context("fork"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
    ) as pool:
        return list(chain.from_iterable(pool.map(lint, batches)))


def _lint_batch(targets: list[LintTarget], options: LintOptions) -> list[Report]:
    """Lints with the garbage collector off, which would scan the many long-lived objects in vain."""
    gc.disable()
    try:
        return lint_files(targets, options)
    finally:
        gc.freeze()
        gc.enable()
