"""Pins that depend on each other, on the base or on the parent."""

import pytest

from imagesmith.project.project import Project


@pytest.fixture
def tools(checkout):
    """Gives the planned tools of an image, whose parent has the pins `above` if there are any."""

    def of(pins, base="os: debian12", above=None):
        if above:
            checkout.spec(f"base: {{{base}}}\ntoolchain: {{{above}}}\nplatforms: [amd64]", "above")
            base = "parent: above"
        checkout.spec(f"base: {{{base}}}\ntoolchain: {{{pins}}}\nplatforms: [amd64]")
        return Project(checkout.root).image("ci").native.plan.tools

    return of


@pytest.mark.parametrize(
    ("base", "pin", "provider", "package"),
    [
        ("os: debian13", 'rust: ">=1.80"', "distro", "rustc"),
        ("os: ubuntu24.04", 'rust: ">=1.80"', "conda", "rust>=1.80"),
        ("os: ubuntu24.04", "go: 1.22", "distro", "golang-go"),
        ("os: debian12", "node: 22", "conda", "nodejs>=22,<23"),
        ("os: debian12", "uv: any", "pypi", "uv"),
        ("os: debian12", "sccache: any", "distro", "sccache"),
        ("os: ubuntu22.04", "sccache: any", "pypi", "sccache"),
        ("os: debian12", "bazel: any", "conda", "bazel"),
        ("os: ubuntu24.04", "mpich: any", "conda", "mpich"),
        ("os: rockylinux9", "openmpi: any", "conda", "gcc-gfortran"),
        ("os: ubuntu22.04, cuda: 11.8", "nccl: any", "pypi", "nvidia-nccl-cu11"),
        ("os: ubuntu24.04, cuda: 13.0", "nccl: 2.28", "pypi", "nvidia-nccl-cu13>=2.28,<2.29"),
        ("os: ubuntu26.04", "python: 3.14", "distro", "python3"),
        ("os: ubuntu26.04", "python: 3.14t", "conda", "python=*=*_cp3*t"),
        ("os: debian12", "gfortran: any", "distro", "gfortran"),
        ("os: ubuntu22.04", "gfortran: 12", "distro", "gfortran-12"),
        ("os: rockylinux9", "gfortran: 13", "distro", "gcc-toolset-13-gcc-gfortran"),
    ],
)
def test_where_a_pin_comes_from(tools, base, pin, provider, package):
    tool = tools(pin, base)[pin.partition(":")[0]]
    assert tool.provider == provider
    assert package in tool.packages + tool.system_packages


@pytest.mark.parametrize(
    ("base", "pins", "words"),
    [
        ("os: debian12", "gcc: 12, gfortran: 13", ["cannot be ==13 while gcc is ==12", "same version"]),
        ("os: debian12", "gcc: {from: conda}, gfortran: {from: distro}", ["which is from conda"]),
        ("os: debian12", "openmpi: 4, mpich: 4", ["mpich cannot be pinned beside openmpi", "remove one"]),
        ("os: debian12", "mpich: 4, openmpi: 4", ["openmpi cannot be pinned beside mpich"]),
        ("os: debian12", "nccl: 2.27", ["nccl is built for one CUDA", "add `cuda`"]),
        ("os: ubuntu22.04, cuda: 12.6", "gfortran: 14", ["rejects a gcc newer than 13", "pin gfortran"]),
        ("os: debian12", "python: 3.12t", ["only from 3.13"]),
        ("os: debian12", "python: {version: 3.14t, from: distro}", ["comes from conda-forge"]),
        ("os: debian12", "rust: 1.80t", ["rust has no free-threaded build"]),
        ("parent: above", "mpich: any", ["the parent has openmpi"]),
        ("parent: above", "gfortran: 13", ["the parent's gcc is ==11", 'pin gcc: "==13" here too']),
    ],
)
def test_pins_that_cannot_work_are_refused_at_their_line(checkout, base, pins, words):
    checkout.spec("toolchain: {gcc: 11, openmpi: any}", "above")
    checkout.spec(f"base: {{{base}}}\ntoolchain: {{{pins}}}")
    outcome = checkout.call("render", "ci")
    assert outcome.code == 2
    for word in ("images/ci.yaml:2", *words):
        assert word in outcome.stderr


@pytest.mark.parametrize(
    ("pin", "packages"), [(11, ("gfortran-11",)), (12, ()), (13, ("gfortran_impl_linux-64",))]
)
def test_a_gcc_other_than_the_default_brings_gfortran_outside_the_locks_inputs(tools, pin, packages):
    gcc = tools(f"gcc: {pin}")["gcc"]
    assert gcc.part_packages == packages
    assert not any("gfortran" in package for package in gcc.packages + gcc.system_packages)


def test_gfortran_narrows_gcc(tools):
    planned = tools('gfortran: 11, gcc: ">=10"')
    assert (planned["gcc"].version, planned["gfortran"].version) == ("11", "11")


@pytest.mark.parametrize(
    ("above", "pins", "provider", "program"),
    [
        ("gcc: 11", "gfortran: any", "parent", None),
        ("gcc: 12", "gfortran: any", "distro", "/usr/bin/gfortran"),
        ("gfortran: 11", "gcc: 12", "distro", "/usr/bin/gfortran"),
        ("gfortran: 11", "gcc: 13", "conda", None),
    ],
)
def test_a_childs_gfortran_follows_its_gcc(tools, above, pins, provider, program):
    planned = tools(pins, above=above)
    assert (planned["gfortran"].provider, planned["gfortran"].links.get("gfortran")) == (provider, program)
    assert planned["gfortran"].wanted.overlaps(planned["gcc"].wanted)


@pytest.mark.parametrize(
    ("above", "pin", "provider"),
    [
        ("3.14t", "3.14t", "parent"),
        ("3.14t", "any", "parent"),
        ("3.14t", "3.14", "conda"),
        ("3.14", "3.14t", "conda"),
    ],
)
def test_a_child_keeps_its_parents_python_only_if_the_build_is_the_same(tools, above, pin, provider):
    assert tools(f"python: {pin}", above=f"python: {above}")["python"].provider == provider


def test_free_threaded_python_in_a_matrix(checkout):
    checkout.spec("name: ci_${{ py }}\nmatrix: {py: [3.14, 3.14t]}\ntoolchain:\n  python: ${{ py }}")
    images = checkout.call("plan", "--format=json", PATH="").json["images"]
    assert sorted(image["toolchain"]["python"]["range"] for image in images) == ["==3.14", "==3.14t"]
    assert len({image["name"] for image in images}) == 2


def test_what_a_tool_runs_comes_from_the_distribution_unless_it_is_pinned_or_not_there(tools):
    assert "ninja-build" in tools("meson: 1.8")["meson"].system_packages
    assert "ninja-build" not in tools("meson: 1.8, ninja: 1.13")["meson"].system_packages
    assert tools("meson: 1.8", "os: rockylinux9")["ninja"].provider == "pypi"
    assert tools("clang: 14, rust: any").keys() == {"clang", "rust"}


@pytest.mark.parametrize(
    ("base", "gcc", "is_limited"),
    [
        ("debian12", "", True),
        ("debian12", "gcc: 15", False),
        ("ubuntu26.04", "", False),
        ("ubuntu26.04", "gcc: 14", True),
    ],
)
def test_mpi_has_fortran_modules_that_the_images_gfortran_reads(tools, base, gcc, is_limited):
    assert ("libgfortran5<15" in tools(f"mpich: 5, {gcc}", f"os: {base}")["mpich"].packages) == is_limited
