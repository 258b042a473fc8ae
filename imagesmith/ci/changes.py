"""What a pull request changes, against the commit that it is to be merged into."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from imagesmith import process
from imagesmith.errors import BadInput
from imagesmith.lint.baseline import write_baseline
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project
from imagesmith.release.git import GitFailed, GitRepository
from imagesmith.release.selection import released_images


def changed_variants(project: Project, images: Sequence[Image], base: str) -> tuple[list[Variant], list[str]]:
    """Returns the variants whose fingerprint the base commit lacks, and any warning.

    It asks no registry, so it works in a fork's pull request.
    """
    known: set[str] = set()
    warnings = []
    commit = _commit(project, base)
    try:
        with _project_at(project, commit) as root:
            known = {each.ref for image in released_images(Project(root)) for each in image.variants}
    except (BadInput, GitFailed) as error:
        warnings.append(f"every image counts as changed, since those of {base} cannot be read: {error}")
    return [each for image in images for each in image.variants if each.ref not in known], warnings


def baseline_of(project: Project, base: str) -> Path:
    """Writes a baseline of the base commit's findings. It is empty if that commit cannot be linted."""
    commit, file = _commit(project, base), project.state.folder("ci") / "baseline.json"
    file.unlink(missing_ok=True)
    write_baseline(file, [])
    with suppress(GitFailed, FileNotFoundError), _project_at(project, commit) as root:
        # A baseline names files from its own folder, so it is written at the same place there.
        theirs = root / project.state.shown(file)
        theirs.parent.mkdir(parents=True, exist_ok=True)
        lint = ["lint", f"--baseline={theirs}", "--update-baseline"]
        process.run([sys.executable, "-P", "-m", "imagesmith", *lint], cwd=root)
        file.write_bytes(theirs.read_bytes())
    return file


def _commit(project: Project, base: str) -> str:
    git = GitRepository(project.root)
    if not git.find_commit(base):
        git.ask("fetch", "--quiet", "--depth=1", "--no-tags", "--", "origin", base)
    if commit := git.find_commit(base):
        return commit
    raise BadInput(f"this checkout lacks the commit {base}", "fetch more of its history")


@contextmanager
def _project_at(project: Project, commit: str) -> Iterator[Path]:
    """Yields the project's folder in a checkout of the commit, outside the project so as not to find it."""
    git = GitRepository(project.root)
    with TemporaryDirectory() as temporary:
        top = Path(temporary).resolve() / "base"
        with git.checked_out(commit, top):
            yield top / git.prefix
