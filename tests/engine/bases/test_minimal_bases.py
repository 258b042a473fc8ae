"""Specs on stand-ins for bases without findutils, shadow-utils or apt."""

import re

import pytest

from tools.engine import bases

INSTALLED = "rpm --query --all --queryformat '%{NAME}\\n' | sort"


@pytest.fixture
def minimal():
    return f"image: {bases.minimal()}"


@pytest.fixture
def rpm():
    return f"image: {bases.rpm()}"


def dnf_repository(name, url):
    content = f"[{name}]\\nname={name}\\nbaseurl={url}\\ngpgcheck=0\\n# NONCE"
    return f'{{file: {{path: /etc/yum.repos.d/{name}.repo, content: "{content}"}}}}'


def test_pip_packages_are_locked_without_find(checkout, minimal):
    checkout.spec(f"base: {{{minimal}}}\nsteps: [pip: [python-dateutil==2.9.0.post0, six==1.15.0]]")
    outcome = checkout.run("lock")
    assert outcome.code == 0, outcome.output
    locked = (checkout.root / "imagesmith.lock").read_text()
    assert "2.9.0.post0" in locked
    assert "1.15.0" in locked


def test_conda_packages_are_installed_and_locked_without_flock_or_find(checkout, minimal):
    checkout.spec(f"base: {{{minimal}}}\nsteps: [conda: [tzdata]]")
    outcome = checkout.run("lock")
    assert outcome.code == 0, outcome.output
    assert re.search(r"tzdata\W+20\d\d\w=", (checkout.root / "imagesmith.lock").read_text())


def test_a_list_that_cannot_be_made_is_a_failure(build, minimal):
    image = build(minimal, "steps: [user: nobody, run: list-contents python]")
    assert "cannot list what is installed" in image["failure"]["cause"]


def test_users_are_made_without_useradd(build, inside, minimal):
    image = build(minimal, "steps: [user: first, user: 'second:staff', user: 'third:ci', run: touch ~/file]")
    script = "id first; id second; id; stat -c %U:%G ~first ~/file ~/.bashrc; echo ~"
    assert inside(image, script) == [
        "uid=1000(first) gid=1000(first) groups=1000(first)",
        "uid=1001(second) gid=50(staff) groups=50(staff)",
        "uid=1002(third) gid=1001(ci) groups=1001(ci)",
        "first:first",
        "third:ci",
        "third:ci",
        "/home/third",
    ]
    assert inside(image, "pwck --read-only --quiet && grpck --read-only && echo sound", "--user=0") == [
        "sound"
    ]


def test_a_base_without_sed_is_told_so(build, minimal):
    image = build(minimal, "steps: [run: rm /usr/bin/sed, run: 'true']")
    assert "steps need GNU sed" in image["failure"]["cause"]


def test_a_stdbuf_that_unpacks_its_library_leaves_nothing_in_the_image(checkout, build, inside, minimal):
    # A stand-in for the stdbuf of Rust coreutils 0.8. It fails where the library cannot be loaded.
    checkout.write(
        "stdbuf",
        """
        #!/bin/bash -e
        folder=$(mktemp -d)
        cp /usr/libexec/coreutils/libstdbuf.so "$folder"
        export LD_PRELOAD=$folder/libstdbuf.so _STDBUF_O=L
        grep -q libstdbuf /proc/self/maps
        exec "${@:2}"
        """,
    )
    copy = "copy: {from: stdbuf, to: /usr/bin/stdbuf, mode: 755}"
    image = build(minimal, f"steps: [{copy}, run: echo NONCE, user: nobody, run: echo again]")
    assert inside(image, "ls -A /tmp") == [""]


def test_the_full_packages_replace_the_small_variants(build, inside, rpm):
    image = build(rpm, "steps: [packages: [curl], packages: [needs-full-coreutils]]")
    expected = ["coreutils", "curl", "needs-curl", "needs-full-coreutils", "old-mailer", "system-release"]
    assert inside(image, INSTALLED) == expected


def test_nothing_else_is_removed_unasked(build, inside, rpm):
    alone = build(rpm, "steps: [packages: [new-mailer]]")["failure"]
    assert alone["category"] == "dependency-conflict"
    beside = build(rpm, "steps: [packages: [curl, new-mailer]]")["failure"]
    assert "would remove old-mailer" in beside["cause"]
    assert "--allowerasing" in beside["hint"]
    asked = build(rpm, "steps: [{packages: [curl, new-mailer], args: [--allowerasing]}]")
    assert "old-mailer" not in inside(asked, INSTALLED)


def test_a_conflict_with_a_small_variant_in_a_run_step_has_a_hint(build, rpm):
    assert "smaller variant" in build(rpm, "steps: [run: dnf install -y curl]")["failure"]["hint"]


@pytest.mark.parametrize("key", ["suite: stable", "components: [main]"])
def test_apts_keys_are_refused_with_dnf(build, rpm, key):
    image = build(rpm, f"steps: [repository: {{url: 'http://127.0.0.1/rpms', trusted: true, {key}}}]")
    assert "leave out `suite` and `components`" in image["failure"]["hint"]


def test_dnf_goes_without_nvidias_repository_unless_it_is_needed(build, inside, rpm, server):
    path = "/compute/cuda/repos/stand-in"
    server.answers[f"{path}/repodata/repomd.xml"] = [503]
    unreachable = dnf_repository("cuda", server.url + path)
    assert "hello" in inside(build(rpm, f"steps: [{unreachable}, packages: [hello]]"), INSTALLED)
    needed = build(rpm, f"steps: [{unreachable}, packages: [libnccl]]")["failure"]
    assert needed["category"] == "server-error"
    unrelated = build(rpm, f"steps: [{unreachable}, packages: [new-mailer]]")["failure"]
    assert unrelated["category"] == "dependency-conflict"


def test_any_other_dnf_repository_must_answer(build, rpm, server):
    server.answers["/other/repodata/repomd.xml"] = [503]
    other = dnf_repository("other", f"{server.url}/other")
    image = build(rpm, f"steps: [{other}, packages: [hello]]")
    assert image["failure"]["category"] == "server-error"


def test_rpms_are_recorded_in_the_lock(checkout, rpm):
    checkout.spec(f"base: {{{rpm}}}\nsteps: [packages: [curl]]")
    outcome = checkout.run("lock")
    assert outcome.code == 0, outcome.output
    assert re.search(r"curl\W+1\.0-1", (checkout.root / "imagesmith.lock").read_text())
