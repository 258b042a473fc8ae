"""The manual says what is so."""

import re
from pathlib import Path

import pytest

from imagesmith.catalog.tools import catalog_tools
from imagesmith.cli import COMMANDS, main
from imagesmith.project.settings import BuildSettings
from imagesmith.spec.base import Base
from imagesmith.spec.model import Spec
from imagesmith.spec.shapes import fields_of

ROOT = Path(__file__).parents[2]
PAGES = {
    str(page.relative_to(ROOT)): page.read_text() for page in [ROOT / "README.md", *ROOT.glob("docs/**/*.md")]
}
# A block whose first line names a file of a project.
FILE = re.compile(r"(?ms)^```\w+\n(# ((?:images|docker)/\S+|imagesmith\.yaml)\n.*?)^```")


def prose(text):
    return re.sub(r"(?ms)^```.*?^```", "", text)


@pytest.mark.parametrize("page", [page for page, text in PAGES.items() if FILE.search(text)])
def test_a_pages_files_make_a_valid_project(checkout, page):
    checkout.write("install/models.sh", "")
    for text, name in FILE.findall(PAGES[page]):
        checkout.write(name, text)
        listed = checkout.call("list")
        assert listed.code == 0 or name.startswith("docker/"), listed.stderr


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(PAGES[page])):
        target = ((ROOT / page).parent / path if path else ROOT / page).resolve()
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", prose(target.read_text()))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings], (
                path
            )


def test_the_readme_leads_to_every_page():
    assert [page for page in PAGES if page.count("/") == 1 and f"({page})" not in PAGES["README.md"]] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_is_listed_and_no_page_gives_it_a_flag_that_it_lacks(name):
    assert f"`{name}" in PAGES["docs/commands.md"]
    command = main.get_command(None, name)
    options = [
        option for each in (command, *getattr(command, "commands", {}).values()) for option in each.params
    ]
    known = {"--help", *(flag for option in options for flag in (*option.opts, *option.secondary_opts))}
    calls = re.findall(rf"imagesmith {name}\b([^\n`|&)#]*)", "".join(PAGES.values()))
    assert {flag for call in calls for flag in re.findall(r" (--[\w-]+)", call.split(" -- ")[0])} <= known


def test_every_key_is_described():
    keys = [key for model in (Spec, Base, BuildSettings) for key in fields_of(model)]
    assert [key for key in keys if f"`{key}`" not in PAGES["docs/spec.md"]] == []


def test_every_tool_is_named():
    assert [tool for tool in catalog_tools() if f"`{tool}`" not in PAGES["docs/spec.md"]] == []


def test_the_python_example_runs(checkout, monkeypatch):
    checkout.spec("")
    monkeypatch.chdir(checkout.root)
    names = {}
    exec(re.search(r"(?ms)^```python\n(.*?)^```", PAGES["docs/commands.md"])[1], names)
    assert "FROM debian:12" in names["dockerfile"]
