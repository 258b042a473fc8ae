"""Exports the project as a file for `docker buildx bake`."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from imagesmith.engine.buildx import csv_fields
from imagesmith.project.context import write_rendered
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings
from imagesmith.render.recipe import REPORT_STAGE

# What stands for each mark that bake refuses in a name. No image's name has "_-" in it, so none can clash.
_SPELT = {"-": "-", ".": "_-", "@": "_-on-"}


def export_for_bake(project: Project, variants: Sequence[Variant], settings: BuildSettings) -> dict[str, Any]:
    """Writes each one's context into the state folder. bake tags an image whatever its checks say, so none
    gets the name under which imagesmith would trust it."""
    names = {variant: re.sub(r"\W", lambda mark: _SPELT[mark[0]], variant.key) for variant in variants}
    certificates = project.certificates(settings)
    targets: dict[str, Any] = {}
    for variant, name in names.items():
        folder = project.state.folder(f"bake/{name}")
        write_rendered(variant.recipe, project.contents, folder, certificates)
        by_ref = {parent.ref: f"target:{names[parent]}" for parent in variant.parents}
        context = folder / variant.recipe.context
        target = {
            "context": os.path.relpath(context),
            "dockerfile": os.path.relpath(folder / "Dockerfile", context),
            "target": variant.plan.spec.target,
            "platforms": [variant.platform],
            "args": {key: _literal(text) for key, text in variant.recipe.arguments.items()},
            "labels": {key: _literal(text) for key, text in variant.recipe.labels.items()},
            "contexts": {called: by_ref[ref] for called, ref in variant.plan.parents.items()} or by_ref,
            "secret": list(_secrets(variant, project.root)),
            "ssh": ["default"] if any(step.ssh for step in variant.recipe.steps) else [],
            "network": settings.network,
        }
        target = {key: value for key, value in target.items() if value}
        targets[name] = target | {"tags": [f"{variant.name}:{variant.key.partition('@')[2] or 'latest'}"]}
        if not variant.plan.own_dockerfile and (variant.plan.spec.checks or variant.recipe.pins):
            targets[f"{name}_-checks"] = target | {"target": REPORT_STAGE, "output": ["type=cacheonly"]}
    return {"group": {"default": {"targets": list(targets)}}, "target": targets}


def _literal(text: str) -> str:
    """Escapes ${…} and %{…}, which bake would read as templates."""
    return re.sub(r"[$%](?=\{)", r"\g<0>\g<0>", text)


def _secrets(variant: Variant, root: Path) -> Iterator[str]:
    for name, secret in variant.recipe.secrets.items():
        if secret.env:
            yield csv_fields(id=name, env=secret.env)
        elif (file := root / Path(secret.file).expanduser()).exists() or not secret.optional:
            yield csv_fields(id=name, src=file)
