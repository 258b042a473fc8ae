"""Puts the stages together as a spec, and makes sure that it is a valid one."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.document import Alias, Item, SpecDocument
from imagesmith.adopt.importing.draft import CannotImport, SpecDraft
from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.adopt.importing.stage_reader import StageReader
from imagesmith.credentials import redact
from imagesmith.dockerfile.context import copied_sources, guess_context, within_context
from imagesmith.dockerfile.discovery import tree_of
from imagesmith.dockerfile.model import Dockerfile, DockerfileError
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.errors import BadInput
from imagesmith.plan.model import Plan
from imagesmith.plan.planner import make_plan
from imagesmith.source import Location, Problem, suggest
from imagesmith.spec import nodes, reader
from imagesmith.spec.model import CONFIG_KEYS
from imagesmith.spec.problems import Problems
from imagesmith.spec.unresolved import UnresolvedSpec
from imagesmith.spec.values import host_platform, parse_architecture


class ImportRequest(Struct, frozen=True):
    dockerfile: Path
    root: Path
    """The project's root, from which the spec's paths start."""
    context: Path | None = None
    target: str = ""
    build_args: Mapping[str, str] = {}


class Imported(Struct, frozen=True):
    text: str
    notes: list[Problem]
    """Everything that the spec leaves out, or does in another way."""
    root: Path
    """The request's root, or a wider one if the image needs files outside it."""
    plan: Plan


def import_dockerfile(request: ImportRequest) -> Imported:
    """Returns the spec. Raises BadInput, with the line, if BuildKit or a spec cannot build it."""
    shown = str(request.dockerfile)
    text = read_text(request.dockerfile, shown).replace("\r\n", "\n")
    try:
        dockerfile = parse_dockerfile(text, request.build_args, host_platform())
        draft = _new_draft(request, dockerfile)
        target = dockerfile.stage(request.target) if request.target else dockerfile.stages[-1]
        if target is None:
            names = [stage.name for stage in dockerfile.stages if stage.name]
            raise BadInput(f"{shown} has no stage '{request.target}'", suggest(request.target, names))
        stage_reader = StageReader(draft, text)
        sections = _sections(draft, stage_reader.read(target))
        notes = [Problem(Location(shown, line), redact(message)) for line, message in sorted(draft.notes)]
        document = SpecDocument(_header(request.dockerfile.name, stage_reader.header, notes), sections)
        plan = _plan(document, draft.root)
    except DockerfileError as error:
        raise BadInput(f"{shown}:{error.line}: {redact(str(error))}", error.hint) from None
    except CannotImport as refusal:
        message = f"{Location(shown, refusal.line)}: cannot be imported: {redact(refusal.reason)}"
        raise BadInput(message, refusal.hint) from None
    return Imported(document.text, notes, draft.root, plan)


def _new_draft(request: ImportRequest, dockerfile: Dockerfile) -> SpecDraft:
    declared = set(dockerfile.declared_arguments)
    for name in request.build_args.keys() - declared - dockerfile.arguments.keys():
        raise BadInput(f"--build-arg: {request.dockerfile} has no ARG {name}", suggest(name, declared))
    file, root = request.dockerfile.resolve(), request.root.resolve()
    top = root if file.is_relative_to(root) else tree_of(file.parent)
    sources = copied_sources(dockerfile)
    context = request.context.resolve() if request.context else guess_context(file.parent, top, sources)
    if sources and not context.is_relative_to(root):
        root = top if context.is_relative_to(top) else context
    draft = SpecDraft(
        dockerfile, request.build_args, file, context, root, parse_architecture(host_platform())
    )
    if not request.context and context != root and not all(map(within_context, sources)):
        draft.note(
            dockerfile.stages[0].start.line,
            f"`.` is taken to be {draft.in_project('')}; --context changes that",
        )
    return draft


def _header(name: str, comments: list[str], notes: list[Problem]) -> list[str]:
    header = [*comments, ""] if comments else []
    header.append(f"Imported from {name}. What differs:" if notes else f"Imported from {name}.")
    return header + [f"  line {note.location.line}: {note.message}" for note in notes]


def _sections(draft: SpecDraft, final: StageDraft) -> dict[str, Any]:
    helpers = _helper_stages(final)
    base = final.base.for_image()
    toolchain = {}
    if "cuda" in base and "image" not in base:
        draft.note(final.base.line, "a base with `cuda` also sets CUDA_HOME=/usr/local/cuda")
        if "flavor" not in base:  # The default flavor, devel, has a compiler.
            toolchain["gcc"] = Item({"from": "image"}, comments=("As NVIDIA's image has it.",))
    steps: list[Any] = []
    for stage in final.lineage():
        if stage in helpers and stage.steps:
            steps.append(Alias(_anchor(stage)))
        else:
            steps += _steps(stage)
    sections = {
        "vars": draft.vars,
        "base": Item(base, final.base.line, () if final.steps else final.comments),
        "platforms": _platforms(draft, final, helpers),
        "toolchain": toolchain,
        "secrets": draft.secrets,
        "stages": {stage.name: _helper_stage_item(stage, final) for stage in helpers},
        "steps": steps,
        **{key: final.config[key] for key in CONFIG_KEYS if key in final.config},
    }
    return {key: value for key, value in sections.items() if value}


def _helper_stages(final: StageDraft) -> list[StageDraft]:
    """Returns the stages that the image copies or mounts from, each after those that it needs."""
    ordered: list[StageDraft] = []

    def visit(stage: StageDraft) -> None:
        if stage in ordered:
            return
        if stage.parent:
            visit(stage.parent)
        for source in stage.sources:
            visit(source)
        ordered.append(stage)

    for ancestor in final.lineage():
        for source in ancestor.sources:
            visit(source)
    return ordered


def _helper_stage_item(stage: StageDraft, final: StageDraft) -> Item:
    body: dict[str, Any] = {}
    if stage.parent:
        body["base"] = {"stage": stage.parent.name}
    elif stage.base.text != final.base.text:
        body["base"] = stage.base.for_stage()
    # The image cannot start from a helper stage, so it repeats the steps. BuildKit runs them once.
    is_repeated = stage in final.lineage() and stage.steps
    body["steps"] = Item(_steps(stage), anchor=_anchor(stage) if is_repeated else "")
    return Item(body, comments=() if stage.steps else stage.comments)


def _steps(stage: StageDraft) -> list[Item]:
    if stage.steps:
        stage.steps[-1].comments_below = stage.comments
    return stage.steps


def _anchor(stage: StageDraft) -> str:
    return stage.name.replace(".", "_")


def _platforms(draft: SpecDraft, final: StageDraft, helpers: list[StageDraft]) -> Item | None:
    def is_fixed(stage: StageDraft) -> bool:
        return bool(stage.platform.value) and placeholders.var("arch") not in stage.platform.value

    for stage in helpers:
        if is_fixed(stage) and stage.platform.value != final.platform.value:
            draft.note(
                stage.platform.line, "--platform is left out; every stage is built for the image's platform"
            )
    return Item([final.platform.value], final.platform.line) if is_fixed(final) else None


def _plan(document: SpecDocument, root: Path) -> Plan:
    problems = Problems(root)
    node = reader.parse(document.text, "spec", problems)
    if isinstance(node, nodes.Mapping):
        unresolved = UnresolvedSpec("imported", "spec", node, {}, root)
        platform = next(iter(unresolved.platforms(problems)), host_platform())
        spec = unresolved.decode(platform, problems)
        if not problems.found:
            plan = make_plan("imported", "spec", spec, platform, problems)
    for problem in problems.found:
        raise CannotImport(document.origin(problem.location.line), problem.message, problem.hint)
    return plan
