# The tools that a spec can pin. docs/catalog.md describes the keys.
# The versions that distributions have of these tools are in systems.yaml, where lint reads them too.
checked: 2026-12-25
sources:
  - "package names: Debian, conda-forge and PyPI, from which the engine tests install them; those for dnf are not confirmed"

tools:
  binutils:
    command: ar --version
    also: [ld, as, "gcc:ld", "gcc:as", "clang:ld"]
    apt: binutils
    dnf: binutils
    conda: binutils_impl_{subdir}
    # Compilers look here first for `as` and `ld`.
    env: {COMPILER_PATH: "{prefix}/exported"}

  gcc:
    command: gcc --version
    also: [g++, cc, c++, $NVCC_CCBIN, $CUDAHOSTCXX, $CC, $CXX]
    apt: [gcc, g++, make]
    dnf: [gcc, gcc-c++, make]
    conda: gxx_impl_{subdir}
    needs: {apt: [libc6-dev, binutils, make], dnf: [glibc-devel, binutils, make]}
    links: {cc: gcc, c++: g++, gcc: gcc, g++: g++, cpp: cpp, gcov: gcov, gcc-ar: gcc-ar, gcc-nm: gcc-nm, gcc-ranlib: gcc-ranlib}
    side_by_side:
      apt:
        packages: ["gcc-{version}", "g++-{version}", make]
        path: /usr/bin/{program}-{version}
      dnf:
        packages: ["gcc-toolset-{version}-gcc", "gcc-toolset-{version}-gcc-c++", make]
        path: /opt/rh/gcc-toolset-{version}/root/usr/bin/{program}

  gfortran:
    command: gfortran --version
    also: $FC
    part_of: gcc
    apt: gfortran
    dnf: gcc-gfortran
    conda: gfortran_impl_{subdir}
    links: {gfortran: gfortran, f95: gfortran}
    side_by_side:
      apt:
        packages: ["gfortran-{version}"]
        path: /usr/bin/{program}-{version}
      dnf:
        packages: ["gcc-toolset-{version}-gcc-gfortran"]
        path: /opt/rh/gcc-toolset-{version}/root/usr/bin/{program}

  clang:
    command: clang --version
    also: clang++
    apt: clang
    dnf: clang
    conda: clangxx
    needs: {apt: g++, dnf: gcc-c++}
    links: {clang: clang, clang++: clang++}
    side_by_side:
      apt:
        packages: ["clang-{version}"]
        path: /usr/bin/{program}-{version}

  cmake:
    command: cmake --version
    apt: [cmake, make]
    dnf: [cmake, make]
    pypi: cmake
    conda: cmake
    needs: {apt: make, dnf: make}

  ninja: {command: ninja --version, apt: ninja-build, dnf: ninja-build, pypi: ninja, conda: ninja}

  python:
    command: python3 --version
    apt: [python3, python3-dev, python3-pip, python3-venv]
    dnf: [python3, python3-devel, python3-pip]
    conda: [python, pip]

  git: {command: git --version, apt: [git, ca-certificates], dnf: [git, ca-certificates], conda: git}

  ccache: {command: ccache --version, apt: ccache, dnf: ccache, conda: ccache}

  sccache: {command: sccache --version, apt: sccache, only_where_listed: true, pypi: sccache, conda: sccache}

  uv: {command: uv --version, pypi: uv, conda: uv}

  meson:
    command: meson --version
    apt: meson
    dnf: meson
    pypi: meson
    conda: meson
    needs: {apt: python3, dnf: python3}
    requires: ninja

  # Debian's bazel-bootstrap is only meant to build Bazel.
  bazel: {command: bazel --version, conda: bazel, setup: install-bazel-launcher}

  rust:
    command: rustc --version
    apt: [rustc, cargo, ca-certificates]
    dnf: [rust, cargo]
    conda: rust
    requires: gcc
    # It links with the image's cc, so the gcc that the package depends on goes.
    setup: rm -rf ./*-conda*-linux-gnu* bin/*-conda*-linux-gnu* {lib,libexec}/gcc lib/lib*san.so* lib/*.a include

  go:
    command: go version
    apt: [golang-go, ca-certificates]
    dnf: golang
    conda: [go, go-nocgo]
    needs: {apt: ca-certificates, dnf: ca-certificates}
    requires: gcc
    setup: install-go-launcher

  node:
    command: node --version
    apt: [nodejs, npm]
    dnf: [nodejs, npm]
    conda: nodejs
    # `npm install --global` would otherwise put commands where PATH does not look.
    setup: echo prefix=/usr/local >>lib/node_modules/npm/npmrc

  # These wheels are NVIDIA's own builds. conda-forge's need a newer libstdc++ than Debian 12 has.
  nccl:
    command: library-version libnccl
    pypi: nvidia-nccl-cu{cuda}
    setup: install-nccl-layout
    files: [include/nccl*, lib/libnccl*]
    env: {NCCL_ROOT: "{prefix}"}

  # dnf's MPIs are left out, since they work only after `module load`.
  openmpi:
    command: mpirun --version | grep -E 'Open ?(MPI|RTE)'
    apt: [openmpi-bin, libopenmpi-dev]
    only_where_listed: true
    links:
      mpicc: mpicc.openmpi
      mpicxx: mpicxx.openmpi
      mpifort: mpifort.openmpi
      mpirun: mpirun.openmpi
      mpiexec: mpiexec.openmpi
    conda: [openmpi, patchelf]
    fortran_modules: true
    requires: [gcc, gfortran]
    conflicts: mpich
    setup: install-mpi-wrappers
    files: lib/libmpi*.so*
    env: {OMPI_ALLOW_RUN_AS_ROOT: 1, OMPI_ALLOW_RUN_AS_ROOT_CONFIRM: 1}

  mpich:
    command: mpirun --version | grep -A1 HYDRA
    apt: [mpich, libmpich-dev]
    only_where_listed: true
    links:
      mpicc: mpicc.mpich
      mpicxx: mpicxx.mpich
      mpifort: mpifort.mpich
      mpirun: mpirun.mpich
      mpiexec: mpiexec.mpich
      hydra_pmi_proxy: hydra_pmi_proxy  # mpirun looks for it beside its own link.
    conda: [mpich, patchelf]
    fortran_modules: true
    requires: [gcc, gfortran]
    setup: install-mpi-wrappers
    files: lib/libmpi*.so*

  glibc: {command: getconf GNU_LIBC_VERSION}

  # `base.rocm` provides it. The version is in the name of the HIP runtime's file.
  rocm: {command: "realpath -m /opt/rocm/lib/{*/,}libamdhip64.so.*"}
