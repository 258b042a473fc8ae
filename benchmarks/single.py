"""One image: what the builder adds to buildx, and what a retry saves."""

import os
import shutil
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from benchmarks.startup import EXAMPLES
from benchmarks.timing import IMAGESMITH, Timing, compare, docker, timed, write

_FLAKY_STEP = "  - run: curl -fsS http://127.0.0.1:{port}/\n"


def buildx(folder: Path, *flags: str, codes: tuple[int, ...] = (0,)) -> Timing:
    return timed("docker", "buildx", "build", "--network=host", *flags, ".", cwd=folder, codes=codes)


def empty_the_cache() -> None:
    built = {
        tag for tag in docker("image", "ls", "--format={{.Repository}}:{{.Tag}}").split() if "ci_" in tag
    }
    if built:
        docker("image", "rm", "--force", *built)
    docker("image", "prune", "--force")
    docker("buildx", "prune", "--all", "--force")
    os.sync()


def together(*timings: Timing) -> Timing:
    return Timing(sum(each.seconds for each in timings), max(each.megabytes for each in timings))


def overhead(folder: Path, rounds: int) -> None:
    shutil.copytree(EXAMPLES, folder / "images")
    timed(IMAGESMITH, "render", "ci_lint", "--set=base.os=debian12", "-o", "out", cwd=folder)

    def ours() -> Timing:
        empty_the_cache()
        return timed(IMAGESMITH, "build", "ci_lint", "--set=base.os=debian12", cwd=folder)

    def theirs() -> Timing:
        empty_the_cache()
        checks = buildx(folder / "out", "--target=report", "--output=type=cacheonly")
        return together(checks, buildx(folder / "out", "--tag=ci_lint"))

    compare("ci_lint from an empty cache, against buildx on its Dockerfile", ours, theirs, rounds)


class _FailsTwice(BaseHTTPRequestHandler):
    requests = 0

    def do_GET(self) -> None:
        _FailsTwice.requests += 1
        self.send_response(503 if _FailsTwice.requests % 3 else 200)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


def transient(folder: Path, rounds: int) -> None:
    server = HTTPServer(("127.0.0.1", 0), _FailsTwice)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    shutil.copytree(EXAMPLES, folder / "images")
    step = _FLAKY_STEP.format(port=server.server_port)
    write(folder, {"images/ci_flaky.yaml": f"extends: _ci\nbase: {{os: debian12}}\nsteps:\n{step}"})
    timed(IMAGESMITH, "render", "ci_flaky", "-o", "out", cwd=folder)

    def theirs() -> Timing:
        return together(
            *(buildx(folder / "out", "--no-cache", "--tag=ci_flaky", codes=(code,)) for code in (1, 1, 0))
        )

    def ours() -> Timing:
        return timed(IMAGESMITH, "build", "ci_flaky", "--no-cache", cwd=folder)

    compare("a last step that fails twice, against three tries of --no-cache", ours, theirs, rounds)
