"""Imports every Dockerfile of some checkouts, renders each spec, and counts what came of it.

Usage: python benchmarks/importing.py FOLDER [--specs DIR]   where FOLDER holds one checkout in each subfolder
"""

import argparse
import re
from collections import Counter
from pathlib import Path

from imagesmith.adopt.importing.importer import ImportRequest, import_dockerfile
from imagesmith.dockerfile.discovery import find_dockerfiles
from imagesmith.dockerfile.model import Dockerfile, DockerfileError
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.dockerfile.variables import referenced
from imagesmith.errors import BadInput
from imagesmith.render.renderer import render
from imagesmith.render.templates import Templates


def open_variables(dockerfile: Dockerfile) -> dict[str, str]:
    """A made-up value for each ARG that FROM uses and that has none."""
    declared = {name: default for each in dockerfile.preamble for name, default in each.pairs}
    words = [stage.start.arguments[0] for stage in dockerfile.stages if stage.parent is None]
    names = [name for word in words for name in referenced(word)]
    names += [inner for name in names for inner in referenced(declared.get(name) or "")]
    return {name: "given" for name in names if name in declared and not dockerfile.arguments.get(name)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--specs", type=Path, help="write the specs here")
    options = parser.parse_args()

    files: Counter[str] = Counter()
    steps: Counter[str] = Counter()
    for checkout in sorted(path for path in options.folder.resolve().iterdir() if path.is_dir()):
        templates = Templates(checkout)
        for path in find_dockerfiles(checkout):
            try:
                given = open_variables(parse_dockerfile(read_text(path, str(path))))
            except DockerfileError:
                files["not valid for BuildKit"] += 1
                continue
            files["valid"] += 1
            try:
                imported = import_dockerfile(ImportRequest(path, checkout, build_args=given))
            except BadInput as error:
                files["refused"] += 1
                print(error)
                continue
            parse_dockerfile(render(imported.plan, imported.root, templates).dockerfile)
            files["imported and rendered"] += 1
            files["of those, with a file missing from the checkout"] += "if: false" in imported.text
            steps.update(step.kind for step in imported.plan.spec.all_steps())
            if options.specs:
                name = re.sub(r"\W+", "_", str(path.relative_to(checkout.parent)))
                (options.specs / f"{name}.yaml").write_text(imported.text, encoding="utf-8")
    for outcome, number in files.items():
        print(f"{number:5}  {outcome}")
    print("steps:", ", ".join(f"{number} {kind}" for kind, number in steps.most_common()))


if __name__ == "__main__":
    main()
