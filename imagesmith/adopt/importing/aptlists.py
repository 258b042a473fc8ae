"""apt's lists of packages. `apt-get update` leaves them for later commands; a `packages` step does not."""

import re

from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.spec.steps import is_root

_ONLY_UPDATES = re.compile(r"apt(?:-get)?(?: -[qy]+)* update(?: -[qy]+)*")
_USES_APT = re.compile(r"\b(?:apt(?:-get|-cache|itude|-install\S*)?|gdebi|mk-build-deps)\s(?!clean)[^\n;&|]*")
_RENEWS_OR_REMOVES = re.compile(r"apt(?:-get)? [^\n;&|]*update|/lib/apt/lists")


def absorb_update(stage: StageDraft) -> None:
    """Before a `packages` step, a step that only updates is not needed."""
    if stage.steps and _ONLY_UPDATES.fullmatch(stage.steps[-1].value.get("run", "")):
        stage.comments = (*stage.steps.pop().comments, *stage.comments)
        stage.commands, stage.owes_apt_lists = stage.commands[:-1], True


def restore_for(stage: StageDraft, text: str, *, is_script: bool) -> None:
    """Fetch the lists for shell text that may rely on them."""
    use = _USES_APT.search(text)
    may_rely = "update" not in use[0] if use else not is_script and re.search(r"\.(?:sh|bash)\b", text)
    if stage.owes_apt_lists and may_rely:
        comments = stage.take_comments()
        stage.comments = ("`packages` leaves no lists behind, and the next step may need them.",)
        stage.add_executing({"run": "apt-get update"} | ({"as": "root"} if _has_user(stage) else {}))
        stage.comments = comments
    if may_rely or _RENEWS_OR_REMOVES.search(text):
        stage.owes_apt_lists = False


def _has_user(stage: StageDraft) -> bool:
    users = [step.value["user"] for each in stage.lineage() for step in each.steps if "user" in step.value]
    return bool(users) and not is_root(users[-1])
