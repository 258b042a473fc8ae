description: A CUDA program, with all that it takes to build it
base:
  parent: ci_gpu
steps:
  - run: nvcc -O2 -arch=sm_80 /src/matmul.cu -lcublas -lopenblas -o matmul
    workdir: /opt/matmul
    mounts: [{from: images/matmul, to: /src}]
run:
  gpus: auto
