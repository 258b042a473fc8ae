"""Whether a registry accepts the user's login, asked over HTTP as `docker login` asks."""

import os
import re
import tempfile
from functools import cache
from pathlib import Path
from urllib.request import parse_http_list, parse_keqv_list

import requests
from docker.auth import load_config
from docker.errors import DockerException
from requests.utils import DEFAULT_CA_BUNDLE_PATH

from imagesmith.engine.certificates import authorities_of

_DOCKER_HUB = ("", "docker.io", "index.docker.io")
_LOOPBACK = re.compile(r"(localhost|127\.[\d.]+|\[::1\])(:\d+)?")
_TIMEOUT = 30


@cache
def accepts_login(registry: str) -> bool:
    """Returns whether HOST[:PORT] needs no login or accepts the stored one. It changes nothing there."""
    host = "registry-1.docker.io" if registry in _DOCKER_HUB else registry
    usual = Path(
        os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("SSL_CERT_FILE") or DEFAULT_CA_BUNDLE_PATH
    )
    with tempfile.NamedTemporaryFile() as bundle:
        Path(bundle.name).write_bytes(
            b"\n".join(file.read_bytes() for file in [usual, *authorities_of(registry)])
        )
        for scheme in ("https", "http") if _LOOPBACK.fullmatch(host) else ("https",):
            try:
                return _try_login(f"{scheme}://{host}/v2/", registry, bundle.name)
            except (requests.RequestException, DockerException):
                continue
    return False


def _try_login(url: str, registry: str, bundle: str) -> bool:
    answer = requests.get(url, verify=bundle, timeout=_TIMEOUT)
    if answer.status_code != requests.codes.unauthorized:
        return answer.ok
    stored = load_config().resolve_authconfig(registry) or {}
    login = {key.lower(): value for key, value in stored.items()}
    if "identitytoken" in login:
        return True  # Azure's `az acr login`. The push will show whether it has expired.
    if not login.get("username"):
        return False
    scheme, _, details = answer.headers.get("WWW-Authenticate", "").partition(" ")
    parameters = {}
    if scheme.lower() == "bearer":
        challenge = parse_keqv_list(parse_http_list(details))
        url, parameters = challenge.get("realm") or "", {"service": challenge.get("service")}
    credentials = login["username"].encode(), login["password"].encode()
    return requests.get(url, parameters, auth=credentials, verify=bundle, timeout=_TIMEOUT).ok
