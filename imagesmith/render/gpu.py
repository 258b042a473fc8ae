"""Renders `gpu_architectures`: the variables for the steps, and the stages that check what they added.

The check runs in the image itself, with its programs mounted. Mounting the image elsewhere would make
BuildKit hash every file of it.
"""

from collections.abc import Collection, Iterable

from imagesmith.catalog.architectures import (
    AmdArchitecture,
    Architecture,
    NvidiaArchitecture,
    amd_processors,
)
from imagesmith.catalog.cuda import nvidia_architectures
from imagesmith.catalog.gpu_builds import build_variables, vendor_libraries
from imagesmith.plan.model import GpuContract
from imagesmith.render.recipe import (
    CHECKS_STAGE,
    GPU_BASELINE_STAGE,
    GPU_CODE_STAGE,
    GPU_READER_STAGE,
    IMAGE_STAGE,
    Input,
    Stage,
    Step,
)
from imagesmith.render.templates import PACKAGED
from imagesmith.render.toolchain import Render
from imagesmith.spec import steps as kinds

READER_BASE = "debian:12"
"""The same for every image, so that a builder fetches cuobjdump once."""
_CHECKER = "check_gpu_code.py"
CHECKER_INPUT = {
    f"helpers/{_CHECKER}": Input(
        (PACKAGED / "gpu" / _CHECKER).resolve(), f"imagesmith's helper {_CHECKER}", is_in_fingerprint=False
    )
}


class ContractRenderer:
    def __init__(self, contract: GpuContract, render: Render) -> None:
        self._contract = contract
        self._render = render

    def variables(self, set_by_spec: Collection[str]) -> tuple[Step, ...]:
        """Returns the step that sets the build systems' variables, unless the spec sets them all."""
        wanted = build_variables(self._contract.architectures)
        variables = {name: value for name, value in wanted.items() if name not in set_by_spec}
        if not variables:
            return ()
        return (self._step("variables", f"compile for {self._contract}", "", variables=variables),)

    def checking(self, before_steps: str) -> list[Stage]:
        """Returns the stages of the check. `before_steps` is what the image's own steps start from."""
        at = self._contract.at
        arguments = [f"--card={card}={','.join(_code_for(card))}" for card in _cards(self._contract)]
        arguments += [f"--exempt={pattern}" for pattern in self._contract.exempt]
        arguments.append(f"--vendor={','.join(vendor_libraries())}")
        fetch = self._step("reader", "fetch cuobjdump from conda-forge", "the checks")
        note = self._step("baseline", "list the GPU code from before the steps", "the checks")
        title = f"the added GPU code runs on {self._contract}"
        check = self._step("check", title, "the checks", arguments=arguments)
        return [
            Stage(GPU_READER_STAGE, READER_BASE, at, (fetch,)),
            Stage(GPU_BASELINE_STAGE, before_steps, at, (note,)),
            Stage(GPU_CODE_STAGE, IMAGE_STAGE, at, (check,), part_of=CHECKS_STAGE),
        ]

    def reporting(self) -> Step:
        """Returns the step that makes the report wait for the check."""
        return self._step("report", "the GPU code that was read", "the checks")

    def _step(self, template: str, title: str, position: str, **values: object) -> Step:
        at = self._contract.at
        return Step(title, at, self._render(f"gpu/{template}", at, **values), position=position)


def variables_set_by(steps: Iterable[kinds.Step]) -> set[str]:
    names: set[str] = set()
    for step in steps:
        if isinstance(step, kinds.Env):
            names.update(step.env)
        elif isinstance(step, kinds.BuildEnv):
            names.update(step.build_env)
    return names


def _cards(contract: GpuContract) -> list[Architecture]:
    """Returns the cards that the contract names: 9.0 for 9.0a+PTX, and several for gfx11-generic."""
    cards: list[Architecture] = []
    for named in contract.architectures:
        if isinstance(named, NvidiaArchitecture):
            cards.append(NvidiaArchitecture(named.major, named.minor))
        else:
            cards += [AmdArchitecture(processor, named.features) for processor in named.processors]
    return list(dict.fromkeys(cards))


def _code_for(card: Architecture) -> list[str]:
    """Returns the names of all the code that runs on a card, as the checker spells them."""
    if isinstance(card, AmdArchitecture):
        processors = [name for name in amd_processors() if AmdArchitecture(name).runs_on(card)]
        # The runtime compiles SPIR-V for any card.
        return [*dict.fromkeys([card.processor, *processors]), "amdgcnspirv"]
    names = []
    for code in dict.fromkeys([*nvidia_architectures(), card]):
        if code.machine_code_runs_on(card):
            names.append(f"sm_{code.number}{code.suffix}")
        if code.ptx_runs_on(card):
            names.append(f"compute_{code.number}{code.suffix}")
    return names
