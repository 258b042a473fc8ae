"""Reports that other services read, against those services' rules."""

from xml.etree import ElementTree

import pytest

from imagesmith.build.model import Failure, Place, Result
from imagesmith.lint.findings import Finding
from imagesmith.lint.rules import RULES
from imagesmith.output.github_summary import as_markdown
from imagesmith.output.junit import as_junit
from imagesmith.output.sarif import findings_sarif
from imagesmith.source import Location


def failed(name, cause):
    at = Place("images/ci.yaml", 3)
    failure = Failure(category="unknown", transient=False, cause=cause, hint="x " * 200, spec=at, step="a")
    return Result(name=name, status="failed", fingerprint="0", failure=failure)


@pytest.mark.parametrize(
    ("message", "written"),
    [("bad ${0}", "bad ${{0}}"), ("[a](b) c\\", r"\[a\](b) c\\"), ("jax[cuda12]", "jax[cuda12]")],
)
def test_a_sarif_message_has_no_placeholder_and_no_link(message, written):
    finding = Finding("syntax", "error", Location("Dockerfile", 1), "", message, "")
    [run] = findings_sarif([finding], RULES.values())["runs"]
    assert run["results"][0]["message"] == {"text": written}


def test_sarif_rules_have_what_code_scanning_requires():
    rules = findings_sarif([], RULES.values())["runs"][0]["tool"]["driver"]["rules"]
    assert [rule["id"] for rule in rules] == list(RULES)
    assert all(rule[key]["text"] for rule in rules for key in ("shortDescription", "fullDescription", "help"))


def test_a_junit_case_has_only_the_attributes_of_the_xunit_schema():
    case = ElementTree.fromstring(as_junit([failed("ci", "<no>\x1b[2J")])).find(".//testcase")
    assert set(case.attrib) == {"classname", "name", "time"}
    assert "images/ci.yaml:3" in case.find("failure").text


def test_the_summary_of_the_largest_project_fits_githubs_limit():
    summary = as_markdown([failed(f"ci-{number}", "``` " * 100) for number in range(2000)])
    assert len(summary.encode()) < 1 << 20
    assert "| `ci-1999` | failed |" in summary
    assert summary.count("\n````text\n") == 50
    assert "1950 more failures" in summary
