"""pip steps that replace what the system's package manager installed."""

import hashlib
import io
import re
import zipfile
from pathlib import Path

import pytest

from tools.engine import bases

# As in Ubuntu 24.04, one has no RECORD and one was installed by distutils. `stray` belongs to no package.
MAKE_SYSTEM_PACKAGES = """
    set -e
    folder=/tmp/deb/usr/lib/python3/dist-packages
    metadata() { printf 'Metadata-Version: 2.1\\nName: %s\\nVersion: 1.0\\n' "$1"; }
    mkdir -p /tmp/deb/DEBIAN $folder/no_record-1.0.dist-info
    mkdir -p /usr/lib/python3/dist-packages/stray-1.0.dist-info
    metadata no-record > $folder/no_record-1.0.dist-info/METADATA
    metadata Old.Style > $folder/Old.Style-1.0.egg-info
    metadata stray > /usr/lib/python3/dist-packages/stray-1.0.dist-info/METADATA
    echo 'version = "1.0"' | tee $folder/no_record.py > $folder/old_style.py
    printf '%s\\n' 'Package: python3-stand-in' 'Version: 1' 'Architecture: all' \\
        'Maintainer: m' 'Description: d' > /tmp/deb/DEBIAN/control
    dpkg-deb --build /tmp/deb /tmp/stand-in.deb
    dpkg --install /tmp/stand-in.deb
"""
VERSIONS = "python3 -c 'import no_record, old_style; print(no_record.version, old_style.version)'"


def wheel(module, name, *needs):
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", "Version: 2.0"]
    metadata += [f"Requires-Dist: {need}" for need in needs]
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr(f"{module}.py", 'version = "2.0"')
        archive.writestr(f"{module}-2.0.dist-info/METADATA", "\n".join(metadata))
        archive.writestr(f"{module}-2.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr(f"{module}-2.0.dist-info/RECORD", "")
    return content.getvalue()


WHEELS = {
    "no_record": wheel("no_record", "no-record"),
    "old_style": wheel("old_style", "Old.Style"),
    "stray": wheel("stray", "stray", "no-record>=2"),
    "app": wheel("app", "app", "no-record>=2", "old.style>=2"),
}


@pytest.fixture
def spec(checkout):
    """Gives steps that use PyPI's pip, since Debian 12's never tries to uninstall the system's packages."""
    checkout.write("system.sh", MAKE_SYSTEM_PACKAGES)
    for module, content in WHEELS.items():
        checkout.write(f"wheels/{module}-2.0-py3-none-any.whl", content)

    def steps(requirements, pip="25.2"):
        return f"""
            steps:
              - pip: [pip=={pip}]
              - script: system.sh
              - copy: {{from: wheels, to: /wheels}}
              - {{pip: [{requirements}], find_links: [/wheels], args: [--no-index]}}
        """

    return steps


@pytest.mark.parametrize("pip", ["24.0", "25.2"])
@pytest.mark.slow
def test_dependencies_go_ahead_of_the_systems_which_stay_whole(build, inside, spec, equipped_base, pip):
    image = build(f"image: {equipped_base}", spec("app", pip))
    assert inside(image, f"{VERSIONS}; dpkg --verify python3-stand-in") == ["2.0 2.0"]
    listed = inside(image, "ls -d /usr/lib/python3/dist-packages/{no_record,Old}*info*")
    assert {Path(path).name for path in listed} == {"no_record-1.0.dist-info", "Old.Style-1.0.egg-info"}


@pytest.mark.slow
def test_requirements_with_hashes_are_installed_and_locked(checkout, build, inside, spec, equipped_base):
    lines = [f"{name}==2.0 --hash=sha256:{hashlib.sha256(WHEELS[name]).hexdigest()}" for name in WHEELS]
    checkout.write("requirements.txt", "\n".join(line for line in lines if "stray" not in line))
    base = f"image: {equipped_base}"
    assert inside(build(base, spec("-r requirements.txt")), VERSIONS) == ["2.0 2.0"]
    outcome = checkout.run("lock")
    assert outcome.code == 0, outcome.output
    assert re.search(r"no-record\W+2\.0", (checkout.root / "imagesmith.lock").read_text())
    assert inside(build(base, spec("-r requirements.txt")), VERSIONS) == ["2.0 2.0"]


def test_only_the_last_refusal_is_reported(checkout, build, spec, equipped_base):
    failure = build(f"image: {equipped_base}", spec("stray>=2"))["failure"]
    log = (checkout.root / failure["log"]).read_text()
    assert re.findall(r"Cannot uninstall (\S+)", log) == ["stray"]
    assert "the system's" in log
    assert "pip install" in failure["command"]


@pytest.mark.slow
def test_pip_wheel_and_packaging_are_replaced_on_debian_13(build, inside):
    steps = """
        toolchain: {python: ">=3.13"}
        steps: [pip: [pip==25.2, wheel==0.45.1, packaging==24.2]]
    """
    image = build(f"image: {bases.debian13()}, os: debian13", steps)
    versions = 'for name in pip wheel packaging; do python3 -c "import $name; print($name.__version__)"; done'
    assert inside(image, versions) == ["25.2", "0.45.1", "24.2"]
    # The public image leaves out the documentation, so only Python's files are compared.
    assert inside(image, "dpkg --verify python3-pip python3-wheel | grep -v /usr/share/ || true") == [""]
