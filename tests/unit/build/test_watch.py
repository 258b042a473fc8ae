import pytest

from imagesmith.build.layers import Layers
from imagesmith.build.watch import Watch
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
    watch = Watch("ci", layers, tmp_path, lambda _: None, set())
    for details in reports:
        watch.take(Changed(f"[{next(iter(layers.by_name))} 2/2] RUN make", ended=True, **details))
    assert watch.has_executed == has_executed
