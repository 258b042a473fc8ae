"""Runs commands turn by turn, and prints their medians."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

IMAGESMITH = str(Path(sys.executable).with_name("imagesmith"))


class Timing(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process, and at least that of this one."""


def timed(*command: str | Path, cwd: Path, codes: Sequence[int] = (0,)) -> Timing:
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=cwd, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode not in codes:
            output.seek(0)
            sys.exit(f"{command} failed:\n{output.read().decode(errors='replace')[-3000:]}")
    return Timing(seconds, usage.ru_maxrss / 1024)


def median(timings: Sequence[Timing]) -> Timing:
    return Timing(*map(statistics.median, zip(*timings, strict=True)))


def compare(title: str, ours: Callable[[], Timing], theirs: Callable[[], Timing], rounds: int) -> None:
    report(title, [(ours(), theirs()) for _ in range(rounds)])


def report(title: str, rounds: Sequence[tuple[Timing, Timing]]) -> None:
    ours, theirs = map(median, zip(*rounds, strict=True))
    figures = f"{ours.seconds:.3f} s ({ours.megabytes:.0f} MB) against {theirs.seconds:.3f} s"
    ratios = [other.seconds / own.seconds for own, other in rounds]
    spread = f"{len(rounds)} rounds, from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"{title}: {figures}, {theirs.seconds / ours.seconds:.2f} times as fast ({spread})", flush=True)


def write(folder: Path, files: Mapping[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def docker(*arguments: str) -> str:
    return subprocess.run(["docker", *arguments], check=True, capture_output=True, text=True).stdout
