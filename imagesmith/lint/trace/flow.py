"""Walks a script's statements, and keeps track of its variables and of which branches are taken."""

import weakref
from abc import ABC, abstractmethod
from enum import Enum, auto
from fnmatch import fnmatchcase
from functools import partial

from msgspec import Struct

from imagesmith.lint.trace.model import LineRange, Reach, SourceFile
from imagesmith.shell import model
from imagesmith.shell.expansion import Expander, ShellVariables
from imagesmith.shell.model import Block, Command, Statement
from imagesmith.shell.values import UNKNOWN, marks, plain

_MAX_ITERATIONS = 200


class ExitStatus(Enum):
    TRUE = auto()
    FALSE = auto()
    LIKELY_TRUE = auto()
    """An ordinary command's. In `a && b` it is meant to succeed, and after `if` it may well fail."""
    UNDECIDED = auto()

    @classmethod
    def of(cls, answer: bool | None) -> "ExitStatus":
        if answer is None:
            return cls.UNDECIDED
        return cls.TRUE if answer else cls.FALSE


_OPPOSITE = {ExitStatus.TRUE: ExitStatus.FALSE, ExitStatus.FALSE: ExitStatus.TRUE}
_REACH_IF_TRUE = {ExitStatus.TRUE: Reach.YES, ExitStatus.FALSE: Reach.NO}
_REACH_IF_FALSE = {ExitStatus.TRUE: Reach.NO, ExitStatus.FALSE: Reach.YES}
_REACH_AFTER = {
    "": dict.fromkeys(ExitStatus, Reach.YES),
    "&&": _REACH_IF_TRUE | {ExitStatus.LIKELY_TRUE: Reach.YES},
    "||": _REACH_IF_FALSE,
}

ScriptOrigin = SourceFile | LineRange
"""A script's own file, or the place that stands for all of a script that is written inside another."""


class ShellState(Struct):
    """The state that a shell shares with a script it sources, and copies for one that it starts."""

    variables: ShellVariables
    folder: str
    functions: dict[str, tuple[Block, ScriptOrigin]] = {}

    def fork(self) -> "ShellState":
        return ShellState(
            ShellVariables(self.variables.inherited, self.variables), self.folder, dict(self.functions)
        )


class ScriptWalker(ABC):
    """Walks every branch, since a secret leaks on any. `reach` says whether the defaults take it."""

    def __init__(self, process: ShellState, origin: ScriptOrigin, arguments: list[str], reach: Reach) -> None:
        self.process = process
        self.origin = origin
        self.reach = reach
        # The reference is weak, so that a finished walk is freed without the collector, which lint turns off.
        self.words = Expander(
            process.variables, arguments, partial(ScriptWalker._capture, weakref.proxy(self))
        )
        self.stdin = ""
        self.stdout: list[str] | None = None
        """Collects what is printed inside a pipeline or a `$(...)`. It is None elsewhere."""

    @abstractmethod
    def command(self, command: Command) -> ExitStatus: ...

    @abstractmethod
    def wildcards(self, words: list[str]) -> list[str]: ...

    def block(self, block: Block) -> ExitStatus:
        status = ExitStatus.LIKELY_TRUE
        for statement in block:
            status = self.command(statement) if type(statement) is Command else self._compound(statement)
        return status

    def _compound(self, statement: Statement) -> ExitStatus:
        match statement:
            case model.Chain(links):
                return self._chain(links)
            case model.Pipeline(stages):
                return self._pipeline(stages)
            case model.If(condition, then, otherwise):
                status = self.block(condition)
                self._branches([(_REACH_IF_TRUE.get(status), then), (_REACH_IF_FALSE.get(status), otherwise)])
            case model.Group(body, subshell):
                return self._subshell(body) if subshell else self.block(body)
            case model.Not(body):
                return _OPPOSITE.get(self.block(body), ExitStatus.UNDECIDED)
            case model.Case():
                self._case(statement)
            case model.Loop():
                self._loop(statement)
            case model.Function(name, body):
                self.process.functions[name] = body, self.origin
        return ExitStatus.LIKELY_TRUE

    def _chain(self, links: list[tuple[str, Statement]]) -> ExitStatus:
        status = ExitStatus.LIKELY_TRUE
        for operator, link in links:
            reach = _REACH_AFTER.get(operator, {}).get(status)
            if reach is Reach.YES:
                status = self.block((link,))
            else:
                self._branches([(reach, (link,))])
                if operator == "||" and reach is None:
                    status = ExitStatus.LIKELY_TRUE
        return status

    def _pipeline(self, stages: Block) -> ExitStatus:
        stdin = self.stdin
        for stage in stages[:-1]:
            self.stdin = self._capture((stage,))
        status = self._subshell(stages[-1:])
        self.stdin = stdin
        return status

    def _case(self, case: model.Case) -> None:
        subject = plain(self.words.text(case.subject))
        arms: list[tuple[Reach | None, Block]] = []
        taken = False
        for patterns, body in case.arms:
            fits = not taken and any(fnmatchcase(subject, plain(self.words.text(word))) for word in patterns)
            taken |= fits
            if UNKNOWN in subject:
                arms.append((None, body))
            else:
                arms.append((Reach.YES if fits else Reach.NO, body))
        self._branches(arms)

    def _loop(self, loop: model.Loop) -> None:
        if not loop.variable:
            self._while_loop(loop.body)
            return
        values = self.wildcards(self.words.fields(loop.values)) if loop.values else self.words.arguments[1:]
        for value in values[:_MAX_ITERATIONS]:
            self.process.variables[loop.variable] = value
            self.block(loop.body)

    def _while_loop(self, body: Block) -> None:
        """Walks the body once, and again for as long as it uses up arguments, as option parsing does."""
        while True:
            before = len(self.words.arguments)
            self._branches([(None, body)])
            remaining = len(self.words.arguments)
            if remaining == 1 or remaining >= before:
                return

    def _branches(self, branches: list[tuple[Reach | None, Block]]) -> None:
        """Walks each branch, which comes with whether it is taken, or with None if it may be.

        A variable that such an undecided branch changes is unknown afterwards.
        """
        variables, outer = self.process.variables, self.reach
        uncertain: dict[str, str] = {}
        for reach, body in sorted(branches, key=lambda branch: branch[0] is Reach.YES):
            if reach is Reach.YES:
                self.block(body)
            elif body:
                before, folder = dict(variables), self.process.folder
                self.reach = min(outer, Reach.MAYBE if reach is None else reach)
                self.block(body)
                if reach is None:
                    for name, value in variables.items():
                        earlier = before.get(name, variables.inherited.get(name))
                        if value != earlier:
                            uncertain[name] = marks(value + uncertain.get(name, earlier or "")) + UNKNOWN
                self._restore(before, folder, outer)
        variables.update(uncertain)

    def _subshell(self, block: Block) -> ExitStatus:
        """Walks the block, and then undoes its changes to the variables and the folder."""
        variables, folder, reach = dict(self.process.variables), self.process.folder, self.reach
        status = self.block(block)
        self._restore(variables, folder, reach)
        return status

    def _capture(self, block: Block) -> str:
        """Walks the block in a subshell, and returns what it prints."""
        printed: list[str] = []
        outer, self.stdout = self.stdout, printed
        self._subshell(block)
        self.stdout = outer
        return "".join(printed)

    def _restore(self, variables: dict[str, str], folder: str, reach: Reach) -> None:
        self.process.variables.clear()
        self.process.variables.update(variables)
        self.process.folder, self.reach = folder, reach
