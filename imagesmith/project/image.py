"""An image of the project: a variant for each platform."""

from collections.abc import Iterable

from msgspec import Struct

from imagesmith.errors import InvalidSpec
from imagesmith.plan.model import Plan
from imagesmith.project.fingerprint import LOCAL, FingerprintInputs, digest
from imagesmith.project.locking import Coverage
from imagesmith.render.recipe import Recipe
from imagesmith.source import Problem
from imagesmith.spec.model import Spec
from imagesmith.spec.values import host_platform


class Variant(Struct, frozen=True, eq=False):
    plan: Plan
    recipe: Recipe
    fingerprint_inputs: FingerprintInputs
    fingerprint: str
    parent: "Variant | None"
    coverage: Coverage | None = None
    """None where the project has no lock."""
    others: "tuple[Variant, ...]" = ()
    """Images of the project that it copies from, mounts, or builds a stage on."""

    @property
    def parents(self) -> "list[Variant]":
        return [*filter(None, [self.parent]), *self.others]

    @property
    def name(self) -> str:
        return self.recipe.name

    @property
    def platform(self) -> str:
        return self.recipe.platform

    @property
    def ref(self) -> str:
        return f"{LOCAL}{self.name}:{self.fingerprint}"

    @property
    def key(self) -> str:
        """Its name in progress lines and in the state folder. No image's own name has an @."""
        return self.name if self.platform == host_platform() else f"{self.name}@{self.plan.architecture}"

    def base_chain(self) -> list["Variant"]:
        """Returns its parent's parent and so on, the oldest first, and then itself."""
        return [*self.parent.base_chain(), self] if self.parent else [self]

    def lineage(self) -> list["Variant"]:
        """Returns its ancestors, the oldest first, and then itself."""
        return [*dict.fromkeys(each for parent in self.parents for each in parent.lineage()), self]


class Image(Struct, frozen=True, eq=False):
    variants: tuple[Variant, ...]

    @property
    def native(self) -> Variant:
        """The variant for this machine, or else the first."""
        return next(
            (variant for variant in self.variants if variant.platform == host_platform()), self.variants[0]
        )

    @property
    def name(self) -> str:
        return self.native.name

    @property
    def spec(self) -> Spec:
        return self.native.plan.spec

    @property
    def platforms(self) -> tuple[str, ...]:
        return tuple(variant.platform for variant in self.variants)

    @property
    def fingerprint(self) -> str:
        """The fingerprint of what is pushed: the one variant, or an index of them all."""
        fingerprints = sorted(variant.fingerprint for variant in self.variants)
        return fingerprints[0] if len(fingerprints) == 1 else digest(*fingerprints)


def with_ancestor_images(images: Iterable[Image]) -> list[Image]:
    """Returns the images and their ancestors, parents first.

    An ancestor has only the variants that are needed.
    """
    variants: dict[str, list[Variant]] = {}
    for variant in with_ancestors(images):
        variants.setdefault(variant.name, []).append(variant)
    return [Image(tuple(each)) for each in variants.values()]


def warnings_of(images: Iterable[Image]) -> list[Problem]:
    variants = (variant for image in images for variant in image.variants)
    return list(dict.fromkeys(warning for variant in variants for warning in variant.plan.warnings))


def all_problems(variants: Iterable[Variant]) -> list[Problem]:
    """Returns the warnings, and also what a build would refuse or show as unchecked."""
    problems: list[Problem] = []
    for variant in variants:
        problems += [*variant.plan.warnings, *variant.plan.blockers, *variant.plan.unchecked]
    return list(dict.fromkeys(problems))


def require_buildable(images: Iterable[Image]) -> None:
    blockers = [problem for variant in with_ancestors(images) for problem in variant.plan.blockers]
    if blockers:
        raise InvalidSpec(blockers)


def with_ancestors(images: Iterable[Image]) -> list[Variant]:
    """Returns every variant of the images and of their ancestors, parents first."""
    lineages = (variant.lineage() for image in images for variant in image.variants)
    return list(dict.fromkeys(variant for lineage in lineages for variant in lineage))
