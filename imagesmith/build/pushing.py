"""Pushes a built image, also to a registry that does not let a tag move."""

from collections.abc import Callable
from functools import partial

from imagesmith.build.naming import member_of
from imagesmith.build.options import Options
from imagesmith.build.retried_calls import diagnose_call
from imagesmith.engine import docker, registry
from imagesmith.project.fingerprint import digest
from imagesmith.project.image import Image, Variant
from imagesmith.reference import Reference


def push(image: Image, destination: str, options: Options) -> tuple[str, str]:
    """Returns the reference that it was pushed under, and its digest."""
    # A --tag must be taken as given. Any other tag is a fingerprint.
    is_given = bool(options.tags)
    if len(image.variants) == 1:
        return _push_variant(image.native, destination, options, is_given=is_given)
    repository = Reference.parse(destination).repository
    members = []
    for variant in image.variants:
        _, pushed = _push_variant(variant, member_of(image, variant, destination), options, is_given=False)
        members.append(f"{repository}@{pushed}")
    create = partial(registry.create_index, members=members)
    if is_given:
        return destination, create(destination)
    return _under_fingerprint(destination, create, digest(*members))


def _push_variant(variant: Variant, destination: str, options: Options, *, is_given: bool) -> tuple[str, str]:
    if options.attests:
        return destination, registry.digest(destination) or ""  # The build has pushed it.
    if is_given:
        return destination, docker.push_as(variant.ref, destination, keep_tag=True)
    [local] = docker.inspect([variant.ref])
    return _under_fingerprint(destination, partial(docker.push_as, variant.ref), digest(local.id))


def _under_fingerprint(destination: str, send: Callable[[str], str], suffix: str) -> tuple[str, str]:
    """Where an earlier build holds the tag and the registry keeps it there, this one gets a longer tag."""
    try:
        return destination, send(destination)
    except docker.DockerFailed as error:
        # Each registry words this refusal differently, so the tag itself is looked at.
        if diagnose_call(error).transient or not registry.digest(destination, may_be_new=True):
            raise
    longer = f"{destination}-{suffix}"
    return longer, registry.digest(longer) or send(longer)
