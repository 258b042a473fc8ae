import textwrap

import pytest


@pytest.fixture
def equipped(checkout, equipped_base):
    return lambda text: checkout.spec(f"{textwrap.dedent(text)}\nbase: {{image: '{equipped_base}'}}")


@pytest.fixture
def build(checkout):
    def run(**variables):
        return checkout.run("build", "ci", "--format=json", **variables).json["images"][0]

    return run


@pytest.fixture
def inside(build, docker):
    def run(script, **variables):
        image = build(**variables)
        assert image["status"] != "failed", image["failure"]
        return docker("run", "--rm", "--network=none", image["ref"], "sh", "-ec", script).split("\n")

    return run
