# What `gpu_architectures` tells build systems, and what it does not ask of vendors' libraries.
checked: 2026-12-30
sources:
  - "variables: the documentation of PyTorch's cpp_extension, CMake, CuPy, XLA, NCCL and hipcc; recalled, not confirmed"
  - "vendors' libraries: the file names in NVIDIA's and AMD's packages; recalled, not confirmed"

# `each` spells one architecture, and `with_ptx` one that has +PTX. {dotted} is 9.0a, and {number} is 90a.
nvidia_variables:
  TORCH_CUDA_ARCH_LIST: {each: "{dotted}", with_ptx: "{dotted}+PTX", separator: ";"}
  CUDAARCHS: {each: "{number}-real", with_ptx: "{number}", separator: ";"}
  HERMETIC_CUDA_COMPUTE_CAPABILITIES: {each: "sm_{number}", with_ptx: "compute_{number}", separator: ","}
  CUPY_NVCC_GENERATE_CODE:
    each: arch=compute_{number},code=sm_{number}
    with_ptx: arch=compute_{number},code=sm_{number};arch=compute_{number},code=compute_{number}
    separator: ";"
  NVCC_GENCODE:
    each: -gencode=arch=compute_{number},code=sm_{number}
    with_ptx: -gencode=arch=compute_{number},code=sm_{number} -gencode=arch=compute_{number},code=compute_{number}
    separator: " "

# Each with the text between its targets.
amd_variables: {PYTORCH_ROCM_ARCH: ";", GPU_TARGETS: ";", AMDGPU_TARGETS: ";", GPU_ARCHS: ";", HCC_AMDGPU_TARGET: ","}

# These spread their kernels over several files, or are loaded only on the cards that they serve.
vendor_libraries: [
  libcudnn*, libcublas*, libcusparseLt*, libcutensor*, libnvinfer*, libnvshmem*, nvshmem_*, libcufile*,
  libcupti*, libnvperf*, libcheckpoint.so*, libpcsamplingutil*, libnvrtc*, libnvJitLink*,
  librocblas*, libhipblas*, libhipsparselt*, libMIOpen*, libaotriton*, libhiptensor*, libdevice_*_operations*,
]
