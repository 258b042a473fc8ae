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

  glibc: {command: getconf GNU_LIBC_VERSION}
