"""The rows of tools, in the catalog and in a project."""

import shutil
import subprocess
from pathlib import Path

import pytest
import yaml
from msgspec.structs import replace

from imagesmith.catalog.loading import DATA
from imagesmith.catalog.tools import catalog_tools
from imagesmith.project.project import Project
from imagesmith.render.quoting import requirements

VERIFY_TOOLS = Path(__file__).parents[3] / "templates/helpers/verify-tools"
COMMAND = "command: acmec --version"
ACMEC = f"{COMMAND}, apt: protobuf-compiler, dnf: protobuf-compiler, conda: libprotobuf"


@pytest.fixture
def project(checkout):
    def write(row, pin, base="os: debian12", name="acmec"):
        checkout.write("imagesmith.yaml", f"tools:\n  {name}: {{{row}}}\n")
        checkout.spec(f"base: {{{base}}}\ntoolchain:\n  {name}: {pin}\nplatforms: [amd64]")
        return checkout

    return write


def plan_of(checkout, name="ci"):
    return Project(checkout.root).image(name).native.plan


@pytest.mark.parametrize(
    ("row", "pin", "system", "provider", "packages"),
    [
        (ACMEC, "any", "debian12", "distro", ["protobuf-compiler"]),
        (f"{COMMAND}, apt: a, dnf: [b, c], conda: d", "any", "rockylinux9", "distro", ["b", "c"]),
        (ACMEC, '">=3.21"', "debian12", "conda", ["libprotobuf>=3.21"]),
        (ACMEC, "{version: 3.21, from: distro}", "debian12", "distro", ["protobuf-compiler"]),
        (ACMEC, "{version: 3.21, from: image}", "debian12", "image", []),
        (f"{ACMEC}, versions: {{bookworm: 3.21.12}}", "3.21", "debian12", "distro", ["protobuf-compiler"]),
        (f"{ACMEC}, versions: {{debian12: 3.21.12}}", '">=4"', "debian12", "conda", ["libprotobuf>=4"]),
        (f"{COMMAND}, apt: a", "3.21", "debian12", "distro", ["a"]),
        (f"{COMMAND}, apt: a, conda: [b, c]", "any", "rockylinux9", "conda", ["b", "c"]),
        (f"{COMMAND}, pypi: a, conda: b, needs: {{apt: c}}", '">=3"', "debian12", "pypi", ["a>=3", "c"]),
        (COMMAND, "3.21", "debian12", "image", []),
    ],
)
def test_the_provider_of_a_projects_tool(project, row, pin, system, provider, packages):
    tool = plan_of(project(row, pin, f"os: {system}")).tools["acmec"]
    assert (tool.provider, [*tool.packages, *tool.system_packages]) == (provider, packages)


def test_plan_says_why_the_distribution_is_not_used(project):
    shown = project(ACMEC, '">=3.21"').call("plan", PATH="").stdout
    assert "from conda-forge" in shown
    assert "the version of acmec in debian12 is not known; `from: distro` tries it" in shown


def test_links_are_made_for_the_distributions_package(project):
    checkout = project("command: fd --version, apt: fd-find, links: {fd: fdfind}", "any", name="fd")
    assert "link-tools fd=/usr/bin/fdfind" in checkout.call("render", "ci").stdout


def test_needs_that_cannot_be_installed_get_a_warning(project):
    plan = plan_of(project(f"{ACMEC}, needs: {{apt: make}}", "3", "image: example.com/own:1"))
    assert "`needs` of acmec are not installed" in plan.warnings[0].message


def test_a_projects_row_replaces_the_catalogs(project):
    plan = plan_of(project("command: samu --version, apt: samurai", "1.9", name="ninja"))
    assert (plan.tools["ninja"].system_packages, plan.tools["ninja"].version) == (("samurai",), None)


def test_children_and_dockerfiles_measure_it_by_its_row(project):
    checkout = project("command: acmec -V, apt: a", "3")
    checkout.spec("base: {parent: ci}\nplatforms: [amd64]", "child")
    checkout.write("Dockerfile", "FROM debian:12")
    checkout.spec("dockerfile: Dockerfile\ntoolchain: {acmec: 3}", "written")
    for name in ("child", "written"):
        assert requirements(plan_of(checkout, name).pins()) == ["acmec==3 acmec -V"]


@pytest.mark.parametrize(
    ("name", "row", "words"),
    [
        ("acmec", "apt: a", "`acmec` needs `command`"),
        ("acmec", f"{COMMAND}, cnda: a", "did you mean 'conda'"),
        ("acmec", "command: A=1 acmec", "must start with a program"),
        ("acmec", f"{COMMAND}, conda: a>=3", "write the name alone"),
        ("acmec", f"{COMMAND}, apt: 'a; b'", "is not a package"),
        ("acmec", f"{COMMAND}, apt: []", "`apt` names no package"),
        ("acmec", f"{COMMAND}, also: a --version", "write its name alone"),
        ("acmec", f"{COMMAND}, apt: a, needs: {{apt: b}}", "`needs` has no effect"),
        ("acmec", f"{COMMAND}, conda: a, links: {{b: c}}", "`links` has no effect"),
        ("acmec", f"{COMMAND}, apt: a, versions: {{rocky9: 3}}", "no effect without `dnf`"),
        ("acmec", f"{COMMAND}, apt: a, versions: {{debain12: 3}}", "did you mean 'debian12'"),
        ("acmec", f"{COMMAND}, apt: a, setup: make", "`setup` has no effect"),
        ("acmec", f"{COMMAND}, conda: a, files: ../a", "include/NAME or lib/NAME"),
        ("acmec", f"{COMMAND}, apt: a, env: {{A: '{{prefix}}'}}", "there is no {prefix}"),
        ("acmec", f"{COMMAND}, env: {{A: b}}", "`env` has no effect"),
        ("acmec", f"{COMMAND}, apt: a, requires: ninj", "did you mean 'ninja'"),
        ("acmec", f"{COMMAND}, apt: a, conflicts: acmec", "is no other tool"),
        ("Proto.c", COMMAND, "is not a tool's name"),
        ("gcc", COMMAND, "gcc is built in"),
        ("pip", COMMAND, "cannot be called 'pip'"),
    ],
)
def test_a_wrong_row_is_refused_at_its_line(project, name, row, words):
    outcome = project(row, "any", name=name).call("render", "ci")
    assert outcome.code == 2
    assert "imagesmith.yaml:2" in outcome.stderr
    assert words in outcome.stderr


@pytest.mark.parametrize(
    ("row", "pin", "base", "words"),
    [
        (f"{COMMAND}, apt: a", "3", "os: rockylinux9", "no `dnf` package"),
        (f"{COMMAND}, apt: a", "3", "image: example.com/own:1", "add `os` beside `image`"),
        (f"{COMMAND}, apt: a", "{from: conda}", "os: debian12", "add `conda` to tools.acmec"),
        (f"{COMMAND}, conda: a", "{from: distro}", "os: debian12", "add `apt` to tools.acmec"),
        (f"{COMMAND}, apt: a, versions: {{debian12: 3, debian13: 4}}", "4", "os: debian12", "debian13 is"),
        (COMMAND, "{from: distro}", "os: debian12", "can only be checked"),
    ],
)
def test_a_pin_that_its_row_cannot_meet_is_refused_at_its_line(project, row, pin, base, words):
    outcome = project(row, pin, base).call("render", "ci")
    assert outcome.code == 2
    assert "images/ci.yaml:3" in outcome.stderr
    assert words in outcome.stderr


def test_an_unknown_tool_is_refused_with_the_way_to_add_it(project):
    checkout = project(ACMEC, "any")
    checkout.spec("toolchain: {acmek: 3}")
    said = checkout.call("render", "ci").stderr
    for words in ("images/ci.yaml:1", "unknown tool 'acmek'", "did you mean 'acmec'", "under `tools`"):
        assert words in said


def test_lint_has_no_floor_for_a_projects_tool(checkout):
    checkout.write("imagesmith.yaml", f"tools: {{acmec: {{{ACMEC}}}}}\nlint: {{floors: [acmec>=3]}}")
    assert "unknown tool 'acmec' in `floors`" in checkout.call("list").stderr


def test_a_floor_that_lint_could_not_apply_is_refused(checkout):
    checkout.write("imagesmith.yaml", "lint: {floors: [rust>=1.80]}")
    assert "lint cannot tell which rust" in checkout.call("list").stderr


def test_a_projects_row_sets_its_tool_up_as_the_catalogs_do(project):
    row = f"{COMMAND}, conda: [a, 'cuda-version={{cuda}}'], setup: rm -r share"
    row += ", files: lib/liba*, requires: ninja, env: {A_HOME: '{prefix}'}"
    checkout = project(row, "3", "image: example.com/own:1, cuda: 12.6")
    rendered = checkout.call("render", "ci").stdout
    for text in (
        "'a>=3,<4' cuda-version=12",
        "cd /opt/acmec\nrm -r share\n",
        "link-files /opt/acmec 'lib/liba*'",
        "ENV A_HOME=/opt/acmec",
        "add-if-missing ninja ninja-build ninja-build",
    ):
        assert text in rendered


@pytest.mark.parametrize("name", ["rust", "gfortran", "nccl"])
def test_a_projects_row_gets_nothing_of_the_catalogs_of_that_name(project, name):
    checkout = project("command: own --version, conda: own", "3\n  gcc: 11", name=name)
    tools = plan_of(checkout).tools
    assert (tools[name].packages, tools[name].setup, tools[name].files) == (("own>=3,<4",), "", ())
    assert ("gfortran" in tools["gcc"].links) == (name != "gfortran")


def test_the_schemas_know_the_projects_tools(project):
    checkout = project(ACMEC, "any")
    toolchain = checkout.call("schema").json["properties"]["toolchain"]["anyOf"][0]
    assert list(toolchain["properties"]) == [*catalog_tools(), "acmec"]
    assert "tools" in checkout.call("schema", "--project").json["properties"]


def test_a_project_can_write_every_row_of_the_catalog(checkout):
    rows = yaml.load((DATA / "tools.yaml").read_bytes(), yaml.CBaseLoader)["tools"]
    only_in_catalog = {
        "side_by_side": {},
        "part_of": "",
        "only_where_listed": False,
        "fortran_modules": False,
    }
    for row in rows.values():
        for key in only_in_catalog:
            row.pop(key, None)
    checkout.write("imagesmith.yaml", yaml.safe_dump({"tools": {f"my-{name}": rows[name] for name in rows}}))
    read = Project(checkout.root).settings.tools
    for name, tool in catalog_tools().items():
        assert read[f"my-{name}"] == replace(tool, **only_in_catalog, is_from_project=True)


def test_overrides_written_before_tools_were_rows_still_install_and_measure(checkout):
    shutil.copytree(Path(__file__).with_name("older-templates"), checkout.root / "templates")
    checkout.spec("""
        base: {os: debian12, cuda: 12.6}
        toolchain: {binutils: {from: source}, cmake: ">=3.28", git: ">=2.45", python: 3.12}
    """)
    rendered = checkout.call("render", "ci").stdout
    assert "install-tool git conda 'git>=2.45'" in rendered
    assert rendered.count("'python==3.12 python3 --version'") == 2


@pytest.fixture
def measure(checkout):
    """Runs verify-tools on the plan's pins, with these scripts as the programs."""

    def run(programs, **variables):
        for name, script in programs.items():
            checkout.write(f"bin/{name}", f"#!/bin/sh\n{script}\n").chmod(0o755)
        environment = {"PATH": f"{checkout.root}/bin:/usr/bin:/bin", **variables}
        command = ["bash", VERIFY_TOOLS, *requirements(plan_of(checkout).pins())]
        return subprocess.run(command, env=environment, capture_output=True, text=True).stdout.strip()

    return run


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("echo libacmec 3.21.12", "acmec 3.21.12"),
        ("echo go version go3.22.1 linux/amd64", "acmec 3.22.1"),
        ("echo 'gcc-4.8 (Ubuntu 14.04) 3.8.5'", "acmec 3.8.5"),
        ("echo Some tool; echo v3.1; echo with zlib 1.2", "acmec 3.1"),
        ("echo 'version \"3.0.2\"' >&2", "acmec 3.0.2"),
        ("echo warning about 1.0 >&2; echo 3.5", "acmec 3.5"),
        ("echo GNU ld 3.40.0.20230114", "acmec 3.40"),
        ("echo 2.9", "acmec is 2.9"),
        ("echo hello", "`acmec --version` prints none"),
        ("echo 3.1; exit 1", "no working acmec"),
    ],
)
def test_the_version_is_read_from_the_commands_output(project, measure, script, said):
    project(COMMAND, "3")
    output = measure({"acmec": script})
    assert output == said or (output.startswith("imagesmith: ") and said in output)


def test_a_command_reaches_bash_as_it_is_written(project, measure):
    project("""command: "acmec 'a  $b' 3.7 | tail -n 1" """, "3")
    assert measure({"acmec": """echo 1.0; [ "$1" = 'a  $b' ] && echo $2"""}) == "acmec 3.7"


def test_the_other_programs_of_a_tool_must_meet_the_pin_too(checkout, measure):
    checkout.spec("toolchain: {gcc: 12}")
    programs = dict.fromkeys(["gcc", "g++", "cc", "c++"], "echo 12.2.0") | {
        "gcc-9": "echo 9.5",
        "icx": "echo 1.0",
    }
    assert measure(programs, CC="icx") == "gcc 12.2.0"
    assert "gcc is 9.5" in measure(programs, CC="ccache gcc-9")
    assert "gcc is 9.5" in measure(programs | {"c++": "echo 9.5"})


@pytest.mark.parametrize(
    ("pin", "suffix", "said"),
    [
        ("3.14t", "t", "python 3.14.2t"),
        ('">=3.13t,<3.15"', "t", "python 3.14.2t"),
        ("any", "t", "python 3.14.2t"),
        ("3.14", "", "python 3.14.2"),
        ("3.14t", "", "imagesmith: python is 3.14.2 ("),
        ("3.14", "t", "imagesmith: python is 3.14.2t ("),
        ("3.13t", "t", "imagesmith: python is 3.14.2t ("),
    ],
)
def test_python_must_be_the_build_that_is_pinned(checkout, measure, pin, suffix, said):
    checkout.write("Dockerfile", "FROM debian:12")
    checkout.spec(f"dockerfile: Dockerfile\ntoolchain: {{python: {pin}}}")
    stand_in = f'if [ "$1" = --version ]; then echo Python 3.14.2; else echo {suffix}; fi'
    assert measure({"python3": stand_in}).startswith(said)


def test_the_other_mpis_launcher_does_not_meet_a_pin(checkout, measure):
    checkout.spec("toolchain: {mpich: 4}")
    assert measure({"mpirun": "echo HYDRA build details:; echo Version: 4.0.2"}) == "mpich 4.0.2"
    assert "mpich was not found" in measure({"mpirun": "echo 'mpirun (Open MPI) 4.1.4'"})


def test_the_linker_that_the_compiler_calls_must_meet_a_binutils_pin(checkout, measure):
    checkout.spec("toolchain: {binutils: 2.40}")
    programs = dict.fromkeys(["ar", "ld", "as"], "echo 2.40") | {"old-ld": "echo 2.26", "clang": "echo ld"}
    assert measure(programs | {"gcc": "echo ld"}) == "binutils 2.40"
    assert "binutils is 2.26" in measure(programs | {"gcc": "echo old-ld"})
