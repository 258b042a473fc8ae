"""Works out a project's `registry` from the references that its images have today."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

from imagesmith.adopt.builds import Build
from imagesmith.project.settings import Registries
from imagesmith.reference import Reference

_NAME = "${{ name }}"
_SPELLINGS = (
    ("", "", _NAME),
    ("_", "-", "${{ name | replace('_', '-') }}"),
    ("-", "_", "${{ name | replace('-', '_') }}"),
)
_STAGING = re.compile("staging")


def derive_registries(
    builds: Mapping[str, Build], names: Sequence[str], mentioned: Sequence[Reference], project: str
) -> Registries:
    """Returns the repositories that fit the most images, or none.

    `mentioned` are the references in the CI's files, and `project` is the name of the project's folder.
    """
    fitting = _by_pins(builds, names, [each for each in mentioned if is_version(each)], project)
    for name, build in builds.items():
        for image in _own_references(build.images):
            for template in (*_templates(name, image), image.repository):
                fitting.setdefault(template, set()).add(name)
    candidates = []
    for template, found in fitting.items():
        # That one image has a repository does not show that the others share it.
        if not _STAGING.search(template) and ("${{" in template or len(found) >= min(len(names), 2)):
            candidates.append(template)
    if not candidates:
        return Registries()
    production = max(candidates, key=lambda template: len(fitting[template]))
    if "${{" not in production:
        return Registries(staging=production, production=production)

    host = Reference.parse(Registries(production=production).repository("production", names[0])).registry
    staging: dict[str, set[str]] = {}
    for reference in mentioned:
        if reference.registry == host and _STAGING.search(reference.repository):
            for name in names:
                for template in filter(_STAGING.search, _templates(name, reference)):
                    staging.setdefault(template, set()).add(name)
    best = max(staging, key=lambda template: len(staging[template]), default=f"{production}-staging")
    return Registries(staging=best, production=production)


def is_version(reference: Reference) -> bool:
    return bool(reference.digest) or reference.tag not in ("", "latest")


def _by_pins(
    builds: Mapping[str, Build], names: Sequence[str], pins: Sequence[Reference], project: str
) -> dict[str, set[str]]:
    """Returns the images that each template finds a pin for. One loose match may be another's image."""
    exact: dict[str, set[str]] = {}
    loose: dict[str, set[str]] = {}
    for pin in _own_references(map(str, dict.fromkeys(pins))):
        for name in names:
            bases = _own_references(builds[name].needs if name in builds else ())
            is_its_base = any(base.canonical == pin.canonical for base in bases)
            for template in () if is_its_base else _templates(name, pin):
                prefix, _, suffix = re.split(r"(\$\{\{.*\}\})", template.rpartition("/")[2])
                is_exact = not suffix and prefix[:-1] in ("", "ci", project.lower())
                (exact if is_exact else loose).setdefault(template, set()).add(name)
        words = f"-{re.sub('[_.]', '-', pin.tag)}-"
        for name in sorted(names, key=len, reverse=True):
            word = f"-{re.sub('[_.]', '-', name)}-"
            if words.startswith(word) or words.endswith(word):
                loose.setdefault(pin.repository, set()).add(name)
                break
    bases_of_all = {base.repository for build in builds.values() for base in _own_references(build.needs)}
    return exact | {key: found for key, found in loose.items() if len(found) > 1 and key not in bases_of_all}


def _own_references(texts: Iterable[str]) -> Iterator[Reference]:
    """Yields the references that could be a project's own, which Docker Hub's official images are not."""
    for text in texts:
        with suppress(ValueError):
            reference = Reference.parse(text)
            if not reference.canonical.startswith("docker.io/library/"):
                yield reference


def _templates(name: str, reference: Reference) -> Iterator[str]:
    """Yields each template over the image's name that gives this repository."""
    folder, slash, last = reference.repository.rpartition("/")
    for old, new, expression in _SPELLINGS:
        found = re.fullmatch(rf"(.*[._-])?{re.escape(name.replace(old, new))}([._-].*)?", last)
        if found:
            yield f"{folder}{slash}{found[1] or ''}{expression}{found[2] or ''}"
