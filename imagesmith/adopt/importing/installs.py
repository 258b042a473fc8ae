"""Turns calls of apt, dnf and pip into typed steps, where those do the same."""

import re
from collections.abc import Callable
from typing import Any

from imagesmith.adopt.importing.scripts import unchanged_source
from imagesmith.adopt.importing.stage import StageDraft
from imagesmith.spec.steps.installing import parse_package, parse_requirement
from imagesmith.spec.values import parse_url

_HARMLESS = re.compile(r"-[qy]+|--(?:yes|assume-?yes|quiet|fix-missing|no-install-suggests)")
_NO_RECOMMENDS = re.compile(r"--no-install-recommends|--setopt=install_weak_deps=(?:0|[Ff]alse)")
_PASSED_ON = re.compile(
    r"--(?:allow-[\w-]+|reinstall|only-upgrade|force-yes|allowerasing|nodocs|enablerepo=\S+)"
)
_CACHES = r"(?:/var/lib/apt/lists|/var/cache/(?:apt|apt/archives|yum|dnf)|(?:~|/root)/\.cache/pip)(?:/\*?)?"
_CLEANING = re.compile(
    r"apt(?:-get)?(?: -[qy]+)* (?:auto)?clean(?: all)?(?: -[qy]+)*"
    r"|(?:yum|(?:micro)?dnf)(?: -y)? clean all(?: -y)?"
    rf"|rm -(?:rf?|fr|Rf)(?: {_CACHES})+|(?:python3? -m )?pip3? cache purge"
    r"|uv cache (?:clean|prune)"
    r"|(?:conda|(?:micro)?mamba) clean(?: -[afityq]+| --(?:all|yes|force-pkgs-dirs))+"
)
_PIP_HARMLESS = re.compile(
    r"-q+|--(?:quiet|no-cache-dir|no-cache|break-system-packages|disable-pip-version-check|root-user-action=\w+)"
)
_PIP_SWITCHES = re.compile(
    r"-[UIv]|--(?:upgrade|no-deps|pre|user|force-reinstall|ignore-installed|no-build-isolation|no-index|prefer-binary)"
)
_PIP_KEYS = {
    **dict.fromkeys(("-i", "--index-url"), "index_url"),
    "--extra-index-url": "extra_index_url",
    **dict.fromkeys(("-f", "--find-links"), "find_links"),
    **dict.fromkeys(("-r", "--requirement"), "-r"),
    **dict.fromkeys(("-c", "--constraint"), "-c"),
}
# After one of these, `pip` and `python3` may belong to different Pythons.
_ANOTHER_PYTHON = re.compile(
    r"python2|python-(?:pip|dev)|get-pip|alternatives.*p(?:ython|ip)|\bln\s.*/p(?:ython|ip)[\d.]*\s"
)


def is_cleaning(text: str) -> bool:
    """Returns whether the command only removes downloads, which typed steps never leave in the image."""
    return bool(_CLEANING.fullmatch(" ".join(text.split())))


def is_update(words: list[str]) -> bool:
    command = [word for word in words if not _HARMLESS.fullmatch(word)]
    return command in (["apt-get", "update"], ["apt", "update"])


def packages_step(stage: StageDraft, words: list[str]) -> dict[str, Any] | None:
    options = [word for word in words if _PASSED_ON.fullmatch(word)]
    kept = [word for word in words if not _HARMLESS.fullmatch(word) and word not in options]
    named = [word for word in kept if not _NO_RECOMMENDS.fullmatch(word)]
    match named:
        case ["apt-get" | "apt" | "yum" | "dnf" | "microdnf", "install", *packages] if packages:
            if all(_accepts(stage, parse_package, name) and not name.startswith("/") for name in packages):
                details = {"recommends": named == kept, "args": options}
                return {"packages": packages} | {key: value for key, value in details.items() if value}
    return None


def pip_step(stage: StageDraft, words: list[str]) -> dict[str, Any] | None:
    arguments = (word for word in _pip_arguments(stage, words) if not _PIP_HARMLESS.fullmatch(word))
    if next(arguments, "") != "install":
        return None
    step: dict[str, Any] = {"pip": []}
    for word in arguments:
        option, equals, value = word.partition("=")
        if option in _PIP_KEYS:
            if not _take_option(stage, step, _PIP_KEYS[option], value if equals else next(arguments, "")):
                return None
        elif _PIP_SWITCHES.fullmatch(word):
            step.setdefault("args", []).append(word)
        elif word[:1] in "./-" or word.endswith((".whl", ".gz")):
            return None
        elif _accepts(stage, parse_requirement, word):
            step["pip"].append(word)
        else:
            return None
    return step if step["pip"] else None


def _pip_arguments(stage: StageDraft, words: list[str]) -> list[str]:
    """Returns the arguments if the command surely runs the pip of `python3`, and none otherwise."""
    match words:
        case ["python3", "-m", "pip", *rest]:
            return rest
        case ["pip3", *rest] if not _has_another_python(stage):
            return rest
        case ["pip", *rest] | ["python", "-m", "pip", *rest]:
            if not _has_another_python(stage) and not stage.base.pip_may_be_python2:
                return rest
    return []


def _take_option(stage: StageDraft, step: dict[str, Any], key: str, value: str) -> bool:
    """Adds the option to the step, and returns whether a step can hold it."""
    if key in ("-r", "-c"):
        path = _requirements_file(stage, value)
        step["pip"].append(f"{key} {path}")
        return bool(path)
    step[key] = value if key == "index_url" else [*step.get(key, []), value]
    return _accepts(stage, parse_url, value)


def _requirements_file(stage: StageDraft, path: str) -> str:
    """Returns the path by which a step can name the file, or "" if there is none.

    That is the project's file if the image's copy is surely the same and names no other, and else the
    image's.
    """
    if "://" in path:
        return path
    if re.search(r"[~*?]", path):
        return ""
    place, draft = stage.resolve(path), stage.draft
    if found := unchanged_source(stage, place):
        source, _ = found
        if not re.search(r"(?m)^\s*-[rcef]|^\s*--(?:req|cons|find|edit)", draft.context.head(source)):
            return draft.in_project(source)
    return place if place.startswith("/") else ""


def _has_another_python(stage: StageDraft) -> bool:
    texts = list(stage.commands)
    for ancestor in stage.lineage():
        for step in ancestor.steps:
            texts += step.value.get("packages", ())
    return any(_ANOTHER_PYTHON.search(stage.draft.fill_vars(text)) for text in texts)


def _accepts(stage: StageDraft, parse: Callable[[str], str], word: str) -> bool:
    try:
        return bool(parse(stage.draft.fill_vars(word)))
    except ValueError:
        return False
