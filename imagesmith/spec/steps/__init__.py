"""The kinds of step. Each is a model here, and a template of its name in templates/steps/."""

from imagesmith.spec.steps.commands import Check, Run, Script, parse_shell_text
from imagesmith.spec.steps.common import ExecutingStep, Step
from imagesmith.spec.steps.fetching import Download, Git, Source
from imagesmith.spec.steps.files import Copy, File, Ldconfig, Link
from imagesmith.spec.steps.installing import Conda, Packages, Pip, PlannedUv, Repository, Uv
from imagesmith.spec.steps.settings import BuildEnv, Env, User, Workdir, is_root

__all__ = [
    "KINDS",
    "BuildEnv",
    "Check",
    "Conda",
    "Copy",
    "Download",
    "Env",
    "ExecutingStep",
    "File",
    "Git",
    "Ldconfig",
    "Link",
    "Packages",
    "Pip",
    "PlannedUv",
    "Repository",
    "Run",
    "Script",
    "Source",
    "Step",
    "User",
    "Uv",
    "Workdir",
    "is_root",
    "parse_shell_text",
]

KINDS: dict[str, type[Step]] = {
    step.kind: step
    for step in (
        *(Packages, Repository, Pip, Uv, Conda, Run, Script, Download, Git, Source),
        *(Copy, File, Link, Ldconfig, Env, BuildEnv, User, Workdir),
    )
}
