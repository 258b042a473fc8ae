"""Lists exactly what shapes an image, so that it can be hashed and a change can be named."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from imagesmith.dockerfile.model import Instruction
from imagesmith.lockfile import FILE_NAME, LOCAL_ONLY, LockEntry, brief, differences
from imagesmith.project.files import Content, Contents
from imagesmith.project.settings import FINGERPRINT_LENGTH
from imagesmith.render.recipe import Recipe
from imagesmith.text import shorten

LOCAL = "localhost/imagesmith/"
"""Built images are LOCAL + NAME:FINGERPRINT. `localhost/` prevents a pull from Docker Hub."""
PARTIAL = "localhost/imagesmith-partial/"
"""For images that stop short, so that none is taken for a finished one."""


def digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:FINGERPRINT_LENGTH]


def digest_of(instructions: Iterable[Instruction]) -> str:
    """Returns a digest of what the instructions mean, which their layout and comments do not change."""
    return digest(*(instruction.meaning for instruction in instructions))


class FingerprintInputs(Struct, frozen=True):
    platform: str
    base: str
    """A parent's reference holds that parent's fingerprint."""
    instructions: tuple[tuple[str, str], ...]
    """Each step's title, which is not hashed, and the digest of its instructions."""
    files: dict[str, tuple[str, Content]]
    """By their paths in the context, with what the user calls them."""
    locked: LockEntry | None = None
    """It is not hashed, since the base and the instructions hold all of it. It names what the lock moved."""

    @classmethod
    def of(cls, recipe: Recipe, contents: Contents, locked: LockEntry | None = None) -> "FingerprintInputs":
        instructions = [("the template", digest(recipe.directives, digest_of(recipe.preamble)))]
        instructions += [(f"argument {pair[0]}", digest(*pair)) for pair in sorted(recipe.arguments.items())]
        instructions += [
            (f"label {name}", digest("label", name, text)) for name, text in sorted(recipe.labels.items())
        ]
        for stage in recipe.stages:
            source = "" if stage.source == recipe.base else stage.source
            start = digest(stage.name, source, stage.flags, digest_of(stage.triggers))
            instructions.append((f"stage {stage.name}", start))
            instructions += [(step.title, digest_of(step.instructions)) for step in stage.steps]
        inputs = sorted(recipe.inputs.items())
        files = {path: (file.label, contents.of(file)) for path, file in inputs if file.is_in_fingerprint}
        return cls(recipe.platform, recipe.base, tuple(instructions), files, locked)

    @property
    def fingerprint(self) -> str:
        files = [
            (path, content.kind, content.digest + (content.mode and f" {content.mode}"))
            for path, (_, content) in self.files.items()
        ]
        return digest(self.platform, self.base, [text for _, text in self.instructions], files)

    def changes_since(self, old: "FingerprintInputs") -> list[str]:
        kinds = (self._lock_changes, self._base_changes, self._file_changes, self._step_changes)
        return list(dict.fromkeys(change for changes in kinds for change in changes(old)))

    @property
    def written_base(self) -> str:
        """Without the digest that the lock gave it."""
        written = self.base.partition("@")[0]
        return written if self.locked and written in self.locked.digests else self.base

    def _lock_changes(self, old: "FingerprintInputs") -> Iterator[str]:
        changes = differences(old.locked, self.locked)
        for change in changes:
            if change.old and change.new:
                yield f"{FILE_NAME} moved {change.name} from {brief(change.old)} to {brief(change.new)}"
        added = [change.name for change in changes if not change.old and change.new != LOCAL_ONLY]
        removed = [change.name for change in changes if not change.new and change.old != LOCAL_ONLY]
        for names, words in ((added, "now holds"), (removed, "no longer holds")):
            if names:
                yield f"{FILE_NAME} {words} {shorten(', '.join(names), 80)}"

    def _base_changes(self, old: "FingerprintInputs") -> Iterator[str]:
        repository = self.base.rpartition(":")[0]
        if self.written_base == old.written_base:
            return
        if repository.startswith(LOCAL) and old.base.startswith(f"{repository}:"):
            yield f"its parent {repository.removeprefix(LOCAL)} changed"
        else:
            yield f"the base changed from {old.written_base} to {self.written_base}"

    def _file_changes(self, old: "FingerprintInputs") -> Iterator[str]:
        ours, theirs = dict(self.files.values()), dict(old.files.values())
        for label in sorted(ours.keys() | theirs.keys()):
            now, then = ours.get(label), theirs.get(label)
            if now and then and now != then:
                yield f"the mode of {label} changed" if now.digest == then.digest else f"{label} changed"
            elif now != then and not label.startswith("imagesmith's"):
                yield f"{label} is new" if now else f"{label} is no longer used"

    def _step_changes(self, old: "FingerprintInputs") -> Iterator[str]:
        then, now = ([text for _, text in side.instructions] for side in (old, self))
        for change, start, end, new_start, new_end in SequenceMatcher(None, then, now, False).get_opcodes():
            removed, added = old.instructions[start:end], self.instructions[new_start:new_end]
            if change != "equal":
                yield from _each(added[: len(removed)], "changed")
                yield from _each(added[len(removed) :], "is new")
                yield from _each(removed[len(added) :], "was removed")


def _each(instructions: Iterable[tuple[str, str]], change: str) -> Iterator[str]:
    return (f"'{title}' {change}" for title, _ in instructions)
