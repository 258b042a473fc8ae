"""Chooses where ROCm comes from: AMD's image, else the distribution, else conda-forge.

Once that is chosen, ROCm is installed, locked and measured as the pinned tool `rocm`.
"""

from msgspec.structs import replace

from imagesmith.catalog.architectures import AmdArchitecture, amd_processors
from imagesmith.catalog.rocm import rocm_facts
from imagesmith.catalog.systems import System
from imagesmith.plan.model import Provision
from imagesmith.source import nearest
from imagesmith.spec.base import Base
from imagesmith.spec.problems import Problems
from imagesmith.versions import Range, Version

TOOL = "rocm"


def in_image(base: Base, version: Version) -> Provision:
    """Returns the ROCm of an image that has it. The HIP runtime tells only the first two numbers."""
    return Provision(TOOL, Range.parse(version.cut(2)), "image", base.at("rocm"), version)


def on_system(
    base: Base, version: Version, system: System, architecture: str, problems: Problems
) -> tuple[str, Provision]:
    """Returns the image to start from, and its ROCm."""
    facts = rocm_facts()
    provision = in_image(base, version)
    if architecture != "amd64":
        problems.add(provision.at, f"ROCm is not built for {architecture}", "write platforms: [amd64]")
        return system.image, provision

    release = facts.release(version)
    if release and system.name in release.systems:
        if len(version.parts) < 3:
            version = release.newest
        return facts.image(system, version, base.flavor), in_image(base, version)

    if version > max(facts.releases) and release is None and system.name in facts.repositories:
        guessed = facts.image(system, version, base.flavor)
        problems.warn(
            provision.at, f"the catalog has not heard of ROCm {version}", f"trying {guessed} anyway"
        )
        return guessed, provision

    reason = f"AMD publishes no image of ROCm {version} for {system.name}"
    provision = replace(provision, reason=reason)
    packaged = facts.distributions.get(system.name)
    if packaged and packaged.version.is_("==", version.cut(2)):
        packages = packaged.devel if base.flavor == "devel" else packaged.runtime
        return system.image, replace(
            provision, provider="distro", version=packaged.version, system_packages=packages
        )

    on_conda_forge = [each for each in facts.conda.versions if each.is_("==", version.cut(2))]
    if on_conda_forge and base.flavor != "devel":
        series = max(on_conda_forge)
        packages = (f"{facts.conda.package}={series}",)
        return system.image, replace(provision, provider="conda", version=series, packages=packages)

    problems.add(provision.at, reason, _advice(version, system, is_on_conda_forge=bool(on_conda_forge)))
    return system.image, provision


def check_architecture(architecture: AmdArchitecture, version: Version | None) -> None:
    """Raises ValueError(message, hint) if there is no such processor, or this ROCm cannot compile for it."""
    facts = rocm_facts()
    processor = architecture.processor
    is_newer_than_catalog = version is not None and version.cut(2) > max(facts.releases)
    if processor not in amd_processors() and not is_newer_than_catalog:
        hint = "`rocminfo` names a card's architecture"
        guess = nearest(processor, amd_processors())
        if guess:
            hint = f"did you mean {guess}? {hint}"
        raise ValueError(f"there is no GPU architecture {processor}", hint)

    first = facts.first_compiled.get(processor)
    if version and first and first.is_(">", version.cut(2)):
        hint = f"ROCm {first} is the oldest that can; use that, or leave out {processor}"
        raise ValueError(f"ROCm {version} cannot compile for {processor}", hint)


def why_unsupported(architecture: AmdArchitecture, version: Version) -> tuple[str, str] | None:
    """Returns a message and a hint if AMD does not support the card in this release."""
    release = rocm_facts().release(version)
    if release is None or set(architecture.processors) & set(release.targets):
        return None
    message = f"AMD does not support {architecture.processor} in ROCm {version}, so its libraries may lack it"
    return message, f"it supports {', '.join(release.targets)}"


def _advice(version: Version, system: System, *, is_on_conda_forge: bool) -> str:
    facts = rocm_facts()
    hints = []
    release = facts.release(version)
    if release:
        hints.append(f"it has one for {', '.join(release.systems)}")
    own = [series for series, other in facts.releases.items() if system.name in other.systems]
    if own:
        hints.append(f"{system.name} has images of {', '.join(own)}")
    if system.name in facts.distributions:
        hints.append(f"{system.name} packages ROCm {facts.distributions[system.name].version}")
    if is_on_conda_forge:
        hints.append("`flavor: runtime` takes the HIP runtime from conda-forge")
    return "; or ".join(hints) or f"the catalog knows ROCm {', '.join(facts.releases)}"
