"""Finds downloads and checkouts whose content can change while the fingerprint stays the same."""

import re
from collections.abc import Iterator

from imagesmith.dockerfile.context import is_remote
from imagesmith.dockerfile.settings import settings_along
from imagesmith.dockerfile.variables import expand_leniently
from imagesmith.plan.model import OwnDockerfile, Plan
from imagesmith.source import Location, Problem
from imagesmith.spec.steps import Download, Git, Source
from imagesmith.spec.steps.fetching import Fetched

# Digits alone are more likely a tag that is a date.
_COMMIT = re.compile(r"(?=\d*[a-f])[0-9a-f]{7,64}")


def unpinned_sources(plan: Plan) -> Iterator[Problem]:
    """Yields a warning for each download without a checksum, and each checkout without a commit."""
    for tool in plan.tools.values():
        if tool.archive and not tool.archive.sha256:
            yield _without_checksum(tool.at, "add its `sha256`")
    for step in plan.spec.all_steps():
        if isinstance(step, Download):
            yield from _check_download(step.download)
        elif isinstance(step, Git):
            yield from _check_checkout(step.git.ref, step.git.at("ref"))
        elif isinstance(step, Source) and step.source.git:
            yield from _check_checkout(step.source.ref, step.source.at("ref"))
        elif isinstance(step, Source):
            yield from _check_download(step.source)
    if plan.own_dockerfile:
        yield from _check_dockerfile(plan.own_dockerfile, plan.spec.args)


def _check_download(download: Fetched) -> Iterator[Problem]:
    if not download.sha256 and not download.sha512:
        yield _without_checksum(download.at("url"), "add its `sha256`")


def _check_checkout(ref: str, at: Location) -> Iterator[Problem]:
    if not _COMMIT.fullmatch(ref):
        yield Problem(
            at, "without a commit, a branch or tag that moves goes unnoticed", "make `ref` a commit"
        )


def _check_dockerfile(own: OwnDockerfile, arguments: dict[str, str]) -> Iterator[Problem]:
    for stage in own.stages:
        along = settings_along(own.dockerfile, stage, arguments)
        for instruction, settings in zip(own.dockerfile.executed_in(stage), along, strict=False):
            if instruction.keyword != "ADD" or instruction.flag("checksum"):
                continue
            for word in instruction.arguments[:-1]:
                source = expand_leniently(word, settings.values, own.dockerfile.escape)
                ref = source.partition("#")[2].partition(":")[0]
                if is_remote(source) and not _COMMIT.fullmatch(ref):
                    yield _without_checksum(own.at(instruction), "add --checksum=sha256:…")


def _without_checksum(at: Location, hint: str) -> Problem:
    return Problem(at, "without a checksum, a change at this address goes unnoticed", hint)
