"""Puts the stages together as a spec, and makes sure that it is a valid one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from imagesmith.adopt.importing import marks
from imagesmith.adopt.importing.document import Alias, Document, Item
from imagesmith.adopt.importing.draft import Draft, Refused
from imagesmith.adopt.importing.reading import Reader
from imagesmith.adopt.importing.stage import StageDraft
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


class Request(Struct, frozen=True):
    dockerfile: Path
    root: Path
    """The project's, from which the spec's paths start."""
    context: Path | None = None
    target: str = ""
    build_args: Mapping[str, str] = {}


class Imported(Struct, frozen=True):
    text: str
    notes: list[Problem]
    """All that the spec does not hold, or holds in another way."""
    root: Path
    """The request's, unless the files that the image needs are outside that."""
    plan: Plan


def import_dockerfile(request: Request) -> Imported:
    """Raises BadInput, with the line, for what BuildKit refuses or a spec cannot build."""
    shown = str(request.dockerfile)
    text = read_text(request.dockerfile, shown).replace("\r\n", "\n")
    try:
        dockerfile = parse_dockerfile(text, request.build_args, host_platform())
        draft = _begin(request, dockerfile)
        if (target := dockerfile.stage(request.target) if request.target else dockerfile.stages[-1]) is None:
            names = [stage.name for stage in dockerfile.stages if stage.name]
            raise BadInput(f"{shown} has no stage '{request.target}'", suggest(request.target, names))
        lines = Reader(draft, text)
        sections = _sections(draft, lines.read(target))
        notes = [Problem(Location(shown, line), redact(message)) for line, message in sorted(draft.notes)]
        document = Document(_header(request.dockerfile.name, lines.header, notes), sections)
        plan = _planned(document, draft.root)
    except DockerfileError as error:
        raise BadInput(f"{shown}:{error.line}: {redact(str(error))}", error.hint) from None
    except Refused as refusal:
        line, why, hint = refusal.args
        raise BadInput(f"{Location(shown, line)}: cannot be imported: {redact(why)}", hint) from None
    return Imported(document.text, notes, draft.root, plan)


def _begin(request: Request, dockerfile: Dockerfile) -> Draft:
    declared = set(dockerfile.declared_arguments)
    for name in request.build_args.keys() - declared - dockerfile.arguments.keys():
        raise BadInput(f"--build-arg: {request.dockerfile} has no ARG {name}", suggest(name, declared))
    file, root = request.dockerfile.resolve(), request.root.resolve()
    top = root if file.is_relative_to(root) else tree_of(file.parent)
    sources = copied_sources(dockerfile)
    context = request.context.resolve() if request.context else guess_context(file.parent, top, sources)
    if sources and not context.is_relative_to(root):
        root = top if context.is_relative_to(top) else context
    draft = Draft(dockerfile, request.build_args, file, context, root, parse_architecture(host_platform()))
    if not request.context and context != root and not all(map(within_context, sources)):
        draft.note(
            dockerfile.stages[0].start.line,
            f"`.` is taken to be {draft.in_project('')}; --context changes that",
        )
    return draft


def _header(name: str, comments: list[str], notes: list[Problem]) -> list[str]:
    listed = [f"  line {note.location.line}: {note.message}" for note in notes]
    account = [f"Imported from {name}." + (" What differs:" if notes else ""), *listed]
    return [*comments, *([""] if comments else []), *account]


def _sections(draft: Draft, final: StageDraft) -> dict[str, Any]:
    sides = list(dict.fromkeys(_side_stages(final)))
    base = final.origin.for_image()
    is_nvidia_devel = "cuda" in base and "image" not in base and "flavor" not in base
    if "cuda" in base and "image" not in base:
        draft.note(final.origin.line, "a base with `cuda` also sets CUDA_HOME=/usr/local/cuda")
    steps: list[Any] = []
    for stage in final.lineage():
        steps += [Alias(_anchor(stage))] if stage in sides and stage.steps else _steps(stage)
    sections = {
        "vars": draft.vars,
        "base": Item(base, final.origin.line, () if final.steps else final.comments),
        "platforms": _platforms(draft, final, sides),
        "toolchain": is_nvidia_devel
        and {"gcc": Item({"from": "image"}, comments=("As NVIDIA's image has it.",))},
        "secrets": draft.secrets,
        "stages": {stage.name: _side_stage(stage, final) for stage in sides},
        "steps": steps,
        **{key: final.config[key] for key in CONFIG_KEYS if key in final.config},
    }
    return {key: value for key, value in sections.items() if value}


def _side_stages(stage: StageDraft) -> Iterator[StageDraft]:
    """Each after those that it needs."""
    seen: set[StageDraft] = set()

    def visit(side: StageDraft) -> Iterator[StageDraft]:
        if side not in seen:
            seen.add(side)
            for needed in filter(None, [side.parent, *side.sources]):
                yield from visit(needed)
            yield side

    for source in (source for ancestor in stage.lineage() for source in ancestor.sources):
        yield from visit(source)


def _side_stage(stage: StageDraft, final: StageDraft) -> Item:
    body: dict[str, Any] = {}
    if stage.parent:
        body["base"] = {"stage": stage.parent.name}
    elif stage.origin.text != final.origin.text:
        body["base"] = stage.origin.for_stage()
    # The image cannot start from a side stage, so it repeats the steps. BuildKit runs them once.
    body["steps"] = Item(
        _steps(stage), anchor=_anchor(stage) if stage in final.lineage() and stage.steps else ""
    )
    return Item(body, comments=() if stage.steps else stage.comments)


def _steps(stage: StageDraft) -> list[Item]:
    if stage.steps:
        stage.steps[-1].remarks = stage.comments
    return stage.steps


def _anchor(stage: StageDraft) -> str:
    return stage.name.replace(".", "_")


def _platforms(draft: Draft, final: StageDraft, sides: list[StageDraft]) -> Item | None:
    def is_fixed(stage: StageDraft) -> bool:
        return bool(stage.platform.value) and marks.var("arch") not in stage.platform.value

    for stage in sides:
        if is_fixed(stage) and stage.platform.value != final.platform.value:
            draft.note(
                stage.platform.line, "--platform is left out; every stage is built for the image's platform"
            )
    return Item([final.platform.value], final.platform.line) if is_fixed(final) else None


def _planned(document: Document, root: Path) -> Plan:
    problems = Problems(root)
    if isinstance(node := reader.parse(document.text, "spec", problems), nodes.Mapping):
        unresolved = UnresolvedSpec("imported", "spec", node, {}, root)
        platform = next(iter(unresolved.platforms(problems)), host_platform())
        spec = unresolved.decode(platform, problems)
        if not problems.found:
            plan = make_plan("imported", "spec", spec, platform, problems)
    for problem in problems.found:
        raise Refused(document.origin(problem.location.line), problem.message, problem.hint)
    return plan
