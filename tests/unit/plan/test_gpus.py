"""`gpu_architectures`, `base.rocm`, and what the name of `base.image` states."""

import pytest

from imagesmith.errors import InvalidSpec
from imagesmith.project.project import Project

CUDA_11 = "image: nvidia/cuda:11.8.0-devel-ubuntu22.04"


@pytest.fixture
def variant(checkout):
    def of(base, rest="", platform="amd64"):
        checkout.spec(f"base: {{{base}}}\nplatforms: [{platform}]\n{rest}")
        return Project(checkout.root).image("ci").native

    return of


@pytest.fixture
def refusal(variant):
    def of(*arguments):
        with pytest.raises(InvalidSpec) as refused:
            variant(*arguments)
        (problem,) = refused.value.problems
        return problem

    return of


def variables(variant, stage="image"):
    steps = [step for each in variant.recipe.stages if each.whole == stage for step in each.steps]
    settings = [each for step in steps for each in step.instructions if each.keyword == "ENV"]
    return {name: value.strip('"') for each in settings for name, value in each.pairs}


@pytest.mark.parametrize(
    ("base", "architecture", "message", "hint"),
    [
        ("os: ubuntu24.04, cuda: 13.0", "7.0", "nvcc 13.0 cannot compile for 7.0", "CUDA 12.9 is the newest"),
        ("os: debian12, cuda: 12.6", "sm_120", "cannot compile for 12.0", "CUDA 12.8 is the oldest"),
        ("os: ubuntu24.04, cuda: 12.8", "100f", "cannot compile for 10.0f", "CUDA 12.9 is the oldest"),
        (CUDA_11, "90a", "nvcc 11.8 cannot compile for 9.0a", "CUDA 12.0 is the oldest"),
        ("os: debian12", "8.5", "no GPU architecture 8.5", "8.6"),
        ("os: debian12", "8.0a", "no GPU architecture 8.0a", "8.0"),
        ("os: debian12", "hopper", "not a GPU architecture", "sm_80"),
        ("os: debian12", "gfx90b", "no GPU architecture gfx90b", "did you mean"),
        ("os: debian12, cuda: 12.6", "gfx90a", "the base has CUDA", "`rocm`"),
        ("os: ubuntu24.04, rocm: 6.4", "9.0", "the base has ROCm", "gfx90a"),
        ("os: ubuntu24.04, rocm: 6.2", "gfx950", "cannot compile for gfx950", "ROCm 6.4"),
    ],
)
def test_an_architecture_is_refused_at_its_line(refusal, base, architecture, message, hint):
    problem = refusal(base, f"gpu_architectures:\n  - {architecture}")
    assert (message in problem.message, hint in problem.hint, problem.location.line) == (True, True, 4), (
        problem
    )


@pytest.mark.parametrize(
    ("base", "rest", "platform", "words"),
    [
        ("os: debian12", "gpu_architectures: [8.0, gfx90a]", "amd64", "both NVIDIA and AMD"),
        ("os: debian12", "gpu_architectures: 8.0", "386", "has no cuobjdump"),
        ("os: debian12", "gpu_exempt: /opt", "amd64", "needs `gpu_architectures`"),
        ("os: ubuntu24.04, cuda: 12.8, rocm: 6.4", "", "amd64", "cannot stand beside `cuda`"),
        ("os: ubuntu24.04, cudnn: 9, rocm: 6.4", "", "amd64", "is for CUDA"),
        ("os: ubuntu24.04, rocm: 6.4", "", "arm64", "not built for arm64"),
        ("os: ubuntu24.04, rocm: 6.4", "toolchain: {rocm: 6}", "amd64", "pins ROCm already"),
        ("os: ubuntu24.04, rocm: 6.1", "", "amd64", "has images of 6.2"),
        ("os: debian12, rocm: 6.3", "", "amd64", "`flavor: runtime`"),
        (CUDA_11, "toolchain: {gcc: 12}", "amd64", "nvcc 11.8 rejects a gcc newer than 11"),
    ],
)
def test_what_cannot_work_is_refused(refusal, base, rest, platform, words):
    problem = refusal(base, rest, platform)
    assert words in f"{problem.message} {problem.hint}"


def test_a_dockerfiles_nvcc_is_read_from_its_stages(checkout):
    checkout.write(
        "Dockerfile", "FROM nvidia/cuda:13.0.0-devel-ubuntu24.04\nFROM debian:12\nCOPY --from=0 /a /a"
    )
    checkout.spec("dockerfile: Dockerfile\ngpu_architectures: [7.0]")
    outcome = checkout.call("render", "ci")
    assert (outcome.code, "nvcc 13.0 cannot compile for 7.0" in outcome.output) == (2, True)


def test_the_variables_are_set_in_each_stage_unless_it_sets_them(variant):
    image = variant(
        "os: debian12",
        "gpu_architectures: [sm_80, 90a+PTX]\n"
        "stages: {side: {base: {os: debian13}}}\n"
        "steps: [build_env: {CUDAARCHS: native}]",
    )
    assert variables(image)["TORCH_CUDA_ARCH_LIST"] == "8.0;9.0a+PTX"
    assert "CUDAARCHS" not in variables(image)
    assert variables(image, "side")["CUDAARCHS"] == "80-real;90a"


def test_a_child_inherits_replaces_or_ends_the_contract(checkout, variant, refusal):
    checkout.spec("base: {os: ubuntu24.04, cuda: 12.6}\ngpu_architectures: [8.0, 9.0+PTX]", "top")
    heir = variant("parent: top")
    assert (str(heir.plan.gpu), variables(heir)) == ("8.0 9.0+PTX", {})
    assert variables(variant("parent: top", "gpu_architectures: 8.6"))["CUDAARCHS"] == "86-real"
    assert variant("parent: top", "gpu_architectures: []").plan.gpu is None
    assert "nvcc 12.6 cannot" in refusal("parent: top", "gpu_architectures: 12.0").message


@pytest.mark.parametrize(
    ("base", "reference", "provider"),
    [
        ("os: ubuntu24.04, rocm: 6.4", "rocm/dev-ubuntu-24.04:6.4.4-complete", "image"),
        ("os: ubuntu22.04, rocm: 6.4.0, flavor: base", "rocm/dev-ubuntu-22.04:6.4", "image"),
        ("os: almalinux8, rocm: 7", "rocm/dev-almalinux-8:7.2.4-complete", "image"),
        ("os: debian13, rocm: 5.7", "debian:13", "distro"),
        ("os: debian12, rocm: 6.3, flavor: runtime", "debian:12", "conda"),
        ("image: example.com/own:1, rocm: 6.4", "example.com/own:1", "image"),
    ],
)
def test_where_rocm_comes_from(variant, base, reference, provider):
    image = variant(base, "gpu_architectures: [gfx90a, gfx1100]")
    assert (image.plan.base, image.plan.tools["rocm"].provider) == (reference, provider)
    assert variables(image, "toolchain")["ROCM_PATH"] == "/opt/rocm"
    assert variables(image)["PYTORCH_ROCM_ARCH"] == "gfx90a;gfx1100"


def test_rocm_in_expressions_and_a_card_that_amd_does_not_support(checkout, variant):
    checkout.spec("base: {os: ubuntu24.04, rocm: 6.4}", "top")
    child = variant("parent: top", "gpu_architectures: gfx906\nsteps: [env: {V: '${{ rocm }}'}]")
    assert variables(child)["V"] == "6.4"
    assert "does not support gfx906" in child.plan.warnings[0].message


def test_the_name_of_an_image_states_its_system_and_cuda(variant):
    plan = variant(CUDA_11, "toolchain: {gcc: 11, python: 3.10}").plan
    assert (plan.system.name, plan.cuda.version, plan.cuda.flavor) == ("ubuntu22.04", "11.8.0", "devel")
    assert {name: tool.provider for name, tool in plan.tools.items()} == {"gcc": "distro", "python": "conda"}
    assert variant("image: nvidia/cuda:11.8.0-runtime-ubuntu22.04", "toolchain: {gcc: 12}").plan.tools["gcc"]
    assert variant("image: gcc:13-bookworm").plan.system is None
