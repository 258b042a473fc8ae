"""Reads the Dockerfile of an image that stays one, and plans it: its pins are verified, not installed."""

import os
import re
from collections.abc import Mapping

from imagesmith.catalog.systems import find_system
from imagesmith.dockerfile.context import copied_sources, guess_context, transfers, within_context
from imagesmith.dockerfile.model import Dockerfile, DockerfileError, Stage
from imagesmith.dockerfile.reader import parse_dockerfile, read_text
from imagesmith.dockerfile.settings import settings_along
from imagesmith.plan.model import Plan, Provision, Written
from imagesmith.reference import Reference
from imagesmith.source import Location, suggest
from imagesmith.spec.model import Spec
from imagesmith.spec.problems import Problems
from imagesmith.spec.steps import is_root


def read_written(spec: Spec, platform: str, problems: Problems) -> Written | None:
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
    written = Written(spec.dockerfile, text, dockerfile, target, context)
    for stage in filter(lacks_value, written.stages):
        message = f"FROM {stage.start.arguments[0]} needs a value"
        problems.add(written.at(stage.start), message, f"give it under `args` in {spec.at().path}")
    _check_sources(written, problems)
    return written


def lacks_value(stage: Stage) -> bool:
    """Whether an ARG without a default leaves its FROM with no image."""
    try:
        Reference.parse(stage.base)
    except ValueError:
        return stage.parent is None and "$" in stage.start.arguments[0]
    return False


def plan_written(
    name: str,
    path: str,
    spec: Spec,
    platform: str,
    written: Written,
    parents: Mapping[str, tuple[Plan, str]],
    problems: Problems,
) -> Plan:
    """`parents` has, for what the file calls an image of the project, its plan and its reference."""
    above, base = parents.get(written.base, (None, written.base))
    entries = spec.node.section("toolchain").entries
    tools: dict[str, Provision] = {
        tool: Provision(tool, pin.version, "image", entries[tool].key.at)
        for tool, pin in spec.toolchain.items()
    }
    user = settings_along(written.dockerfile, written.target, spec.args)[-1].user
    user = user or (above.final_user if above else "")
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
        written=written,
        parents={called: ref for called, (_, ref) in parents.items()},
    )


def _check_sources(written: Written, problems: Problems) -> None:
    """Only a warning, since a job may make the file between `plan` and `build`."""
    for instruction in (each for stage in written.stages for each in stage.instructions if not each.onbuild):
        for source, _ in transfers(instruction):
            is_plain = not re.search(r"""[$*?\["'\\]""", source)
            if is_plain and not os.path.lexists(written.context / within_context(source)):
                context = os.path.relpath(written.context, problems.root)
                message = f"{source} is not in the context ({context}), so the build would stop here"
                problems.warn(written.at(instruction), message, "make the file first, or set `context`")


def _check_arguments(spec: Spec, dockerfile: Dockerfile, problems: Problems) -> None:
    declared = dockerfile.declared_arguments
    for name, entry in spec.node.section("args").entries.items():
        # BuildKit takes the proxy variables, and its own, without a declaration.
        if name not in declared and not (name.upper().endswith("_PROXY") or name.startswith("BUILDKIT_")):
            problems.warn(entry.key.at, f"{spec.dockerfile} has no ARG {name}", suggest(name, declared))
