name: devel_py${{ py }}
matrix:
  py: [3.12, 3.13]
base: {os: debian12, cuda: 12.6, libraries: []}
gpu_architectures: [8.0, 9.0+PTX]
toolchain:
  python: ${{ py }}
  cmake: ">=3.24"
steps:
  - uv: {groups: [build]}
  - run: pip install --no-build-isolation --no-deps .
    workdir: /src
    mounts: {from: ., to: /src, writable: true}
