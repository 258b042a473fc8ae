"""How a container gets its GPUs."""

import pytest

from imagesmith.catalog.cuda_errors import error_in
from imagesmith.diagnose import diagnose
from imagesmith.engine.containers import ContainerState
from imagesmith.engine.daemon import Device
from imagesmith.run.gpus import grant_gpus
from imagesmith.run.outcome import conclude
from imagesmith.run.request import Request
from imagesmith.run.setup import prepare

HOOK = "nvidia-container-runtime-hook"


@pytest.mark.parametrize(
    ("wanted", "hook", "cdi", "visible"),
    [
        ("auto", "all", ["all"], "all"),
        ("2", "2", ["0", "1"], "0,1"),
        ("device=1", "device=1", ["1"], "1"),
        ("device=0,GPU-1f", '"device=0,GPU-1f"', ["0", "GPU-1f"], "0,GPU-1f"),
    ],
)
def test_each_route(gpu_host, programs, engine_info, wanted, hook, cdi, visible):
    gpu_host("two-3090s")
    engine_info(runtimes={"nvidia": {}})
    grant = grant_gpus(wanted)
    assert grant.arguments == ("--runtime=nvidia",)
    assert grant.variables == (f"NVIDIA_VISIBLE_DEVICES={visible}", "CUDA_VISIBLE_DEVICES")
    engine_info(discovered_devices=[Device("nvidia.com/gpu=all")])
    assert grant_gpus(wanted).arguments == tuple(f"--device=nvidia.com/gpu={device}" for device in cdi)
    programs(HOOK)
    assert grant_gpus(wanted).arguments == (f"--gpus={hook}",)


def test_an_engine_that_lists_no_devices_has_its_cdi_folders_read(gpu_host, engine_info, tmp_path):
    gpu_host("v100")
    (tmp_path / "nvidia.yaml").write_text("kind: nvidia.com/gpu\n")
    engine_info(cdi_folders=[str(tmp_path), "/no/such/folder"])
    assert grant_gpus("all").arguments == ("--device=nvidia.com/gpu=all",)


def test_an_engine_elsewhere_decides_for_itself(programs, engine_info):
    engine_info(name="another-machine")
    assert grant_gpus("all").arguments == ("--gpus=all",)


def test_auto_goes_without_and_says_so_only_where_a_gpu_is_expected(gpu_host):
    assert (grant_gpus("auto").arguments, grant_gpus("auto").is_surprising) == ((), False)
    gpu_host("v100")
    assert (grant_gpus("auto").arguments, grant_gpus("auto").is_surprising) == ((), True)


@pytest.mark.parametrize(
    ("host", "wanted", "said"),
    [
        (None, "all", "there is no nvidia-smi"),
        ("Failed to initialize NVML: Driver/library version mismatch", "all", "restart the host"),
        ("No devices were found", "all", "nvidia-smi says: No devices were found"),
        ("v100", "all", "install the NVIDIA Container Toolkit"),
        ("v100", "2", "the host has 1 GPU"),
        ("v100", "device=3", "none is '3'"),
    ],
)
def test_a_missing_gpu_is_one_line_before_anything_is_built(checkout, gpu_host, programs, host, wanted, said):
    if host == "v100":
        gpu_host(host)
    elif host:
        programs("nvidia-smi", f"echo '{host}'; exit 6")
    checkout.spec(f"run: {{gpus: '{wanted}'}}")
    done = checkout.call("run", "ci", "true")
    [line] = done.output.splitlines()
    assert done.code == 125
    assert said in line


def test_no_gpu_overrules_the_spec_and_the_image(checkout, programs):
    checkout.spec("run: {gpus: all}")
    printed = checkout.call("run", "ci", "--no-gpu", "--dry-run").stdout
    assert "--gpus" not in printed
    assert "NVIDIA_VISIBLE_DEVICES=void" in printed


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("cudaGetDeviceCount returned 35", 35),
        ("launch: CUDA driver version is insufficient for CUDA runtime version", 35),
        ("cudaMalloc: 100", 100),
        ("CUDA error 205 at a.cu:35", 205),
        ("cuInit: CUDA_ERROR_SYSTEM_NOT_READY", 802),
        ("CUBLAS error: 3 in a.cu:35", None),
    ],
)
def test_errors_are_known_by_name_text_or_number(line, code):
    assert getattr(error_in(line), "code", None) == code


def test_error_35_means_an_old_driver_only_where_there_was_a_gpu(gpu_host, programs, tmp_path):
    gpu_host("v100")
    programs(HOOK)
    found = diagnose(["CUDA error 35: CUDA driver version is insufficient for CUDA runtime version"])
    without, given = (
        conclude(
            ContainerState("exited", 1, False), found, prepare(Request(gpus=gpus), None, None, start=tmp_path)
        )
        for gpus in ("", "all")
    )
    assert without.cuda_error == given.cuda_error == "error 35, cudaErrorInsufficientDriver"
    assert "had no GPU" in without.diagnosis.hint
    assert "driver is older" in given.diagnosis.hint
