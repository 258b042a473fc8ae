"""`imagesmith lint` and hadolint, on the same Dockerfiles."""

import sys
from functools import partial
from pathlib import Path

from benchmarks.timing import IMAGESMITH, compare, timed
from imagesmith.lint.targets import gather

_HADOLINT = Path(sys.executable).with_name("hadolint")


def lint(corpus: Path, rounds: int) -> None:
    """`corpus` holds the repositories of corpus.tsv, each checked out as OWNER+NAME."""
    targets = gather([str(corpus)], lambda _path: False)
    files = [str(target.path.relative_to(corpus)) for target in targets if not target.is_template]
    _compare("TVM's ci_gpu", ["docker/Dockerfile.ci_gpu"], corpus / "apache+tvm", 6 * rounds + 1)
    _compare(f"{len(files)} Dockerfiles", files, corpus, rounds)


def _compare(title: str, files: list[str], folder: Path, rounds: int) -> None:
    ours, theirs = (
        partial(timed, *tool, "--format=json", *files, cwd=folder, codes=(0, 1))
        for tool in ([IMAGESMITH, "lint"], [str(_HADOLINT)])
    )
    ours()  # Warms the page cache for both.
    compare(f"lint, {title}, against hadolint", ours, theirs, rounds)
