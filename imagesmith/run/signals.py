"""Signals that are meant for the command."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from queue import Empty, SimpleQueue

from imagesmith.engine import containers
from imagesmith.run.invocation import SHELL

GRACE_SECONDS = 5
_STOPPING = (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM)
# `timeout` signals its child and then its whole group, which is not a user who insists.
_ECHO_SECONDS = 0.5
# As a terminal does, to every process of the command. The script writes the number once it can be signalled.
_SIGNAL_ALL = 'read -r leader </run/imagesmith.pid && kill -"$1" -"$leader"'


class Relay:
    """Passes the first signal on. A second one, or the end of the grace, removes the container."""

    def __init__(self) -> None:
        self.received: signal.Signals | None = None
        self.had_to_kill = False
        self._events: SimpleQueue[signal.Signals | None] = SimpleQueue()
        self._first_at = 0.0

    @contextmanager
    def catching(self) -> Iterator[None]:
        """Catches the stopping signals within the block.

        One that the caller ignores, as under nohup, stays ignored.
        """
        is_main = threading.current_thread() is threading.main_thread()
        caught = [each for each in _STOPPING if is_main and signal.getsignal(each) != signal.SIG_IGN]
        before = {number: signal.signal(number, self._catch) for number in caught}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    @contextmanager
    def relaying(self, container: str, *, has_shell: bool) -> Iterator[None]:
        (thread := threading.Thread(target=self._relay, args=(container, has_shell))).start()
        try:
            yield
        finally:
            self._events.put(None)
            thread.join()

    def _catch(self, number: int, _frame: object) -> None:
        if self.received is None:
            self.received, self._first_at = signal.Signals(number), time.monotonic()
        elif time.monotonic() - self._first_at < _ECHO_SECONDS:
            return
        self._events.put(signal.Signals(number))

    def _relay(self, container: str, has_shell: bool) -> None:
        if (number := self._events.get()) is None:
            return
        if has_shell:
            is_sent = containers.execute(container, SHELL, "-c", _SIGNAL_ALL, "-", number.name[3:])
        else:
            is_sent = containers.send(container, number)
        patience = GRACE_SECONDS if is_sent else _ECHO_SECONDS
        # More than once if the container did not exist yet.
        while not self._ends_within(patience):
            self.had_to_kill, patience = True, _ECHO_SECONDS
            containers.remove(container)

    def _ends_within(self, seconds: float) -> bool:
        try:
            return self._events.get(timeout=seconds) is None
        except Empty:
            return False
