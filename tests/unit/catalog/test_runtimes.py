from datetime import date

import pytest

from imagesmith.catalog.runtimes import end_of_life, oldest_supported
from imagesmith.versions import Version


@pytest.mark.parametrize(
    ("runtime", "version", "end"),
    [
        ("python", "3.10.14", date(2026, 10, 31)),
        ("python", "3.15.1", date(2031, 10, 31)),
        ("python", "3.1", date(2012, 4, 9)),
        ("python", "2", date(2020, 1, 1)),
        ("python", "3", None),
        ("python", "3.98", None),
        ("node", "18.19.0", date(2025, 4, 30)),
        ("node", "4", date(2018, 4, 30)),
        ("go", "1.20", date(2024, 2, 6)),
        ("go", "1.2", date(2014, 12, 10)),
        ("go", "1", None),
        ("perl", "5.8", None),
    ],
)
def test_end_of_life(runtime, version, end):
    assert end_of_life(runtime, Version(version)) == end


@pytest.mark.parametrize(
    ("runtime", "today", "oldest"),
    [
        ("python", date(2026, 10, 31), "3.10"),
        ("python", date(2026, 11, 1), "3.11"),
        ("node", date(2026, 5, 1), "22"),
        ("go", date(2026, 8, 20), "1.26"),
    ],
)
def test_oldest_supported(runtime, today, oldest):
    assert oldest_supported(runtime, today) == oldest


def test_a_stale_catalog_still_recommends_something():
    assert oldest_supported("python", date(2099, 1, 1)) >= "3.14"
