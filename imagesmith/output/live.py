"""A build's progress on a terminal: what is done scrolls up, and what is under way is redrawn below."""

from collections.abc import Iterator

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from imagesmith.output.plain_progress import Progress, Work


class LiveProgress(Progress):
    def __init__(self, *, verbose: bool = False) -> None:
        super().__init__(verbose=verbose)
        self._console = Console(stderr=True)
        self._spinner = Spinner("dots", style="cyan")
        self._live = Live(
            console=self._console,
            get_renderable=lambda: Group(*self._lines()),
            transient=True,
            redirect_stdout=False,
            refresh_per_second=8,
        )

    def open(self) -> None:
        self._live.start()

    def close(self) -> None:
        self._live.stop()

    def say(self, image: str, text: str) -> None:
        self._console.print(Text.assemble((image, "bold"), "  ", Text.from_ansi(text)), soft_wrap=True)

    def announce(self, work: Work) -> None:
        """It shows at the next redrawing."""

    def _lines(self) -> Iterator[RenderableType]:
        frame = self._spinner.render(self._console.get_time())
        assert isinstance(frame, Text)
        for work in list(self.under_way.values()):
            parts = (work.image, "bold"), "  ", frame, f" {work.title}  ", (work.elapsed, "dim")
            yield Text.assemble(*parts, no_wrap=True, overflow="ellipsis")
            if work.last_line:
                indent = " " * (len(work.image) + 4)
                yield Text(indent + work.last_line, "dim", no_wrap=True, overflow="ellipsis")
