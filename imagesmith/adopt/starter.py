"""Provides the files that `init` writes for a new project."""

from pathlib import Path

from imagesmith.adopt.existing import existing_specs
from imagesmith.project.settings import FILE_NAMES, SPEC_SUFFIXES

_PROJECT_FILE = """\
# This file marks the project's root. Every key is optional.
format: 1

build:
  installer: uv
  compression: zstd
  # jobs: 2
  # retries: 3
# registry:
#   staging: registry.example.com/staging/${{ name }}
#   production: registry.example.com/ci/${{ name }}
"""
_SPEC = """\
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


def starter_files(root: Path) -> tuple[dict[str, str], list[str]]:
    """Returns the files that the folder lacks, by path, and notes on Dockerfiles that get no spec."""
    files = {}
    if not any((root / name).exists() for name in FILE_NAMES):
        files[FILE_NAMES[0]] = _PROJECT_FILE
    present = [file for file in root.glob("images/*") if file.suffix in SPEC_SUFFIXES and file.is_file()]
    described = "\n".join(file.read_text("utf-8-sig", "replace") for file in present)
    specs, notes = existing_specs(root, (file.stem for file in present), described)
    if not specs and not present:
        specs = {"ci": _SPEC}
    return files | {f"images/{name}.yaml": text for name, text in specs.items()}, notes
