"""Groups a repository's Compose files into projects, and reads the services of each."""

import os
import posixpath
import re
from pathlib import Path
from typing import Any

import msgspec

from imagesmith.adopt.builds import Build, some_of
from imagesmith.adopt.compose.model import ComposeProject, TopLevel
from imagesmith.adopt.compose.services import service_build
from imagesmith.adopt.compose.variables import FOLDERS, ComposeVariables, names_in
from imagesmith.adopt.compose.written import included_files, read_written, with_texts
from imagesmith.adopt.programs import NotRead, printed_json
from imagesmith.errors import BadInput

_FILE_NAME = re.compile(r"(?:docker-)?compose(?:[.-](?P<variant>[\w.-]+))?\.ya?ml")


def is_compose_name(name: str) -> bool:
    return bool(_FILE_NAME.fullmatch(name))


class ComposeReader:
    """Collects the `builds` of Compose files, and `notes` on how they were read."""

    def __init__(self, root: Path) -> None:
        self.builds: list[Build] = []
        self.notes: list[str] = []
        self._root = root
        self._read: set[str] = set()
        self._read_without_compose: dict[str, list[str]] = {}

    def read_all(self, paths: list[str]) -> None:
        """Reads the files. An override file is merged, as Compose does unasked."""
        by_folder: dict[str, list[str]] = {}
        for path in paths:
            by_folder.setdefault(posixpath.dirname(path), []).append(path)
        for files in by_folder.values():
            main = [path for path in files if not _variant(path)][:1]
            if main:
                main += [path for path in files if _variant(path) == "override"][:1]
                self._try(main, [], [])
            for path in files:
                self._try([path], main[:1], [])
        for why, sources in self._read_without_compose.items():
            self.notes.append(f"read {some_of(sources)} without Compose, since {why}")

    def _try(self, paths: list[str], main: list[str], outer_env_files: list[str]) -> None:
        if self._read.issuperset(paths):
            return
        self._read.update(paths)
        try:
            self._read_project(paths, main, outer_env_files)
        except (BadInput, ValueError, msgspec.ValidationError) as error:
            self.builds.append(Build(key=paths[0], source=paths[0], origin=paths[0], obstacle=error.args[0]))

    def _read_project(self, paths: list[str], main: list[str], outer_env_files: list[str]) -> None:
        """Reads one project. A file that only amends services is read on top of its folder's `main` file."""
        written = read_written(self._root, paths)
        source, names = paths[0], list(written["services"])
        if main and any(map(_is_partial, written["services"].values())):
            names = [name for name in names if "build" in written["services"][name]]
            if not names:
                self.notes.append(f"passed over {source}: it changes no build")
                return
            paths = [*main, *paths]
            written = read_written(self._root, paths)

        env_files = [posixpath.join(posixpath.dirname(source), ".env"), *outer_env_files]
        variables = ComposeVariables(self._root, list(dict.fromkeys(env_files)), _for_builds(written))
        resolved = with_texts(written, variables.expand)
        if any("build" in written["services"][name] for name in names):
            self._note_variables(source, written, variables)
            try:
                resolved = self._as_compose_reads(paths, variables)
            except NotRead as error:
                self._read_without_compose.setdefault(str(error), []).append(source)

        project = ComposeProject(self._root, source, variables, _top_level(resolved), _top_level(written))
        for name in names:
            service = resolved["services"].get(name) or with_texts(
                written["services"][name], variables.expand
            )
            self.builds.append(service_build(project, name, service, written["services"][name]))
        for files in included_files(
            source, with_texts({"include": written.get("include")}, variables.expand)
        ):
            self._try(files, [], env_files)

    def _as_compose_reads(self, paths: list[str], variables: ComposeVariables) -> Any:
        arguments = [f"--file={self._root / path}" for path in paths]
        arguments += [f"--env-file={self._root / path}" for path in variables.files]
        # A variable of the environment beats .env, so an empty one hides a credential that is there.
        environment = {"COMPOSE_PROFILES": "*", **FOLDERS, **dict.fromkeys(variables.withheld, "")}
        folder = (self._root / paths[0]).parent
        printed = printed_json("compose", [*arguments, "config", "--format=json"], folder, environment)
        return with_texts(printed, lambda text: text.replace("$$", "$").replace(f"{folder}/~", "~"))

    def _note_variables(self, source: str, written: dict[str, Any], variables: ComposeVariables) -> None:
        for path in variables.ignored:
            self.notes.append(
                f"git ignores {path}, so only what builds use is taken from it, as fixed values"
            )
        for name in sorted(_for_builds(written) - FOLDERS.keys()):
            if os.environ.get(name, variables.values.get(name)) != variables.values.get(name):
                self.notes.append(
                    f"did not use this shell's {name} for {source}: specs take only what .env sets"
                )


def _variant(path: str) -> str:
    match = _FILE_NAME.fullmatch(posixpath.basename(path))
    return (match and match["variant"]) or ""


def _is_partial(service: dict[str, Any]) -> bool:
    build = service.get("build")
    if isinstance(build, dict):
        return build.keys().isdisjoint(("context", "dockerfile", "dockerfile_inline"))
    return "image" not in service


def _for_builds(written: dict[str, Any]) -> set[str]:
    """Returns the variables that shape an image or its name."""
    names: set[str] = set()
    for service in written["services"].values():
        build = service.get("build")
        if isinstance(build, dict):
            names.update(names_in(str([build, service.get("image"), service.get("platform")])))
            if isinstance(build.get("args"), dict):
                names.update(name for name, value in build["args"].items() if value is None)
    return names


def _top_level(document: dict[str, Any]) -> TopLevel:
    return msgspec.convert({key: value for key, value in document.items() if value}, TopLevel)
