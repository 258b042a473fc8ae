"""Exports the finished layers of a long build while its later steps run.

Exporting a layer reads and hashes all of it, and the containerd store also writes it twice, while most steps
leave a core idle. The export that counts comes after the checks, and finds these layers ready.
"""

import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from imagesmith.build.layers import Layers
from imagesmith.engine import buildx, docker, progress
from imagesmith.errors import ImagesmithError
from imagesmith.render.recipe import IMAGE_STAGE

WORTHWHILE_AFTER_SECONDS = 10


class Forerunner:
    def __init__(self, layers: Layers, request_for: Callable[[str], buildx.Solve]) -> None:
        self._layers, self._request_for = layers, request_for
        self._due = {layer.name for layer in layers.leading_to(IMAGE_STAGE)}
        self._began = time.monotonic()
        self._pool = ThreadPoolExecutor(1)
        self._waiting: Future[None] | None = None
        self._tags: list[str] = []

    def take(self, event: progress.Event) -> None:
        """Once a step starts, all below it is finished."""
        if not isinstance(event, progress.Changed) or event.ended or not event.runs_commands:
            return
        layer, _ = self._layers.of_operation(event.name) or (None, None)
        if layer and layer.below in self._due and time.monotonic() - self._began > WORTHWHILE_AFTER_SECONDS:
            self._due.remove(layer.below)
            if self._waiting:
                self._waiting.cancel()
            self._waiting = self._pool.submit(self._export, self._request_for(layer.below))

    def stop(self) -> None:
        """Waits for the export that is under way, since the next one would have to do the same."""
        self._due.clear()
        self._pool.shutdown(cancel_futures=True)

    def clear(self) -> None:
        self.stop()
        if self._tags:
            with suppress(ImagesmithError):
                docker.remove(*self._tags)

    def _export(self, request: buildx.Solve) -> None:
        with suppress(ImagesmithError):
            list(buildx.solve(request))
            self._tags += request.tags
