"""`bash -l` finds the same programs as any other shell, although /etc/profile resets PATH."""

import pytest

from tools.engine import bases

SCRIPT = "/etc/profile.d/zz-imagesmith-path.sh"


def test_a_conda_step_and_a_later_env_step(build, inside):
    image = build("os: debian12", "steps: [conda: [tzdata]]")
    assert inside(image, "bash -lc 'echo $PATH'")[0].startswith("/opt/conda/bin:")
    image = build("os: debian12", "steps: [conda: [tzdata], env: {PATH: '/my tools:$PATH'}, user: builder]")
    assert inside(image, "bash -lc 'echo $PATH'")[0].startswith("/my tools:/opt/conda/bin:")


@pytest.mark.slow
def test_a_pinned_python_of_the_base_image_and_a_child(build, inside):
    venv = "steps: [run: python3 -m venv --without-pip /venv, env: {PATH: '/venv/bin:$PATH'}, user: builder]"
    plain = build(f"image: {bases.minimal()}", venv, "plain")
    assert inside(plain, f"test -e {SCRIPT} || echo absent") == ["absent"]

    pinned = build(f"image: {plain['ref']}", "toolchain: {python: {version: 3.11, from: image}}")
    assert inside(pinned, "bash -lc 'type -P python3'") == ["/venv/bin/python3"]
    # A PATH that has the image's already, such as one with an activated environment, is left as it is.
    assert inside(pinned, f"PATH=/first:$PATH; before=$PATH; . {SCRIPT}; echo ${{PATH#$before}}.") == ["."]

    child = build("parent: ci", "steps: [env: {PATH: '/child:$PATH'}]", "child")
    assert inside(child, "bash -lc 'echo $PATH'")[0].startswith("/child:/venv/bin:")


@pytest.mark.slow
def test_a_python_from_conda_forge(build, inside):
    image = build(f"image: {bases.minimal()}", "toolchain: {python: 3.12}")
    assert inside(image, "bash -lc 'python3 --version'")[0].startswith("Python 3.12.")
