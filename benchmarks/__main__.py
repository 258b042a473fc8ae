"""Runs each benchmark on a private engine of its own, whose cache it may empty."""

import argparse
import os
import shutil
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from tools.engine.private import CACHE, PrivateEngine

# Imported one at a time, since a child's peak of memory starts from that of this process.
MODULES = {
    "startup": "startup",
    "unchanged": "unchanged",
    "growth": "growth",
    "overhead": "single",
    "transient": "single",
    "gpu": "gpu",
    "downloads": "downloads",
    "gpu_code": "gpu_code",
    "lint": "lint",
}


@contextmanager
def own_engine() -> Iterator[None]:
    CACHE.mkdir(parents=True, exist_ok=True)
    engine = PrivateEngine(os.environ.get("ENGINE") or "26", Path(tempfile.mkdtemp(dir=CACHE)))
    try:
        # In a process apart, since making the stand-ins would raise this one's peak of memory.
        with ProcessPoolExecutor(1) as apart:
            apart.submit(engine.up).result()
        os.environ.update(engine.variables())
        yield
    finally:
        engine.down()
        shutil.rmtree(engine.home, ignore_errors=True)


def run(name: str, folder: Path, rounds: int) -> None:
    getattr(import_module(f"benchmarks.{MODULES[name]}"), name)(folder, rounds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(MODULES))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--corpus", type=Path, help="for lint: the checkouts of corpus.tsv, as OWNER+NAME")
    options = parser.parse_args()
    names = options.names or [name for name in MODULES if name != "lint" or options.corpus]
    if unknown := set(names) - MODULES.keys():
        parser.error(f"there is no benchmark {min(unknown)}; choose from {', '.join(MODULES)}")
    if "lint" in names and not (options.corpus and options.corpus.is_dir()):
        parser.error("lint needs --corpus FOLDER")

    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}", flush=True)
    for name in names:
        if name == "lint":
            run(name, options.corpus.resolve(), options.rounds)
        else:
            with own_engine(), tempfile.TemporaryDirectory() as folder:
                run(name, Path(folder), options.rounds)


if __name__ == "__main__":
    main()
