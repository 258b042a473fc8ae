"""The registries that a pipeline logs in to, each by its row of logins.yaml."""

import re
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from imagesmith.build.naming import cache_of
from imagesmith.project.image import Image
from imagesmith.project.settings import Settings
from imagesmith.reference import Reference
from imagesmith.release.checkout import PLACES, Checkout


class Method(Struct, frozen=True, forbid_unknown_fields=True):
    """A row of logins.yaml, which describes the fields."""

    hosts: str
    service: str = ""
    secrets: dict[str, str] = {}
    given: dict[str, str] = {}
    user: str = '"$LOGIN_USER"'
    password: str = "printf '%s' \"$LOGIN_PASSWORD\""
    permission: str = ""
    packages: tuple[str, ...] = ()


class Login(Struct, frozen=True):
    host: str
    method: Method
    roles: frozenset[str]
    """What the registry is to the project: staging, production, cache or other."""


def logins_of(settings: Settings, images: Sequence[Image], service: str) -> list[Login]:
    """Returns a login for each registry. Where secrets' names would clash, the later ones get the host."""
    methods = msgspec.yaml.decode(Path(__file__).with_name("logins.yaml").read_bytes(), type=list[Method])
    logins, taken = [], set[str]()
    for host, roles in _roles_by_host(settings, images).items():
        method = next(
            row for row in methods if row.service in ("", service) and re.fullmatch(row.hosts, host)
        )
        if taken.intersection(method.secrets.values()):
            suffix = re.sub(r"\W+", "_", host).strip("_").upper()
            method = replace(
                method, secrets={key: f"{name}_{suffix}" for key, name in method.secrets.items()}
            )
        taken.update(method.secrets.values())
        logins.append(Login(host, method, frozenset(roles)))
    return logins


def _roles_by_host(settings: Settings, images: Sequence[Image]) -> dict[str, set[str]]:
    checkout, repositories = Checkout(settings), []
    for place in PLACES:
        repositories += [(place, checkout.repository(place, image.name)) for image in images]
    if settings.build.cache:
        repositories.append(("cache", Reference.parse(cache_of(images[0].native, settings.build.cache))))
    repositories += [("other", Reference("any", host)) for host in settings.ci.logins]
    roles: dict[str, set[str]] = {}
    for role, repository in repositories:
        roles.setdefault(repository.canonical.partition("/")[0], set()).add(role)
    return roles
