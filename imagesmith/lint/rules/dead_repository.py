"""Reports a package source or a signing key that no longer works."""

import re
from collections.abc import Iterator

from imagesmith.catalog.repositories import closed_repositories
from imagesmith.catalog.systems import System, find_system
from imagesmith.lint.advice import next_system, system_name
from imagesmith.lint.findings import Flaw, Rule, StalenessLimits
from imagesmith.lint.packages import MANAGERS
from imagesmith.lint.trace.model import Call, CopiedSource, Event, StageTrace, Trace
from imagesmith.lint.trace.programs import operands
from imagesmith.shell.values import UNKNOWN

_ARCHIVES = {"debian": "archive.debian.org", "ubuntu": "old-releases.ubuntu.com"}
_STOCK_SOURCES = re.compile(
    r"/etc/apt/?(?:$|\s)|sources\.list(?!\.d/\w)|sources\.list\.d/(?:debian|ubuntu)\.|CentOS-|yum\.repos\.d/?(?:$|[\s*])"
    r"|(?:^|\s)\*\.repo"
)
_ARCHIVE = re.compile(r"archive\.debian|snapshot\.debian|old-releases|vault\.(?:centos|epel)|centos-vault")
_ONLY_COMPONENTS = re.compile(
    r"(?!.*(?:://|\.org|\.com|mirror|url|archive|vault|old-releases)).*(?:contrib|non-free|deb-src|universe|enabled)"
)
_READ_ONLY = ("cat", "ls", "grep", "head", "[", "test", "echo", "printf")
_NEEDS_METADATA = frozenset(
    {"update", "install", "upgrade", "groupinstall", "makecache", "distro-sync", "group"}
)
_DEB_LINE = re.compile(
    r"\bdeb +(?:\[[^\]]*\] +)?\w+://(?:deb|ftp|http|httpredir|security)(?:\.\w\w)?\.debian\.\w+\S* +(\w+)"
)
_RETIRED_KEY = re.compile(r"7fa2af80", re.IGNORECASE)
_CURRENT_KEY = re.compile(r"3bf863cc|d42d0685|cuda-(?:archive-)?keyring", re.IGNORECASE)
# NVIDIA left the old key on its machine-learning repositories and in its local installers.
_KEY_STILL_GOOD = re.compile(r"machine-learning|/var/|\bdel\b|(?:^| )(?:-e|--erase) ")


def check(trace: Trace, standards: StalenessLimits) -> Iterator[Flaw]:
    for stage in trace.leaf_stages:
        history = [event for event in stage.history if type(event) is not Call or event.reach]
        calls = [event for event in history if type(event) is Call]
        system = stage.base.system
        if system and system.archived and stage.base.is_stock:
            yield from _check_archived_system(history, system, standards)
        yield from _check_addresses(calls, stage)


def _check_archived_system(
    history: list[Event], system: System, standards: StalenessLimits
) -> Iterator[Flaw]:
    is_redirected = False
    for event in history:
        if _changes_sources(event, system):
            is_redirected = True
        elif type(event) is Call and _uses_repositories(event, system):
            if is_redirected:  # These packages add sources of their own, which are on the same mirrors.
                is_redirected = not any(word.startswith("centos-release-") for word in event.arguments)
                continue
            successor = next_system(system, standards.today)
            message = f"the repositories of {system_name(system)} left the mirrors, so {event.program} fails"
            hint = f"point its sources at {_ARCHIVES.get(system.family, 'vault.centos.org')} first"
            if successor:
                hint += f", or move to {system_name(successor)}"
            yield Flaw(
                event.place,
                event.step,
                subject=system.name,
                message=message,
                hint=hint,
                words=(event.program,),
            )
            return


def _changes_sources(event: Event, system: System) -> bool:
    if isinstance(event, CopiedSource):
        return bool(
            _STOCK_SOURCES.search(f"{event.destination} {event.source}") or _ARCHIVE.search(event.source)
        )
    if not isinstance(event, Call) or (event.program in MANAGERS and "config-manager" not in event.arguments):
        return False
    if event.program in _READ_ONLY and not event.outputs:
        return False
    if event.program == "sed" and _ONLY_COMPONENTS.match(event.line):
        return False
    if event.program == "cp" and not _STOCK_SOURCES.search("".join(event.arguments[-1:])):
        return False
    if (
        event.written.startswith("deb ")
        and not re.search(rf" {system.codename}\s", event.written)
        and UNKNOWN not in event.written
    ):
        return False  # One more repository, beside the dead ones.
    return bool(_STOCK_SOURCES.search(" ".join([event.line, *event.outputs])) or _ARCHIVE.search(event.line))


def _uses_repositories(call: Call, system: System) -> bool:
    if MANAGERS.get(call.program) != ("apt" if system.manager == "apt" else "rpm"):
        return False
    goes_elsewhere = re.search(r"--disablerepo|--repo\b|--repoid|Dir::Etc|baseurl=", call.line)
    return not goes_elsewhere and not _NEEDS_METADATA.isdisjoint(operands(call.arguments)[:3])


def _check_addresses(calls: list[Call], stage: StageTrace) -> Iterator[Flaw]:
    all_text = "\n".join([call.line for call in calls])
    closed = []
    for repository in closed_repositories():
        closed += [(repository, address) for address in repository.addresses if address in all_text]
    has_retired_key = False
    if _RETIRED_KEY.search(all_text):
        has_retired_key = not _CURRENT_KEY.search(all_text + _copied_sources(stage))
    if not (closed or has_retired_key or ".debian." in all_text):
        return
    for call in filter(_uses_addresses, calls):
        for repository, address in closed:
            if address in call.line and not _has_other_keyserver(call, address, calls):
                message = f"{repository.name} was shut down in {repository.since}"
                words = (address.strip("/ "),)
                yield Flaw(call.place, call.step, repository.name, message, repository.instead, words)
        if has_retired_key:
            yield from _check_nvidia_key(call)
        yield from _check_debian_suites(call)


def _check_nvidia_key(call: Call) -> Iterator[Flaw]:
    key = _RETIRED_KEY.search(call.line)
    if key and not _KEY_STILL_GOOD.search(call.line):
        message = "NVIDIA retired signing key 7fa2af80 in 2022, so its CUDA repositories fail to verify"
        hint = "install NVIDIA's cuda-keyring package, or fetch 3bf863cc.pub (D42D0685.pub for rpm)"
        yield Flaw(call.place, call.step, "7fa2af80", message, hint, (key[0],))


def _check_debian_suites(call: Call) -> Iterator[Flaw]:
    for codename in _DEB_LINE.findall(call.line):
        suite = find_system(codename)
        if suite and suite.archived:
            message = f"the repositories of {system_name(suite)} have left the mirrors"
            yield Flaw(call.place, call.step, codename, message, "use archive.debian.org", (codename,))


def _has_other_keyserver(call: Call, address: str, calls: list[Call]) -> bool:
    """Returns whether the step also tries another key server, as many do."""
    tries = [other.line for other in calls if other.step is call.step and "--keyserver" in other.line]
    return "--keyserver" in call.line and any(address not in line for line in tries)


def _uses_addresses(call: Call) -> bool:
    """Returns whether the call would use an address, and not just edit, search for or print it."""
    if call.program in ("sed", "grep", "rm", "LABEL") or "insteadof" in call.line.lower():
        return False
    # What is piped on is seen again where it arrives.
    return call.program not in ("echo", "printf") or bool(call.outputs)


def _copied_sources(stage: StageTrace) -> str:
    return " ".join(event.source for event in stage.history if type(event) is CopiedSource)


RULE = Rule("dead-repository", "error", "A package source or its signing key no longer works.", check)
