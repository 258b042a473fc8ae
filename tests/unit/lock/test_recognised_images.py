"""A lock keeps its providers where the name of `base.image` would choose others."""

from imagesmith.plan import planner
from imagesmith.project.project import Project


def test_a_lock_that_took_no_facts_from_the_images_name_stays_valid(checkout, locked, monkeypatch):
    checkout.spec("base: {image: nvidia/cuda:11.8.0-devel-ubuntu22.04}\ntoolchain: {gcc: '>=10'}", "top")
    checkout.spec("base: {image: nvidia/cuda:11.8.0-devel-ubuntu22.04}", "bare")
    checkout.spec("base: {parent: bare}\ntoolchain: {gcc: '>=10'}", "child")

    def providers():
        project = Project(checkout.root)
        return {project.image(name).native.plan.tools["gcc"].provider for name in ("top", "child")}

    assert providers() == {"distro"}
    with monkeypatch.context() as patch:
        patch.setattr(planner, "with_facts_of_image", lambda base: base)
        locked()
    assert checkout.call("lock", "--check").code == 0
    assert providers() == {"conda"}
