import pytest
import yaml

from imagesmith.project.project import Project

SERVER = "https://conda.example.com/channel"
ENVIRONMENT = """
name: science
channels: [pytorch, conda-forge, nodefaults]
dependencies:
  - python=3.10  # as on the cluster
  - numpy >=2
  - sel(linux): gxx
  - sel(osx): clangxx
  - pip:
      - --extra-index-url https://wheels.example.com/simple
      - rich>=13
      - -r requirements.txt
      - -e ../tools[fast]
variables:
  PRICE: 5$
"""


def steps(checkout, *platforms):
    return Project(checkout.root).image("ci", platforms=platforms).native.plan.spec.steps


def conda_lock(*packages):
    entries = [
        {
            "name": name,
            "manager": manager,
            "platform": platform,
            "dependencies": dict.fromkeys(dependencies, ""),
            "url": f"{SERVER}/{platform}/{name}-3.12.1-0.conda",
            "hash": {"md5": "11", "sha256": "22"},
        }
        for name, manager, platform, *dependencies in map(str.split, packages)
    ]
    return yaml.safe_dump({"version": 1, "metadata": {}, "package": entries})


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-8-sig")])
def test_an_environment_becomes_a_step_for_each_section(checkout, saved):
    checkout.write("ci/environment.yml", saved(ENVIRONMENT))
    checkout.write("ci/requirements.txt", "six")
    checkout.write("tools/pyproject.toml", "")
    checkout.spec("steps: [{conda: {file: ci/environment.yml, channels: own}, name: science, retries: 5}]")

    conda, pip, env = steps(checkout)

    assert conda.conda.packages == ("python=3.10", "numpy >=2", "gxx", "pip")
    assert conda.all_channels == ("own", "pytorch", "conda-forge")
    assert pip.pip == ("rich>=13", "-r ci/requirements.txt", "/run/imagesmith/project/tools[fast]")
    assert pip.args == ("--extra-index-url", "https://wheels.example.com/simple")
    assert (pip.project_paths(), pip.retries) == (("ci/requirements.txt", "tools"), 5)
    assert (env.env, env.name, conda.name) == ({"PRICE": r"5\$"}, "science", "")


def test_a_comment_changes_no_fingerprint_and_a_package_does(checkout):
    checkout.spec("steps: [conda: {file: environment.yml}]")
    fingerprints = []
    for text in ("dependencies: [a]", "name: x\ndependencies: [a]  # why", "dependencies: [a, b]"):
        checkout.write("environment.yml", text)
        fingerprints.append(Project(checkout.root).image("ci").fingerprint)
    assert fingerprints[0] == fingerprints[1] != fingerprints[2]


def test_conda_locks_file_gives_this_platforms_packages_with_dependencies_first(checkout):
    text = conda_lock(
        "attrs conda linux-64 python",
        "pip conda linux-64 python",
        "python conda linux-64 pip zlib",
        "zlib conda linux-64",
        "zlib conda osx-64",
        "rich pip linux-64",
    )
    checkout.write("conda-lock.yml", text)
    checkout.spec("steps: [conda: {file: conda-lock.yml}]")
    conda, pip = steps(checkout, "linux/amd64")
    names = ("zlib", "python", "pip", "attrs")
    assert conda.conda.packages == tuple(f"{SERVER}/linux-64/{name}-3.12.1-0.conda#11" for name in names)
    assert (pip.pip, pip.args) == (
        (f"rich @ {SERVER}/linux-64/rich-3.12.1-0.conda#sha256=22",),
        ("--no-deps",),
    )


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            f"@EXPLICIT\n{SERVER}/osx-arm64/zlib-1.3-0.conda",
            "is a lock for osx-arm64, and the image is linux-64",
        ),
        (
            f"@EXPLICIT\n{SERVER}/linux-64/python-3.12.1-0.conda",
            "is for Python 3.12.1, and the pin is ==3.11",
        ),
        ("@EXPLICIT\nzlib=1.3", "file:2 is not the address of a package"),
        (f"@EXPLICIT\n{SERVER}/noarch/a-1-0.conda".replace("//", "//ci:Zr81mQp0aXc4@"), "holds a credential"),
        ("dependencies: [a]\nchannels: [https://example.com/t/ab-00-Zr81mQp0aXc4/own]", "holds a credential"),
        (conda_lock("zlib conda osx-64"), "is a lock for osx-64"),
        ("dependencies: [python=3.10]", "is for Python 3.10"),
        ("dependencies: [zlib]\nchanels: [a]", "file:2: unknown key 'chanels'"),
        ("dependencies:\n  - numpy: 2", "file:2: unknown key 'numpy'"),
        ("dependencies: [--offline]", "is not a conda package"),
        ("dependencies: [pip: [-r missing.txt]]", "no file 'missing.txt'"),
        ("dependencies: [pip: [rich=13]]", "did you mean 'rich==13'"),
        ("dependencies: [", "not valid YAML"),
        ("numpy=2", "has no `dependencies`"),
        ("dependencies: []", "lists no package"),
    ],
)
def test_what_cannot_work_is_refused_with_its_line(checkout, text, said):
    checkout.write("file", text)
    checkout.spec("toolchain: {python: 3.11}\nsteps: [conda: {file: file}]")
    outcome = checkout.call("plan", "ci", "--platform=linux/amd64")
    assert outcome.code == 2
    assert "images/ci.yaml:2" in outcome.stderr
    assert said in outcome.stderr
    assert "Zr81mQp0aXc4" not in outcome.output


def test_a_list_takes_channels(checkout):
    checkout.spec("steps: [{conda: [samtools], channels: [conda-forge, bioconda]}]")
    rendered = checkout.call("render", "ci").stdout
    assert "install-conda /opt/conda --channel=conda-forge --channel=bioconda samtools" in rendered


def test_lint_sees_the_files_packages(checkout):
    checkout.write("environment.yml", "dependencies: [python=3.6]")
    checkout.spec("steps: [conda: {file: environment.yml}]")
    assert "images/ci.yaml:1" in checkout.call("lint").output
