"""Merges Compose files as they are written, with their variables still in the text.

`docker compose config` shows only the result, and its --no-interpolate refuses a variable in a limit.
"""

import posixpath
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import yaml

from imagesmith.dockerfile.reader import read_text
from imagesmith.spec.reader import MAX_DEPTH

_MOST_NODES = 1_000_000
_AS_PAIRS = ("args", "environment", "labels", "additional_contexts")
_REPLACED = ("command", "entrypoint")


class _Replacement:
    """A value under `!override` or `!reset`, which is not merged with an earlier one."""

    def __init__(self, value: Any) -> None:
        self.value = value


class _Loader(yaml.SafeLoader):
    """Keeps each scalar as the text that was typed."""


def _construct_text(loader: _Loader, node: yaml.Node) -> str:
    return str(node.value)


def _construct_replacement(loader: _Loader, node: yaml.Node) -> _Replacement:
    if node.tag == "!reset":
        return _Replacement(None)
    if isinstance(node, yaml.MappingNode):
        return _Replacement(loader.construct_mapping(node, deep=True))
    if isinstance(node, yaml.SequenceNode):
        return _Replacement(loader.construct_sequence(node, deep=True))
    return _Replacement(node.value)


for _kind in ("bool", "int", "float", "timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_kind}", _construct_text)
for _tag in ("!override", "!reset"):
    _Loader.add_constructor(_tag, _construct_replacement)


def read_written(root: Path, paths: Sequence[str]) -> dict[str, Any]:
    """Returns the files as one, with `extends` resolved. Raises ValueError for a file that is broken."""
    merged: dict[str, Any] = {}
    for path in paths:
        document = _load(root, path)
        services = {name: _extended(root, path, document, name, 0) for name in _section(document, "services")}
        merged = _merged(merged, document | {"services": services})
    return merged


def included_files(path: str, document: dict[str, Any]) -> Iterator[list[str]]:
    """Yields the files of each project that the document includes."""
    for entry in _listed(document.get("include")):
        files = entry.get("path") if isinstance(entry, dict) else entry
        yield [_beside(path, str(file)) for file in _listed(files)]


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """Returns a copy of the data in which each scalar is text, and is changed."""
    if isinstance(value, dict):
        return {key: with_texts(each, change) for key, each in value.items()}
    if isinstance(value, list):
        return [with_texts(each, change) for each in value]
    if value is None:
        return None
    return change(str(value).lower() if isinstance(value, bool) else str(value))


def _load(root: Path, path: str) -> dict[str, Any]:
    if not (root / path).is_file() or not (root / path).resolve().is_relative_to(root.resolve()):
        raise ValueError(f"{path} is not in the project")
    try:
        document = yaml.load(read_text(root / path, path), _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ValueError(f"{path}:{line}: {error.problem}") from None
    except (yaml.YAMLError, RecursionError):
        raise ValueError(f"{path} is not YAML in UTF-8") from None
    if not isinstance(document, dict):
        raise ValueError(f"{path} has no services")
    _check_size(path, document)
    return document


def _check_size(path: str, document: dict[str, Any]) -> None:
    pending: list[Any] = [document]
    for _ in range(_MOST_NODES):
        if not pending:
            return
        value = pending.pop()
        if isinstance(value, _Replacement):
            pending.append(value.value)
        elif isinstance(value, dict | list):
            pending += value.values() if isinstance(value, dict) else value
    raise ValueError(f"{path} has over {_MOST_NODES:,} values with its aliases expanded")


def _extended(root: Path, path: str, document: dict[str, Any], name: str, depth: int) -> dict[str, Any]:
    if name not in _section(document, "services") or depth > MAX_DEPTH:
        raise ValueError(f"`extends` leads to no service '{name}' in {path}, or into a loop")
    service = _in_long_form(_section(document["services"], name))
    extends = service.pop("extends", None)
    if not isinstance(extends, dict):
        extends = {"service": extends}
    if not extends.get("service"):
        return service
    if not extends.get("file"):
        base = _extended(root, path, document, str(extends["service"]), depth + 1)
    else:
        other = _beside(path, str(extends["file"]))
        base = _extended(root, other, _load(root, other), str(extends["service"]), depth + 1)
        base = _moved(base, posixpath.dirname(str(extends["file"])))
    result: dict[str, Any] = _merged(_merged({}, base), service)
    return result


def _in_long_form(section: dict[str, Any]) -> dict[str, Any]:
    """Returns a service, or its `build`, with mappings wherever Compose also takes a list or a path."""
    result = {}
    for key, given in section.items():
        value = given.value if isinstance(given, _Replacement) else given
        if key == "build" and value is not None:
            value = _in_long_form(value if isinstance(value, dict) else {"context": value})
        elif key in _AS_PAIRS and isinstance(value, list):
            pairs = [str(item).partition("=") for item in value]
            value = {name: text if equals else None for name, equals, text in pairs}
        result[key] = _Replacement(value) if isinstance(given, _Replacement) else value
    return result


def _moved(service: dict[str, Any], folder: str) -> dict[str, Any]:
    """Returns a service of a file in another folder, with paths that start at this one."""
    service = dict(_merged({}, service))
    if isinstance(service.get("build"), dict) and "context" in service["build"]:
        service["build"]["context"] = posixpath.join(folder, str(service["build"]["context"]))
    volumes = []
    for volume in _listed(service.get("volumes")):
        if isinstance(volume, str) and volume.startswith("."):
            volume = posixpath.join(".", folder, volume)
        elif isinstance(volume, dict) and str(volume.get("source")).startswith("."):
            volume = volume | {"source": posixpath.join(".", folder, volume["source"])}
        volumes.append(volume)
    return service | {"volumes": volumes}


def _merged(old: Any, new: Any) -> Any:
    """Returns `new` over `old`: mappings merge, lists add up, and other values are replaced."""
    if isinstance(new, _Replacement):
        return _merged(None, new.value)
    if isinstance(new, dict):
        merged = dict(old) if isinstance(old, dict) else {}
        for key, value in new.items():
            merged[key] = _merged(None if key in _REPLACED else merged.get(key), value)
            if isinstance(value, _Replacement) and value.value is None:
                del merged[key]
        return merged
    if isinstance(old, list) and isinstance(new, list):
        return old + [item for item in new if item not in old]
    return new


def _section(mapping: dict[str, Any], key: str) -> dict[str, Any]:
    section = mapping.get(key) or {}
    if isinstance(section, _Replacement):
        section = section.value or {}
    if not isinstance(section, dict):
        raise ValueError(f"`{key}` is not a mapping")
    return section


def _listed(value: Any) -> list[Any]:
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def _beside(path: str, name: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
