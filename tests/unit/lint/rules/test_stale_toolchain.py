import pytest

RULE = "stale-toolchain"


def messages(tree, base, run):
    return [found["message"] for found in tree.write(f"FROM {base}\n{run}\n").findings("--select", RULE)]


@pytest.mark.parametrize(
    ("run", "said"),
    [
        ("RUN sudo DEBIAN_FRONTEND=noninteractive apt -qq install -y python3.8-venv", "Python 3.8"),
        ("RUN apt-get install -y python2", "Python 2.7"),
        ("RUN apt-get -o A=b install g++-5", "gcc 5"),
        ("RUN apt-get install golang-1.18-go", "Go 1.18"),
        ("RUN apt-get install nodejs=16.20.2-1nodesource1", "Node 16"),
        ("RUN micromamba install -c conda-forge 'python==3.7.*'", "Python 3.7"),
        ("RUN conda create -n a conda-forge::nodejs=14", "Node 14"),
        ("RUN mamba install 'python>=3.6,<3.9'", "Python 3.8"),
        ("RUN conda install binutils_linux-64=2.26", "binutils 2.26"),
        ("RUN python3 -m pip install -U 'pip<20.3'", "pip 20.2"),
        ("RUN uv pip install cmake~=3.13.0", "CMake 3.13"),
        ("RUN pyenv install 3.6.15", "Python 3.6"),
        ("RUN uv venv --python 3.8", "Python 3.8"),
        ("RUN . ~/.nvm/nvm.sh && nvm install v12.22.1", "Node 12"),
        ("RUN asdf install nodejs 14.21.3", "Node 14"),
        ("RUN wget https://example.com/ftp/python/3.7.9/Python-3.7.9.tgz", "Python 3.7"),
        ("RUN wget example.com/Miniconda3-py37_4.12.0-Linux-x86_64.sh", "Python 3.7"),
        ("RUN curl -O https://example.com/node-v14.1.0-linux-x64.tar.xz", "Node 14"),
        ("RUN curl -L https://example.com/dl/go1.16.5.linux-amd64.tar.gz | tar xz", "Go 1.16"),
        ("RUN curl -O https://example.com/gnu/binutils/binutils-2.25.1.tar.bz2", "binutils 2.25.1"),
        ("RUN git clone -b v3.10.0 https://example.com/Kitware/CMake.git", "CMake 3.10.0"),
        ("ADD https://example.com/cmake-3.4.1-Linux-x86_64.sh /", "CMake 3.4.1"),
        ("COPY --from=golang:1.17 /usr/local/go /usr/local/go", "Go 1.17"),
        ("ENV V=3.6.15\nRUN conda install python=${V%.*}", "Python 3.6"),
        ("ARG V=3.6.15\nRUN apt-get install python$(echo $V | cut -d. -f1,2)", "Python 3.6"),
        ("RUN for v in 3.12 3.7; do conda create -n p$v python=$v; done", "Python 3.7"),
        ("RUN P='git python3.6'; apt-get install $P", "Python 3.6"),
        ('RUN P=(git); P+=(python3.6); apt-get install "${P[@]}"', "Python 3.6"),
        ("RUN echo python3.6 | xargs apt-get install -y", "Python 3.6"),
        ("RUN su me -c 'conda install python=3.6'", "Python 3.6"),
        ('RUN ["conda", "install", "python=3.6"]', "Python 3.6"),
    ],
)
def test_a_chosen_version(tree, run, said):
    [message] = messages(tree, "ubuntu:24.04", run)
    assert message.startswith(f"{said} is installed: ")


@pytest.mark.parametrize(
    ("base", "run"),
    [
        ("ubuntu:22.04", "RUN apt-get install build-essential cmake python3 python3.10 python3-pip"),
        ("ubuntu:20.04", "RUN apt-get install build-essential cmake"),
        ("rockylinux:8", "RUN dnf install gcc cmake python3"),
        ("example.com/private", "RUN apt-get install build-essential cmake"),
        ("ubuntu:24.04", "RUN conda install 'python>=3.6' python-dateutil=2.7 ipython=3.6"),
        ("ubuntu:24.04", "RUN conda install python=3 && pip install cmake 'pip>=9' cmake-format==0.6"),
        ("ubuntu:24.04", "RUN apt-get purge python2.7 && pip uninstall cmake==3.2"),
        ("ubuntu:24.04", "RUN apt-get install libpython2.7 python3-six gcc-13 libstdc++-5-dev"),
        ("ubuntu:24.04", "RUN pip install pip==9.0 && pip install -U pip"),
        ("ubuntu:24.04", "ARG V\nRUN conda install python=$V"),
        ("ubuntu:24.04", 'ARG OLD=0\nRUN if [ "$OLD" = 1 ]; then conda install python=3.6; fi'),
        ("ubuntu:24.04", "RUN . /etc/os-release; case $VERSION_ID in 16.*) apt install gcc-5;; esac"),
        ("ubuntu:24.04", 'RUN [ "$(lsb_release -cs)" != xenial ] || apt install gcc-5'),
        ("ubuntu:24.04", "RUN old() { conda install python=3.6; }; exit 0; old"),
        ("ubuntu:24.04", "CMD conda install python=3.6"),
        ("ubuntu:18.04", "RUN apt-get install cmake\nRUN pip install cmake"),
        ("centos:7", "RUN yum install gcc devtoolset-11-gcc"),
        ("centos:7", "RUN if which apt-get; then apt-get install cmake; fi"),
    ],
)
def test_left_alone(tree, base, run):
    assert messages(tree, base, run) == []


def test_a_finding_gives_the_version_the_consequence_and_the_cure(tree):
    binutils, gcc = tree.write("FROM ubuntu:16.04\nRUN apt-get install build-essential\n").findings(
        "--select", RULE
    )
    assert binutils["message"] == (
        "build-essential on Ubuntu 16.04 brings binutils 2.26.1: its ar breaks on static libraries past 4 GB"
    )
    assert (
        binutils["hint"]
        == "install binutils >=2.27 from conda-forge, or move to Ubuntu 22.04, which has 2.38"
    )
    assert "gcc 5" in gcc["message"]


def test_what_cmake_lacks_for_cuda_counts_only_with_cuda(tree):
    [message] = messages(tree, "nvidia/cuda:11.8.0-devel-ubuntu20.04", "RUN apt-get install cmake")
    assert "CUDA_ARCHITECTURES" in message


def test_lists_of_packages_are_followed(tree):
    run = "RUN conda env create -f env.yml && pip install -rreq.txt && xargs -a apt.txt apt-get install"
    files = {
        "env.yml": "channels:\n  - conda-forge\ndependencies:\n  - pip:\n    - go==1.2\n  - python 3.7\n",
        "req.txt": "numpy\ncmake == 3.13.3 ; sys_platform == 'linux'  # pinned\n",
        "apt.txt": "git\ng++-5\n",
    }
    tree.write({"Dockerfile": f"FROM debian:13\nCOPY . .\n{run}\n", **files})
    assert tree.places(RULE) == ["Dockerfile:3", "env.yml:6", "req.txt:2"]


def test_a_project_sets_floors(tree):
    project = "lint:\n  floors: [binutils>=2.40, python>=3.13]\n"
    tree.write(
        {"imagesmith.yaml": project, "Dockerfile": "FROM python:3.12-jammy\nRUN apt-get install g++\n"}
    )
    assert [
        (found["line"], found["severity"], found["message"]) for found in tree.findings("Dockerfile")
    ] == [
        (1, "error", "the base image has Python 3.12: the project requires >=3.13"),
        (2, "error", "g++ on Ubuntu 22.04 brings binutils 2.38: the project requires >=2.40"),
    ]
