"""`matrix.include`."""

import pytest

from imagesmith.project.project import Project

AXES = "cu: [12.6, 12.8], py: [3.10, 3.12]"


@pytest.mark.parametrize(
    ("matrix", "expected"),
    [
        ("cu: [12.6], include: [{cu: 13.0, py: 3.13}]", "12.6_3.9_plain 13.0_3.13_plain"),
        ("cu: [12.6, 12.8], include: {cu: 12.8, kind: big}", "12.6_3.9_plain 12.8_3.9_big"),
        ("cu: [12.6, 12.8], include: [{kind: a}, {cu: 12.8, kind: b}]", "12.6_3.9_a 12.8_3.9_b"),
        ("cu: [12.6], include: [{cu: 12.6}]", "12.6_3.9_plain"),
        ("include: [{cu: 12.6}, {cu: 13.0, kind: new}]", "12.6_3.9_plain 13.0_3.9_new"),
        ("cu: [12.6], include: []", "12.6_3.9_plain"),
        (
            AXES + ", exclude: [{cu: 12.8}], include: [{cu: 12.8, py: 3.12}, {py: 3.10, kind: old}]",
            "12.6_3.10_old 12.6_3.12_plain 12.8_3.12_plain",
        ),
    ],
)
def test_an_item_extends_the_combinations_that_it_fits_or_is_a_new_one(checkout, matrix, expected):
    checkout.spec(f"""
        name: ${{{{ cu }}}}_${{{{ py }}}}_${{{{ kind }}}}
        vars: {{py: 3.9, kind: plain}}
        matrix: {{{matrix}}}
        steps: [run: "ls /usr/include ${{{{ kind ~ '/include' }}}}"]
    """)
    assert [image.name for image in Project(checkout.root).images()] == expected.split()


@pytest.mark.parametrize(
    ("values", "expression"),
    [("[a, b]", "include"), ("[{x: a}, {x: b}]", "matrix.include.x"), ("[a, b]", "matrix['include']")],
)
def test_an_include_that_an_expression_reads_is_an_axis(checkout, values, expression):
    checkout.spec(f"name: ci_${{{{ {expression} }}}}\nmatrix: {{include: {values}}}")
    assert [image.name for image in Project(checkout.root).images()] == ["ci_a", "ci_b"]


@pytest.mark.parametrize(
    ("item", "complaint"),
    [
        ("13.0", "`include` takes keys and values"),
        ("{}", "`include` takes keys and values"),
        ("{a-b: 1}", "is not a variable's name"),
    ],
)
def test_a_mistake_is_named_at_its_line(refusal, item, complaint):
    said = refusal(f"matrix:\n  cu: [12.6]\n  include: [{item}]")
    assert complaint in said
    assert "images/ci.yaml:3" in said
