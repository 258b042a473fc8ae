"""Pins, as they are measured in built images."""

import shutil
from pathlib import Path

import pytest

from imagesmith.versions import Range, Version

EXAMPLES = Path(__file__).parents[2] / "images"
HELLO = r"""printf '#include <iostream>\n#include <zlib.h>\nint main() { std::cout << zlibVersion(); }'"""


@pytest.fixture
def built(checkout, docker):
    """Builds an image, and gives its measured tools and a way to run commands in it."""

    def build(name="ci", *flags):
        outcome = checkout.run("build", name, "--format=json", *flags)
        assert outcome.code == 0, outcome.output
        image = outcome.json["images"][-1]
        return image["tools"], lambda script: docker(
            "run", "--rm", "--network=none", image["ref"], "bash", "-ec", script
        )

    return build


@pytest.mark.slow
def test_a_binutils_newer_than_the_distributions_is_the_one_in_use(checkout, equipped_base, built):
    checkout.spec(f"""
        base: {{image: {equipped_base}, os: debian12}}
        toolchain: {{binutils: ">=2.41", glibc: ">=2.28"}}
    """)
    tools, inside = built()
    assert tools["glibc"] == "2.36"
    assert inside("/usr/bin/ar --version").split("\n")[0].endswith("2.40")
    for command in ("ar --version", "gcc -Wl,--version 2>/dev/null", "gcc -Wa,--version -c -xc /dev/null"):
        version = inside(command).split("\n")[0].split()[-1]
        assert Version(version) in Range.parse(">=2.41")
        assert version.startswith(tools["binutils"])
    program = r"printf '#include <math.h>\nint main(int n) { return sqrt(n) != 1; }'"
    # The last library needs many others, which the linker has to find by itself.
    flags = "-lm -Wl,--no-as-needed -l:libapt-pkg.so.6.0"
    assert inside(f"{program} | gcc -xc - {flags} && ./a.out && echo linked") == "linked"


@pytest.mark.parametrize("checks", ["[]", "['false']"])
def test_a_step_that_shadows_a_pinned_tool_fails_the_build(checkout, equipped_base, docker, checks):
    checkout.spec(f"""
        base: {{image: {equipped_base}, os: debian12}}
        toolchain:
          git: {{version: ">=2.30", from: image}}
        steps:
          - run: printf '#!/bin/sh\\necho git version 1.8.3' | install /dev/stdin /usr/local/bin/git
        checks: {checks}
    """)
    outcome = checkout.run("build", "ci", "--format=json")
    image = outcome.json["images"][0]
    assert (outcome.code, image["failure"]["category"]) == (1, "toolchain")
    assert "git is 1.8.3 (/usr/local/bin/git), but the spec pins >=2.30" in image["failure"]["cause"]
    assert image["failure"]["spec"] == {"path": "images/ci.yaml", "line": 3}
    assert "shadowed" in image["failure"]["hint"]
    assert not docker("image", "ls", "--quiet", f"localhost/imagesmith/ci:{image['fingerprint']}")


def test_a_wrong_pin_fails_before_the_steps(checkout, equipped_base, server):
    checkout.spec(f"""
        base: {{image: {equipped_base}}}
        toolchain:
          binutils: {{version: ">2.40", from: image}}
        steps:
          - run: curl {server.url}
    """)
    failure = checkout.run("build", "ci", "--format=json").json["images"][0]["failure"]
    assert "binutils is 2.40" in failure["cause"]
    assert server.requests == []


def test_tools_from_pypi(checkout, equipped_base, built):
    checkout.spec(f"""
        base: {{image: {equipped_base}, os: debian12}}
        toolchain: {{cmake: ">=3.28,<4", ninja: ">=1.12"}}
        checks:
          - |
            cd /tmp && echo 'int main() {{}}' > a.c
            printf '%s\\n' 'cmake_minimum_required(VERSION 3.28)' 'project(a C)' > CMakeLists.txt
            echo 'add_executable(a a.c)' >> CMakeLists.txt
            cmake -GNinja . && ninja && ./a
    """)
    tools, _ = built()
    assert Version(tools["cmake"]) in Range.parse(">=3.28,<4")
    assert Version(tools["ninja"]) in Range.parse(">=1.12")


@pytest.mark.slow
@pytest.mark.parametrize(("tool", "wanted"), [("gcc", "13"), ("gcc", "11"), ("clang", "18"), ("clang", "15")])
def test_a_compiler_links_the_systems_libraries(checkout, built, tool, wanted):
    checkout.spec(f"toolchain: {{{tool}: {wanted}}}\nsteps: [packages: zlib1g-dev]")
    tools, inside = built()
    assert tools[tool].startswith(f"{wanted}.")
    assert inside("cc -dumpversion").partition(".")[0] == wanted
    assert inside(f"{HELLO} | c++ -xc++ - -lz && ./a.out") == "1.2.13"


@pytest.mark.slow
def test_tools_from_conda_forge(checkout, built):
    checkout.spec("""
        toolchain: {python: 3.12, git: ">=2.45", ccache: ">=4.9", cmake: {version: 3.29, from: conda}}
        steps:
          - conda: [zstandard]
          - pip: [six]
    """)
    tools, inside = built()
    assert (tools["python"][:4], tools["cmake"][:4]) == ("3.12", "3.29")
    assert inside("python3 -c 'import six, sys, zstandard; print(sys.version[:4])'") == "3.12"
    assert "Initialized" in inside("git init -b main /tmp/repository")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["ci_lint", "ci_cpu", "ci_gpu"])
def test_the_example_images_pass_their_checks(checkout, built, name):
    shutil.copytree(EXAMPLES, checkout.root / "images")
    tools, _ = built(name, "--set=base.os=debian12")
    assert tools["python"].startswith("3.11")
    assert tools.get("cuda", "").startswith("12.6") == (name == "ci_gpu")


def test_a_new_range_that_the_same_version_meets_runs_no_step_or_check_again(checkout, equipped_base, server):
    server.answers = {"/step": b"", "/check": b""}
    outcomes = []
    for wanted in (">=2.30", ">=2.31,<9", ">=9"):
        checkout.spec(f"""
            base: {{image: {equipped_base}, os: debian12}}
            toolchain: {{git: {{version: "{wanted}", from: image}}}}
            steps: [run: "curl {server.url}/step # NONCE"]
            checks: ["curl {server.url}/check"]
        """)
        outcomes.append(checkout.run("build", "ci", "--format=json"))
    assert ([outcome.code for outcome in outcomes], server.requests) == ([0, 0, 1], ["/step", "/check"])
    assert outcomes[1].json["images"][0]["tools"] == {"git": "2.39.5"}


def test_a_projects_own_tools_are_installed_measured_and_locked(checkout, equipped_base, built):
    checkout.write(
        "imagesmith.yaml",
        """
        tools:
          jq: {command: jq --version, apt: jq, dnf: jq, conda: jq}
          fd: {command: fd --version, apt: fd-find, links: {fd: fdfind}}
          highlighter: {command: pygmentize -V, pypi: Pygments}
        """,
    )
    checkout.spec(f"""
        base: {{image: {equipped_base}, os: debian12}}
        toolchain: {{jq: 1.7, fd: ">=8", highlighter: 2.18}}
    """)
    locked = checkout.run("lock")
    assert locked.code == 0, locked.output
    planned = checkout.run("plan", "--format=json").json["images"][0]["toolchain"]
    assert {name: (tool["provider"], tool["version"]) for name, tool in planned.items()} == {
        "jq": ("conda", "1.7.1"),
        "fd": ("distro", None),
        "highlighter": ("pypi", "2.18.0"),
    }
    tools, inside = built()
    assert tools == {"jq": "1.7.1", "fd": "8.6.0", "highlighter": "2.18.0"}
    assert inside("jq -n 1+1") == "2"
    assert inside("ls /opt/jq/exported") == "jq"
