"""`libraries: true`, with real programs and the real loader."""

import shutil

import pytest

from tools.engine import bases

TOOLS = r"""
# Usage: library PATH [FLAG...]   Its one function is named after it.
library() {
    local name=${1##*/lib}
    mkdir -p "${1%/*}"
    echo "int ${name%%.*}(void) { return 0; }" |
        gcc -xc - -shared -o "$1" -Wl,-soname,"${1##*/}",--no-as-needed -xnone "${@:2}"
}
# Usage: program PATH FUNCTION FLAG...
program() {
    mkdir -p "${1%/*}"
    echo "int $2(); int puts(const char *); int main() { $2(); puts(\"${1##*/}\"); }" |
        gcc -xc - -o "$1" -Wl,--no-as-needed,--allow-shlib-undefined -xnone "${@:3}"
}
versions() { echo "$1 { global: *; };" >"/tmp/$1" && echo "-Wl,--version-script=/tmp/$1"; }
"""


@pytest.fixture
def made(checkout, equipped_base):
    """Writes the image `devel`, which runs this script."""

    def write(script):
        checkout.write("make.sh", f"#!/bin/bash\nset -e\n{TOOLS}{script}")
        steps = "[env: {LD_LIBRARY_PATH: /opt/listed}, script: make.sh, user: nobody]"
        checkout.spec(f"base: {{image: '{equipped_base}'}}\nsteps: {steps}", "devel")

    return write


@pytest.fixture
def runtime(checkout):
    def build(text):
        checkout.spec(text)
        return checkout.run("build", "ci", "--format=json", "--retries=0").json["images"][-1]

    return build


def test_each_way_of_finding_a_library(made, runtime, docker, checkout):
    made(r"""
        program /out/bin/packaged XML_ExpatVersion -l:libexpat.so.1
        library /opt/vendor/lib/deep/libbelow.so.1
        library /opt/vendor/lib/libabove.so.1 /opt/vendor/lib/deep/libbelow.so.1 -Wl,-rpath,'$ORIGIN/deep'
        library /opt/vendor/lib/libunused.so.1
        ln -s /opt/vendor /opt/current
        program /out/bin/runpath above /opt/vendor/lib/libabove.so.1 -Wl,-rpath,/opt/current/lib
        library /opt/listed/liblisted.so.1
        program '/out/bin/by variable' listed /opt/listed/liblisted.so.1
        library /out/lib/libown.so.1
        program /out/bin/moved own /out/lib/libown.so.1 -Wl,-rpath,/out/lib
        # The runtime image has an older libz, which its own programs go on using.
        library /opt/new/libz.so.1 "$(versions ZLIB_9)"
        program /out/libexec/newer z /opt/new/libz.so.1 -Wl,-rpath,/opt/new
        # A package that no repository has, with stand-ins for cuDNN, its parts and the driver.
        library /tmp/deb/opt/cuda/libcudnn.so.9
        library /opt/listed/libcuda.so.1
        library /tmp/deb/opt/cuda/libcudnn_ops.so.9 /opt/listed/libcuda.so.1 -l:libgomp.so.1
        mkdir /tmp/deb/DEBIAN
        printf '%s\n' 'Package: stand-in' 'Version: 1' 'Architecture: all' >/tmp/deb/DEBIAN/control
        dpkg-deb -b /tmp/deb /tmp/stand-in.deb && dpkg -i /tmp/stand-in.deb && apt-mark hold stand-in
        echo /opt/cuda >/etc/ld.so.conf.d/cuda.conf && ldconfig
        program /out/bin/configured cudnn /opt/cuda/libcudnn.so.9
        gcc -static -xc - -o /out/bin/static <<<'int main() {}'
        # The test reads the copy's log, which a step from the cache does not have.
        echo NONCE >/out/nonce
    """)
    image = runtime("""
        steps:
          - user: ci
          - workdir: /opt
          - copy: {image: devel, from: /out, to: app, libraries: true}
    """)
    assert image["status"] == "built", image["failure"]

    def inside(script):
        return docker("run", "--rm", "--network=none", image["ref"], "sh", "-ec", script).split("\n")

    ran = inside('whoami; for program in app/bin/* app/libexec/*; do "$program"; done')
    assert ran == ["ci", "by variable", "configured", "moved", "packaged", "runpath", "newer"]
    assert inside("dpkg-query -W -f '${db:Status-Status} ' libexpat1 libgomp1") == ["installed installed"]
    assert inside("find /opt /usr/local/lib -type f -name '*.so*' | sort") == [
        "/opt/app/lib/libown.so.1",
        "/opt/cuda/libcudnn.so.9",
        "/opt/cuda/libcudnn_ops.so.9",
        "/opt/current/lib/deep/libbelow.so.1",
        "/opt/current/lib/libabove.so.1",
        "/opt/listed/liblisted.so.1",
        "/opt/new/libz.so.1",
    ]
    [log] = checkout.root.glob(".imagesmith/logs/ci/03-*")
    assert "no repository of this image has stand-in=1" in log.read_text()
    assert "libz" not in " ".join(inside("ls /usr/local/lib/imagesmith"))


def test_what_cannot_come_along_fails_with_its_name(made, runtime, checkout):
    made("""
        library /tmp/gone/libgone.so.2
        program /out/lonely gone /tmp/gone/libgone.so.2
        library /tmp/gone/libm.so.6 "$(versions GLIBC_9.9)"
        program /out/modern m /tmp/gone/libm.so.6
        rm -r /tmp/gone
    """)
    failure = runtime("steps:\n  - copy: {image: devel, from: /out/*, to: /usr/bin, libraries: true}")[
        "failure"
    ]
    assert (failure["category"], failure["spec"]["line"]) == ("link", 2)
    assert "/usr/bin/modern needs libm.so.6, which is too old for GLIBC_9.9" in failure["cause"]
    log = (checkout.root / failure["log"]).read_text()
    assert "/usr/bin/lonely needs libgone.so.2, which is missing, and devel does not have it" in log


@pytest.mark.slow
def test_a_virtual_environment_gets_its_python_and_what_its_modules_need(
    checkout, equipped_base, runtime, docker
):
    script = """
        python3 -m venv --without-pip /opt/venv
        cd /opt/venv/lib/python3*/site-packages
        library "$PWD/bundled/libbundled.so"
        library /tmp/libfabric.so.1
        library "$PWD/libplugin.so" /tmp/libfabric.so.1
        library "$PWD/libmodule.so" -l:libgomp.so.1 bundled/libbundled.so
    """
    checkout.write("make.sh", f"#!/bin/bash\nset -e\n{TOOLS}{script}")
    image = runtime(f"""
        stages:
          build: {{base: {{image: '{equipped_base}'}}, steps: [script: make.sh]}}
        steps:
          - env: {{VENV: /opt/venv}}
          - {{copy: {{stage: build, from: $VENV, to: $VENV, libraries: true}}, expand: true}}
    """)
    assert image["status"] == "built", image["failure"]
    code = (
        "import ctypes, site, sqlite3; folder = site.getsitepackages()[0]; "
        "ctypes.CDLL(folder + '/bundled/libbundled.so'); "
        "print(ctypes.CDLL(folder + '/libmodule.so').module())"
    )
    assert docker("run", "--rm", "--network=none", image["ref"], "/opt/venv/bin/python", "-c", code) == "0"


@pytest.mark.slow
def test_with_dnf(checkout, equipped_base, runtime, docker):
    """On the stand-in for EL9. One library's package is in a repository, and the other's is not."""
    script = r"""
        package() {
            library /tmp/$1/usr/lib/lib$1.so.1
            printf '%s\n' "Name: $1-libs" 'Version: 1' "Release: $2" 'Summary: s' 'License: none' \
                'AutoReqProv: no' %description %install "cp -a /tmp/$1/. %{buildroot}" \
                %files /usr/lib/lib$1.so.1 >/tmp/spec
            rpmbuild --quiet -bb --define "_rpmdir /rpms/$1" --define '__os_install_post %{nil}' /tmp/spec
        }
        package local 1
        package shipped 1+cuda12.6
        package shipped 2+cuda13.0
        createrepo_c /rpms/shipped
        program /rpms/app shipped /tmp/*/usr/lib/lib*.so.1
    """
    checkout.write("make.sh", f"#!/bin/bash\nset -e\n{TOOLS}{script}")
    image = runtime(f"""
        base: {{image: '{bases.rpm()}'}}
        stages:
          make:
            base: {{image: '{equipped_base}'}}
            steps: [packages: [rpm, createrepo-c], script: make.sh]
          devel:
            steps:
              - copy: {{stage: make, from: /rpms, to: /rpms}}
              - run: rpm -i /rpms/*/*/*-1-1*.rpm && ldconfig
        steps:
          - copy: {{stage: make, from: /rpms/shipped, to: /srv/shipped}}
          - repository: {{url: 'file:///srv/shipped', trusted: true}}
          - copy: {{stage: devel, from: /rpms/app, to: /app, libraries: true}}
    """)
    assert image["status"] == "built", image["failure"]
    script = "/app; rpm -qa --qf '%{NAME} %{RELEASE}\n' '*-libs'"
    printed = docker("run", "--rm", "--network=none", image["ref"], "sh", "-ec", script)
    assert printed == "app\nshipped-libs 1+cuda12.6"


@pytest.mark.slow
def test_real_wheels_and_a_newer_gccs_runtime(runtime, docker, checkout):
    checkout.write("new.cpp", '#include <print>\nint main() { std::println("{}", 1.5); }')
    image = runtime("""
        stages:
          build:
            steps:
              - packages: [python3-venv, libc6-dev]
              - run: python3 -m venv /opt/venv && /opt/venv/bin/pip install scipy numba
              - conda: [gxx=15]
              - {run: g++ -std=c++23 /new.cpp -o /new, mounts: {from: new.cpp, to: /new.cpp}}
        steps:
          - copy: {stage: build, from: /new, to: /usr/local/bin/, libraries: true}
          - copy: {stage: build, from: /opt/venv, to: /opt/venv, libraries: true}
    """)
    assert image["status"] == "built", image["failure"]
    script = "new; ldd /usr/local/bin/new; /opt/venv/bin/python -c 'import numba, scipy.linalg'"
    printed = docker("run", "--rm", "--network=none", image["ref"], "sh", "-ec", script)
    assert printed.startswith("1.5\n")
    assert "libstdc++.so.6 => /opt/conda/" in printed


@pytest.mark.slow
def test_the_example_pair(checkout, docker, request):
    shutil.copytree(request.config.rootpath / "images", checkout.root / "images")
    done = checkout.run("build", "matmul_devel", "matmul", "--set=base.os=debian12", "--format=json")
    assert done.code == 0, done.stderr
    refs = {image["name"]: image["ref"] for image in done.json["images"]}
    assert docker("run", "--rm", "--network=none", refs["matmul"]) == "right on the CPU"
    sizes = {name: int(docker("inspect", "--format={{.Size}}", ref)) for name, ref in refs.items()}
    assert sizes["matmul"] < sizes["matmul_devel"] / 3
