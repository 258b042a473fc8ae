"""Time and memory for an input, and for ten times as much."""

import os
from collections.abc import Callable
from pathlib import Path

from benchmarks.timing import IMAGESMITH, median, timed, write
from benchmarks.unchanged import family

_BASE = "base: {os: debian12}\n"


def images(folder: Path, size: int) -> list[str]:
    family(folder, size)
    return ["plan"]


def steps(folder: Path, size: int) -> list[str]:
    listed = "".join(f"  - run: cd /tmp && echo {number}\n" for number in range(size))
    write(folder, {"images/ci.yaml": f"{_BASE}steps:\n{listed}"})
    return ["render", "ci"]


def files_in_the_context(folder: Path, size: int) -> list[str]:
    # One at a time: a child's peak of memory starts from that of this process.
    for number in range(size):
        write(folder, {f"data/{number // 100}/{number}": os.urandom(5000).hex()})
    write(folder, {"images/ci.yaml": f"{_BASE}steps: [copy: {{from: data, to: /data}}]"})
    return ["plan"]


def lines_of_a_dockerfile(folder: Path, size: int) -> list[str]:
    runs = "".join(f"ARG V{n}=1\nRUN apt-get install -y package{n}=$V{n} | tail\n" for n in range(size // 2))
    write(folder, {"Dockerfile": f"FROM debian:13\n{runs}"})
    return ["lint", "Dockerfile"]


def megabytes_of_log(folder: Path, size: int) -> list[str]:
    with (folder / "log").open("w") as log:
        for block in range(size):
            log.writelines(
                f"[{block}/{line}] Building CXX object src/module{line}.cc.o\n" for line in range(20_000)
            )
        log.write("src/module.cc:12:3: error: 'Tensor' was not declared in this scope\n")
    return ["explain", "log"]


_SIZES: dict[Callable[[Path, int], list[str]], int] = {
    images: 200,
    steps: 500,
    files_in_the_context: 2000,
    lines_of_a_dockerfile: 2000,
    megabytes_of_log: 50,
}


def growth(folder: Path, rounds: int) -> None:
    for prepare, smallest in _SIZES.items():
        for size in (smallest, 10 * smallest):
            (own := folder / f"{prepare.__name__}-{size}").mkdir()
            arguments = prepare(own, size)
            took = median([timed(IMAGESMITH, *arguments, cwd=own) for _ in range(rounds)])
            what = prepare.__name__.replace("_", " ")
            print(f"{arguments[0]}, {size} {what}: {took.seconds:.2f} s, {took.megabytes:.0f} MB", flush=True)
