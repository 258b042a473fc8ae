"""The names that an image is given beside its own: tags, places to push to, and its layer cache."""

from collections.abc import Iterable
from contextlib import suppress

from imagesmith.build.options import Options
from imagesmith.errors import BadInput
from imagesmith.project.image import Image, Variant
from imagesmith.project.settings import Registries
from imagesmith.reference import Reference
from imagesmith.spec.scope import Scope


def tags_of(image: Image, options: Options) -> list[str]:
    references = (
        _expanded(tag, "--tag", name=image.name, fingerprint=image.fingerprint) for tag in options.tags
    )
    return [f"{reference.repository}:{reference.tag or 'latest'}" for reference in references]


def destinations_of(image: Image, options: Options, registries: Registries) -> list[str]:
    if not options.push or options.tags:
        return tags_of(image, options) if options.push else []
    if not (staging := registries.repository("staging", image.name)):
        raise BadInput(
            "--push needs somewhere to push to", "add --tag, or `registry.staging` to imagesmith.yaml"
        )
    return [f"{staging}:{image.fingerprint}"]


def member_of(image: Image, variant: Variant, destination: str) -> str:
    """Returns where one platform's image is pushed. In an index, its tag is its own fingerprint."""
    is_alone = len(image.variants) == 1
    return destination if is_alone else f"{Reference.parse(destination).repository}:{variant.fingerprint}"


def cache_of(variant: Variant, repository: str) -> str:
    if not repository:
        return ""
    reference = _expanded(repository, "cache", name=variant.name)
    if reference.tag:
        raise BadInput(f"cache: '{repository}' has a tag", "name a repository; each image gets a tag in it")
    return f"{reference.repository}:cache-{variant.name[:110]}-{variant.plan.architecture}"


def registries_in(references: Iterable[str]) -> tuple[str, ...]:
    """Returns the hosts that these name. BuildKit has its own words for what is no reference at all."""
    hosts = set()
    for reference in references:
        with suppress(ValueError):
            hosts.add(Reference.parse(reference).registry)
    return tuple(sorted(hosts))


def _expanded(template: str, setting: str, **values: str) -> Reference:
    try:
        reference = Reference.parse(Scope(**values).expand(template))
    except ValueError as error:
        raise BadInput(f"{setting}: {error.args[0]}", *error.args[1:]) from None
    if reference.digest:
        raise BadInput(f"{setting}: '{template}' has a digest, which only a registry can give")
    return reference
