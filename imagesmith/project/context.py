"""Writes a recipe's build context: only the files that it uses, with the modes that its fingerprint has."""

import hashlib
import shutil
import stat
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from imagesmith.errors import BadInput, WorkFailed
from imagesmith.project.certificates import IN_CONTEXT
from imagesmith.project.files import Content, Contents, content_of
from imagesmith.render.inputs import FOLDERS
from imagesmith.render.recipe import Input, Recipe


def write_context(recipe: Recipe, contents: Contents, folder: Path, certificates: bytes) -> None:
    """Writes the context into a folder that holds none of it yet."""
    folder.mkdir(parents=True, exist_ok=True)
    for path, file in recipe.inputs.items():
        for parent in reversed(Path(path).parents[:-1]):
            _make_folder(folder / parent)
        _copy(file, contents.of(file), folder / path)
    if certificates:
        (folder / IN_CONTEXT).write_bytes(certificates)
        (folder / IN_CONTEXT).chmod(0o644)


def write_rendered(recipe: Recipe, contents: Contents, folder: Path, certificates: bytes) -> None:
    """Writes the Dockerfile and its context for `render -o`, replacing only what an earlier call wrote."""
    present = [folder / name for name in ("Dockerfile", *FOLDERS) if (folder / name).exists()]
    if present and not (folder / "helpers/step").is_file():
        raise BadInput(f"{present[0]} is in the way, and imagesmith did not write it", "name another folder")
    for file in recipe.inputs.values():
        if any(file.source.is_relative_to(path.resolve()) for path in present):
            raise BadInput(f"{file.label} is both used by the image and in the way", "name another folder")
    for name in FOLDERS:
        shutil.rmtree(folder / name, ignore_errors=True)
    write_context(recipe, contents, folder, certificates)
    (folder / "Dockerfile").write_bytes(recipe.encoded)


def differences(recipe: Recipe, contents: Contents, folder: Path) -> Iterator[str]:
    """Yields the differences between the folder and what `write_rendered` would put there."""
    expected = {path: contents.of(file) for path, file in recipe.inputs.items()}
    expected["Dockerfile"] = Content("file", hashlib.sha256(recipe.encoded).hexdigest())
    for path, content in sorted(expected.items()):
        if not (file := folder / path).exists() and not file.is_symlink():
            yield f"{file} is missing"
        elif content_of(file) != replace(content, mode=""):
            yield f"{file} differs"
    wanted = {*expected, IN_CONTEXT}
    for file in sorted(file for name in FOLDERS for file in (folder / name).rglob("*")):
        if not file.is_dir() and file.relative_to(folder).as_posix() not in wanted:
            yield f"{file} is no longer used"


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        folder.mkdir()
        folder.chmod(0o755)


def _copy(file: Input, content: Content, target: Path) -> None:
    if content.kind == "folder":
        _make_folder(target)
    elif content.kind == "link":
        target.symlink_to(content.digest)
    else:
        shutil.copyfile(file.source, target)
        target.chmod(0o755 if content.kind == "program" else 0o644)
        # Otherwise an image would bear the fingerprint of files that it was not built from.
        if content_of(target) != replace(content, mode=""):
            raise WorkFailed(f"{file.label} changed after the build began", "build again")
    if content.mode:
        # A folder must stay writable, to be filled and cleared.
        target.chmod(int(content.mode, 8) | (stat.S_IRWXU if content.kind == "folder" else 0))
