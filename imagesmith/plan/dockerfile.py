"""Reads the Dockerfile of an image that stays one, and plans it: its pins are verified, not installed."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from imagesmith.catalog.bases import recognise
from imagesmith.catalog.systems import find_system
from imagesmith.dockerfile.context import Context, copied_sources, guess_context, transfers, within_context
from imagesmith.dockerfile.model import Dockerfile, DockerfileError, Stage
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.dockerfile.settings import settings_along
from imagesmith.errors import BadInput
from imagesmith.plan import rocm
from imagesmith.plan.contract import plan_contract
from imagesmith.plan.model import CudaProvision, GpuContract, OwnDockerfile, Plan, Provision
from imagesmith.reference import Reference
from imagesmith.source import Location, Problem, suggest
from imagesmith.spec.model import Spec
from imagesmith.spec.nodes import Scalar
from imagesmith.spec.paths import matches
from imagesmith.spec.problems import Problems
from imagesmith.spec.scope import has_expression
from imagesmith.spec.steps import is_root
from imagesmith.versions import Range

_PREDEFINED = ("BUILDKIT_", "SOURCE_DATE_EPOCH", "TARGETPLATFORM", "TARGETOS", "TARGETARCH", "TARGETVARIANT")


def read_dockerfile(spec: Spec, platform: str, problems: Problems) -> OwnDockerfile | None:
    file = problems.root / spec.dockerfile
    text = read_text(file, spec.dockerfile)
    try:
        dockerfile = parse_dockerfile(text, spec.args, platform)
    except DockerfileError as error:
        problems.add(Location(spec.dockerfile, error.line), str(error), error.hint)
        return None
    target = dockerfile.stage(spec.target) if spec.target else dockerfile.stages[-1]
    if target is None:
        names = [stage.name for stage in dockerfile.stages if stage.name]
        problems.add(
            spec.at("target"), f"{spec.dockerfile} has no stage '{spec.target}'", suggest(spec.target, names)
        )
        return None
    _check_arguments(spec, dockerfile, problems)
    context = problems.root / spec.context
    if not spec.context:
        context = guess_context(file.parent, problems.root, copied_sources(dockerfile))
    own = OwnDockerfile(spec.dockerfile, text, dockerfile, target, context)
    for stage in filter(lacks_value, own.stages):
        message = f"FROM {stage.start.arguments[0]} needs a value"
        problems.add(own.at(stage.start), message, f"give it under `args` in {spec.at().path}")
    return own


def lacks_value(stage: Stage) -> bool:
    """Returns whether an ARG without a default leaves the stage's FROM with no image."""
    try:
        Reference.parse(stage.base)
    except ValueError:
        return stage.parent is None and "$" in stage.start.arguments[0]
    return False


def plan_dockerfile(
    name: str,
    path: str,
    spec: Spec,
    platform: str,
    own: OwnDockerfile,
    parents: Mapping[str, tuple[Plan, str]],
    problems: Problems,
) -> Plan:
    """Plans the image. `parents` maps the file's name for a project's image to its plan and reference."""
    above, base = parents.get(own.base, (None, own.base))
    entries = spec.node.section("toolchain").entries
    tools: dict[str, Provision] = {
        tool: Provision(tool, pin.version, "image", entries[tool].key.at)
        for tool, pin in spec.toolchain.items()
    }
    user = settings_along(own.dockerfile, own.target, spec.args)[-1].user
    user = user or (above.final_user if above else "")
    contract = _contract(spec, own, above, platform, problems)
    return Plan(
        name,
        path,
        spec,
        platform,
        base,
        system=above.system if above else find_system(base),
        cuda=None,
        tools=tools,
        user="" if is_root(user) else user,
        warnings=tuple(problems.warnings),
        blockers=tuple(_missing_sources(own, problems.root)),
        own_dockerfile=own,
        parents={called: ref for called, (_, ref) in parents.items()},
        gpu=contract,
    )


def _contract(
    spec: Spec, own: OwnDockerfile, above: Plan | None, platform: str, problems: Problems
) -> GpuContract | None:
    """Plans `gpu_architectures` against the parent's CUDA or ROCm, or that of a stage's image."""
    if above:
        return plan_contract(spec, above.gpu, above.cuda, above.tools.get(rocm.TOOL), platform, problems)
    toolkit, hip = None, None
    for stage in own.stages:
        known, at = recognise(stage.base), own.at(stage.start)
        if known.cuda and known.has_nvcc:
            toolkit = CudaProvision(known.cuda, None, "devel", "image", at)
        elif known.rocm:
            hip = Provision(rocm.TOOL, Range(), "image", at, known.rocm)
    return plan_contract(spec, None, toolkit, hip, platform, problems)


def _missing_sources(own: OwnDockerfile, root: Path) -> Iterator[Problem]:
    context = Context(own.context, root / own.path)
    shown = os.path.relpath(own.context, root)
    executed = [each for stage in own.stages for each in own.dockerfile.executed_in(stage)]
    for instruction in executed:
        for source, _ in transfers(instruction):
            if re.search(r"""[$*?\["'\\]""", source):
                continue
            at, path = own.at(instruction), within_context(source)
            if not os.path.lexists(own.context / path):
                hint = "make the file first, or set `context`"
                yield Problem(at, f"{source} is not in the context ({shown})", hint)
            elif (own.context / path).is_file() and context.ignores(path):
                yield Problem(at, f".dockerignore keeps {source} out of the context", f"add the line !{path}")


def undeclared_arguments(names: Iterable[str], dockerfile: Dockerfile, written: str, root: Path) -> list[str]:
    """Returns the arguments that no ARG takes.

    `written` is the Dockerfile's path in the spec. Where an expression chooses the file, an ARG in any of the
    files that it can choose will do.
    """
    undeclared = []
    for name in names:
        # BuildKit takes the proxy variables, and its own, without a declaration.
        is_predefined = name.upper().endswith("_PROXY") or name.startswith(_PREDEFINED)
        if not is_predefined and name not in dockerfile.declared_arguments:
            undeclared.append(name)
    if undeclared and has_expression(written):
        for path in matches(root, re.sub(r"\$\{\{.*?\}\}", "*", written)):
            with suppress(BadInput, OSError):
                declared = parse_dockerfile(read_text(root / path, path)).declared_arguments
                undeclared = [name for name in undeclared if name not in declared]
    return undeclared


def _check_arguments(spec: Spec, dockerfile: Dockerfile, problems: Problems) -> None:
    node = spec.node.get("dockerfile")
    written = node.text if isinstance(node, Scalar) else ""
    for name in undeclared_arguments(spec.args, dockerfile, written, problems.root):
        at, declared = spec.node.section("args").entries[name].key.at, dockerfile.declared_arguments
        problems.add(at, f"{spec.dockerfile} has no ARG {name}", suggest(name, declared))
