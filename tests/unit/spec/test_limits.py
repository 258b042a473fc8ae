"""Input past a limit is refused, in a process that has little memory and processor time."""

import resource
import subprocess
import sys

import pytest

BOMB = "x-0: &a0 [x, x]\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))
DOUBLING = "".join(f"  v{n}: ${{{{ v{n - 1} }}}}${{{{ v{n - 1} }}}}\n" for n in range(1, 30))


def growing(first, joiner, shape="{}"):
    """Each variable is made of fifty of the one before."""
    levels = (shape.format(joiner.join([f"v{n - 1}"] * 50)) for n in range(1, 9))
    variables = "".join(f"  v{n}: ${{{{ {level} }}}}\n" for n, level in enumerate(levels, 1))
    return f"vars:\n  v0: {first}\n{variables}description: ${{{{ v8 | string | length }}}}"


AXIS = list(range(100))
TOO_MUCH = {
    "size": ("description: " + "x" * (1 << 20), "1 MiB"),
    "aliases": (BOMB, "100,000 nodes"),
    "nesting": ("vars: " + "[" * 100_000, "32 levels"),
    "matrix": (f"matrix: {{a: {AXIS}, b: {AXIS}, c: {AXIS}, d: {AXIS}}}", "2,000 images"),
    "variables": (f"vars:\n  v0: xx\n{DOUBLING}description: ${{{{ v29 }}}}", "1 MiB"),
    "joined text": (growing("xx", "~"), "32 MiB"),
    "added lists": (growing("[x]", "+"), "32 MiB"),
    "nested lists": (growing("x", ",", "[{}]"), "32 MiB"),
    "a long sum": ("description: ${{ " + "+".join("1" * 400) + " }}", "cannot evaluate"),
    "formatting": ("description: ${{ '%9999999999s' is odd }}", "cannot evaluate"),
    "repetition": ("description: ${{ 'x' * 10000000000 }}", "error"),
    "power": ("description: ${{ 9 ** 999999999 }}", "error"),
    "padding": ("description: ${{ name | center(10000000000) }}", "error"),
}


def capped():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 29, 1 << 29))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def refusal(checkout):
    command = [sys.executable, "-m", "imagesmith", "list"]
    finished = subprocess.run(command, cwd=checkout.root, capture_output=True, text=True, preexec_fn=capped)
    assert finished.returncode == 2, finished.stderr
    return finished.stderr


@pytest.mark.parametrize(("text", "limit"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_a_spec_past_a_limit(checkout, text, limit):
    checkout.spec(text)
    assert limit in refusal(checkout)


@pytest.mark.parametrize("link", ["extends: n{}", "base: {{parent: n{}}}"])
def test_a_chain_past_its_limit(checkout, link):
    checkout.spec("", "n40")
    for number in range(40):
        checkout.spec(link.format(number + 1), f"n{number}")
    assert "32 levels" in refusal(checkout)


@pytest.mark.parametrize("spec", ["dockerfile: big", "steps: [script: big]"])
def test_a_file_past_its_limit(checkout, spec):
    checkout.write("big", b"#\n" * (3 << 20))
    checkout.spec(spec)
    assert "5 MiB" in refusal(checkout)
