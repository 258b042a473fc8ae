"""Whatever users and images hold, a Markdown renderer finds only imagesmith's own structure in it."""

from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

from imagesmith.ledger import Ledger, Override, decode
from imagesmith.output.comparisons import comparison_as_markdown
from imagesmith.output.pull_request import describe_pull_request
from imagesmith.release.diff.comparison import Change, Comparison, Side

LEDGER = decode(Ledger, "ci", (Path(__file__).parent / "samples/ledger.json").read_bytes(), "")
PIECES = [
    "`",
    "``",
    "|",
    "\\",
    "\n",
    "\n\n# ",
    "<img src=x>",
    "[a](b)",
    ")",
    "**",
    "_",
    "@team",
    "\x1b[2J",
    " ",
    "x",
]
TEXTS = (
    st.lists(st.sampled_from(PIECES), max_size=6)
    .map(lambda pieces: "".join(pieces))
    .flatmap(lambda text: st.sampled_from([f"{text}é", f"é{text}"]))
)
PROPERTY = settings(derandomize=True, deadline=None, database=None, max_examples=150)


def outside_code(markdown):
    tokens = MarkdownIt("commonmark").enable("table").parse(markdown)
    return [
        (each.type, each.content if each.type == "text" else "")
        for token in tokens
        for each in token.children or [token]
    ]


def description(text):
    before, entry = LEDGER.entries[:2]
    evidence = replace(
        entry.evidence[-1], name=text, by=text, platform=text, url=f"https://ci.example/{text}"
    )
    forced = Override(reason=text, objections=(text,))
    entry = replace(
        entry, by=text, tools={text: text}, uncommitted=(text,), forced=forced, evidence=(evidence,)
    )
    return describe_pull_request([replace(LEDGER, entries=(before, entry))])


def comparison(text):
    return comparison_as_markdown(
        Comparison(Side("a", 1), Side("b", 1), {"pip": [Change(text, text, text)]}, [])
    )


@PROPERTY
@given(TEXTS)
def test_text_stays_text(text):
    for write in (description, comparison):
        assert outside_code(write(text)) == outside_code(write("plain"))


def test_the_description_tells_a_reviewer_what_changes_and_on_what_evidence():
    text = describe_pull_request([replace(LEDGER, entries=LEDGER.entries[:2])])
    assert "- Replaces: `registry.example.com/ci/ci:v0`" in text
    assert "| gate `smoke` | `linux/amd64` | passed 25 of 25, after 1 failure |" in text
    assert "| gate `jenkins` |  | [**failed**](https://ci.example.com/7) |" in text
