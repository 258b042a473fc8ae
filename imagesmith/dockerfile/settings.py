"""Works out the variables, the shell and the user that are in force at each instruction."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.dockerfile.model import Arg, Dockerfile, Env, Instruction, Stage
from imagesmith.dockerfile.variables import expand_leniently


class Settings(Struct, frozen=True):
    """As far as the file tells: its base image may have set more."""

    values: dict[str, str] = {}
    environment: frozenset[str] = frozenset()
    """The names that ENV has set, which no ARG overrides."""
    shell: tuple[str, ...] = ()
    user: str = ""


def settings_along(dockerfile: Dockerfile, stage: Stage, given: Mapping[str, str]) -> list[Settings]:
    """Returns the settings before each instruction that the stage executes, and then those at its end."""
    chain = [stage]
    while chain[0].parent is not None:
        chain.insert(0, dockerfile.stages[chain[0].parent])
    along = [Settings()]
    for link in chain:
        along = along[-1:]
        for instruction in dockerfile.executed_in(link):
            along.append(_after(instruction, along[-1], dockerfile, given))
    return along


def _after(
    instruction: Instruction, before: Settings, dockerfile: Dockerfile, given: Mapping[str, str]
) -> Settings:
    def expanded(word: str) -> str:
        return expand_leniently(word, before.values, dockerfile.escape)

    match instruction:
        case Env():
            values = {name: expanded(value or "") for name, value in instruction.pairs}
            return replace(
                before, values=before.values | values, environment=before.environment.union(values)
            )
        case Arg():
            values = {
                name: given.get(
                    name, dockerfile.arguments.get(name, "") if value is None else expanded(value)
                )
                for name, value in instruction.pairs
                if name not in before.environment
            }
            return replace(before, values=before.values | values)
        case Instruction(keyword="SHELL"):
            return replace(before, shell=instruction.arguments)
        case Instruction(keyword="USER", arguments=(user,)):
            return replace(before, user=expanded(user))
    return before
