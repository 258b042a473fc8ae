"""Tries again when, and only when, that can help."""

import random
from collections import Counter
from collections.abc import Callable
from typing import TypeVar

from tenacity import RetryCallState, Retrying, retry_if_exception

from imagesmith import process
from imagesmith.build import model
from imagesmith.build.model import Failed, Listener, Retry
from imagesmith.project.settings import BuildSettings

T = TypeVar("T")
_LONGEST_DELAY = 120


class Retrier:
    """Each step has a budget of its own, so that one flaky download does not use up another's."""

    def __init__(self, settings: BuildSettings, image: str, listen: Listener) -> None:
        self.made: list[Retry] = []
        self._settings, self._image, self._listen = settings, image, listen
        self._spent: Counter[str] = Counter()

    def __call__(self, attempt: Callable[[], T]) -> T:
        retrying = Retrying(
            retry=retry_if_exception(self._can_help),
            wait=self._delay,
            before_sleep=self._note,
            sleep=process.pause,
        )
        return retrying(attempt)

    def _can_help(self, error: BaseException) -> bool:
        if not isinstance(error, Failed) or error.retries == 0 or error.failure.category == "secret-leak":
            return False
        budget = max(error.retries or 0, self._settings.retries if error.failure.transient else 0)
        return self._spent[_key(error)] < budget

    def _delay(self, state: RetryCallState) -> float:
        doubled = self._settings.retry_delay * 2.0 ** min(self._spent[_key(_error(state))], 30)
        return min(doubled, max(_LONGEST_DELAY, self._settings.retry_delay)) * random.uniform(1, 1.25)

    def _note(self, state: RetryCallState) -> None:
        error = _error(state)
        self._spent[_key(error)] += 1
        failure = error.failure
        retry = Retry(failure.step, failure.category, failure.cause, round(state.upcoming_sleep, 1))
        self.made.append(retry)
        self._listen(model.Retrying(self._image, retry))


def _error(state: RetryCallState) -> Failed:
    error = state.outcome and state.outcome.exception()
    assert isinstance(error, Failed)
    return error


def _key(error: Failed) -> str:
    return error.layer or error.failure.step
