"""Many images, none of which has changed, against `docker buildx bake`."""

import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.timing import IMAGESMITH, Timing, report, timed, write


def family(folder: Path, size: int) -> None:
    """A parent and its children, each with a script of its own."""
    write(folder, {"images/parent.yaml": "base: {os: debian12}\nsteps: [run: echo shared > /shared]\n"})
    for number in range(1, size):
        spec = f"base: {{parent: parent}}\nsteps: [script: install/{number}.sh, env: {{N: {number}}}]\n"
        write(folder, {f"images/child{number}.yaml": spec, f"install/{number}.sh": f"echo {number} > /own\n"})


def ours(folder: Path, *, remembering: bool = True) -> Timing:
    if not remembering:
        shutil.rmtree(folder / ".imagesmith/answers", ignore_errors=True)
    return timed(IMAGESMITH, "build", "--all", "--network=none", cwd=folder)


def unchanged(folder: Path, rounds: int) -> None:
    for size in (20, 200):
        family(folder, size)
        exported = subprocess.check_output(
            [IMAGESMITH, "plan", "--format=bake", "--network=none"], cwd=folder, text=True
        )
        # buildx 0.13 takes a network only from a Compose file.
        services = {name: {"build": {"network": "none"}} for name in json.loads(exported)["target"]}
        write(folder, {"docker-bake.json": exported, "compose.yaml": json.dumps({"services": services})})
        theirs = partial(timed, "docker", "buildx", "bake", "--progress=quiet", cwd=folder)
        ours(folder)
        theirs()
        turns = [(ours(folder, remembering=False), ours(folder), theirs()) for _ in range(rounds)]
        report(f"{size} images, nothing changed, against bake", [turn[1:] for turn in turns])
        report("  the first time in a checkout", [turn[::2] for turn in turns])
