"""The keys under `ci` in imagesmith.yaml."""

from collections.abc import Iterator
from typing import Annotated

from imagesmith.credentials import redact
from imagesmith.source import Problem
from imagesmith.spec.shapes import Model, Parsed
from imagesmith.spec.values import Line, Platform, RunnerLabel, matching

Runners = dict[Platform, tuple[RunnerLabel, ...]]
_parse_host = matching(r"[\w.-]+(:\d+)?", "a registry's host", "write it without a path, such as nvcr.io")


class CiSettings(Model, frozen=True, kw_only=True):
    install: Annotated[Line, "What pip installs imagesmith from, such as git+URL@COMMIT."] = ""
    runners: Annotated[Runners, "For each platform, the labels of the runner that builds it."] = {}
    gpu_runners: Annotated[Runners, "For each platform, the labels of a runner that has a GPU."] = {}
    logins: Annotated[
        tuple[Annotated[str, Parsed(_parse_host)], ...], "Further registries, such as those of private bases."
    ] = ()

    def mistakes(self) -> Iterator[Problem]:
        if redact(self.install) != self.install:
            yield Problem(
                self.at("install"),
                "`install` holds a credential, which would be written into the pipeline",
                "name a source that needs none, such as a wheel or a submodule in this repository",
            )
        for key, runners in (("runners", self.runners), ("gpu_runners", self.gpu_runners)):
            for platform, labels in runners.items():
                if not labels:
                    yield Problem(self.at(key), f"{platform} has no label", "list some, or leave it out")
