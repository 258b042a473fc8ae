"""Calls to a registry or the daemon, which are shown, diagnosed and retried as a step is."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec.structs import asdict, replace

from imagesmith.build.failure.report import FailureReporter
from imagesmith.build.model import Failed, Listener, Retrying, announced
from imagesmith.build.retries import Retrier
from imagesmith.diagnose import Diagnosis, Signature, diagnose
from imagesmith.engine.docker import DockerFailed
from imagesmith.engine.registry_client import RegistryFailed
from imagesmith.errors import ImagesmithError, Unavailable
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings
from imagesmith.text import slug

T = TypeVar("T")
_TRANSIENT = ("network", "rate-limit", "server-error")
_HINTS = {
    "auth": "`docker login` to that registry, with an account that has this right",
    "network": "check that the registry is up and can be reached, and run the command again",
    "rate-limit": "wait, or `docker login` to get a higher limit",
    "server-error": "the registry is in trouble; run the command again later",
    "tls-trust": "put the registry's CA into /etc/docker/certs.d/HOST[:PORT]/ca.crt",
}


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
        self._signatures = project.settings.signatures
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
            failure = self._reporter.of_work(work, str(error), log)
            raise Failed(replace(failure, **asdict(diagnose_call(error, self._signatures)))) from None


def diagnose_call(error: ImagesmithError, signatures: Sequence[Signature] = ()) -> Diagnosis:
    """Returns why a call to a registry or the daemon failed, with a hint that speaks of the registry."""
    diagnosis = diagnose(str(error).splitlines(), signatures=signatures)
    if isinstance(error, RegistryFailed):
        diagnosis = Diagnosis(error.category, error.category in _TRANSIENT, str(error), "")
    elif "immutable" in diagnosis.cause or any(each.hint == diagnosis.hint for each in signatures):
        return diagnosis
    return replace(diagnosis, hint=_HINTS.get(diagnosis.category, diagnosis.hint))
