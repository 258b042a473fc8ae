"""All that is to be done for one image: build what is missing, tag it, push it."""

import time
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from imagesmith.build.labels import FINGERPRINT, tools_in
from imagesmith.build.model import Failed, Listener, Result, Status
from imagesmith.build.naming import cache_of, destinations_of, member_of, tags_of
from imagesmith.build.options import Options
from imagesmith.build.secrets import check_agent, read_secrets
from imagesmith.build.stock import Stocked, inspected, latest
from imagesmith.engine import docker, registry
from imagesmith.engine.builders import describe_builder
from imagesmith.engine.emulation import require_platform
from imagesmith.engine.secrets import SecretValue
from imagesmith.errors import Unavailable
from imagesmith.project.image import Image, Variant
from imagesmith.project.project import Project
from imagesmith.reference import Reference

if TYPE_CHECKING:
    from imagesmith.build.errands import Errands


class Job:
    """What builds and retries is imported late, since most jobs find nothing to do."""

    def __init__(
        self, project: Project, image: Image, options: Options, local: dict[str, Stocked], listen: Listener
    ) -> None:
        self.project, self.image, self.options = project, image, options
        self.local, self.listen = local, listen
        self.tags = tags_of(image, options)
        self.destinations = destinations_of(image, options, project.settings.registry)
        self.is_needed_here = False
        """A child is to be built on it, so it is not enough that the registry has it."""
        self._published: registry.RemoteImage | None = None
        self._secrets: dict[Variant, tuple[SecretValue, ...]] = {}

    @property
    def stale(self) -> list[Variant]:
        if self._published:
            return []
        # Only a build can attest, and the engine does not keep what it attested.
        is_forced = self.options.is_forced or self.options.attests
        return [variant for variant in self.image.variants if is_forced or variant.ref not in self.local]

    @property
    def is_idle(self) -> bool:
        """There is nothing to build, push or pull."""
        return not self.stale and not self.options.push

    def ask_registry(self) -> None:
        """Raises `Failed`. It also shows, before a long build, that the registry answers."""
        wanted = {variant.fingerprint for variant in self.image.variants}
        found = [self._errand(f"look for {ref}", partial(registry.inspect, ref)) for ref in self.destinations]
        matches = (each and {labels.get(FINGERPRINT) for labels in each.labels} == wanted for each in found)
        if found and all(matches) and not self.options.is_forced:
            self._published = found[0]

    def check(self) -> None:
        """Raises for what would otherwise stop it midway."""
        options = self.options
        for variant in self.stale:
            require_platform(variant.platform, options.builder)
            check_agent(variant.recipe.steps)
            cache_of(variant, options.settings.cache)
            self.project.certificates(options.settings)
            self._secrets[variant] = read_secrets(variant.recipe.secrets, self.project.root)
            if options.until:
                from imagesmith.build.layers import Layers

                Layers(variant.recipe).until(options.until)
            if options.attests and not describe_builder(options.builder).exports_everything:
                raise Unavailable(
                    "the engine's classic image store cannot attest",
                    "turn on its containerd store, or pass a --builder from `docker buildx create`",
                )

    def run(self) -> Result:
        began = time.monotonic()
        try:
            result = self._take_published(self._published) if self._published else self._build_and_push()
        except Failed as failed:
            result = self.result("failed", failure=failed.failure)
        return replace(result, seconds=round(time.monotonic() - began, 1))

    def result(self, status: Status, **details: object) -> Result:
        retries = () if self.is_idle else tuple(self._errand.retry.made)
        attempts = 1 + len(retries) if status in ("built", "failed") else 0
        bare = Result(name=self.image.name, status=status, fingerprint=self.image.fingerprint)
        return replace(bare, attempts=attempts, retries=retries, **details)

    def _take_published(self, remote: registry.RemoteImage) -> Result:
        from imagesmith.build.fetching import pull_as

        repository = Reference.parse(source := self.destinations[0]).repository
        for variant in self.image.variants:
            if self.is_needed_here and variant.ref not in self.local:
                self._errand(f"pull {source}", partial(pull_as, variant, repository, remote))
        native = self.image.native
        labels = next(labels for labels in remote.labels if labels[FINGERPRINT] == native.fingerprint)
        here = self.local.get(native.ref)
        return self.result(
            "up-to-date",
            ref=native.ref if here else source,
            size=here and here.size,
            tools=tools_in(labels),
            pushed=tuple(self.destinations),
            digest=remote.digest,
        )

    def _build_and_push(self) -> Result:
        refs = {variant: self._build(variant) for variant in self.stale}
        ref = refs.get(self.image.native, self.image.native.ref)
        [built] = inspected([ref]) if refs else [self.local[ref]]
        for tag in self.tags if self.options.until else (latest(self.image.name), *self.tags):
            if tag not in built.tags:
                docker.tag(ref, tag)
        digests = [self._errand(f"push {each}", partial(self._push, each)) for each in self.destinations]
        return self.result(
            "built" if refs or digests else "up-to-date",
            ref=ref,
            size=built.size,
            tools={} if self.options.until else built.tools,
            pushed=tuple(self.destinations),
            digest=next(iter(digests), None),
        )

    def _build(self, variant: Variant) -> str:
        from imagesmith.build.turns import turn
        from imagesmith.build.workshop import Workshop

        options = self.options
        with turn(self.project.state, variant.key, self.listen):
            # Another process may have built it in the meantime.
            if not (options.is_forced or options.attests) and docker.find(variant.ref):
                return variant.ref
            members = [member_of(self.image, variant, each) for each in self.destinations]
            secrets = self._secrets[variant]
            workshop = Workshop(self.project, variant, options, secrets, self._errand.retry, self.listen)
            return workshop.build(tuple(members) if options.attests else ())

    def _push(self, destination: str) -> str:
        members = {variant: member_of(self.image, variant, destination) for variant in self.image.variants}
        digests = [self._push_member(variant, member) for variant, member in members.items()]
        if len(digests) == 1:
            return digests[0]
        repository = Reference.parse(destination).repository
        return registry.create_index(destination, [f"{repository}@{digest}" for digest in digests])

    def _push_member(self, variant: Variant, member: str) -> str:
        if self.options.attests:
            return registry.digest(member) or ""  # The build has pushed it.
        return docker.push_as(variant.ref, member, keep_tag=member in self.tags)

    @cached_property
    def _errand(self) -> "Errands":
        from imagesmith.build.errands import Errands

        return Errands(self.project, self.image.native, self.options.settings, self.listen)
