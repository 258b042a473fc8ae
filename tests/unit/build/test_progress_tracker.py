import pytest

from imagesmith.build.layers import Layers
from imagesmith.build.progress_tracker import ProgressTracker
from imagesmith.engine.progress import Changed
from imagesmith.project.project import Project

REPORTS = {
    "ran": ([{}], True),
    "cached": ([{"cached": True}], False),
    "cached, and then pulled": ([{"cached": True}, {}], False),
    "ran for another build": ([{"is_replayed": True}], False),
}


@pytest.mark.parametrize(("reports", "has_executed"), REPORTS.values(), ids=REPORTS)
def test_whether_a_step_ran_for_this_solve(checkout, tmp_path, reports, has_executed):
    checkout.spec("steps: [run: make]")
    layers = Layers(Project(checkout.root).image("ci").native.recipe)
    tracker = ProgressTracker("ci", layers, tmp_path, lambda _: None, set(), {})
    for details in reports:
        tracker.take(Changed(f"[{next(iter(layers.by_name))} 2/2] RUN make", ended=True, **details))
    assert tracker.has_executed == has_executed
