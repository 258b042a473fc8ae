"""What `gpu_architectures` adds to the build of an image with real CUDA wheels."""

from pathlib import Path

from benchmarks.single import empty_the_cache
from benchmarks.timing import IMAGESMITH, Timing, report, timed, write

_SPECS = {
    "images/ci_wheels.yaml": """
base: {os: debian12}
toolchain: {python: "*"}
steps: [pip: [cupy-cuda12x==13.3.0, nvidia-curand-cu12==10.3.10.19]]
""",
    "images/ci_empty.yaml": "base: {os: debian12}\ngpu_architectures: [8.6]\n",
}
_CONTRACT = "--set=gpu_architectures=[8.6, 9.0]"


def gpu_code(folder: Path, rounds: int) -> None:
    write(folder, _SPECS)

    def build(*flags: str, has_reader: bool = False) -> Timing:
        empty_the_cache()
        if has_reader:
            timed(IMAGESMITH, "build", "ci_empty", cwd=folder)
        return timed(IMAGESMITH, "build", "ci_wheels", *flags, cwd=folder)

    timings = [(build(_CONTRACT), build(), build(_CONTRACT, has_reader=True)) for _ in range(rounds)]
    report("checked from an empty cache, against unchecked", [(cold, plain) for cold, plain, _ in timings])
    report("checked with cuobjdump cached, against unchecked", [(warm, plain) for _, plain, warm in timings])
