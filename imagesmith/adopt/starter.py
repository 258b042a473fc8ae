"""Provides the text of the project file, and of the example spec for a project that has no image yet."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from imagesmith.project.settings import Registries

TAG_WITH_NAME = "${{ name }}-${{ date }}-${{ time }}-${{ commit }}"
_PROJECT_FILE = """\
# This file marks the project's root. Every key is optional.
format: 1

build:
  installer: uv
  compression: zstd
  # jobs: 2
  # retries: 3
"""
_REGISTRY_EXAMPLE = """\
# registry:
#   staging: registry.example.com/staging/${{ name }}
#   production: registry.example.com/ci/${{ name }}
"""
EXAMPLE_SPEC = """\
description: Build and test
base:
  os: debian12
  # cuda: 12.6
  # cudnn: 9
toolchain:
  gcc: ">=11"
  binutils: ">=2.27"
steps:
  - packages: [git]
checks:
  - git --version
"""


def release_sections(registry: Registries | None, pins: Sequence[str]) -> dict[str, dict[str, Any]]:
    """Returns the sections of the project file for these repositories and pin files."""
    sections: dict[str, dict[str, Any]] = {}
    if registry and registry.production:
        sections["registry"] = {"staging": registry.staging, "production": registry.production}
        if registry.is_shared("production"):
            sections["promotion"] = {"tag": TAG_WITH_NAME}
    if pins:
        sections.setdefault("promotion", {})["pins"] = list(pins)
    return sections


def new_project_file(sections: dict[str, dict[str, Any]]) -> str:
    return _PROJECT_FILE + (as_yaml(sections) if sections else _REGISTRY_EXAMPLE)


def with_sections(text: str, sections: dict[str, dict[str, Any]]) -> str | None:
    """Returns a project file with the keys that it lacks, or None if adding lines cannot do that."""
    expected = yaml.safe_load(text) or {}
    newline = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith("\n"):
        text += newline
    for name, section in sections.items():
        present = expected.get(name) or {}
        lacking = {key: value for key, value in section.items() if key not in present}
        if not lacking:
            continue
        heading = re.search(rf"(?m)^\ufeff?{name}:[ \t]*(?:#.*)?\r?\n(?=(?:\s*#.*\n|\s*\n)*( +)\w)?", text)
        if heading:
            indent = heading[1] or "  "
            lines = "".join(indent + line + newline for line in as_yaml(lacking).splitlines())
            text = text[: heading.end()] + lines + text[heading.end() :]
        elif name in expected:
            return None
        else:
            text += as_yaml({name: lacking}).replace("\n", newline)
        expected[name] = present | lacking
    try:
        is_as_expected = yaml.safe_load(text) == expected
    except yaml.YAMLError:
        return None
    return text if is_as_expected else None


def as_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=1000)
