"""A build's progress on stderr, as plain lines."""

import threading
import time

from click import style
from msgspec import Struct

from imagesmith.build.model import Ended, Event, Printed, Result, Retrying, Started, Warned
from imagesmith.output.streams import note
from imagesmith.text import duration, printable, shorten

# CI services stop a job that has printed nothing for some minutes.
_HEARTBEAT_SECONDS = 30


class Work(Struct):
    image: str
    title: str
    began: float
    last_line: str = ""

    @property
    def elapsed(self) -> str:
        return duration(time.monotonic() - self.began)


class Progress:
    """Keeps what is under way. A subclass may show that, instead of announcing each start."""

    def __init__(self, *, verbose: bool = False) -> None:
        self.under_way: dict[tuple[str, str], Work] = {}
        self._verbose = verbose
        self._lock = threading.Lock()
        self._closed = threading.Event()

    def __call__(self, event: Event) -> None:
        with self._lock:
            self._take(event)

    def open(self) -> None:
        threading.Thread(target=self._beat, daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def say(self, image: str, text: str) -> None:
        note(f"{style(image, bold=True)}  {text}")

    def announce(self, work: Work) -> None:
        self.say(work.image, work.title)

    def _take(self, event: Event) -> None:
        match event:
            case Started(image, title):
                self.under_way[image, title] = work = Work(image, printable(title), time.monotonic())
                self.announce(work)
            case Printed(image, title, text):
                self._printed(image, title, text)
            case Ended(image, title, outcome):
                ended = self.under_way.pop((image, title), None)
                if outcome != "stopped":
                    took = ended.elapsed if ended and outcome == "done" else outcome
                    self.say(image, f"{style('✓', fg='green')} {printable(title)}  {style(took, dim=True)}")
            case Retrying(image, retry):
                why = printable(f"{retry.step}: {shorten(retry.cause, 200)}")
                self.say(
                    image,
                    f"{style('↻', fg='yellow')} {why} ({retry.category}); again in {duration(retry.delay)}",
                )
            case Warned(image, text):
                self.say(image, f"{style('!', fg='yellow')} {printable(text)}")
            case Result(name=image, failure=failure) if failure:
                self.say(
                    image, f"{style('✗', fg='red')} {printable(failure.step)}: {shorten(failure.cause, 200)}"
                )

    def _printed(self, image: str, title: str, text: str) -> None:
        if work := self.under_way.get((image, title)):
            # A progress bar redraws itself after a carriage return.
            lines = [line for line in map(printable, text[-2000:].splitlines()) if line.strip()]
            work.last_line = lines[-1].strip() if lines else work.last_line
        if self._verbose:
            for line in text.splitlines():
                self.say(image, f"| {printable(line)}")

    def _beat(self) -> None:
        while not self._closed.wait(_HEARTBEAT_SECONDS):
            with self._lock:
                for work in self.under_way.values():
                    self.say(
                        work.image, f"… {work.title}  {work.elapsed}  {shorten(work.last_line, 120)}".rstrip()
                    )
