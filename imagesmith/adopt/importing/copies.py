"""Turns COPY and ADD into steps."""

import posixpath
import re
import stat
import tarfile
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.bases import BaseImage
from imagesmith.adopt.importing.document import Item
from imagesmith.adopt.importing.draft import CannotImport
from imagesmith.adopt.importing.stage import CopiedPath, StageDraft
from imagesmith.dockerfile.context import has_wildcard, is_remote, within_context
from imagesmith.dockerfile.model import Heredoc, Instruction
from imagesmith.spec.paths import matches

FindStage = Callable[[str], StageDraft | None]
_GIT = re.compile(r"git@|(?:git|ssh)://|https?://.*\.git(?:#|$)")
_IN_HEREDOC = re.compile(r"\\\n|\\([\\$])|\$\w+|\$\{[^}\n]*\}")
_HELPER_IMAGE = "debian:12"


def read_copy(stage: StageDraft, instruction: Instruction, find_stage: FindStage) -> None:
    if instruction.flag("exclude") is not None or instruction.flag("parents") not in (None, "false"):
        hint = "copy each path by itself, or keep the file: `dockerfile: PATH` in a spec"
        raise CannotImport(stage.line, "a `copy` step has neither --exclude nor --parents", hint)
    if instruction.flag("link") is not None:
        stage.note("--link is left out; it changes only what is cached")
    *words, to = instruction.arguments
    to = re.sub(r"(?:^|(?<=/))\.$", "./", stage.expand(to) or ".").replace("/./", "/")
    permissions = {
        "owner": placeholders.with_dollars(stage.expand(instruction.flag("chown") or "")).strip(":"),
        "mode": stage.expand_fully(instruction.flag("chmod") or ""),
    }
    permissions = {key: value for key, value in permissions.items() if stage.draft.fill_vars(value)}
    for heredoc in instruction.heredocs:
        _add_heredoc(stage, heredoc, stage.variables.drop_env(to, stage.line), permissions)
    sources = [stage.expand(word) for word in words if not (instruction.heredocs and word.startswith("<<"))]
    if origin := instruction.flag("from"):
        other = find_stage(origin)
        stage.add(_copy_step({"stage": other.name} if other else {"image": origin}, sources, to, permissions))
        return
    remote = [source for source in sources if is_remote(stage.draft.fill_vars(source))]
    for url in remote:
        _fetch(stage, instruction, url, stage.variables.drop_env(to, stage.line), permissions)
    own = [stage.variables.drop_env(source, stage.line) for source in sources if source not in remote]
    unpacks = instruction.keyword == "ADD" and instruction.flag("unpack") != "false"
    _from_context(stage, own, to, permissions, unpacks)


def in_project(stage: StageDraft, source: str) -> str:
    """Returns the source's path in the project, keeping its vars unless they change how it is normalised."""
    draft = stage.draft
    kept = draft.in_project(within_context(source))
    plain = draft.in_project(within_context(draft.fill_vars(source)))
    return kept if draft.fill_vars(kept) == plain else plain


def is_missing(stage: StageDraft, source: str) -> bool:
    path = stage.draft.fill_vars(source)
    if stage.draft.context.matching(path):
        return False
    stage.note(f"{path} is not in the context, so its step has `if: false`; remove that once it is there")
    return True


def _copy_step(origin: dict[str, str], sources: list[str], to: str, extras: dict[str, Any]) -> dict[str, Any]:
    expands = any(map(placeholders.has_env, [*sources, to]))
    if expands:
        sources = [placeholders.for_expansion(source) for source in sources]
        to = placeholders.for_expansion(to)
    body = origin | {"from": sources[0] if len(sources) == 1 else sources, "to": to} | extras
    return {"copy": body} | ({"expand": True} if expands else {})


def _from_context(
    stage: StageDraft, sources: list[str], to: str, permissions: dict[str, Any], unpacks: bool
) -> None:
    present: list[tuple[str, list[str]]] = []
    for source in sources:
        if is_missing(stage, source):
            stage.add(_copy_step({}, [in_project(stage, source)], to, permissions) | {"if": False})
        else:
            present += _spec_sources(stage, source, to)

    def needs_unpacking(entry: tuple[str, list[str]]) -> bool:
        return unpacks and any(_is_archive(stage, path) for path in entry[1])

    for is_archive, entries in groupby(present, needs_unpacking):
        names, paths = [], []
        for name, matched in entries:
            names.append(name)
            paths += matched
        extras = _private_mode(stage, paths) | permissions
        if is_archive:
            extras["unpack"] = True
        step = stage.add(_copy_step({}, names, to, extras))
        if not is_archive:
            for path in paths:
                _record_copy(stage, path, to, step)


def _private_mode(stage: StageDraft, paths: list[str]) -> dict[str, Any]:
    """Returns the `mode` key for private files, which a `copy` step would make readable to all."""
    modes = {(stage.draft.context.root / path).stat().st_mode for path in paths}
    if len(modes) != 1:
        return {}
    mode = modes.pop()
    if stat.S_ISREG(mode) and not mode & stat.S_IROTH:
        return {"mode": f"{stat.S_IMODE(mode):04o}"}
    return {}


def _record_copy(stage: StageDraft, path: str, to: str, step: Item) -> None:
    context = stage.draft.context
    if not path and context.is_folder(".git") and not context.ignores(".git"):
        stage.note("a `copy` step leaves out .git")
    if context.is_folder(path) and stage.draft.has_other_dockerignore:
        stage.note("a spec goes by the .dockerignore at the project's root, not by this context's")
    stage.copied += tuple(
        CopiedPath(path, place, step, len(stage.commands)) for place in _possible_paths(stage, path, to)
    )


def _spec_sources(stage: StageDraft, source: str, to: str) -> list[tuple[str, list[str]]]:
    """Returns the sources as the spec names them, each with the paths of the context that it matches."""
    draft, name = stage.draft, in_project(stage, source)
    paths = draft.context.matching(draft.fill_vars(source))
    # A spec's patterns know no .dockerignore, and always copy into a folder.
    is_same = matches(draft.root, draft.fill_vars(name)) == sorted(map(draft.in_project, paths))
    if not has_wildcard(draft.fill_vars(source)) or (is_same and (to.endswith("/") or len(paths) > 1)):
        return [(name, paths)]
    return [(draft.in_project(path), [path]) for path in paths]


def _possible_paths(stage: StageDraft, path: str, to: str) -> Iterator[str]:
    """Yields where the path may end up. Without a slash, `to` may still be a folder of the image."""
    if stage.draft.context.is_folder(path) or not to.endswith("/"):
        yield stage.resolve(to)
    if stage.draft.context.is_file(path):
        yield stage.resolve(posixpath.join(to, posixpath.basename(path)))


def _is_archive(stage: StageDraft, path: str) -> bool:
    return stage.draft.context.is_file(path) and tarfile.is_tarfile(stage.draft.context.root / path)


def _add_heredoc(stage: StageDraft, heredoc: Heredoc, to: str, permissions: dict[str, Any]) -> None:
    def replacement(match: re.Match[str]) -> str:
        return stage.expand_fully(match[0]) if match[0].startswith("$") else match[1] or ""

    content = _IN_HEREDOC.sub(replacement, heredoc.body) if heredoc.expands else heredoc.body
    path = to + heredoc.name if to.endswith("/") else to
    _add_or_delegate(
        stage, path, permissions, lambda at, extras: {"file": {"path": at, "content": content} | extras}
    )


def _fetch(
    stage: StageDraft, instruction: Instruction, url: str, to: str, permissions: dict[str, Any]
) -> None:
    secrets = list(stage.variables.secrets_in(url))
    url = placeholders.with_dollars(url) if secrets else stage.variables.drop_env(url, stage.line)
    if _GIT.match(stage.draft.fill_vars(url)):
        _clone(stage, instruction, url, to, _owner_only(permissions), secrets)
        return
    download: dict[str, Any] = {"url": url}
    if checksum := stage.expand_fully(instruction.flag("checksum") or "").removeprefix("sha256:"):
        download["sha256"] = checksum
    if instruction.flag("unpack") in (None, "false"):
        permissions = {"mode": "0600"} | permissions  # As ADD leaves it.
    else:
        download["unpack"] = True

    def step(at: str, extras: dict[str, Any]) -> dict[str, Any]:
        return with_secrets({"download": download | {"to": at} | extras}, secrets)

    _add_or_delegate(stage, to, permissions, step)


def _clone(
    stage: StageDraft, instruction: Instruction, url: str, to: str, owner: dict[str, Any], secrets: list[str]
) -> None:
    url, _, ref = url.partition("#")
    if ":" in ref:
        hint = "ADD it whole, in a stage of its own"
        raise CannotImport(stage.line, "a `git` step checks out a whole repository", hint)
    options: dict[str, Any] = {"ref": ref} if ref else {}
    options["submodules"] = True
    options["history"] = "none" if instruction.flag("keep-git-dir") in (None, "false") else "shallow"

    def step(at: str, extras: dict[str, Any]) -> dict[str, Any]:
        return with_secrets({"git": {"url": url, "to": at} | options | extras}, secrets)

    _add_or_delegate(stage, f"{to.rstrip('/')}/", owner, step)


def with_secrets(step: dict[str, Any], secrets: list[str]) -> dict[str, Any]:
    return step | {"secrets": secrets} if secrets else step


def _owner_only(permissions: dict[str, Any]) -> dict[str, Any]:
    return {"owner": permissions["owner"]} if "owner" in permissions else {}


def _add_or_delegate(
    stage: StageDraft,
    to: str,
    permissions: dict[str, Any],
    step: Callable[[str, dict[str, Any]], dict[str, Any]],
) -> None:
    """Adds a step that needs bash and a literal owner. Lacking either, a helper stage runs it."""
    if stage.base.has_bash and "$" not in permissions.get("owner", ""):
        stage.add(step(to, permissions))
        return
    helper = StageDraft(
        stage.draft,
        f"for-line-{stage.line}-{len(stage.sources) + 1}",
        BaseImage(_HELPER_IMAGE, stage.line, stage.draft),
    )
    made = "/out/" if to.endswith("/") else "/out"
    helper.line = stage.line
    helper.add(step(made, {key: value for key, value in permissions.items() if key != "owner"}))
    stage.sources.append(helper)
    stage.add(_copy_step({"stage": helper.name}, [made], to, _owner_only(permissions)))
