"""Specs on stand-ins for NVIDIA's images."""

import base64
import shutil
import socket
from pathlib import Path

import pytest

from tools.engine import bases

EXAMPLES = Path(__file__).parents[3] / "images"
REPOSITORY_PATH = "/compute/cuda/repos/stand-in"
VERSIONS = "dpkg-query --show --showformat '${Version}\\n'"


def listing(url, file=bases.NVIDIA_LIST):
    """Steps that make apt use this repository, and give up on it at once."""
    return f"""
          - file: {{path: {file}, content: "deb [trusted=yes] {url} ./"}}
          - file: {{path: /etc/apt/apt.conf.d/retries, content: 'Acquire::Retries "0"; // NONCE'}}"""


@pytest.fixture
def runtime():
    return f"image: {bases.nvidia('12.6.3', 'runtime')}"


@pytest.mark.parametrize(
    ("release", "flavor", "cudnn", "measured"),
    [
        ("11.8.0", "base", None, {"cuda": "11.8.89"}),
        ("11.8.0", "runtime", 8, {"cuda": "11.8.89", "cudnn": "8.9.6"}),
        ("12.6.3", "runtime", 9, {"cuda": "12.6.77", "cudnn": "9.5.1"}),
        ("12.6.3", "devel", 9, {"cuda": "12.6.85", "cudnn": "9.5.1", "gcc": "12.2.0"}),
        ("13.0.0", "runtime", 9, {"cuda": "13.0.48", "cudnn": "9.12.0"}),
    ],
)
def test_each_layout_is_measured(build, inside, release, flavor, cudnn, measured):
    base = f"image: {bases.nvidia(release, flavor)}, os: debian12, flavor: {flavor}"
    base += f", cuda: {{version: {release}, from: nvidia}}" + (f", cudnn: {cudnn}" if cudnn else "")
    image = build(base)
    assert inside(image, "echo $CUDA_HOME") == ["/usr/local/cuda"]
    assert image["tools"] == measured
    if flavor == "devel":
        assert inside(image, "bash -lc 'type -P nvcc'") == ["/usr/local/cuda/bin/nvcc"]


def test_an_image_without_nvcc_does_not_pass_for_devel(build):
    plain = build(
        f"image: {bases.nvidia('12.6.3', 'devel')}", "steps: [run: rm /usr/local/cuda/bin/nvcc]", "plain"
    )
    base = f"image: {plain['ref']}, cuda: {{version: 12.6, from: nvidia}}"
    image = build(base, "toolchain: {gcc: {from: image}}")
    assert image["failure"]["category"] == "toolchain"
    assert "nvcc was not found" in image["failure"]["cause"]


@pytest.mark.parametrize(
    ("described", "cause"),
    [("cuda: 12.4", "cuda is 12.6.77"), ("cuda: 12.6, cudnn: 8", "cudnn is 9.5.1")],
)
def test_a_wrong_description_fails_the_build(build, runtime, described, cause):
    assert cause in build(f"{runtime}, {described}")["failure"]["cause"]


def test_a_description_is_measured_where_it_can_be(build, runtime):
    assert build(f"{runtime}, cuda: 12, cudnn: 9")["tools"] == {"cuda": "12.6.77", "cudnn": "9.5.1"}
    without = build("image: debian:12, cuda: 12.6, cudnn: 9")
    assert (without["status"], without["tools"]) == ("built", {})


def test_conda_forges_cuda_is_not_mixed_into_another(build, runtime):
    image = build(f"{runtime}, cuda: {{version: 12.6, from: conda}}, flavor: base")
    assert "the base has /usr/local/cuda already" in image["failure"]["cause"]


@pytest.mark.parametrize("flavor", ["runtime", "devel"])
def test_development_packages_come_at_the_held_versions(build, inside, flavor):
    image = build(
        f"image: {bases.nvidia('12.6.3', flavor)}", "steps: [packages: [libnccl-dev, libcudnn9-dev-cuda-12]]"
    )
    versions = inside(image, f"{VERSIONS} libcudnn9-dev-cuda-12 libnccl-dev libnccl2")
    assert versions == ["9.5.1.17-1", "2.23.4-1+cuda12.6", "2.23.4-1+cuda12.6"]


@pytest.mark.slow
def test_another_version_gets_a_hint_that_works(build, inside, runtime):
    newer = "2.99.0-1+cuda13.0"
    failure = build(runtime, f"steps: [packages: [libnccl-dev={newer}]]")["failure"]
    assert "the base holds libnccl2 at 2.23.4-1+cuda12.6" in failure["cause"]
    assert "--allow-change-held-packages" in failure["hint"]
    step = f"{{packages: [libnccl-dev={newer}, libnccl2={newer}], args: [--allow-change-held-packages]}}"
    assert inside(build(runtime, f"steps: [{step}]"), f"{VERSIONS} libnccl2") == [newer]


def test_nvidias_repository_is_used_where_it_answers(build, inside, runtime, server, docker):
    stand_in = bases.nvidia("12.6.3", "base")
    for name in ("Release", "Packages", "libnccl-dev_2.23.4-1+cuda12.6_all.deb"):
        encoded = docker(
            "run", "--rm", "--network=none", stand_in, "base64", f"{bases.NVIDIA_REPOSITORY}/{name}"
        )
        server.answers[f"{REPOSITORY_PATH}/./{name.replace('+', '%2b')}"] = base64.b64decode(encoded)
    image = build(
        runtime, f"steps:{listing(server.url + REPOSITORY_PATH)}\n          - packages: [libnccl-dev]"
    )
    assert inside(image, f"{VERSIONS} libnccl-dev") == ["2.23.4-1+cuda12.6"]
    assert f"{REPOSITORY_PATH}/./Packages" in server.requests


def test_an_install_that_does_not_need_nvidias_repository_goes_without(build, inside, runtime):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{refusing.getsockname()[1]}{REPOSITORY_PATH}"
        image = build(runtime, f"steps:{listing(url)}\n          - packages: [hello]")
    assert inside(image, f"hello; grep -c {url} {bases.NVIDIA_LIST}") == ["Hello, world!", "1"]


@pytest.mark.parametrize(
    ("path", "file", "package"),
    [
        (REPOSITORY_PATH, bases.NVIDIA_LIST, "libnccl-dev"),
        ("/other", "/etc/apt/sources.list.d/other.list", "hello"),
    ],
)
def test_a_repository_that_is_needed_or_not_nvidias_fails_and_is_retried(
    build, runtime, server, path, file, package
):
    compressed = [f"Packages.{kind}" for kind in ("xz", "bz2", "lzma", "gz", "lz4", "zst")]
    for name in ("InRelease", "Release", "Packages", *compressed):
        server.answers[f"{path}/./{name}"] = [503]
    steps = f"steps:{listing(server.url + path, file)}\n          - packages: [{package}]"
    image = build(runtime, steps)
    assert image["failure"]["category"] == "server-error"
    assert image["attempts"] == 2


def test_a_repository_step_fails_even_for_nvidias_address(build, server):
    origin = f"{{url: '{server.url}{REPOSITORY_PATH}', suite: /, trusted: true}}"
    image = build("os: debian12", f"steps: [repository: {origin}]")
    assert "apt-get update" in image["failure"]["command"]


@pytest.mark.slow
def test_ci_gpu_builds_unchanged_with_a_real_nvcc(checkout, inside):
    stand_in = bases.nvidia_with_real_nvcc()
    shutil.copytree(EXAMPLES, checkout.root / "images")
    flags = []
    if stand_in != bases.CI_GPU_BASE:
        flags = [f"--set=base.image={stand_in}", "--set=base.os=debian12", "--set=base.libraries=null"]
        flags.append("--set=base.cuda={version: 12.6, from: nvidia}")
    image = checkout.run("build", "ci_gpu", "--format=json", *flags).json["images"][-1]
    kernel = "echo '__global__ void k() {}' > /tmp/k.cu && nvcc -ptx /tmp/k.cu -o /dev/stdout"
    assert ".visible .entry _Z1kv()" in inside(image, f'bash -lc "{kernel}"')
    assert (image["tools"]["cuda"][:4], image["tools"]["cudnn"][:2]) == ("12.6", "9.")


@pytest.mark.slow
@pytest.mark.parametrize("system", [", os: debian12", ""])
def test_cuda_from_conda_forge_is_installed_on_an_image(build, inside, system):
    image = build(f"image: debian:12{system}, cuda: {{version: 12.6, from: conda}}, libraries: [nvrtc]")
    program = "echo '__global__ void k() {} int main() {}' > /tmp/k.cu && nvcc /tmp/k.cu -o /tmp/k && /tmp/k"
    libraries = "cd /usr/local/cuda/lib64; shopt -s nullglob; echo libnvrtc.s[o] libcublas*"
    assert inside(image, f'bash -lc "{program}"; {libraries}') == ["libnvrtc.so"]
    assert image["tools"]["cuda"].startswith("12.6.")
