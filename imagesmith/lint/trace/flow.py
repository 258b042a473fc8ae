"""Walks a script's statements, keeping track of its variables and of which branches are taken."""

import math
import weakref
from abc import ABC, abstractmethod
from enum import Enum, auto
from fnmatch import fnmatchcase
from functools import partial

from msgspec import Struct

from imagesmith.lint.trace.model import Place, Reach, Source
from imagesmith.shell import model
from imagesmith.shell.expansion import Expander, ShellVariables
from imagesmith.shell.model import Block, Command, Statement
from imagesmith.shell.values import UNKNOWN, marks, plain

_MOST_ROUNDS = 200


class Outcome(Enum):
    TRUE = auto()
    FALSE = auto()
    USUAL = auto()
    """Of an ordinary command: in `a && b` it is meant to succeed, and after `if` it may well fail."""
    OPEN = auto()

    @classmethod
    def of(cls, answer: bool | None) -> "Outcome":
        return cls.OPEN if answer is None else cls.TRUE if answer else cls.FALSE


_OPPOSITE = {Outcome.TRUE: Outcome.FALSE, Outcome.FALSE: Outcome.TRUE}
_THEN = {Outcome.TRUE: Reach.YES, Outcome.FALSE: Reach.NO}
_ELSE = {Outcome.TRUE: Reach.NO, Outcome.FALSE: Reach.YES}
_AFTER = {"": dict.fromkeys(Outcome, Reach.YES), "&&": _THEN | {Outcome.USUAL: Reach.YES}, "||": _ELSE}

Origin = Source | Place
"""A script's own file, or the place that stands for all of a script that is written inside another."""


class Process(Struct):
    """What a shell shares with what it sources, and copies for what it starts."""

    variables: ShellVariables
    folder: str
    functions: dict[str, tuple[Block, Origin]] = {}

    def fork(self) -> "Process":
        return Process(ShellVariables(self.variables.inherited, self.variables), self.folder, dict(self.functions))


class Flow(ABC):
    """Every branch is walked, since a secret leaks on any. `reach` says which the defaults take."""

    def __init__(self, process: Process, origin: Origin, arguments: list[str], reach: Reach) -> None:
        self.process = process
        self.origin = origin
        self.reach = reach
        # Weakly, so that a finished walk is freed without the collector, which lint turns off.
        self.words = Expander(process.variables, arguments, partial(Flow._capture, weakref.proxy(self)))
        self.stdin = ""
        self.stdout: list[str] | None = None
        """What is printed, while something listens."""

    @abstractmethod
    def command(self, command: Command) -> Outcome: ...

    @abstractmethod
    def wildcards(self, words: list[str]) -> list[str]: ...

    def block(self, block: Block) -> Outcome:
        outcome = Outcome.USUAL
        for statement in block:
            outcome = self.command(statement) if type(statement) is Command else self._compound(statement)
        return outcome

    def _compound(self, statement: Statement) -> Outcome:
        match statement:
            case model.Chain(links):
                return self._chain(links)
            case model.Pipeline(stages):
                return self._pipeline(stages)
            case model.If(condition, then, otherwise):
                outcome = self.block(condition)
                self._branches([(_THEN.get(outcome), then), (_ELSE.get(outcome), otherwise)])
            case model.Group(body, subshell):
                return self._apart(body) if subshell else self.block(body)
            case model.Not(body):
                return _OPPOSITE.get(self.block(body), Outcome.OPEN)
            case model.Case():
                self._case(statement)
            case model.Loop():
                self._loop(statement)
            case model.Function(name, body):
                self.process.functions[name] = body, self.origin
        return Outcome.USUAL

    def _chain(self, links: list[tuple[str, Statement]]) -> Outcome:
        outcome = Outcome.USUAL
        for operator, link in links:
            reach = _AFTER.get(operator, {}).get(outcome)
            if reach is Reach.YES:
                outcome = self.block((link,))
            else:
                self._branches([(reach, (link,))])
                outcome = Outcome.USUAL if operator == "||" and reach is None else outcome
        return outcome

    def _pipeline(self, stages: Block) -> Outcome:
        stdin = self.stdin
        for stage in stages[:-1]:
            self.stdin = self._capture((stage,))
        outcome = self._apart(stages[-1:])
        self.stdin = stdin
        return outcome

    def _case(self, case: model.Case) -> None:
        subject = plain(self.words.text(case.subject))
        arms: list[tuple[Reach | None, Block]] = []
        taken = False
        for patterns, body in case.arms:
            fits = not taken and any(fnmatchcase(subject, plain(self.words.text(word))) for word in patterns)
            taken |= fits
            arms.append((None if UNKNOWN in subject else Reach.YES if fits else Reach.NO, body))
        self._branches(arms)

    def _loop(self, loop: model.Loop) -> None:
        if not loop.variable:
            # Once, or for as long as it uses up arguments, as a loop over options does.
            left = math.inf
            while left > (left := len(self.words.arguments)):
                self._branches([(None, loop.body)])
                if len(self.words.arguments) == 1:
                    break
            return
        values = self.wildcards(self.words.fields(loop.values)) if loop.values else self.words.arguments[1:]
        for value in values[:_MOST_ROUNDS]:
            self.process.variables[loop.variable] = value
            self.block(loop.body)

    def _branches(self, branches: list[tuple[Reach | None, Block]]) -> None:
        """Each with whether it is taken; None if it may be. What those disagree on is unknown afterwards."""
        variables, outer = self.process.variables, self.reach
        disputed: dict[str, str] = {}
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
                            disputed[name] = marks(value + disputed.get(name, earlier or "")) + UNKNOWN
                self._restore(before, folder, outer)
        variables.update(disputed)

    def _apart(self, block: Block) -> Outcome:
        """In a subshell."""
        before = dict(self.process.variables), self.process.folder, self.reach
        outcome = self.block(block)
        self._restore(*before)
        return outcome

    def _capture(self, block: Block) -> str:
        outer, self.stdout = self.stdout, (printed := list[str]())
        self._apart(block)
        self.stdout = outer
        return "".join(printed)

    def _restore(self, variables: dict[str, str], folder: str, reach: Reach) -> None:
        self.process.variables.clear()
        self.process.variables.update(variables)
        self.process.folder, self.reach = folder, reach
