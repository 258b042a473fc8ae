"""Checks that catch a slip in a new row of data."""

from itertools import pairwise

import pytest
import yaml

from imagesmith.catalog.cuda import find_toolkit, toolkits, was_deleted
from imagesmith.catalog.loading import DATA, Table, checked_dates, load
from imagesmith.catalog.systems import find_system, systems
from imagesmith.catalog.tools import catalog_tools
from imagesmith.versions import Version


def repeated_keys(node):
    if isinstance(node, yaml.MappingNode):
        keys = [key.value for key, _ in node.value]
        yield from (key for key in keys if keys.count(key) > 1)
        for _, value in node.value:
            yield from repeated_keys(value)
    elif isinstance(node, yaml.SequenceNode):
        for item in node.value:
            yield from repeated_keys(item)


@pytest.mark.parametrize("path", sorted(DATA.glob("*.yaml")), ids=lambda path: path.name)
def test_every_file_is_dated_and_sourced_and_repeats_no_key(path):
    assert path.stem in checked_dates()
    assert load(path.stem, Table).sources
    assert list(repeated_keys(yaml.compose(path.read_bytes(), yaml.CBaseLoader))) == []


def test_systems_name_real_tools_and_later_releases_have_later_ones():
    for system in systems():
        assert system.rolling <= system.tools.keys() <= catalog_tools().keys(), system.name
    for older, newer in pairwise(system for system in systems() if system.tools):
        if older.family == newer.family:
            for tool in older.tools.keys() & newer.tools.keys():
                assert older.tools[tool] <= newer.tools[tool], (newer.name, tool)


def test_later_toolkits_take_later_compilers_and_need_later_drivers():
    for older, newer in pairwise(toolkits()):
        assert newer.max_gcc.parts[0] >= older.max_gcc.parts[0], newer.version
        assert newer.max_clang >= older.max_clang, newer.version
    drivers = [toolkit.driver for toolkit in toolkits() if toolkit.driver]
    assert drivers == sorted(drivers)


def test_published_images_agree_with_the_other_tables():
    table = yaml.load((DATA / "nvidia_images.yaml").read_bytes(), yaml.CBaseLoader)
    for row in table["releases"]:
        cuda = Version(row["cuda"])
        toolkit = find_toolkit(cuda)
        assert not was_deleted(cuda), cuda
        assert "cudnn" not in row or Version(row["cudnn"]).cut(1) in toolkit.cudnn, cuda
        for name in row.get("systems", []) + row.get("without_cudnn", []):
            system = find_system(name)
            assert system.name == name
            assert system.tools["glibc"] in toolkit.glibc, (cuda, name)
            assert "gcc" not in system.tools or system.tools["gcc"].is_("<=", toolkit.max_gcc), (cuda, name)
