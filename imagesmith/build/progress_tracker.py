"""Follows one solve: keeps each step's log, tells the listener, and notes what finished and what failed."""

import re
from pathlib import Path

from imagesmith.build.layers import Layer, Layers
from imagesmith.build.model import Ended, Listener, Printed, Started
from imagesmith.build.step_records import StepRecord
from imagesmith.engine import progress

_BASE = re.compile(r"\] FROM ([^@\s]+)(?:@(\S+))?")


class ProgressTracker:
    def __init__(
        self,
        image: str,
        layers: Layers,
        logs: Path,
        listen: Listener,
        finished: set[str],
        base_digests: dict[str, str],
    ) -> None:
        """`finished` has the layers that have run and `base_digests` the bases seen. This adds to both."""
        self.image, self.layers, self.logs, self.listen, self.finished = image, layers, logs, listen, finished
        self.errors: dict[str, str] = {}
        self.records: dict[str, StepRecord] = {}
        self.has_executed = False
        """Whether any step's commands ran for this solve."""
        self._base_digests, self._earlier_bases = base_digests, set(base_digests)
        self._cached: set[str] = set()
        self._earlier = set(finished)
        self._under_way: set[str] = set()
        self._seen: set[str] = set()

    def take(self, event: progress.Event) -> None:
        if isinstance(event, progress.Said):
            return
        if isinstance(event, progress.Changed) and event.error:
            self.errors[event.name] = event.error
        base = _BASE.search(event.name)
        if base:
            self._base_digests[base[1]] = base[2] or ""
        layer, is_last = self.layers.of_operation(event.name) or (None, True)
        if isinstance(event, progress.LogLines):
            if layer:
                self._printed(layer, event)
        elif layer:
            self._changed(layer, event, is_last)
        elif base:
            self._tell(f"base {base[1]}", event, quietly=base[1] in self._earlier_bases)

    def close(self) -> None:
        for work in sorted(self._under_way):
            self.listen(Ended(self.image, work, "stopped"))

    def _changed(self, layer: Layer, event: progress.Changed, is_last: bool) -> None:
        # A layer from a registry's cache is reported once more, as it is pulled.
        if event.cached:
            self._cached.add(event.name)
        elif event.ended and event.runs_commands and not event.is_replayed:
            self.has_executed |= event.name not in self._cached
        if event.ended and is_last and not event.error:
            self.finished.add(layer.name)
        elif is_last and layer.name not in self._earlier:
            self.finished.discard(layer.name)
        if is_last or event.error or not event.ended:
            self._tell(
                layer.label, event, quietly=layer.name in self._earlier or layer.stage.name == "report"
            )

    def _tell(self, work: str, event: progress.Changed, *, quietly: bool) -> None:
        """Tells the listener once, although BuildKit reports work again each time that it is needed."""
        if quietly or (work in self._seen and work not in self._under_way):
            return
        if work not in self._seen and not event.cached:
            self._under_way.add(work)
            self.listen(Started(self.image, work))
        self._seen.add(work)
        if event.ended:
            self._under_way.discard(work)
            self.listen(
                Ended(self.image, work, "stopped" if event.error else "cached" if event.cached else "done")
            )

    def _printed(self, layer: Layer, event: progress.LogLines) -> None:
        is_first = layer.name not in self.records
        record = self.records.setdefault(layer.name, StepRecord())
        text = event.text.decode(errors="replace")
        kept = event.text
        if event.stream == progress.STDERR and "imagesmith" in text:
            lines = [line for line in text.split("\n")[:-1] if not record.take(line)]
            kept = "".join(f"{line}\n" for line in lines).encode()
            text = kept.decode() or record.latest_line
        with (self.logs / layer.log_name).open("wb" if is_first else "ab") as log:
            log.write(kept)
        if text:
            self.listen(Printed(self.image, layer.label, text))
