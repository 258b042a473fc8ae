"""The example of docs/python.md."""

import shutil
from pathlib import Path

import pytest

from tests.python_index import uv_lock

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/cuda-extension"


def test_the_page_shows_the_specs_and_they_are_short():
    specs = [file.read_text() for file in EXAMPLE.glob("images/*.yaml")]
    assert len(specs) == 2
    assert all(spec in (ROOT / "docs/python.md").read_text() for spec in specs)
    assert sum(spec.count("\n") for spec in specs) < 40


@pytest.mark.slow
def test_it_builds_and_each_runtime_image_loads_the_extension(checkout, docker):
    shutil.copytree(EXAMPLE, checkout.root, dirs_exist_ok=True)
    uv_lock(checkout.root, "--native-tls")
    outcome = checkout.run("build", "--all", "--format=json")
    assert outcome.code == 0, outcome.output
    images = {image["name"]: image for image in outcome.json["images"]}
    program = """if True:
        import sys, shutil, numpy, doubling
        print(*sys.version_info[:2], sep=".")
        print(shutil.which("nvcc"))
        try:
            doubling.twice(numpy.ones(4, "float32"))
        except RuntimeError as error:
            print(error)
    """
    for python in ("3.12", "3.13"):
        runtime, devel = images[f"runtime_py{python}"], images[f"devel_py{python}"]
        said = docker("run", "--rm", "--network=none", runtime["ref"], "python", "-c", program).split("\n")
        # The container has no GPU, which is as far as CUDA's own library gets.
        assert said[:2] == [python, "None"]
        assert said[2].startswith("CUDA: ")
        assert runtime["size"] < devel["size"] * 0.7
