"""A recipe with each step as a stage of its own.

That builds the same layers, from the same cache, as the Dockerfile that people read. But a stage can be a
target, can be exempted from the cache by itself, and lends its name to BuildKit's progress.
"""

import re
from collections.abc import Iterator

from msgspec import Struct

from imagesmith.errors import BadInput
from imagesmith.project.fingerprint import digest
from imagesmith.render.recipe import IMAGE_STAGE, Recipe, Stage, Step
from imagesmith.source import suggest
from imagesmith.text import slug

_OPERATION = re.compile(r"\[(?:\S+ )??(step-\w+) +(\d+)/(\d+)\] ")


class Layer(Struct, frozen=True):
    name: str
    """From its content: BuildKit gives work that two builds share the name that the first one gave it."""
    below: str
    image: str
    """The one at the bottom of the stage."""
    stage: Stage
    step: Step

    @property
    def label(self) -> str:
        return f"{self.step.position}: {self.step.title}" if self.step.position else self.step.title

    @property
    def log_name(self) -> str:
        stage = "" if self.stage.whole == IMAGE_STAGE else f"{self.stage.whole}-"
        number = f"{self.step.number:02}-" if self.step.number else ""
        return f"{stage}{number}{slug(self.step.title) or 'step'}.log"

    @property
    def before_run(self) -> str:
        """A stage with all that the step's commands see."""
        return f"before-{self.name}"


class Layers:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.by_name: dict[str, Layer] = {}
        self._lines: list[tuple[str, int]] = [(line, 0) for line in recipe.preamble.split("\n")]
        self._tops: dict[str, str] = {}
        self._ends: dict[str, str] = {}
        self._images: dict[str, str] = {}
        self._every: list[Layer] = []
        for stage in recipe.stages:
            if stage.name:
                self._add(stage)

    def dockerfile(self, debugging: Layer | None = None) -> str:
        lines = [line for line, _ in self._lines]
        if debugging:
            preparation = re.split(r"(?mi)^RUN\b", debugging.step.text)[0]
            lines += [f"FROM {debugging.below} AS {debugging.before_run}", preparation]
            lines += [f"ENV {name}=${name}" for name in self._arguments_below(debugging)]
        return "\n".join(lines) + "\n"

    def rendered_line(self, line: int) -> int:
        """The line of the recipe's Dockerfile that a line of this one stands for."""
        return self._lines[line - 1][1] if 0 < line <= len(self._lines) else 0

    def of_operation(self, name: str) -> tuple[Layer, bool] | None:
        """The layer that one of BuildKit's operations belongs to, and whether it is that layer's last."""
        match = _OPERATION.match(name)
        layer = match and self.by_name.get(match[1])
        return (layer, match[2] == match[3]) if match and layer else None

    def leading_to(self, target: str) -> list[Layer]:
        """Returns the layers that a stage or a layer is made of, the lowest first."""
        layers: list[Layer] = []
        name, ends = target, dict(self._ends)
        while name in ends or name in self.by_name:
            if name in ends:
                name = ends.pop(name)
            else:
                layers.insert(0, self.by_name[name])
                name = layers[0].below.split()[-1]
        return layers

    def until(self, wanted: str) -> str:
        """The target for a stage's name, or a step's."""
        named = {layer.step.name: layer.name for layer in reversed(self._every) if layer.step.name}
        choices = named | {name: name for name in self._tops if name != "report"}
        if wanted not in choices:
            raise BadInput(
                f"{self.recipe.name} has no stage or named step '{wanted}'", suggest(wanted, choices)
            )
        return choices[wanted]

    def _arguments_below(self, layer: Layer) -> Iterator[str]:
        """A step sees these, and a container would not."""
        while layer.below in self.by_name:
            layer = self.by_name[layer.below]
            yield from re.findall(r"(?i)^ARG (\w+)=", layer.step.text, re.MULTILINE)

    def _add(self, stage: Stage) -> None:
        below = " ".join([*stage.flags, self._tops.get(stage.source, stage.source)])
        image = self._images[stage.name] = self._images.get(stage.source, stage.source)
        for step in stage.steps:
            layer = Layer(f"step-{digest(below, step.text)}", below, image, stage, step)
            self._every.append(layer)
            if self.by_name.setdefault(layer.name, layer) is layer:
                self._lines += _numbered(f"FROM {below} AS {layer.name}\n{step.text}", step.line - 1)
            below = layer.name
        self._lines += _numbered(f"FROM {below} AS {stage.name}\n{stage.triggers}", stage.line)
        self._ends[stage.name] = below.split()[-1]
        # The checks must not set off the image's triggers.
        self._tops[stage.name] = stage.name if stage.triggers and stage.name != IMAGE_STAGE else below


def _numbered(text: str, first: int) -> Iterator[tuple[str, int]]:
    return ((line, number) for number, line in enumerate(text.split("\n"), first))
