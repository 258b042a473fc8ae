import pytest

RULE = "cuda-mismatch"
CUDA_11 = "nvidia/cuda:11.8.0-devel-ubuntu22.04"
CUDA_12 = "nvidia/cuda:12.4.1-devel-ubuntu22.04"
TORCH_11 = "pip install torch --index-url https://example.com/whl/cu118"
ALTERNATIVE = "update-alternatives --install /usr/bin/gcc gcc /usr/bin/gcc-{} {}".format


@pytest.mark.parametrize(
    ("base", "run", "said"),
    [
        (CUDA_11, "ENV CC=gcc-12 CXX=g++-12", "gcc 12 is selected, but nvcc 11.8 accepts gcc up to 11"),
        (CUDA_11, "RUN ln -sf /usr/bin/gcc-13 /usr/bin/gcc", "gcc 13"),
        (CUDA_11, "RUN nvcc -ccbin g++-12 a.cu", "gcc 12"),
        (CUDA_11, "RUN cmake -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/clang++-17 .", "clang 17"),
        (CUDA_11, f"RUN {ALTERNATIVE(12, 100)} && {ALTERNATIVE(11, 90)}", "gcc 12"),
        ("nvidia/cuda:11.8.0-devel-ubi8", "ENV PATH=/opt/rh/gcc-toolset-13/root/usr/bin:$PATH", "gcc 13"),
        ("ubuntu:24.04", "RUN apt-get install cuda-toolkit-12-2", "Ubuntu 24.04 has gcc 13.3"),
        ("debian:13", "RUN apt-get install cuda-nvcc-12-8", "glibc 2.41"),
        (CUDA_11, "RUN pip install cupy-cuda12x==13.0", "built for CUDA 12"),
        (CUDA_11, "RUN pip install mxnet-cu102", "built for CUDA 10"),
        (CUDA_12, "RUN pip install 'jax[cuda11_local]'", "built for CUDA 11"),
        (CUDA_12, "RUN apt-get install libcudnn8=8.9.7.29-1+cuda11.8", "built for CUDA 11"),
        (CUDA_11, 'ENV TORCH_CUDA_ARCH_LIST="8.0;9.0a;12.0+PTX"', "sm_120"),
        (
            "nvidia/cuda:13.0.1-devel-ubuntu24.04",
            "RUN cmake -DCMAKE_CUDA_ARCHITECTURES='70-real;80' .",
            "sm_70",
        ),
        (CUDA_11, "RUN nvcc -gencode arch=compute_100,code=sm_100 a.cu", "sm_100"),
        (
            CUDA_12,
            f"RUN {TORCH_11}\nRUN pip install git+https://example.com/detectron2.git",
            "line 3 compiles",
        ),
        (CUDA_12, "RUN pip install torch==2.1.0+cu118 && FORCE_CUDA=1 python3 setup.py install", "compiles"),
    ],
)
def test_found(tree, base, run, said):
    [finding] = tree.write(f"FROM {base}\n{run}\n").findings("--select", RULE)
    assert finding["line"] == 2
    assert said in finding["message"]


@pytest.mark.parametrize(
    ("base", "run"),
    [
        (CUDA_11, "RUN apt-get install gcc-12"),
        (CUDA_11, "ENV CC=gcc-12 CUDAHOSTCXX=g++-11"),
        (CUDA_11, "ENV CC=gcc-12 NVCC_APPEND_FLAGS=-allow-unsupported-compiler"),
        (CUDA_11, "ENV CC=clang-18"),
        (CUDA_11, "RUN CC=gcc-12 ./configure"),
        (CUDA_11, f"RUN {ALTERNATIVE(11, 100)} && {ALTERNATIVE(12, 90)}"),
        ("nvidia/cuda:11.8.0-runtime-ubuntu22.04", "ENV CC=gcc-12 TORCH_CUDA_ARCH_LIST=12.0"),
        ("ubuntu:24.04", "RUN apt-get install cuda-toolkit-12-2 g++-12\nENV CUDAHOSTCXX=g++-12"),
        ("ubuntu:24.04", "RUN pip install cupy-cuda11x"),
        (CUDA_11, "RUN pip install cupy-cuda11x cupy-cuda118 'jax[cuda12]'"),
        (CUDA_12, "RUN pip install cupy-cuda11x nvidia-cuda-runtime-cu11"),
        (CUDA_12, "RUN apt-get install cuda-toolkit-11-8 && pip install cupy-cuda11x"),
        (CUDA_12, 'ENV TORCH_CUDA_ARCH_LIST="7.5 8.6 9.0+PTX" CUDAARCHS=all-major'),
        (CUDA_12, f"RUN {TORCH_11} && pip install https://example.com/flash_attn-2+cu118.whl"),
        (CUDA_12, "RUN pip install torch -i https://example.com/whl/cu121 && pip install flash-attn"),
    ],
)
def test_left_alone(tree, base, run):
    assert tree.write(f"FROM {base}\n{run}\n").lines(RULE) == []
