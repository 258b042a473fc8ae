import pytest

from imagesmith.project.project import Project

URL, COMMIT = "https://example.com/tool.git", "0a" * 20


def is_unchecked(checkout):
    return bool(Project(checkout.root).image("ci").native.plan.unchecked)


@pytest.mark.parametrize(
    ("ref", "expected"), [("main", True), ("v1.2", True), ("20240101", True), (COMMIT, False)]
)
def test_only_a_commit_pins_a_checkout(checkout, ref, expected):
    checkout.spec(f"steps: [git: {{url: '{URL}', ref: {ref}, to: /src}}]")
    assert is_unchecked(checkout) == expected


@pytest.mark.parametrize(
    ("source", "expected"),
    [("$URL", True), (f"{URL}#deadbeef-branch", True), (f"{URL}#{COMMIT}:docs", False)],
)
def test_a_dockerfiles_add_is_read_with_its_variables(checkout, source, expected):
    checkout.write("Dockerfile", f"FROM debian:12\nARG URL={URL}\nADD {source} /src")
    checkout.spec("dockerfile: Dockerfile")
    assert is_unchecked(checkout) == expected
