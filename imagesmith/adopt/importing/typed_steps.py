"""Turns the leading commands of a RUN into typed steps, as far as they do the same."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from imagesmith.adopt.importing import environments, installs, placeholders, scripts
from imagesmith.adopt.importing.scripts import ScriptCall
from imagesmith.adopt.importing.shell_text import ChainLink, sets_errexit
from imagesmith.adopt.importing.stage import CopiedPath, StageDraft
from imagesmith.shell.model import Command, Variable, Word, literal

# In a layer of its own, what these take away would still ship; and apt would miss its lists.
_NEEDS_SAME_LAYER = re.compile(r"\b(?:rm|purge|remove|autoremove|uninstall|erase|apt(?:-\w+)?)\b")


class InstallStep(Struct, frozen=True):
    step: dict[str, Any]
    link: dict[str, str] | None = None
    """Leads from where the command would have installed to where the step does."""


class ModeChange(Struct, frozen=True):
    copied: CopiedPath
    mode: str


class ScriptRemoval(Struct, frozen=True):
    call: ScriptCall


class RedundantCommand(Struct, frozen=True):
    """A command that typed steps make unnecessary: `set -e`, `apt-get update` or a clean-up."""

    text: str
    is_update: bool = False


Converted = InstallStep | ScriptCall | ModeChange | ScriptRemoval | RedundantCommand


def convert_leading(stage: StageDraft, links: list[ChainLink]) -> list[Converted]:
    """Returns an entry for each leading link that becomes a step, or none if the RUN should stay whole."""
    converted: list[Converted] = []
    for link in links:
        found = _classify(stage, link, converted)
        if found is None:
            break
        converted.append(found)
    rest = [link for link in links[len(converted) :] if not installs.is_cleaning(link.text)]
    if rest and (sets_errexit(links[0]) or any(_needs_same_layer(stage, link) for link in rest)):
        return []
    # apt's lists are for the commands after them, so those must be typed steps.
    if _has_unused_update(converted):
        return []
    # A clean-up after a script, or after an earlier `run` step, has work to do.
    while (
        converted and isinstance(converted[-1], RedundantCommand) and _may_have_left_caches(stage, converted)
    ):
        converted.pop()
    if all(isinstance(each, RedundantCommand) for each in converted):
        return []
    return converted


def _has_unused_update(converted: list[Converted]) -> bool:
    """Returns whether no `packages` step follows the last `apt-get update`."""
    for entry in reversed(converted):
        if isinstance(entry, InstallStep) and "packages" in entry.step:
            return False
        if isinstance(entry, RedundantCommand) and entry.is_update:
            return True
    return False


def steps_of(stage: StageDraft, converted: list[Converted]) -> Iterator[tuple[dict[str, Any], str]]:
    """Yields each step with its script's text.

    Add one before taking the next, since the COPY of a later script must stay ahead of it.
    """
    for each in converted:
        match each:
            case InstallStep(step, link):
                yield step, ""
                if link:
                    stage.add({"link": [link]})
                    stage.note(f"{link['path']} is now a link to {link['target']}, which goes on PATH")
            case ModeChange(copied, mode) if mode:
                copied.step.value["copy"]["mode"] = mode
            case ScriptCall():
                is_removed = any(
                    isinstance(other, ScriptRemoval) and other.call is each for other in converted
                )
                step = scripts.script_step(stage, each, is_removed=is_removed)
                yield step, stage.draft.context.head(each.source)


def _needs_same_layer(stage: StageDraft, link: ChainLink) -> bool:
    """Returns whether the link must share a layer with those before it. Removing a COPY's files need not."""
    removed = _removed_paths(stage, _words(stage, link.command) if link.command else None)
    is_of_copies = removed and {copied.path for copied in stage.copied}.issuperset(removed)
    return not is_of_copies and bool(_NEEDS_SAME_LAYER.search(link.text))


def _removed_paths(stage: StageDraft, words: list[str] | None) -> list[str]:
    if not words or words[0] != "rm":
        return []
    return [stage.resolve(word) for word in words[1:] if not re.fullmatch("-[rf]+", word)]


def _may_have_left_caches(stage: StageDraft, converted: list[Converted]) -> bool:
    has_lists = any(
        re.search(r"apt(?:-get)? .*update", text) and "/lib/apt/lists" not in text for text in stage.commands
    )
    return has_lists or any(isinstance(each, ScriptCall) for each in converted)


def _classify(stage: StageDraft, link: ChainLink, earlier: list[Converted]) -> Converted | None:
    if installs.is_cleaning(link.text) or (not earlier and sets_errexit(link)):
        return RedundantCommand(link.text)
    words = _words(stage, link.command) if link.command else None
    if not words:
        return None
    if installs.is_update(words):
        return RedundantCommand(link.text, is_update=True)
    if step := installs.packages_step(stage, words) or installs.pip_step(stage, words):
        return InstallStep(step)
    if environment := environments.uv_step(stage, words) or environments.conda_step(stage, words):
        return InstallStep(*environment)
    calls = [each for each in earlier if isinstance(each, ScriptCall)]
    paths = _removed_paths(stage, words)
    if len(paths) == 1:
        return _script_removal(stage, paths[0], calls, earlier)
    change = None if calls else scripts.mode_change(stage, words)
    if change:
        return ModeChange(*change)
    return scripts.find_call(stage, words)


def _script_removal(
    stage: StageDraft, path: str, calls: list[ScriptCall], earlier: list[Converted]
) -> ScriptRemoval | None:
    """Recognises the removal of the only script that the RUN has called, which then need not be copied."""
    if len(calls) != 1 or calls[0].path != path or any(isinstance(each, InstallStep) for each in earlier):
        return None
    if not scripts.only_copy_of(stage, path) or scripts.depends_on_location(stage, calls[0]):
        return None
    return ScriptRemoval(calls[0])


def _words(stage: StageDraft, command: Command) -> list[str] | None:
    if any(
        (name, literal(value)) != ("DEBIAN_FRONTEND", "noninteractive") for name, value in command.assignments
    ):
        return None
    words = [_word(stage, word) for word in command.words]
    known = [word for word in words if word is not None]
    return known if len(known) == len(words) else None


def _word(stage: StageDraft, word: Word) -> str | None:
    """Returns the word's text, or None unless it is surely a single, known word."""
    parts = []
    for part in word:
        if isinstance(part, str):
            parts.append(part)
            continue
        if not isinstance(part, Variable) or part.operator:
            return None
        value = stage.variables.known.get(part.name)
        if value is None or placeholders.has_env(value.text):
            return None
        if not part.quoted and not re.fullmatch(r"\S+", stage.draft.fill_vars(value.text)):
            return None
        parts.append(value.text)
    return "".join(parts)
