"""Restates an image's spec as a plain Dockerfile, so that every rule applies to it.

The rendered Dockerfile would not do: it runs everything through helpers, from a context of its own.
"""

import json
import shlex
from collections.abc import Iterator

from msgspec.structs import fields

from imagesmith.plan.model import Plan, Provision
from imagesmith.render.quoting import heredoc_end, setup
from imagesmith.source import Location
from imagesmith.spec import steps
from imagesmith.spec.model import StageBase
from imagesmith.spec.shapes import Model

Statement = tuple[str, Location]


def restate(lineage: list[Plan]) -> Iterator[Statement]:
    """Yields instructions, each with the place that it stands for. `lineage` has the oldest parent first."""
    base = lineage[0].base
    for number, plan in enumerate(lineage):
        spec, own = plan.spec, f"image{number}"
        at = next(spec.base.at(key) for key in ("image", "parent", "os") if key in spec.base.node)
        yield f"FROM {base} AS {own}-tools", at
        yield from ((_tool(provision, plan), provision.at) for provision in plan.tools.values())
        stages = {name: stage.steps for name, stage in spec.stages.items()} | {"": spec.steps}
        for name, listed in stages.items():
            yield _start(spec.stages[name].base if name else None, own, name, at)
            yield from (statement for step in listed for statement in _with_setup(step, plan, own))
        base = f"{own}-"
    yield from (statement for check in lineage[-1].spec.checks for statement in _with_setup(check, plan, own))


def _with_setup(step: steps.Step, plan: Plan, own: str) -> Iterator[Statement]:
    """Yields a step's instructions, with its own `env` and `workdir` at the start of each RUN."""
    first = setup(step) if isinstance(step, steps.ExecutingStep) else ""
    for text, at in _step(step, plan, own):
        if first and text.startswith("RUN ["):
            text = _heredoc("RUN {}", shlex.join(json.loads(text.removeprefix("RUN "))))
        if first and text.startswith("RUN "):
            text = text.replace("\n", f"\n{first}\n", 1)
        yield text, at


def _start(base: StageBase | None, own: str, name: str, at: Location) -> Statement:
    if base is None:
        return f"FROM {own}-tools AS {own}-{name}", at
    return f"FROM {f'{own}-{base.stage}' if base.stage else base.source} AS {own}-{name}", base.at()


def _tool(provision: Provision, plan: Plan) -> str:
    if provision.provider == "distro":
        return _install(_manager(plan), provision.packages)
    if provision.provider in ("image", "parent"):
        return "RUN true"
    return _install("conda", (provision.tool + provision.wanted.for_installers(),))


def _step(step: steps.Step, plan: Plan, own: str) -> Iterator[Statement]:
    at = step.at()
    match step:
        case steps.Packages() | steps.Pip() | steps.PlannedUv() | steps.Conda():
            yield _installing(step, plan), at
        case steps.Run():
            yield _heredoc("RUN {}", step.run), at
        case steps.Script():
            command = shlex.join([f"./{step.script}", *step.args])
            yield _heredoc("RUN --mount=target=/project {}", f"cd /project\n{command}"), at
        case steps.Copy(copy=copy):
            origin = f"{own}-{copy.stage}" if copy.stage else copy.image
            yield f"COPY {origin and f'--from={origin} '}{json.dumps([*copy.from_, copy.to])}", at
        case steps.Env():
            for name, value in step.env.items():
                yield f"ENV {name}={json.dumps(value, ensure_ascii=False)}", at
        case steps.BuildEnv():
            for name, value in step.build_env.items():
                yield f"ARG {name}={json.dumps(value, ensure_ascii=False)}", at
        case steps.Workdir():
            yield f"WORKDIR {json.dumps(step.workdir, ensure_ascii=False)}", at
        case _:
            yield from ((text, at) for text in _addresses_and_text(step))


def _installing(step: steps.Packages | steps.Pip | steps.PlannedUv | steps.Conda, plan: Plan) -> str:
    match step:
        case steps.Packages():
            return _install(_manager(plan), step.packages)
        case steps.Pip():
            return _install("pip", step.pip)
        case steps.PlannedUv():
            return _install("pip", step.packages)
        case steps.Conda():
            channels = [word for channel in step.all_channels for word in ("--channel", channel)]
            return _install("conda", (*channels, *step.conda.packages))


def _addresses_and_text(step: steps.Step) -> Iterator[str]:
    """Yields the addresses that any other kind of step names, and the text that it writes."""
    for text in _texts(step):
        if "\n" in text:
            yield _heredoc("COPY {} /text", text)
        elif "://" in text:
            yield f"RUN {json.dumps(['curl', text])}"


def _manager(plan: Plan) -> str:
    return plan.system.manager if plan.system else "apt"


def _install(manager: str, requests: tuple[str, ...]) -> str:
    return f"RUN {json.dumps([manager, 'install', *requests])}"


def _heredoc(instruction: str, body: str) -> str:
    end = heredoc_end(body)
    return instruction.format(f"<<'{end}'") + f"\n{body}\n{end}"


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        yield from (text for item in value for text in _texts(item))
    elif isinstance(value, Model):
        yield from _texts(tuple(getattr(value, field.name) for field in fields(value)))
