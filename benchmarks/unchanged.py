"""Many images, none of which has changed, against `docker buildx bake`."""

import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

from benchmarks.single import together
from benchmarks.timing import IMAGESMITH, Timing, report, timed, write

# With 200 at once, on two cores, bake ends with "no such job".
_MOST_TARGETS = 25


def family(folder: Path, size: int) -> None:
    """A parent and its children, each with a script of its own."""
    write(folder, {"images/parent.yaml": "base: {os: debian12}\nsteps: [run: echo shared > /shared]\n"})
    for number in range(1, size):
        spec = f"base: {{parent: parent}}\nsteps: [script: install/{number}.sh, env: {{N: {number}}}]\n"
        write(folder, {f"images/child{number}.yaml": spec, f"install/{number}.sh": f"echo {number} > /own\n"})


def theirs(folder: Path, targets: list[str]) -> Timing:
    batches = (targets[start : start + _MOST_TARGETS] for start in range(0, len(targets), _MOST_TARGETS))
    return together(
        *(timed("docker", "buildx", "bake", "--progress=quiet", *batch, cwd=folder) for batch in batches)
    )


def ours(folder: Path, *, remembering: bool = True) -> Timing:
    if not remembering:
        shutil.rmtree(folder / ".imagesmith/answers", ignore_errors=True)
    return timed(IMAGESMITH, "build", "--all", "--network=none", cwd=folder)


def unchanged(folder: Path, rounds: int) -> None:
    for size in (20, 200):
        family(folder, size)
        exporting = [IMAGESMITH, "plan", "--format=bake", "--network=none"]
        bake = json.loads(subprocess.check_output(exporting, cwd=folder))
        for name, target in bake["target"].items():
            target["tags"] = [f"baked-{name}"]  # Or each tool would take NAME:latest from the other.
        # buildx 0.13 takes a network only from a Compose file.
        services = {name: {"build": {"network": "none"}} for name in bake["target"]}
        write(
            folder, {"docker-bake.json": json.dumps(bake), "compose.yaml": json.dumps({"services": services})}
        )
        baking = partial(theirs, folder, list(services))
        ours(folder)
        baking()
        turns = [(ours(folder, remembering=False), ours(folder), baking()) for _ in range(rounds)]
        report(f"{size} images, nothing changed, against bake", [turn[1:] for turn in turns])
        report("  the first time in a checkout", [turn[::2] for turn in turns])
