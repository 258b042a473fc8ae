"""Lists what the project still needs from its registries."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from imagesmith.build.naming import cache_of
from imagesmith.ledger import LEDGERS, Ledger, decode
from imagesmith.project.image import Image, with_ancestors
from imagesmith.reference import Reference
from imagesmith.release.branch import Tip
from imagesmith.release.context import ReleaseContext
from imagesmith.render.references import images_read


class Needed(Struct, frozen=True):
    digests: set[str]
    """They are kept in every repository."""
    tags: set[tuple[str, str]]
    """Each with its canonical repository."""
    cache_prefixes: set[str]
    """Of the images whose specs list no platforms, which any machine may have cached for its own."""

    def has_tag(self, reference: Reference) -> bool:
        is_cache = reference.tag.rpartition("-")[0] in self.cache_prefixes
        return is_cache or (reference.canonical, reference.tag) in self.tags


def find_needed(context: ReleaseContext, images: list[Image], tip: Tip) -> Needed:
    needed = Needed(set(), set(), set())
    for reference in (*_released(context, tip), *_pinned(context), *_built(context, images)):
        needed.digests.add(reference.digest)
        needed.tags.add((reference.canonical, reference.tag))
    for record in tip.records().values():
        needed.digests.update(record.released)
    for image in images:
        cache = cache_of(image.native, context.settings.cache)
        if cache and not image.spec.platforms:
            needed.cache_prefixes.add(Reference.parse(cache).tag.rpartition("-")[0])
    return needed


def _released(context: ReleaseContext, tip: Tip) -> Iterator[Reference]:
    """Yields all that a ledger has, in the work tree or in HEAD, and all that is on the staging branch."""
    root = context.project.root
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in root.glob(f"{LEDGERS}/*.json")}
    committed = {f"HEAD:{path}": content for path, content in context.git.committed([LEDGERS]).items()}
    for path, content in (files | committed).items():
        for entry in decode(Ledger, "", content, path).entries if path.endswith(".json") else ():
            yield Reference.parse(f"{entry.ref}@{entry.digest}")
    for record in tip.records().values():
        for release in filter(None, [record.staged, record.promoted, *record.rollbacks]):
            yield Reference.parse(f"{release.ref}@{release.digest}")
        for part in record.parts:
            yield Reference.parse(part.by_digest)


def _pinned(context: ReleaseContext) -> Iterator[Reference]:
    checkout = context.checkout
    repositories = [key for name in context.names for key in checkout.keys(name)]
    for file in (*checkout.pin_files, *context.committed_pin_files()):
        for pin in (*file.pins, *file.pins_of(repositories, key_of=checkout.key_of)):
            yield pin.reference


def _built(context: ReleaseContext, images: list[Image]) -> Iterator[Reference]:
    """Yields what a build of this checkout looks for: its images, their caches, and the images they read."""
    repository = context.checkout.repository
    for image in images:
        yield Reference.parse(f"{repository('staging', image.name)}:{image.fingerprint}")
    for variant in with_ancestors(images):
        yield Reference.parse(f"{repository('staging', variant.name)}:{variant.fingerprint}")
        for ref in (cache_of(variant, context.settings.cache), *images_read(variant.recipe)):
            with suppress(ValueError):
                reference = Reference.parse(ref)
                yield replace(reference, tag=reference.tag or "latest")
