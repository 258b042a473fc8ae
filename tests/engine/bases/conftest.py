import textwrap

import pytest


@pytest.fixture
def build(checkout):
    """Builds a spec on a base, and gives the image's part of the report."""

    def run(base, text="", name="ci"):
        checkout.spec(f"{textwrap.dedent(text)}\nbase: {{{base}}}\n", name)
        return checkout.run("build", name, "--format=json", "--retries=1").json["images"][-1]

    return run


@pytest.fixture
def inside(docker):
    """Gives the lines that a script prints in a built image."""

    def run(image, script, *options):
        assert image["status"] != "failed", image["failure"]
        command = ["run", "--rm", "--network=none", "--entrypoint=bash", *options, image["ref"]]
        return docker(*command, "-ec", script).split("\n")

    return run
