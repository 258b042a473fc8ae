"""The digest that an image's tag stands for today."""

from imagesmith.engine import registry
from imagesmith.engine.docker import DockerFailed, LocalImage
from imagesmith.engine.registry_client import RepositoryDenied
from imagesmith.lockfile import LOCAL_ONLY
from imagesmith.reference import Reference


def digest_of(reference: str, here: LocalImage | None) -> str:
    """Returns the digest, or LOCAL_ONLY if only the engine has the image.

    A registry that does not answer is a failure, and never a reason to leave an image unlocked.
    """
    parsed = Reference.parse(reference)
    if here and was_made_here(parsed, here):
        return LOCAL_ONLY
    try:
        digest = registry.digest(reference)
    except RepositoryDenied:
        # Docker Hub denies access to a repository that does not exist.
        if here and not parsed.registry:
            return LOCAL_ONLY
        raise
    if digest is None and not here:
        raise DockerFailed(f"{reference}: not found: manifest unknown")
    return digest or LOCAL_ONLY


def was_made_here(reference: Reference, image: LocalImage) -> bool:
    """Returns whether the image was built or imported here.

    Docker Hub's image of that name would be another.
    """
    if reference.registry:
        return reference.registry == "localhost"
    if image.descriptor:
        # The containerd store gives every image a digest, whether a registry has it or not.
        return image.comment.startswith("Imported from") and ".manifest.v" in image.descriptor.media_type
    pulled = {each.partition("@")[0] for each in image.repo_digests or ()}
    return reference.path.removeprefix("library/") not in pulled
