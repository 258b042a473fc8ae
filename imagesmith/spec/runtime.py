"""The settings that containers start with: labels, ports, the stop signal and the health check."""

from collections.abc import Iterator
from typing import Annotated

from imagesmith.source import Problem
from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.values import Count, Duration, Switch, Words, matching, one_line


def parse_label_name(text: str) -> str:
    name = one_line(text)
    if name.startswith("imagesmith."):
        raise ValueError("labels that start with imagesmith. are set by the build")
    if "=" in name:
        raise ValueError("a label's name cannot hold =", "write each as NAME: VALUE")
    return name


LabelName = Annotated[str, Parsed(parse_label_name)]
Port = Annotated[
    str, Parsed(matching(r"\d{1,5}(-\d{1,5})?(/(tcp|udp|sctp))?", "a port", "write 80, 53/udp or 6000-6010"))
]
Signal = Annotated[
    str, Parsed(matching(r"\w[\w+-]*", "a signal", "write a name such as SIGINT, or a number"))
]


class Healthcheck(Model, frozen=True, kw_only=True):
    command: Annotated[Words, "It exits with 0 while the container is healthy."] = ()
    interval: Duration | None = None
    timeout: Duration | None = None
    start_period: Duration | None = None
    start_interval: Duration | None = None
    retries: Count | None = None
    disable: Annotated[Switch, "Turn off the base image's health check."] = False

    def mistakes(self) -> Iterator[Problem]:
        if ("command" in self.node) == self.disable:
            yield Problem(self.at(), "a healthcheck has either `command` or `disable: true`")
        elif self.disable:
            for key in self.node.entries:
                if key not in ("disable", "command") and key in self.node:
                    yield Problem(self.at(key), f"`{key}` has no effect beside `disable: true`")
