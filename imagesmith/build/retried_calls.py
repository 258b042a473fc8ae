"""Calls to a registry or the daemon, which are shown, diagnosed and retried as a step is."""

from collections.abc import Callable
from typing import TypeVar

from imagesmith.build.failure.report import FailureReporter
from imagesmith.build.model import Failed, Listener, Retrying, announced
from imagesmith.build.retries import Retrier
from imagesmith.engine.docker import DockerFailed
from imagesmith.errors import Unavailable
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings
from imagesmith.text import slug

T = TypeVar("T")


class RetriedCalls:
    def __init__(
        self,
        project: Project,
        variant: Variant,
        settings: BuildSettings,
        listen: Listener,
        retry: Retrier | None = None,
    ) -> None:
        self.retry = retry or Retrier(settings, lambda retry: listen(Retrying(variant.key, retry)))
        self._reporter = FailureReporter(variant.recipe, project.state, project.settings.signatures)
        self._state, self._key, self._listen = project.state, variant.key, listen

    def __call__(self, work: str, action: Callable[[], T]) -> T:
        """Runs the action under the progress title `work`. Raises `Failed` once retrying cannot help."""
        return self.retry(lambda: self._attempt(work, action))

    def _attempt(self, work: str, action: Callable[[], T]) -> T:
        try:
            with announced(self._listen, self._key, work):
                return action()
        except (DockerFailed, Unavailable) as error:
            log = self._state.folder(f"logs/{self._key}") / f"{slug(work)}.log"
            raise Failed(self._reporter.of_work(work, str(error), log)) from None
