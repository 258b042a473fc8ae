"""docs/steps.md says what is so."""

import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from imagesmith.dockerfile.reader import parse_dockerfile
from imagesmith.spec.model import Spec
from imagesmith.spec.schema import json_schema
from imagesmith.spec.shapes import Model, fields_of, unwrap
from imagesmith.spec.steps import KINDS
from tests.python_index import uv_lock

PAGE = (Path(__file__).parents[4] / "docs/steps.md").read_text()
EXAMPLES = re.findall(r"(?ms)^```yaml\n(.*?)^```", PAGE)
FILES = ("ci/install.sh", "ci/common.sh", "ci/requirements.txt", "ci/ucx.patch", "src/a", "vendor/sdk.tar.gz")
PYPROJECT = """
project = {name = "app", version = "1", requires-python = ">=3.11", optional-dependencies.cuda = []}
dependency-groups.test = []
"""


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_every_example_renders_and_fits_the_schema(checkout, example):
    for name in FILES:
        checkout.write(name, "")
    checkout.write("ci/pins/triton.txt", "3.1.0\n")
    checkout.write("ci/versions.env", "LLVM_VERSION=19\n")
    checkout.write("environment.yml", "dependencies: [numpy]")
    if "- uv:" in example:
        checkout.write("pyproject.toml", PYPROJECT)
        uv_lock(checkout.root)
    checkout.spec(example)
    rendered = checkout.call("render", "ci")
    assert rendered.code == 0, rendered.stderr
    parse_dockerfile(rendered.stdout)
    jsonschema.validate(yaml.safe_load(example), json_schema(Spec, "spec"))


def keys_of(model):
    for key, field in fields_of(model).items():
        yield key
        inner = unwrap(field.annotation)[0]
        for kind in (inner, *getattr(inner, "__args__", ())):
            if isinstance(kind, type) and issubclass(kind, Model):
                yield from keys_of(kind)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_an_example_and_every_key_is_named(kind):
    assert any(f"- {kind}:" in example for example in EXAMPLES)
    assert [key for key in keys_of(KINDS[kind]) if not re.search(rf"\b{key}\b", PAGE)] == []
