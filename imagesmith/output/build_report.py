"""Prints the results of a build in the format that was asked for."""

from collections.abc import Sequence
from pathlib import Path

from imagesmith.build.model import Result
from imagesmith.output.builds import describe_results
from imagesmith.output.github_summary import report_to_github
from imagesmith.output.junit import as_junit
from imagesmith.output.streams import note, report, result


def report_builds(results: Sequence[Result], output_format: str, root: Path) -> None:
    text = describe_results(results)
    if output_format == "junit":
        note(text)
        result(as_junit(results))
        return
    report(text, {"images": results}, output_format)
    if output_format == "github":
        report_to_github(results, root)
