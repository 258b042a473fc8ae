"""What a build is asked, what it tells while it runs, and what it gives back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, Self

from msgspec import Struct

from imagesmith.diagnose import Category
from imagesmith.project.settings import BuildSettings
from imagesmith.source import Location

Status = Literal["built", "up-to-date", "failed", "skipped"]


class Options(Struct, frozen=True, kw_only=True):
    settings: BuildSettings = BuildSettings()
    tags: tuple[str, ...] = ()
    """Further names, over ${{ name }} and ${{ fingerprint }}."""
    push: bool = False
    pull: bool = False
    no_cache: bool = False
    fail_fast: bool = False
    until: str = ""
    builder: str = ""
    provenance: str = ""
    sbom: str = ""

    @property
    def is_forced(self) -> bool:
        return self.no_cache or self.pull or bool(self.until)

    @property
    def may_leave(self) -> bool:
        """Whether the image is pushed, or gets a name under which the user may push it."""
        return self.push or bool(self.tags)

    @property
    def attests(self) -> bool:
        return bool({self.provenance, self.sbom} - {"", "false"})


class Place(Struct, frozen=True):
    """A `Location` as the JSON has it."""

    path: str
    line: int

    @classmethod
    def of(cls, at: Location) -> Self:
        return cls(at.path, at.line)

    def __str__(self) -> str:
        return f"{self.path}:{self.line}" if self.line else self.path


class Failure(Struct, frozen=True, kw_only=True):
    category: Category
    transient: bool
    cause: str
    hint: str
    command: str | None = None
    exit_code: int | None = None
    spec: Place
    script: Place | None = None
    """Where the command is, if that is in another file than the spec."""
    dockerfile_line: int | None = None
    log: str | None = None
    stage: str | None = None
    step: str
    """The step's title, or what else was being done."""
    position: str | None = None
    """Such as "step 5 of 6"; None outside the steps."""
    debuggable: bool = False


class Retry(Struct, frozen=True):
    step: str
    category: Category
    cause: str
    delay: float


class Result(Struct, frozen=True, kw_only=True):
    name: str
    status: Status
    ref: str | None = None
    attempts: int = 0
    tools: dict[str, str] = {}
    failure: Failure | None = None
    fingerprint: str
    size: int | None = None
    seconds: float = 0
    retries: tuple[Retry, ...] = ()
    pushed: tuple[str, ...] = ()
    digest: str | None = None
    """Of what was pushed."""
    reason: str | None = None
    """Why it was skipped."""


class Started(Struct, frozen=True):
    """A step, or other work such as a pull, has begun. An image may have several under way."""

    image: str
    work: str


class Printed(Struct, frozen=True):
    image: str
    work: str
    text: str


class Ended(Struct, frozen=True):
    image: str
    work: str
    outcome: Literal["done", "cached", "stopped"]


class Retrying(Struct, frozen=True):
    image: str
    retry: Retry


class Warned(Struct, frozen=True):
    image: str
    text: str


Event = Started | Printed | Ended | Retrying | Warned | Result
Listener = Callable[[Event], None]
"""Called from the threads that build."""


@contextmanager
def announced(listen: Listener, image: str, work: str) -> Iterator[None]:
    """Tells of the block's start and of its end."""
    listen(Started(image, work))
    try:
        yield
    except BaseException:
        listen(Ended(image, work, "stopped"))
        raise
    listen(Ended(image, work, "done"))


class Failed(Exception):
    """Ends one attempt. `retries` is the failed step's own setting."""

    def __init__(self, failure: Failure, retries: int | None = None, layer: str = "") -> None:
        super().__init__(failure.cause)
        self.failure, self.retries, self.layer = failure, retries, layer
