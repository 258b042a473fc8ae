"""Which locked versions to try again when a step has changed, and which to give up when they do not fit."""

import re
from collections import Counter

from packaging.utils import canonicalize_name

from imagesmith.lockfile import Lock, LockEntry
from imagesmith.plan.installs import series_of
from imagesmith.plan.model import Install
from imagesmith.project.image import Variant

# How pip, micromamba and uv name a version that they were held to.
_IN_CONFLICT = re.compile(r"(?:\(constraint\) |pin on |\b(?:and|require|of)\s+(?=[\w.-]+==))([\w.-]+)")


def versions_to_keep(variant: Variant, install: Install, lock: Lock) -> dict[str, str]:
    """Returns the locked versions of this step and of others of its kind. Packages move between steps."""
    if install.installer in ("packages", "uv"):
        return {}
    old = lock.entry(variant.name, variant.platform) or LockEntry()
    series = [each.versions for key, each in old.installs.items() if series_of(key) == series_of(install.key)]
    own = old.installs[install.key].versions if install.key in old.installs else {}
    offered = _from_other_images(variant, install, lock)
    for versions in (*series, own):
        offered |= versions
    # Holding a package that an earlier step has settled would undo that step, unless this one upgrades it.
    times = Counter(name for versions in series for name in versions)
    settled = install.settled - {name for name in own if times[name] > 1}
    return {name: version for name, version in offered.items() if name not in settled}


def loosened(versions: dict[str, str], log: str) -> dict[str, str]:
    """Returns fewer versions to insist on.

    First conda's builds go, then what the installer blames, then all.
    """
    if any("=" in version for version in versions.values()):
        return {name: version.partition("=")[0] for name, version in versions.items()}
    blamed = {canonicalize_name(name) for name in _IN_CONFLICT.findall(log)}
    rest = {name: version for name, version in versions.items() if canonicalize_name(name) not in blamed}
    return rest if rest != versions else {}


def _from_other_images(variant: Variant, install: Install, lock: Lock) -> dict[str, str]:
    """Returns what another image locked for the same inputs, so that the two share their layers."""
    answers = (
        resolved.versions
        for entries in lock.images.values()
        for platform, entry in entries.items()
        for resolved in entry.installs.values()
        if resolved.inputs == install.inputs and (platform == variant.platform or install.installer == "pip")
    )
    return dict(next(answers, {}))
