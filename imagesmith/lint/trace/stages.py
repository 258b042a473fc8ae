"""Walks a Dockerfile's instructions, handing each stage what it inherits."""

import posixpath
import re
from collections.abc import Mapping
from copy import copy

from msgspec import Struct

from imagesmith.catalog.bases import Base, recognise
from imagesmith.dockerfile.context import Context, is_remote, within_context
from imagesmith.dockerfile.model import Dockerfile, Instruction, Stage
from imagesmith.dockerfile.variables import expand_leniently, referenced
from imagesmith.lint.trace.files import Files, Inline, Layer, absolute
from imagesmith.lint.trace.flow import Process
from imagesmith.lint.trace.machine import MOST_CALLS, Endless, Machine
from imagesmith.lint.trace.model import (
    Call,
    Copied,
    Declaration,
    Place,
    Reach,
    Reading,
    Source,
    StageTrace,
    Trace,
)
from imagesmith.lint.trace.programs import SHELLS
from imagesmith.lint.trace.shell import Shell, is_shell_script
from imagesmith.shell.expansion import ShellVariables
from imagesmith.shell.values import UNKNOWN, mark, marks, plain

_HAS_OPERATOR = re.compile(r"\$\{\w+[^\w}]")
_LONGEST_VALUE = 1 << 16


class _State(Struct):
    """What a stage hands down."""

    variables: dict[str, str]
    arguments: dict[str, int] = {}
    files: Files = Files()
    folder: str = "/"
    user: str = ""
    shell: tuple[str, ...] = ("/bin/sh", "-c")


def trace_build(source: Source, dockerfile: Dockerfile, context: Context, given: Mapping[str, str]) -> Trace:
    walk = _Walk(Trace(source, dockerfile), context, given)
    for stage in dockerfile.stages:
        walk.stage(stage)
    return walk.trace


class _Walk:
    def __init__(self, trace: Trace, context: Context, given: Mapping[str, str]) -> None:
        self.trace, self.context, self.given = trace, context, given
        self.dockerfile = trace.dockerfile
        self.states: list[_State] = []
        self.declared = 0
        self.state = _State(dict(self.dockerfile.arguments))
        self.globals = self.state.variables
        for step in self.dockerfile.preamble:
            trace.preamble += self.declare(step)

    def stage(self, stage: Stage) -> None:
        if stage.parent is None:
            parent, base = None, recognise(stage.base)
            self.state = _State({"HOME": "/root"})
            if base.is_nvidia and base.cuda:
                self.state.variables["CUDA_VERSION"] = base.cuda
        else:
            parent = self.trace.stages[stage.parent]
            base, self.state = parent.base, copy(self.states[stage.parent])
            self.state.variables = dict(self.state.variables)
            self.state.arguments = dict(self.state.arguments)
        self.current = StageTrace(stage, parent, base, self.place(stage.start))
        self.trace.stages.append(self.current)
        self.states.append(self.state)
        try:
            for step in stage.instructions:
                if step.arguments:
                    self.instruction(step)
        except (Endless, RecursionError):
            self.trace.notes.append(
                f"{self.trace.source.path}:{step.line}: read only this far; "
                f"the limit for a stage is {MOST_CALLS:,} commands, nested within reason"
            )
            self.trace.readings[-1].doubts.append("its scripts could not be followed to their end")

    def instruction(self, step: Instruction) -> None:
        state = self.state
        match step.keyword:
            case "ARG" | "ENV":
                self.current.events += self.declare(step)
            case "RUN":
                self.run(step, Reach.YES)
            case "CMD" | "ENTRYPOINT" | "HEALTHCHECK":
                self.run(step, Reach.NO)
            case "COPY" | "ADD" if len(step.arguments) > 1:
                self.copy(step)
            case "LABEL":
                self.note_call(step, [self.expand(argument) for argument in step.arguments])
            case "WORKDIR":
                state.folder = absolute(plain(self.expand(step.arguments[0])), state.folder)
            case "USER":
                state.user = plain(self.expand(step.arguments[0]))
            case "SHELL":
                state.shell = step.arguments
                self.note_call(step, list(step.arguments))

    def place(self, step: Instruction) -> Place:
        return Place(self.trace.source, step.line, step.end_line)

    def expand(self, word: str) -> str:
        """With the marks of the variables in it."""
        values = {name: self.state.variables.get(name, UNKNOWN) for name in referenced(word)}
        if _HAS_OPERATOR.search(word):
            # A mark would upset `${A#x}`, and an unknown value would hide the fallback in `${A:-x}`.
            known = {name: plain(value) for name, value in values.items() if plain(value) != UNKNOWN}
            text = marks("".join(values.values())) + expand_leniently(word, known, self.dockerfile.escape)
        else:
            text = expand_leniently(word, values, self.dockerfile.escape)
        return text if len(text) <= _LONGEST_VALUE else marks(text) + UNKNOWN

    def declare(self, step: Instruction) -> list[Declaration]:
        declarations, variables = [], self.state.variables
        # The values of one ENV do not see each other; those of one ARG do.
        settled: dict[str, str] = variables if step.keyword == "ARG" else {}
        for name, written in step.pairs:
            own = mark(self.declared)
            self.declared += 1
            value = None if written is None else self.expand(written)
            declarations.append(Declaration(name, value, own, self.place(step), step))
            if step.keyword == "ARG":
                self.state.arguments.setdefault(name, step.line)
                value = self.given.get(name, value)
            settled[name] = own + (
                self.globals.get(name, variables.get(name, UNKNOWN)) if value is None else value
            )
        variables.update(settled)
        return declarations

    def note_call(self, step: Instruction, marked: list[str], stdin: str = "", output: str = "") -> None:
        arguments, outputs = [plain(word) for word in marked], [output] if output else []
        call = Call(step.keyword, arguments, self.place(step), step, Reach.YES, marked, [], stdin, outputs)
        call.written = stdin if output else ""
        self.current.events.append(call)

    def copy(self, step: Instruction) -> None:
        state, place = self.state, self.place(step)
        *sources, written = [self.expand(argument) for argument in step.arguments]
        written = plain(written)
        destination = absolute(written, state.folder)
        if written.endswith(("/", "/.")) or written == "." or len(sources) > 1:
            destination = destination.rstrip("/") + "/"
        for doc in step.heredocs:
            body = self.paste(doc.body) if doc.expands else doc.body
            self.note_call(step, [], body, destination + doc.name * destination.endswith("/"))
            state.files = state.files.with_copy(Inline(body, place), doc.name, destination)
        origin = self.origin(step.flag("from"))
        for marked in sources:
            if is_remote(source := plain(marked)):
                self.note_call(step, [marked], output=destination)
            elif not source.startswith("<<"):
                self.current.events.append(Copied(source, origin, destination, place, step))
                for layer in self.layers(origin, source):
                    kept = posixpath.dirname(layer.path) if step.flag("parents") is not None else ""
                    target = f"{destination}/{kept}/" if kept else destination
                    state.files = state.files.with_copy(layer.origin, layer.path, target)

    def paste(self, text: str) -> str:
        """A heredoc's text with the variables that the Dockerfile knows."""
        variables = self.state.variables
        return re.sub(
            r"\\(\$)|\$(?:\{(\w+)\}|(\w+))", lambda m: m[1] or variables.get(m[2] or m[3], m[0]), text
        )

    def origin(self, name: str | None) -> StageTrace | Context | Base:
        if not name:
            return self.context
        stage = self.dockerfile.stage(name)
        return self.trace.stages[stage.index] if stage and stage.index < len(self.states) else recognise(name)

    def layers(self, origin: StageTrace | Context | Base, source: str, target: str = "") -> list[Layer]:
        if isinstance(origin, Context):
            return [
                Layer(target, origin, path) for path in origin.matching(source) or [within_context(source)]
            ]
        if isinstance(origin, StageTrace):
            return [Layer(target, self.states[origin.stage.index].files, absolute(source, "/"))]
        return []

    def mounted(self, step: Instruction) -> list[Layer]:
        layers = []
        for written in step.mounts:
            mount = {key: plain(self.expand(value)) for key, value in written.items()}
            target = mount.get("target") or mount.get("dst") or mount.get("destination")
            if target and mount.get("type", "bind") == "bind":
                source = mount.get("source") or mount.get("src") or "."
                layers += self.layers(
                    self.origin(mount.get("from")), source, absolute(target, self.state.folder)
                )
        return layers

    def run(self, step: Instruction, reach: Reach) -> None:
        state, place = self.state, self.place(step)
        reading = Reading(step, state.user, state.shell, state.arguments)
        self.trace.readings.append(reading)
        machine = Machine(self.current, state.files, reading, self.trace.notes)
        mounted = self.mounted(step) if step.flags else []
        for layer in mounted:
            machine.files = machine.files.with_layer(layer)
        variables = ShellVariables(state.variables, {"PWD": state.folder})
        if step.keyword != "RUN":  # A container does not get the ARGs.
            variables.update(dict.fromkeys(state.arguments, UNKNOWN))
        shell = Shell(machine, Process(variables, state.folder), place, ["sh"], reach)
        if step.is_json:
            shell.call(list(step.arguments[step.keyword == "HEALTHCHECK" :]), place, [], "", [])
        elif speaks_shell(state.shell) and is_shell_script(step.script):
            shell.script(step.script)
        else:
            self.note_call(step, [], self.paste(step.script))
        state.files = machine.files.without(mounted) if mounted else machine.files


def speaks_shell(command: tuple[str, ...]) -> bool:
    """Whether the SHELL in force reads its text as sh does."""
    return any(posixpath.basename(word) in SHELLS for word in command)
