"""Tracks apt's package lists, which `apt-get update` leaves for later commands and `packages` does not."""

import re

from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.spec.steps import is_root

_ONLY_UPDATES = re.compile(r"apt(?:-get)?(?: -[qy]+)* update(?: -[qy]+)*")
_USES_APT = re.compile(r"\b(?:apt(?:-get|-cache|itude|-install\S*)?|gdebi|mk-build-deps)\s(?!clean)[^\n;&|]*")
_RENEWS_OR_REMOVES = re.compile(r"apt(?:-get)? [^\n;&|]*update|/lib/apt/lists")


def drop_last_update(stage: StageDraft) -> None:
    """Removes a last step that only updates the lists, since a `packages` step follows."""
    if stage.steps and _ONLY_UPDATES.fullmatch(stage.steps[-1].value.get("run", "")):
        stage.comments = (*stage.steps.pop().comments, *stage.comments)
        stage.commands, stage.apt_lists_missing = stage.commands[:-1], True


def restore_for(stage: StageDraft, text: str, *, is_script: bool) -> None:
    """Adds a step that fetches the lists, if they are missing and the shell text may rely on them."""
    if use := _USES_APT.search(text):
        may_rely = "update" not in use[0]
    else:  # A script that it calls may use apt.
        may_rely = not is_script and bool(re.search(r"\.(?:sh|bash)\b", text))
    if stage.apt_lists_missing and may_rely:
        comments = stage.take_comments()
        stage.comments = ("`packages` leaves no lists behind, and the next step may need them.",)
        step = {"run": "apt-get update"}
        if _runs_as_other_user(stage):
            step["as"] = "root"
        stage.add_executing(step)
        stage.comments = comments
    if may_rely or _RENEWS_OR_REMOVES.search(text):
        stage.apt_lists_missing = False


def _runs_as_other_user(stage: StageDraft) -> bool:
    users = []
    for ancestor in stage.lineage():
        users += [step.value["user"] for step in ancestor.steps if "user" in step.value]
    return bool(users) and not is_root(users[-1])
