"""The project's files that shape an image, as git sees them."""

from datetime import datetime
from pathlib import Path

from imagesmith import lockfile
from imagesmith.project.image import Image, with_ancestors
from imagesmith.release.git import GitRepository
from imagesmith.spec.nodes import files_of


def sources(image: Image, root: Path) -> set[str]:
    paths: set[str] = set()
    for variant in with_ancestors([image]):
        recipe = variant.recipe
        paths |= {recipe.path, *files_of(variant.plan.spec.node)}
        paths |= {stage.at.path for stage in recipe.stages}
        paths |= {lockfile.FILE_NAME} if variant.coverage else set()
        files = (file.source for file in recipe.inputs.values() if file.is_in_fingerprint)
        paths |= {file.relative_to(root).as_posix() for file in files if file.is_relative_to(root)}
    return paths - {""}


def changed_since(git: GitRepository, image: Image, released: str) -> datetime | None:
    """Returns since when HEAD's sources differ from the released commit's.

    Without that commit, it is their last change.
    """
    paths, released = sources(image, git.root), released and git.find_commit(released)
    moment = None
    for commit, committed_at in git.history(paths):
        if not released:
            return committed_at
        # By content, since a squashed or rebased commit is no longer among HEAD's ancestors.
        if paths.isdisjoint(git.differences(released, commit)):
            break
        moment = committed_at
    return moment
