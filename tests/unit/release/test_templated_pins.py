import pytest

from imagesmith.errors import WorkFailed
from imagesmith.reference import Reference
from imagesmith.release.pins.file import PinFile

VERSIONS = ("12.4", "12.6")


def edited(text, *destinations):
    targets = {
        f"docker.io/acme/ci-cuda-{version}": to and Reference.parse(to.format(version))
        for version, to in zip(VERSIONS, destinations, strict=True)
    }
    return PinFile("ci.yaml", text.encode()).edited(targets | {"docker.io/acme/ci-cpu": None}).decode()


@pytest.mark.parametrize("variable", ["${{ matrix.cu }}", "${CU}", "$CU", "$(CU)", "{{ cu }}", "{cu}"])
def test_a_reference_with_a_variable_moves_with_all_its_images(variable):
    text = f"image: acme/ci-cuda-{variable}:v1  # was acme/ci-cuda-{variable}:v0"
    assert edited(text, *["acme/ci-cuda-{}:v2"] * 2) == text.replace("v1", "v2")
    staged = edited(text, *["staging/ci_cuda_{}:v2"] * 2)
    assert staged == text.replace(f"acme/ci-cuda-{variable}:v1", f"staging/ci_cuda_{variable}:v2")


@pytest.mark.parametrize(
    "destinations",
    [
        ("acme/ci-cuda-{}:v2", None),
        ("acme/ci-cuda-{}:v2", "acme/ci-cuda-{}:v3"),
        ("staging/first:v2", "staging/second:v2"),
        ("staging/ci_cuda_{}_x:v2", "staging/ci_cuda_{}_x:v2"),
    ],
)
def test_it_is_refused_where_no_one_reference_would_do(destinations):
    with pytest.raises(WorkFailed, match=r"ci\.yaml:2: acme/ci-cuda-\$CU:v1 stands for"):
        edited("\nimage: acme/ci-cuda-$CU:v1", *destinations)


@pytest.mark.parametrize(
    "text", ["other/ci-cuda-$CU:v1", "$REGISTRY/acme/ci-cuda-$CU:v1", "acme/ci-cuda-$CU:$TAG"]
)
def test_other_references_stay(text):
    assert edited(text, *["acme/ci-cuda-{}:v2"] * 2) == text
