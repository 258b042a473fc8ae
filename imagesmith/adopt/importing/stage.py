"""Holds one stage while it is read: its steps so far, and the state that the next instruction finds."""

import posixpath
from copy import copy
from typing import Any

from msgspec import Struct

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.bases import BaseImage
from imagesmith.adopt.importing.document import Item
from imagesmith.adopt.importing.draft import SpecDraft
from imagesmith.adopt.importing.variables import StageVariables

DEFAULT_SHELL = ("/bin/sh", "-c")


class CopiedPath(Struct, frozen=True):
    """A file or folder of the context, and where a COPY may have put it."""

    source: str
    path: str
    step: Item
    commands_before: int


class StageDraft:
    def __init__(self, draft: SpecDraft, name: str, base: BaseImage) -> None:
        self.draft, self.name, self.base = draft, name, base
        self.parent: StageDraft | None = None
        self.variables = StageVariables(draft, {}, is_complete=base.is_plain_system)
        self.steps: list[Item] = []
        self.sources: list[StageDraft] = []
        """The stages that it copies or mounts from."""
        self.config: dict[str, Any] = {}
        self.platform = Item("")
        self.has_own_command = False
        self.shell: tuple[str, ...] = DEFAULT_SHELL
        self.folder = "/" if base.is_stock else "."
        """The working directory, or `.` while only the base knows it."""
        self.copied: tuple[CopiedPath, ...] = ()
        self.mounted: dict[str, str] = {}
        """What the RUN that is being read mounts from the project, by its path in the image."""
        self.commands: tuple[str, ...] = ()
        """The text of every `run` and `script` step so far."""
        self.unexported: dict[str, int] = {}
        """ARGs that no step has been given yet, with their lines."""
        self.apt_lists_missing = False
        """Whether the Dockerfile has apt's lists at this point, while the spec's steps have removed them."""
        self.line = 0
        self.comments: tuple[str, ...] = ()
        """The comments that the next step gets, along with `line`."""

    def child(self, name: str) -> "StageDraft":
        child = copy(self)
        child.name, child.parent = name, self
        child.steps, child.sources = [], []
        child.comments = () if self.steps else self.comments
        child.variables = StageVariables(
            self.draft, self.variables.known, is_complete=self.variables.is_complete
        )
        child.config = dict(self.config)
        child.unexported = dict(self.unexported)
        child.has_own_command = False
        return child

    def lineage(self) -> list["StageDraft"]:
        ancestors = self.parent.lineage() if self.parent else []
        return [*ancestors, self]

    def expand(self, word: str) -> str:
        return self.variables.expand(word, self.line)

    def expand_fully(self, word: str) -> str:
        return self.variables.expand_fully(word, self.line)

    def note(self, message: str) -> None:
        self.draft.note(self.line, message)

    def take_comments(self) -> tuple[str, ...]:
        comments, self.comments = self.comments, ()
        return comments

    def add(self, step: dict[str, Any]) -> Item:
        item = Item(step, self.line, self.take_comments())
        self.steps.append(item)
        return item

    def add_executing(self, step: dict[str, Any]) -> Item:
        """Adds a step that runs a program, after exporting the ARGs, which any program may read."""
        for name, line in self.unexported.items():
            value = self.variables.known[name]
            text = placeholders.for_expansion(value.text)
            if value.is_set:
                self.set_variable("build_env", name, text, line)
            else:
                condition = f"{placeholders.VAR.findall(text)[0]} != ''"
                self.steps.append(Item({"build_env": {name: text}, "if": condition}, line))
        self.unexported = {}
        return self.add(step)

    def set_variable(
        self, kind: str, name: str, text: str, line: int, comments: tuple[str, ...] = ()
    ) -> None:
        """Sets a variable in the last step, if that is of this kind and no comment comes between."""
        last = self.steps[-1].value if self.steps else {}
        if list(last) == [kind] and name not in last[kind] and not comments:
            last[kind][name] = text
        else:
            self.steps.append(Item({kind: {name: text}}, line, comments))

    def resolve(self, path: str) -> str:
        """Resolves a path of the image against the working directory."""
        return posixpath.normpath(posixpath.join(self.folder, self.draft.fill_vars(path)))

    def nothing_ran_since(self, item: Item) -> bool:
        """Returns whether the item is a step of this stage, and nothing has run since."""
        if item not in self.steps:
            return False
        later = self.steps[self.steps.index(item) + 1 :]
        return all(next(iter(step.value)) in ("copy", "env", "build_env") for step in later)
