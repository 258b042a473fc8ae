import shutil
from datetime import date, timedelta
from pathlib import Path

import pytest

from imagesmith.catalog.loading import checked_dates
from imagesmith.engine import emulation
from imagesmith.engine.builders import Builder
from imagesmith.engine.daemon import Device
from imagesmith.errors import Unavailable
from imagesmith.run.doctor import checkup, gpu_checks, host_checks
from imagesmith.run.doctor.container_checks import judge_probe
from imagesmith.run.doctor.requirement import admits, requirements
from imagesmith.run.nvidia import Card, describe_cards
from imagesmith.versions import Version


def required(cuda, brands, branches):
    """In the form that NVIDIA's images have."""
    listed = (f"brand={brand},driver>={old},driver<{old + 1}" for old in branches for brand in brands)
    return {"NVIDIA_REQUIRE_CUDA": " ".join([f"cuda>={cuda}", *listed])}


IMAGES = {
    "12.4": required("12.4", ["tesla", "geforce"], [470, 525, 535]),
    "12.6": required("12.6", ["tesla", "nvidia", "vcs"], [470, 535, 550]),
    "13.0": required("13.0", ["tesla", "nvidia", "vcs"], [535, 550, 565, 570, 575]),
}


def test_cards_are_read_with_what_their_driver_tells(gpu_host):
    gpu_host("two-3090s")
    second = Card("1", "GPU-1f", "NVIDIA GeForce RTX 3090", "535.154.05", "8.6", "geforce", "12.2")
    assert describe_cards()[1:] == [second]
    gpu_host("old-driver")
    assert [(card.capability, card.cuda) for card in describe_cards()] == [(None, "11.4")]
    gpu_host("renamed-field")
    assert describe_cards()[0].cuda == "13.4"


def test_what_nvidia_smi_printed_on_an_h100(programs):
    """A recording, with the numbers that identify the card set to zero."""
    recorded = Path(__file__).with_name("h100")
    programs(
        "nvidia-smi", f"""[ "$1" = --query ] && cat '{recorded}/query.txt' || cat '{recorded}/list.csv'"""
    )
    [card] = describe_cards()
    assert (card.name, card.driver, card.capability) == ("NVIDIA H100 80GB HBM3", "580.178.04", "9.0")
    assert (card.brand, card.cuda) == ("nvidia", "13.0")
    verdicts = {
        cuda: (
            gpu_checks.check_driver(card, Version(cuda), {}).status,
            gpu_checks.check_card(card, Version(cuda)).status,
        )
        for cuda in ("10.2", "12.6", "13.2")
    }
    assert verdicts == {"10.2": ("ok", "warning"), "12.6": ("ok", "ok"), "13.2": ("warning", "ok")}
    assert admits(IMAGES["12.6"]["NVIDIA_REQUIRE_CUDA"], card)


@pytest.mark.parametrize(
    ("machine", "cuda", "driver", "said", "requirement", "card"),
    [
        ("two-3090s", "12.2", "ok", "runs CUDA 12.2", None, "ok"),
        ("two-3090s", "12.4", "warning", "minor-version", "ok", "ok"),
        # The driver meets the floor, and the toolkit still refuses a GeForce.
        ("two-3090s", "12.6", "warning", "minor-version", "failed", "ok"),
        ("two-3090s", "13.0", "failed", "needs 580", "failed", "ok"),
        ("v100", "12.6", "warning", "minor-version", "ok", "ok"),
        ("v100", "13.0", "warning", "cuda-compat", "ok", "failed"),
        ("virtual", "13.0", "warning", "cuda-compat", "ok", "ok"),
        ("5090", "12.6", "ok", "runs CUDA 12.6", "ok", "warning"),
        ("old-driver", "11.8", "warning", "minor-version", None, "skipped"),
        ("old-driver", "12.6", "failed", "needs 525", "failed", "skipped"),
        ("renamed-field", "13.4", "ok", "runs CUDA 13.4", None, "ok"),
        ("renamed-field", "13.9", "warning", "minor-version", None, "skipped"),
        ("renamed-field", "15.0", "failed", "too old", None, "skipped"),
    ],
)
def test_driver_requirement_and_card(gpu_host, machine, cuda, driver, said, requirement, card):
    gpu_host(machine)
    cards, variables, version = describe_cards(), IMAGES.get(cuda, {}), Version(cuda)
    checks = [
        gpu_checks.check_driver(cards[0], version, variables),
        *gpu_checks.check_requirements(cards, version, variables),
        gpu_checks.check_card(cards[0], version),
    ]
    assert [check.status for check in checks] == list(filter(None, [driver, requirement, card]))
    assert said in checks[0].detail
    assert all(check.fix for check in checks if check.status in ("failed", "warning"))


@pytest.mark.parametrize(
    ("capability", "cuda", "said"),
    [("7.0", "13.0", "to 12.9 or older"), ("12.0", "12.6", "to 12.8 or newer"), ("8.9", "11.1", "for sm_86")],
)
def test_a_card_is_told_which_cuda_fits(capability, cuda, said):
    check = gpu_checks.check_card(Card("0", "", "card", Version("580"), Version(capability)), Version(cuda))
    assert said in f"{check.detail} {check.fix}"


@pytest.mark.parametrize(
    ("requirement", "expected"),
    [
        ("", True),
        ("cuda>=12.10", False),
        ("driver>535", True),
        ("driver=535", False),
        ("cuda=12.2.0,arch<9", True),
        ("arch>=9.0  BRAND=Tesla,", True),
        ("brand!=tesla driver<535.54", False),
    ],
)
def test_requirements_are_judged_as_the_toolkit_does(requirement, expected):
    card = Card("0", "", "", Version("535.54.03"), Version("8.0"), "tesla", Version("12.2"))
    assert admits(requirement, card) is expected


@pytest.mark.parametrize(
    ("engine", "hooks", "has_cdi_devices", "status"),
    [
        ("28.5.1", ["nvidia-container-runtime-hook", "nvidia-cdi-hook"], True, "failed"),
        ("29.2.0", ["nvidia-container-runtime-hook", "nvidia-cdi-hook"], False, "failed"),
        ("29.2.0", ["nvidia-container-runtime-hook"], True, "failed"),
        ("29.2.0-rc.1", ["nvidia-container-runtime-hook", "nvidia-cdi-hook"], True, "warning"),
        ("28.5.1", [], True, "warning"),
    ],
)
def test_a_requirement_fails_a_host_only_where_the_hook_enforces_it(
    gpu_host, programs, engine_info, engine, hooks, has_cdi_devices, status
):
    gpu_host("two-3090s")
    for hook in hooks:
        programs(hook)
    devices = [Device("nvidia.com/gpu=all")] if has_cdi_devices else []
    engine_info(server_version=engine, discovered_devices=devices)
    checks = checkup._check_gpus([Version("12.6")], IMAGES["12.6"], is_optional=False)
    assert [check.status for check in checks if check.name == "requirement"] == [status]


def test_requirements_can_be_turned_off_or_be_invalid():
    variables = {"NVIDIA_REQUIRE_ARCH": "arch>=x", "NVIDIA_REQUIRE_JETPACK_HOST_MOUNTS": "base-only"}
    [check] = gpu_checks.check_requirements([Card("0", "", "", Version("1"))], None, variables)
    assert (check.status, check.detail) == ("failed", "NVIDIA_REQUIRE_ARCH has the invalid term 'arch>=x'")
    assert requirements(variables | {"NVIDIA_DISABLE_REQUIRE": "true"}) == {}


@pytest.mark.parametrize(
    ("exit_code", "output", "status", "said"),
    [
        (0, "a banner\nprobe: ok 2 libcudart.so.12\n", "ok", "on 2 GPUs"),
        (1, "probe: failed cudaFree 35\n", "failed", "35, cudaErrorInsufficientDriver"),
        (1, "probe: failed cuInit 802\n", "failed", "Fabric Manager"),
        (1, "probe: failed cuInit 12345\n", "failed", "error 12345"),
        (124, "", "failed", "hung"),
        (0, "probe: impossible\n", "warning", "not tried"),
    ],
)
def test_what_the_probe_says(exit_code, output, status, said):
    check = judge_probe(exit_code, output)
    assert check.status == status
    assert said in f"{check.detail} {check.fix}"


def test_a_catalog_file_over_a_year_old_is_named():
    name, oldest = min(checked_dates().items(), key=lambda item: item[1])
    assert host_checks.check_catalog(oldest + timedelta(365)).status == "ok"
    stale = host_checks.check_catalog(oldest + timedelta(366))
    assert (stale.status, name in stale.detail) == ("warning", True)
    assert all(each in host_checks.check_catalog(date.max).detail for each in checked_dates())


def test_disk_space(tmp_path):
    free = shutil.disk_usage(tmp_path).free
    statuses = [
        host_checks.check_disk(tmp_path / "not/yet", ample, "x").status for ample in (1, free * 3, free * 30)
    ]
    assert statuses == ["ok", "warning", "failed"]


def test_an_emulator_counts_only_if_it_works_inside_containers(monkeypatch, tmp_path):
    monkeypatch.setattr(emulation, "describe_builder", lambda _: Builder("docker", ("linux/amd64",)))
    monkeypatch.setattr(emulation, "HANDLERS", tmp_path)
    emulation.require_platform("linux/386")
    (tmp_path / "qemu-s390x").write_text("enabled\ninterpreter /usr/bin/qemu-s390x\nflags: OC\n")
    with pytest.raises(Unavailable, match="cannot run linux/s390x"):
        emulation.require_platform("linux/s390x")
    (tmp_path / "qemu-s390x").write_text("enabled\ninterpreter /usr/bin/qemu-s390x\nflags: POCF\n")
    emulation.require_platform("linux/s390x")


def test_without_an_engine_the_rest_is_still_checked(checkout, programs):
    checkout.spec("secrets: {a: {env: SET}, b: {file: nowhere}}\nsteps: [{run: x, secrets: [a, b]}]")
    done = checkout.call("doctor", "--format=json", SET="hush", IMAGESMITH_CA_CERTIFICATES="")
    found = [(check["name"], check["status"]) for check in done.json["checks"] if check["name"] != "catalog"]
    assert (done.code, done.json["ok"]) == (3, False)
    assert found == [("engine", "failed"), ("secret", "ok"), ("secret", "failed")]
    assert "hush" not in done.output
