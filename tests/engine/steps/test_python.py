"""uv projects, conda's files and `installer: uv`."""

import asyncio
import json
import platform

import pytest
import yaml
from rattler import VirtualPackage, solve

from tests.python_index import serving, uv_lock

# It needs nothing from an index to build a wheel.
BACKEND = """
import zipfile

METADATA = "Metadata-Version: 2.1\\nName: shared\\nVersion: 0.1\\n"

def build_wheel(folder, *_, **__):
    with zipfile.ZipFile(f"{folder}/shared-0.1-py3-none-any.whl", "w") as wheel:
        wheel.write("shared.py")
        wheel.writestr("shared-0.1.dist-info/METADATA", METADATA)
        wheel.writestr("shared-0.1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\n")
        wheel.writestr("shared-0.1.dist-info/RECORD", "")
    return "shared-0.1-py3-none-any.whl"
"""
SHARED = """
[project]
name = "shared"
version = "0.1"
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""


@pytest.fixture
def index(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("index")) as index:
        for name in ("alpha", "beta", "gamma", "tester", "debugger"):
            index.add(name)
        yield index


def write_project(checkout, index, dependencies, rest=""):
    checkout.write(
        "pyproject.toml",
        f'[project]\nname = "app"\nversion = "1"\nrequires-python = ">=3.10"\ndependencies = {dependencies}\n'
        f'{rest}\n[[tool.uv.index]]\nname = "own"\nurl = "{index.url}"\ndefault = true\n',
    )
    uv_lock(checkout.root, UV_INDEX_OWN_USERNAME="ci", UV_INDEX_OWN_PASSWORD=index.password)


def locked(checkout):
    (entry,) = json.loads((checkout.root / "imagesmith.lock").read_text())["images"]["ci"].values()
    return {key: install["versions"] for key, install in entry["installs"].items()}


def test_a_workspace_with_a_private_index(checkout, index, equipped, build, inside, monkeypatch):
    index.password = checkout.nonce
    monkeypatch.setenv("TOKEN", index.password)
    checkout.write(
        "member/pyproject.toml", '[project]\nname = "member"\nversion = "1"\ndependencies = ["beta"]'
    )
    checkout.write("shared/pyproject.toml", SHARED)
    checkout.write("shared/backend.py", BACKEND)
    checkout.write("shared/shared.py", "VERSION = 'first'")
    rest = """
        [dependency-groups]
        test = ["tester"]
        dev = ["debugger"]
        [tool.uv]
        workspace.members = ["member"]
        sources = {member.workspace = true, shared = {path = "shared", editable = true}}
    """
    write_project(checkout, index, ["alpha", "member", "shared"], rest)
    index.add("alpha", "2.0")
    equipped(f"""
        secrets: {{uv_index_own_password: {{env: TOKEN}}}}
        steps:
          - packages: [python3-venv]
          - build_env: {{UV_INDEX_OWN_USERNAME: ci}}
          - uv: {{groups: [test]}}
            secrets: [uv_index_own_password]
          - user: ci
          - pip: [gamma]
            index_url: {index.url.replace("//", "//ci:$UV_INDEX_OWN_PASSWORD@")}
            secrets: [uv_index_own_password]
    """)
    script = """
        bash -lc 'command -v python pip; ! command -v uv'
        pip freeze | cut -d' ' -f1 | xargs
        python -c 'import shared; print(shared.VERSION)'
        python -v -c 'import alpha' 2>&1 | grep -c 'code object from.*alpha.*pyc'
    """
    installed = "alpha==1.0 beta==1.0 gamma==1.0 shared tester==1.0"
    assert inside(script) == ["/opt/venv/bin/python", "/opt/venv/bin/pip", installed, "first", "1"]

    checkout.write("member/member.py", "")
    assert build()["status"] == "up-to-date"
    checkout.write("shared/shared.py", "VERSION = 'second'")
    assert inside(script)[3] == "second"

    outcome = checkout.run("lock", "--installer=uv")
    assert outcome.code == 0, outcome.output
    versions = dict.fromkeys(["alpha", "beta", "tester"], "1.0")
    assert locked(checkout)["uv.1"] == versions | {"shared": "0.1"}
    assert locked(checkout)["pip.1"] == {"gamma": "1.0"}


@pytest.mark.slow
def test_pip_steps_with_uv(checkout, index, equipped, inside):
    checkout.write("imagesmith.yaml", "build: {installer: uv}")
    checkout.write("requirements.txt", "alpha")
    equipped(f"""
        steps:
          - file: {{path: /etc/pip.conf, content: "[install]\\nindex-url = {index.url}\\n"}}
          - pip: [-r requirements.txt]
          - pip: [beta]
            args: [--prefer-binary]
          - user: ci
          - pip: [gamma]
    """)
    script = "cd /usr/local/lib/python3*/*; grep -h . alpha*/INSTALLER beta*/INSTALLER; ls __pycache__/alpha*"
    assert inside(f"{script}; python3 -c 'import gamma'; ! command -v uv") == [
        "uv",
        "pip",
        "__pycache__/alpha.cpython-311.pyc",
    ]


@pytest.mark.slow
def test_an_owned_environment_on_a_base_without_python(checkout, index, inside):
    # No other test asks for this uv, so it is fetched although the image's index lacks it.
    write_project(
        checkout, index, ["alpha"], f'[tool.uv]\nrequired-version = ">=0.9,!=0.0.{index.server_port}"'
    )
    checkout.spec(f"""
        steps:
          - env: {{PIP_INDEX_URL: "{index.url}"}}
          - user: ci
          - {{uv: ., as: ci}}
          - run: pip install beta
    """)
    assert inside("python -c 'import alpha, beta'; stat -c %U /opt/venv/bin/pip") == ["ci"]


@pytest.mark.slow
def test_the_pinned_python_is_used_whatever_the_project_prefers(checkout, index, inside):
    write_project(checkout, index, ["alpha"])
    checkout.write(".python-version", "3.11")
    checkout.spec("toolchain: {python: 3.13}\nsteps: [uv: ., user: ci]")
    script = """
        python -c 'import alpha, sys; print(sys.version_info[:2])'
        python -v -c 'import alpha, json' 2>&1 | grep -c 'code object from.*[.]py$' || true
    """
    assert inside(script) == ["(3, 13)", "0"]


@pytest.mark.slow
def test_a_free_threaded_python_gets_its_own_wheels(checkout, index, inside):
    for abi in ("cp314", "cp314t"):
        index.add("native", tag=f"cp314-{abi}-manylinux_2_17_{platform.machine()}")
    write_project(checkout, index, ["native"])
    checkout.spec("steps: [conda: [python-freethreading=3.14], uv: .]")
    assert inside("grep -o cp314t /opt/venv/lib/python3.14t/*/native*/WHEEL") == ["cp314t"]


@pytest.mark.slow
def test_an_environment_file_is_built_and_locked(checkout, index, inside):
    pip = [f"--index-url {index.url}", "-r requirements.txt"]
    environment = {"channels": ["conda-forge"], "dependencies": ["python=3.12", "six", {"pip": pip}]}
    checkout.write("ci/environment.yml", yaml.safe_dump(environment | {"variables": {"PRICE": "$five"}}))
    checkout.write("ci/requirements.txt", "alpha")
    checkout.spec("steps: [user: ci, conda: {file: ci/environment.yml}]")
    outcome = checkout.run("lock")
    assert outcome.code == 0, outcome.output
    assert locked(checkout)["pip.1"] == {"alpha": "1.0"}
    assert locked(checkout)["conda.1"]["python"].startswith("3.12.")
    index.add("alpha", "2.0")
    script = "bash -lc \"python -c 'import alpha, six; print(alpha.VERSION)'\"; echo $PRICE"
    assert inside(script) == ["1.0", "$five"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["explicit", "conda-lock"])
def test_a_conda_lock_replaces_what_the_pin_installed(checkout, index, inside, kind):
    wanted = ["python=3.12.8", "pip", "six=1.16"]
    records = asyncio.run(solve(["conda-forge"], wanted, virtual_packages=VirtualPackage.detect()))
    wheel = f"{index.url}/alpha/alpha-1.0-py3-none-any.whl"
    if kind == "explicit":
        lines = [f"{record.url}#{record.md5.hex()}" for record in records]
        checkout.write("lock", "\n".join(["@EXPLICIT", *lines, f"# pip alpha @ {wheel}"]))
    else:
        subdir = next(record.subdir for record in records if record.subdir != "noarch")
        entries = [{"name": "alpha", "manager": "pip", "platform": subdir, "url": wheel}]
        for record in sorted(records, key=lambda record: record.name.normalized):
            entry = {
                "name": record.name.normalized,
                "manager": "conda",
                "platform": subdir,
                "url": record.url,
            }
            dependencies = {each.split()[0]: "" for each in record.depends}
            entries.append(entry | {"hash": {"md5": record.md5.hex()}, "dependencies": dependencies})
        checkout.write("lock", yaml.safe_dump({"version": 1, "package": entries}))
    checkout.spec("toolchain: {python: 3.12}\nsteps: [conda: {file: lock}]")
    script = (
        "python -c 'import alpha, six; print(six.__version__)'; python -V; ls /opt/conda/conda-meta/python-3*"
    )
    six, python, record = inside(script)
    assert (six, python) == ("1.16.0", "Python 3.12.8")
    assert "python-3.12.8-" in record
