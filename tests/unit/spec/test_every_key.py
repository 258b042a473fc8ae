"""Beside every kind of spec, a key takes effect or is refused."""

import pytest
import yaml

from imagesmith.errors import BadInput
from imagesmith.project.project import Project
from imagesmith.release.requirements import requirements
from imagesmith.run.request import defaults_of
from imagesmith.spec.base import Base
from imagesmith.spec.model import Spec
from imagesmith.spec.shapes import fields_of

KINDS = {
    "os": {"base": {"os": "debian12"}},
    "nvidia": {"base": {"os": "ubuntu22.04", "cuda": "12.6", "flavor": "base"}},
    "conda": {"base": {"os": "debian12", "cuda": "12.6"}},
    "image": {"base": {"image": "example.com/base:1"}},
    "described image": {"base": {"image": "example.com/base:1", "os": "ubuntu22.04", "cuda": "12.6"}},
    "no bash": {"base": {"image": "alpine:3", "bash": False}},
    "parent": {"base": {"parent": "parent"}},
    "dockerfile": {"dockerfile": "Dockerfile"},
}
KEYS = {
    "name": {"name": "other"},
    "aliases": {"aliases": ["example.com/ci:1"]},
    "description": {"description": "Something"},
    "extends": {"extends": "_labelled"},
    "vars": {"vars": {"word": "other"}},
    "matrix": {"matrix": {"word": ["other"]}},
    "dockerfile": {"dockerfile": "other.Dockerfile"},
    "context": {"context": "folder"},
    "args": {"args": {"WORD": "other"}},
    "args without an ARG": {"args": {"TYPO": "other"}},
    "target": {"target": "first"},
    "platforms": {"platforms": ["linux/ppc64le"]},
    "toolchain": {"toolchain": {"glibc": ">=2.28"}},
    "gpu_architectures": {"gpu_architectures": ["8.0"]},
    "gpu_exempt": {"gpu_exempt": ["/opt"]},
    "secrets": {"secrets": {"token": {"env": "TOKEN"}}, "checks": [{"run": "true", "secrets": ["token"]}]},
    "stages": {"stages": {"side": {"steps": [{"run": "true"}]}}},
    "steps": {"steps": [{"run": "true"}]},
    "entrypoint": {"entrypoint": ["env"]},
    "command": {"command": ["env"]},
    "labels": {"labels": {"team": "compilers"}},
    "expose": {"expose": [80]},
    "volumes": {"volumes": ["/data"]},
    "stop_signal": {"stop_signal": "SIGINT"},
    "healthcheck": {"healthcheck": {"command": "true"}},
    "checks": {"checks": ["true"]},
    "run": {"run": {"shm_size": "1g"}},
    "gates": {"gates": [{"name": "smoke", "run": "true"}]},
}
BASE_KEYS = {
    "os": {"os": "ubuntu24.04"},
    "cuda": {"cuda": "12.8"},
    "cudnn": {"cudnn": "9"},
    "rocm": {"rocm": "6.4"},
    "flavor": {"flavor": "runtime"},
    "libraries": {"libraries": ["cublas"]},
    "parent": {"parent": "uncle"},
    "image": {"image": "example.com/other:1"},
    "bash": {"bash": False},
}


@pytest.fixture
def effects(checkout):
    """Gives all that a spec decides, or None if it is refused."""
    checkout.write("Dockerfile", "FROM debian:12 AS first\nFROM debian:13\nARG WORD\nCOPY file /")
    checkout.write("other.Dockerfile", "FROM debian:11")
    checkout.write("file", "one")
    checkout.write("folder/file", "two")
    checkout.write("images/_labelled.yaml", "labels: {inherited: 'yes'}")
    checkout.spec("", "parent")
    checkout.spec("base: {os: debian13}", "uncle")

    def of(spec):
        usual = {"vars": {"word": "usual"}, "checks": ["echo ${{ word }}"]}
        checkout.write("images/ci.yaml", yaml.safe_dump(usual | spec))
        project = Project(checkout.root)
        try:
            image = project.image("ci")
        except BadInput:
            return None
        plan = image.native.plan
        return (
            (image.name, image.fingerprint, image.native.recipe.description, requirements(image)),
            (defaults_of(image.spec.run, checkout.root), project.name_of("example.com/ci:1")),
            (plan.system, plan.cuda and (plan.cuda.version, plan.cuda.cudnn, plan.cuda.flavor)),
        )

    return of


def test_no_key_is_missing_here():
    assert fields_of(Spec).keys() - KEYS.keys() == {"format", "base"}
    assert fields_of(Base).keys() == BASE_KEYS.keys()


@pytest.mark.parametrize("kind", KINDS.values(), ids=KINDS)
def test_each_key_takes_effect_or_is_refused(effects, kind):
    changed = {key: kind | addition for key, addition in KEYS.items()}
    changed |= {
        f"base.{key}": kind | {"base": kind.get("base", {}) | more} for key, more in BASE_KEYS.items()
    }
    plain = effects(kind)
    assert plain is not None
    assert [key for key, spec in changed.items() if spec != kind and effects(spec) == plain] == []


@pytest.mark.parametrize(
    "spec",
    [
        KINDS["dockerfile"] | KEYS["args without an ARG"],
        KINDS["os"] | {"healthcheck": {"disable": True, "retries": 2}},
    ],
)
def test_a_key_that_nothing_would_read_is_refused(effects, spec):
    assert effects(spec) is None
