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


@pytest.mark.parametrize(
    ("text", "is_reported"),
    [
        ("${{ env.REGISTRY }}/team/ci-1:v0", True),
        ("$REGISTRY/team/ci-1:v0", True),
        ("example.com/team/ci-1:${TAG:-v0}", True),
        ("example.com/team/ci-${K:-1}:v0", True),
        (f"example.com/team/ci-${{{{ matrix.k }}}}:v0@sha256:{'0' * 64}", True),
        ("example.com/team/ci-1:$TAG", False),
        ("example.com/team/ci-$K:v0", False),
        ("${IMAGE:-example.com/team/ci-1:v0}", False),
        ("$REGISTRY/team/other:v0", False),
        ("$IMAGE:v0", False),
    ],
)
def test_a_version_that_cannot_be_moved_is_reported(text, is_reported):
    found = PinFile("ci.yaml", f"image: {text}\n".encode()).unmovable_references("example.com/team/ci-1")
    assert [written for _, written in found] == ([text] if is_reported else [])


@pytest.mark.parametrize(("tag", "expected"), [("16", "16"), ("v1", "v2")])
def test_a_name_that_is_all_variable_is_ours_only_at_one_of_our_tags(tag, expected):
    file, repository = PinFile("ci.yaml", f"acme/$SERVICE:{tag}".encode()), "docker.io/acme/ci"
    edited = file.edited({repository: Reference.parse("acme/ci:v2")}, {repository: {"v1"}})
    assert edited.decode() == f"acme/$SERVICE:{expected}"
