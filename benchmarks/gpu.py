"""ci_gpu on Debian from spec to pushed image, against the same content from HPCCM."""

import os
import shlex
import shutil
from pathlib import Path

import hpccm
from hpccm.building_blocks import packages, pip
from hpccm.primitives import baseimage, environment, shell

from benchmarks.downloads import empty_registry, new_bytes
from benchmarks.single import buildx, empty_the_cache
from benchmarks.startup import EXAMPLES
from benchmarks.timing import IMAGESMITH, Timing, report, timed, write
from imagesmith.plan.conda import MICROMAMBA_IMAGE
from imagesmith.project.project import Project
from imagesmith.spec.steps import Env, Packages, Pip

ON_DEBIAN = "base.os=debian12"
# Each edit of images/_compiler.yaml comes on top of the one before.
EDITS = {
    "from an empty cache": ("", ""),
    "after adding a system package": ("zlib1g-dev]", "zlib1g-dev, libssl-dev]"),
    "after changing a pin to one that its version meets": ('cmake: ">=3.24"', 'cmake: ">=3.25"'),
    "after changing a pin to another version": ('cmake: ">=3.25"', 'cmake: ">=3.28,<4"'),
}
_CERTIFICATES = "/run/ca.pem"
_CUDA_LAYOUT = [
    "cd /usr/local/cuda",
    "mv include/cudnn* targets/*/include/ && mv lib/libcudnn* targets/*/lib/",
    "rm -rf include lib/libstdc++* lib/libgcc_s* lib/libgomp* share/doc share/man /tmp/mamba",
    "ln -s targets/*/include include && ln -s targets/*/lib lib64",
    "echo /usr/local/cuda/lib64 > /etc/ld.so.conf.d/cuda.conf && ldconfig",
]


def hpccm_dockerfile(folder: Path) -> str:
    """Heavy layers first, and cut as the spec is cut, so that an edit costs it no more than it must."""
    plan = Project(folder).image("ci_gpu", [ON_DEBIAN]).native.plan
    assert plan.cuda
    create = "/micromamba/bin/micromamba create -y -r /tmp/mamba -p /usr/local/cuda -c conda-forge"
    mount = f"--mount=from={MICROMAMBA_IMAGE},target=/micromamba"
    stage = hpccm.Stage()
    stage += baseimage(image="debian:12", _distro="ubuntu22")
    fetch = f"{create} --ssl-verify {_CERTIFICATES} {shlex.join(plan.cuda.packages)}"
    stage += shell(commands=[fetch, *_CUDA_LAYOUT], _arguments=mount)
    stage += environment(variables={"PATH": "/usr/local/cuda/bin:$PATH", "CUDA_HOME": "/usr/local/cuda"})
    stage += packages(
        ospackages=sorted({name for tool in plan.tools.values() for name in tool.system_packages})
    )
    wheels = [name for tool in plan.tools.values() for name in tool.packages]
    for step in plan.spec.steps:
        if isinstance(step, Packages):
            stage += packages(ospackages=list(step.packages))
        elif isinstance(step, Pip):
            stage += pip(pip="pip3", packages=[*step.pip, *wheels], ospackages=[])
        elif isinstance(step, Env):
            stage += environment(variables=step.env)
    checks = "".join(f"RUN <<'END'\nset -e\n{check.run}\nEND\n" for check in plan.spec.checks)
    trust = f"--mount=source=ca.pem,target={_CERTIFICATES}"
    trusting = f"RUN {trust} PIP_CERT={_CERTIFICATES} PIP_BREAK_SYSTEM_PACKAGES=1 pip3"
    text = str(stage).replace("RUN pip3", trusting).replace(mount, f"{mount} {trust}")
    # The public image drops apt's downloads by itself, and the stand-in does not.
    text = text.replace("rm -rf /var/lib/apt/lists/*", "apt-get clean && rm -rf /var/lib/apt/lists/*")
    return f"{text}\n{checks}"


def gpu(folder: Path, rounds: int) -> None:
    def edited(old: str, new: str) -> None:
        spec = folder / "images/_compiler.yaml"
        spec.write_text(spec.read_text().replace(old, new))

    def ours(ref: str) -> Timing:
        return timed(
            IMAGESMITH, "build", "ci_gpu", f"--set={ON_DEBIAN}", "--push", f"--tag={ref}", cwd=folder
        )

    def theirs(ref: str) -> Timing:
        write(folder, {"hpccm/Dockerfile": hpccm_dockerfile(folder)})
        shutil.copy(os.environ["IMAGESMITH_CA_CERTIFICATES"], folder / "hpccm/ca.pem")
        return buildx(folder / "hpccm", f"--tag={ref}", "--push", "--provenance=false")

    timings: dict[str, list[list[Timing]]] = {title: [[] for _ in range(rounds)] for title in EDITS}
    for number in range(rounds):
        for build in (ours, theirs):
            shutil.copytree(EXAMPLES, folder / "images", dirs_exist_ok=True)
            empty_the_cache()
            with empty_registry() as address:
                ref, before = f"{address}/ci_gpu:latest", None
                for title, edit in EDITS.items():
                    edited(*edit)
                    timing = build(ref)
                    timings[title][number].append(timing)
                    before, download = new_bytes(before, ref)
                    print(f"  {build.__name__}, {title}: {timing.seconds:.1f} s, {download}", flush=True)
    for title, pairs in timings.items():
        report(f"ci_gpu {title}, against HPCCM", [(pair[0], pair[1]) for pair in pairs])
