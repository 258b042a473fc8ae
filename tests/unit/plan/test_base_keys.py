"""Each key of `base` takes effect or is refused, and the catalog denies only what it knows."""

import pytest

from imagesmith.errors import InvalidSpec
from imagesmith.project.project import Project

OWN = "image: example.com/own:1"


@pytest.fixture
def variant(checkout):
    def of(base, rest=""):
        checkout.spec(f"base: {{{base}}}\nplatforms: [amd64]\n{rest}")
        return Project(checkout.root).image("ci").native

    return of


def test_conda_forges_cuda_is_installed_on_an_image(variant):
    plan = variant(
        f"{OWN}, cuda: {{version: 12.6, from: conda}}, cudnn: 9, flavor: runtime, libraries: [nccl]"
    ).plan
    assert plan.base == "example.com/own:1"
    assert plan.cuda.packages == ("cuda-version=12.6", "cuda-cudart", "nccl", "cudnn=9")


def test_a_mirror_of_nvidias_image_gets_a_host_compiler_and_is_measured(variant):
    mirror = variant(f"{OWN}, os: ubuntu24.04, cuda: {{version: 12.2, from: nvidia}}")
    assert mirror.plan.tools["gcc"].version == "12"
    assert "verify-tools cuda==12.2 " in mirror.recipe.dockerfile


def test_a_described_cuda_is_measured_as_written_unless_there_is_no_bash(variant):
    assert "'cuda==12?' 'cudnn==9?'" in variant(f"{OWN}, cuda: 12, cudnn: 9").recipe.dockerfile
    assert "RUN" not in variant(f"{OWN}, cuda: 12, bash: false").recipe.dockerfile.partition("FROM")[2]


@pytest.mark.parametrize(
    ("base", "message"),
    [
        (f"{OWN}, cuda: 12.6, libraries: [cublas]", "comes with the image"),
        (f"{OWN}, cuda: {{version: 12.6, from: nvidia}}, libraries: [cublas]", "comes with the image"),
        ("os: ubuntu22.04, cuda: {version: 12.6, from: nvidia}, libraries: []", "comes with the image"),
        ("os: ubuntu22.04, cuda: 12.6, flavor: base, libraries: [cublas]", "has none of the `libraries`"),
        (f"{OWN}, cuda: {{version: 12.6, from: conda}}, bash: false", "with bash"),
        (f"{OWN}, cuda: {{version: 11.8, from: conda}}", "no nvcc 11.8"),
        (f"{OWN}, os: debian13, cuda: {{version: 12.6, from: conda}}", "needs glibc"),
    ],
)
def test_what_cannot_take_effect_is_refused(variant, base, message):
    with pytest.raises(InvalidSpec) as refused:
        variant(base)
    (problem,) = refused.value.problems
    assert message in problem.message


@pytest.mark.parametrize(
    ("base", "reference", "is_guess"),
    [
        ("os: rockylinux9, cuda: 13.1", "nvidia/cuda:13.1.2-devel-rockylinux9", False),
        ("os: rockylinux9, cuda: 13.1.1, cudnn: 9", "nvidia/cuda:13.1.1-cudnn-devel-rockylinux9", False),
        ("os: rockylinux9, cuda: 13.2, cudnn: 9", "nvidia/cuda:13.2.1-cudnn-devel-rockylinux9", True),
        ("os: ubi9, cuda: {version: 13.3, from: nvidia}", "nvidia/cuda:13.3.1-devel-ubi9", True),
        ("os: rockylinux8, cuda: 12.9.2", "nvidia/cuda:12.9.2-devel-rockylinux8", True),
        ("os: ubuntu24.04, cuda: 13.2.7", "nvidia/cuda:13.2.7-devel-ubuntu24.04", True),
        ("os: ubuntu24.04, cuda: 19.1", "nvidia/cuda:19.1.0-devel-ubuntu24.04", True),
        ("os: almalinux9, cuda: {version: 13.2, from: nvidia}", "nvidia/cuda:13.2.0-devel-almalinux9", True),
    ],
)
def test_a_release_that_is_listed_in_part_is_tried(variant, base, reference, is_guess):
    plan = variant(base).plan
    assert plan.base == reference
    assert any(reference in warning.hint for warning in plan.warnings) == is_guess


def test_only_a_full_list_shows_that_nvidia_publishes_none(variant):
    assert variant("os: debian12, cuda: 12.6").plan.cuda.reason.startswith("NVIDIA publishes no")
    assert variant("os: debian12, cuda: 13.2").plan.cuda.reason.startswith("the catalog knows no")
    with pytest.raises(InvalidSpec, match="NVIDIA publishes no"):
        variant("os: ubuntu24.04, cuda: {version: 12.2, from: nvidia}")


@pytest.mark.parametrize("release", ["2.45", "2.46"])
def test_the_binutils_of_new_systems_have_checksums(variant, release):
    plan = variant("os: debian12", f"toolchain: {{binutils: {{version: {release}, from: source}}}}").plan
    assert (len(plan.tools["binutils"].archive.sha256), plan.warnings) == (64, ())


def test_the_latest_ubuntu_is_known(variant):
    plan = variant("os: stonking").plan
    assert (plan.base, plan.warnings) == ("ubuntu:26.10", ())
