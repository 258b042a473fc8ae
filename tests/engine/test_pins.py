"""Each tool does its job in the built image, for root and for a user whom the image does not know."""

import json

import pytest

from tools.engine import bases

USERS = ("0", "4321:4321")
MPI_C = r"""
#include <iconv.h>
#include <mpi.h>
#include <stdio.h>
int main() {
    int size, rank;
    iconv_open("UTF-8", "ASCII");
    MPI_Init(0, 0);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    if (rank == 0) printf("%d ranks, gcc %d\n", size, __GNUC__);
    return MPI_Finalize();
}"""
MPI_FORTRAN = """
use mpi
call MPI_Init(i)
call MPI_Comm_size(MPI_COMM_WORLD, n, i)
call MPI_Comm_rank(MPI_COMM_WORLD, k, i)
if (k == 0) print '(i0, a, i0)', n, ' ranks, gcc ', __GNUC__
call MPI_Finalize(i)
end"""
FORTRAN = """echo "print '(i0)', __GNUC__; end" >a.F90; gfortran -fopenmp a.F90; ./a.out"""
NCCL = r"""
#include <nccl.h>
#include <stdio.h>
int main() { int version; ncclGetVersion(&version); printf("%d %d\n", NCCL_VERSION_CODE, version); }"""
CGO = r"""
package main
// int twice(int n) { return 2 * n; }
import "C"
import "fmt"
func main() { fmt.Println(C.twice(21)) }"""


def written(name, text):
    return f"cat >{name} <<'END'{text}\nEND\n"


@pytest.fixture
def built(checkout, docker):
    """Builds a spec, and gives its measured tools and a way to run a script as each user."""

    def build(text, name="ci"):
        checkout.spec(text, name)
        outcome = checkout.run("build", name, "--format=json")
        assert outcome.code == 0, outcome.output
        image = outcome.json["images"][-1]

        def inside(script):
            options = ["--rm", "--network=none", "--entrypoint=bash", "--env=HOME=/tmp", "--workdir=/tmp"]
            as_root, as_user = (
                docker("run", *options, f"--user={user}", image["ref"], "-ec", script) for user in USERS
            )
            assert as_root == as_user
            return as_root

        return image["tools"], inside

    return build


@pytest.mark.slow
def test_tools_from_wheels_work(built, equipped_base):
    tools, inside = built(f"""
        base: {{image: {equipped_base}, os: debian12}}
        toolchain: {{uv: ">=0.8", sccache: ">=0.10", meson: ">=1.5"}}
    """)
    assert tools.keys() == {"uv", "sccache", "meson"}
    project = """echo 'int main() {}' >a.c; echo "project('a', 'c')\nexecutable('a', 'a.c')" >meson.build"""
    assert inside(f"{project}; (meson setup b; touch meson.build; ninja -C b) >&2; b/a; echo ran") == "ran"
    assert inside("uv venv -q v; v/bin/python -c 'print(1)'") == "1"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pins", "versions"),
    [
        ("{rust: 1.90, go: 1.24, node: 22}", ("1.90.", "1.24.", "22.")),
        ("{rust: any, go: any, node: any, meson: any, sccache: any}", ("1.63.0", "1.19.8", "18.20.")),
    ],
    ids=["conda-forge", "distribution"],
)
def test_languages_build_programs(built, pins, versions):
    tools, inside = built(f"toolchain: {pins}")
    for name, version in zip(("rust", "go", "node"), versions, strict=True):
        assert tools[name].startswith(version)
    assert inside("cargo new -q --vcs none a; cd a; cargo run -q --offline") == "Hello, world!"
    assert inside(written("a.go", CGO) + "go run a.go; GOARCH=arm64 go env CGO_ENABLED") == "42\n0"
    script = """echo '{"scripts": {"a": "node -p 1+1"}}' >package.json; npm run -s a; npm prefix --global"""
    assert inside(script) == "2\n/usr/local"


@pytest.mark.slow
def test_what_a_tool_runs_is_added_to_a_base_of_unknown_distribution(built):
    _, inside = built("base: {image: debian:12}\ntoolchain: {go: 1.24, meson: 1.8}")
    assert inside(written("a.go", CGO) + "go run a.go") == "42"
    assert (
        inside("""echo "project('a', 'c')" >meson.build; meson setup b >&2; ls b/*.ninja""")
        == "b/build.ninja"
    )


@pytest.mark.slow
@pytest.mark.parametrize("version", ["7", "9"])
def test_bazel_starts_and_its_helper_programs_run(built, version):
    tools, inside = built(f"toolchain: {{bazel: {version}}}")
    assert tools["bazel"].startswith(f"{version}.")
    # `info` with a key that needs no rules starts the server, and downloads nothing.
    script = "mkdir a; cd a; touch MODULE.bazel; base=$(USER=ci bazel info install_base)"
    assert inside(f"{script}; $base/process-wrapper /bin/echo ran") == "ran"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "major"),
    [
        ("toolchain: {gfortran: 13}", "13"),
        ("toolchain: {gcc: 11}\nsteps: [packages: gfortran]", "11"),
    ],
    ids=["conda-forge", "distribution"],
)
def test_gfortran_is_of_the_same_gcc(built, text, major):
    tools, inside = built(text)
    assert tools["gcc"].startswith(f"{major}.")
    assert inside(FORTRAN) == major


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "version", "gcc"),
    [
        ("openmpi", 5, 12),
        ("openmpi", "4.1.6", 12),
        ("mpich", 5, 12),
        ("openmpi", "4.1", 11),
        ("mpich", "4.0", 11),
    ],
)
def test_mpi_compiles_with_the_images_compilers_and_runs(built, name, version, gcc):
    tools, inside = built(f"toolchain: {{{name}: {version}, gcc: {gcc}}}")
    assert tools[name].startswith(str(version))
    script = written("a.c", MPI_C) + written("a.F90", MPI_FORTRAN)
    launch = "mpirun -n 2 --oversubscribe" if name == "openmpi" else "mpirun -n 2"
    for compile_ in ("mpicc a.c", "mpicxx -xc++ a.c", "mpifort a.F90"):
        script += f"{compile_}; {launch} ./a.out\n"
    assert inside(script).split("\n") == [f"2 ranks, gcc {gcc}"] * 3


@pytest.mark.slow
def test_the_wheel_of_mpi4py_finds_a_pinned_mpi(built):
    _, inside = built("toolchain: {openmpi: 5}\nsteps: [pip: mpi4py]")
    program = "from mpi4py import MPI; print(MPI.COMM_WORLD.size)"
    assert inside(f"mpirun -n 2 --oversubscribe python3 -c '{program}'") == "2\n2"


@pytest.mark.slow
def test_a_pinned_nccl_wins_over_that_of_the_stand_in_for_nvidias_image(built):
    tools, inside = built(f"""
        base: {{image: {bases.nvidia_with_real_nvcc()}, os: debian12, cuda: 12.6}}
        toolchain: {{nccl: 2.21}}
    """)
    assert tools["nccl"] == "2.21.5"
    script = "gcc -I/usr/local/cuda/include a.c -lnccl; ./a.out; cp a.c a.cu; nvcc a.cu -lnccl; ./a.out"
    assert inside(written("a.c", NCCL) + script) == "22105 22105\n22105 22105"


@pytest.mark.slow
def test_python_is_free_threaded_only_where_the_pin_says_so(checkout, built):
    has_gil = "python3 -c 'import sys; print(sys._is_gil_enabled())'"
    text = "toolchain: {python: 3.14t}\nsteps: [conda: six, pip: idna]"
    checkout.spec(text)
    locked = checkout.run("lock")
    assert locked.code == 0, locked.output
    tools, inside = built(text)
    assert (tools["python"][:5], tools["python"][-1], inside(has_gil)) == ("3.14.", "t", "False")

    (checkout.root / "imagesmith.lock").unlink()
    tools, inside = built("base: {parent: ci}\ntoolchain: {python: 3.14}", "child")
    assert (tools["python"][-1].isdigit(), inside(has_gil)) == (True, "True")
    assert inside("pip --version").count("python3.14/") == 1


@pytest.mark.slow
def test_a_child_replaces_its_parents_tool(built):
    built("toolchain: {go: 1.24}")
    for name, version in (("older", "1.20"), ("packaged", "1.19")):
        tools, inside = built(f"base: {{parent: ci}}\ntoolchain: {{go: {version}}}", name)
        assert tools["go"].startswith(f"{version}.")
        assert inside(written("a.go", CGO) + "go run a.go") == "42"


@pytest.mark.slow
def test_a_lock_that_lacks_gfortran_still_gets_that_of_its_gcc(checkout, built):
    text = "toolchain: {gcc: 13}"
    checkout.spec(text)
    locked = checkout.run("lock")
    assert locked.code == 0, locked.output
    lock = json.loads((checkout.root / "imagesmith.lock").read_text())
    install = lock["images"]["ci"]["linux/amd64"]["installs"]["toolchain.gcc"]
    # Not the newest gcc 13, so that gfortran cannot match by chance.
    install["versions"] = {"gxx_impl_linux-64": "13.3.0", "gcc_impl_linux-64": "13.3.0"}
    checkout.write("imagesmith.lock", json.dumps(lock))
    tools, inside = built(text)
    assert (tools["gcc"], inside(f"gfortran -dumpfullversion; {FORTRAN}")) == ("13.3.0", "13.3.0\n13")
