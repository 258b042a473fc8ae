"""`gpu_architectures` on code from real compilers, read by the real cuobjdump. No GPU takes part."""

import json
import re

import pytest

from imagesmith.build.labels import GPU_ARCHITECTURES
from imagesmith.project.fingerprint import digest
from tools.engine import bases

KERNEL = "__global__ void fill(int *out) { *out = 1; }"
_KERNELS = """
FROM {nvcc} AS build
WORKDIR /k
RUN echo '{kernel}' > /k.cu \\
 && nvcc -shared -Xcompiler -fPIC -gencode arch=compute_80,code=sm_80 /k.cu -o libsm80.so \\
 && nvcc -shared -Xcompiler -fPIC -gencode arch=compute_80,code=compute_80 /k.cu -o libptx80.so \\
 && nvcc -lib -rdc=true -gencode arch=compute_90a,code=[sm_90a,compute_90a] /k.cu -o lib90a.a
FROM debian:12
COPY --from=build /k /k
"""


@pytest.fixture(scope="session")
def kernels(docker):
    """Debian 12 with compiled kernels in /k."""
    dockerfile = _KERNELS.format(nvcc=bases.nvidia_with_real_nvcc(), kernel=KERNEL)
    reference = f"localhost/imagesmith-test/kernels:{digest(dockerfile)}"
    if not docker("image", "ls", "--quiet", reference):
        docker("buildx", "build", "--network=host", f"--tag={reference}", "-", input=dockerfile)
    return reference


def build(checkout, *arguments):
    outcome = checkout.call("build", *arguments, "--format", "json")
    return outcome.json["images"][-1]


def complaints(checkout, result):
    """Returns the cards that each file lacks, from the log of a failed build."""
    assert result["failure"]["category"] == "gpu", result["failure"]
    log = (checkout.root / result["failure"]["log"]).read_text()
    return dict(re.findall(r"imagesmith: (.+) has no code that runs on (.+);", log))


def test_a_kernel_for_sm_80_passes_for_8_6_and_fails_for_9_0(checkout, docker):
    checkout.write("k.cu", KERNEL)
    checkout.spec(f"""
        base: {{image: "{bases.nvidia_with_real_nvcc()}"}}
        gpu_architectures: [8.6]
        steps:
          - copy: {{from: k.cu, to: /k.cu}}
          - run: nvcc -shared -Xcompiler -fPIC -gencode arch=compute_80,code=sm_80 /k.cu -o /opt/libk.so
          - run: echo "$TORCH_CUDA_ARCH_LIST $CUDAARCHS" > /seen
          - user: nobody
    """)
    passed = build(checkout, "ci")
    assert passed["status"] == "built", passed
    [image] = json.loads(docker("inspect", passed["ref"]))
    assert image["Config"]["Labels"][GPU_ARCHITECTURES] == "8.6"
    assert image["Config"]["User"] == "nobody"
    inside = "cat /seen; ls -d /reader /opt/gpu-reader /tmp/.imagesmith 2>/dev/null; true"
    assert (
        docker("run", "--rm", "--network=none", "--entrypoint=sh", passed["ref"], "-c", inside)
        == "8.6 86-real"
    )

    failure = build(checkout, "ci", "--set", "gpu_architectures=[8.6, 9.0]")["failure"]
    assert failure["category"] == "gpu"
    assert "/opt/libk.so has no code that runs on 9.0; it has sm_80" in failure["cause"]


def test_only_what_the_steps_added_is_read_and_paths_can_be_exempt(checkout, kernels):
    checkout.spec(f"""
        base: {{image: "{kernels}"}}
        gpu_architectures: [7.5, 9.0, 10.0]
        gpu_exempt: [/opt/spare/, "*_sm80.so"]
        stages:
          side:
            steps: [run: mkdir /out && cp /k/lib90a.a "/out/lib static.a"]
        steps:
          - copy: {{stage: side, from: /out, to: /opt/copied}}
          - run: |
              mkdir /opt/spare && cd /opt
              for name in spare/libk.so ops_sm80.so libcudnn_ops.so.9; do cp /k/libsm80.so $name; done
              head -c 2000 /k/libsm80.so > cut-short.so
              touch /k/lib90a.a
              cp /k/libptx80.so /k/libsm80.so
    """)
    result = build(checkout, "ci")
    assert complaints(checkout, result) == {"/opt/copied/lib static.a": "7.5, 10.0", "/k/libsm80.so": "7.5"}
    assert result["failure"]["spec"]["line"] == 2


def test_a_child_keeps_the_contract_and_a_dockerfile_needs_no_shell(checkout, kernels):
    checkout.spec("gpu_architectures: [9.0]", "top")
    checkout.spec(f"""
        base: {{parent: top}}
        steps: [copy: {{image: "{kernels}", from: /k, to: /k}}]
    """)
    assert complaints(checkout, build(checkout, "ci")) == {"/k/libsm80.so": "9.0"}

    checkout.write(
        "Dockerfile",
        f"""
        FROM {kernels} AS build
        RUN test "$CUDAARCHS" = 80-real && test -z "$TORCH_CUDA_ARCH_LIST"
        ARG TORCH_CUDA_ARCH_LIST=8.9
        FROM scratch
        COPY --from=build /k /lib
    """,
    )
    checkout.spec("dockerfile: Dockerfile\ngpu_architectures: sm_80", "own")
    assert complaints(checkout, build(checkout, "own")) == {"/lib/lib90a.a": "8.0"}


@pytest.mark.slow
def test_a_real_wheel_that_has_an_architecture_and_lacks_another(checkout, equipped_base):
    checkout.spec(f"""
        base: {{image: "{equipped_base}"}}
        gpu_architectures: [8.6, 12.0]
        steps: [pip: [nvidia-curand==10.4.0.35]]
    """)
    assert build(checkout, "ci")["status"] == "built"
    lacking = complaints(checkout, build(checkout, "ci", "--set", "gpu_architectures=[7.0, 8.6]"))
    assert [(path.rpartition("/")[2], cards) for path, cards in lacking.items()] == [
        ("libcurand.so.10", "7.0")
    ]


@pytest.mark.slow
def test_debians_hipcc_compiles_for_the_contract_and_its_code_is_read(checkout, docker):
    checkout.write("k.hip", f"#include <hip/hip_runtime.h>\n{KERNEL}\n")
    checkout.spec("""
        base: {os: debian12, rocm: 5.2}
        gpu_architectures: [gfx90a:xnack-, gfx1030]
        vars: {flags: ""}
        steps:
          - copy: {from: k.hip, to: /k.hip}
          - run: hipcc -shared -fPIC ${{ flags }} /k.hip -o /opt/libk.so && test ${{ rocm }} = $ROCM_VERSION
    """)
    passed = build(checkout, "ci")
    assert passed["status"] == "built", passed
    assert passed["tools"]["rocm"].startswith("5.2.")

    failed = build(checkout, "ci", "--set", "vars.flags=--offload-arch=gfx90a:xnack+ --offload-arch=gfx1030")
    assert complaints(checkout, failed) == {"/opt/libk.so": "gfx90a:xnack-"}


@pytest.mark.slow
def test_the_hip_runtime_from_conda_forge_loads(checkout):
    checkout.spec("""
        base: {os: debian12, rocm: 6.3, flavor: runtime}
        checks:
          - test "$ROCM_PATH $ROCM_VERSION" = "/opt/rocm 6.3"
          - LD_PRELOAD=libamdhip64.so.6 grep libhsa-runtime64 /proc/self/maps
          - ldd /usr/bin/apt-get | grep 'libstdc++.* /lib/'
    """)
    result = build(checkout, "ci")
    assert result["status"] == "built", result
    assert result["tools"]["rocm"].startswith("6.3.")


def test_a_stand_in_for_amds_image_is_measured(checkout, docker):
    stand_in = f"localhost/imagesmith-test/rocm/dev-debian-12:6.4.{int(checkout.nonce[:4], 16)}"
    dockerfile = (
        "FROM debian:12\nRUN mkdir -p /opt/rocm-6.3.4/lib && ln -s rocm-6.3.4 /opt/rocm"
        " && touch /opt/rocm/lib/libamdhip64.so.6.3.60304"
    )
    docker("buildx", "build", "--network=host", f"--tag={stand_in}", "-", input=dockerfile)
    try:
        checkout.spec(f'base: {{image: "{stand_in}"}}')
        failure = build(checkout, "ci")["failure"]
        assert (failure["category"], "rocm is 6.3.4" in failure["cause"]) == ("toolchain", True), failure
        assert build(checkout, "ci", "--set", "base.rocm=6.3")["tools"] == {"rocm": "6.3.4"}
    finally:
        docker("image", "rm", stand_in)
