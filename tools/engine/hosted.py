"""Stand-ins for hosted registries: the real registry on loopback, with the rules that each service adds.

Quay's rules are those of quay/quay, endpoints/v2/v2auth.py.
ECR's refusal is worded as its users report it.
"""

import hashlib
import http.client
import json
import re
import shutil
import subprocess
import threading
from base64 import b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

from tools.engine.registry import Registry

USER, PASSWORD = "releaser", "only-for-tests"
HTPASSWD = f"{USER}:$2b$04$AAdr2C1PWC7BuVXTNpq1BewTm1Mo1xgV6/8FqkMevhpxLi7unERWq\n"
BASIC = "Basic " + b64encode(f"{USER}:{PASSWORD}".encode()).decode()
_ENDPOINT = re.compile(r"/v2/(?P<repository>.+)/(?P<kind>manifests|blobs|tags)/(?P<name>[^?]*)")


@contextmanager
def _running(registry: Registry) -> Iterator[Registry]:
    registry.start()
    try:
        yield registry
    finally:
        registry.service.stop()


@contextmanager
def with_login(folder: Path) -> Iterator[str]:
    """Yields the address of a registry that wants USER and PASSWORD."""
    (folder / "htpasswd").write_text(HTPASSWD)
    with _running(Registry(folder, htpasswd=folder / "htpasswd")) as registry:
        yield registry.address


@contextmanager
def with_private_ca(folder: Path) -> Iterator[str]:
    """Yields the address of one that wants that login, over HTTPS, with a CA that only certs.d has."""
    key, certificate, both = folder / "key.pem", folder / "ca.crt", folder / "both.pem"
    subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "2", *subject]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    both.write_bytes(certificate.read_bytes() + key.read_bytes())
    (folder / "htpasswd").write_text(HTPASSWD)
    with _running(Registry(folder, folder / "htpasswd", both)) as registry:
        # With a capital, buildx takes it for a remote host and insists on HTTPS.
        address = f"Localhost:{registry.port}"
        trusted = Path("/etc/docker/certs.d", address)
        trusted.mkdir(parents=True)
        try:
            shutil.copy(certificate, trusted)
            yield address
        finally:
            shutil.rmtree(trusted)


@contextmanager
def like_quay(folder: Path) -> Iterator[str]:
    """Yields the address of one that gives out tokens, and none for pulling from an unknown repository."""
    with _in_front(folder, _Quay) as address:
        yield address


@contextmanager
def like_ecr(folder: Path) -> Iterator[str]:
    """Yields the address of one that wants the login, and refuses to move a tag."""
    with _in_front(folder, _Ecr) as address:
        yield address


@contextmanager
def _in_front(folder: Path, rules: type["_Proxy"]) -> Iterator[str]:
    with _running(Registry(folder)) as registry, _Server(registry, rules) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


class _Server(ThreadingHTTPServer):
    def __init__(self, registry: Registry, rules: type["_Proxy"]) -> None:
        super().__init__(("127.0.0.1", 0), rules)
        self.registry = registry
        self.repositories: set[str] = set()
        self.tags: dict[str, str] = {}
        self.tokens: dict[str, set[tuple[str, str]]] = {}


class _Proxy(BaseHTTPRequestHandler):
    # containerd tries TLS first, and falls back to HTTP only if the refusal has a status line.
    protocol_version = default_request_version = "HTTP/1.1"
    server: _Server

    def answer(self) -> None:
        self.forward()

    def do_GET(self) -> None:
        self.answer()

    do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_GET  # noqa: N815

    def log_message(self, *_: Any) -> None:
        pass

    def body(self) -> Iterator[bytes]:
        if self.headers.get("Transfer-Encoding") == "chunked":
            while size := int(self.rfile.readline(), 16):
                yield self.rfile.read(size)
                self.rfile.readline()
            self.rfile.readline()
            return
        left = int(self.headers.get("Content-Length", 0))
        while left and (chunk := self.rfile.read(min(left, 1 << 20))):
            left -= len(chunk)
            yield chunk

    def forward(self, body: bytes | None = None) -> int:
        """Passes the request on to the real registry, and its answer back. Returns the status."""
        connection = http.client.HTTPConnection(self.server.registry.address)
        headers = {name: ", ".join(self.headers.get_all(name, ())) for name in self.headers}
        is_chunked = self.headers.get("Transfer-Encoding") == "chunked"
        content = self.body() if is_chunked or "Content-Length" in self.headers else None
        connection.request(self.command, self.path, body or content, headers, encode_chunked=is_chunked)
        with connection.getresponse() as response:
            self.send_response_only(response.status)
            for name, value in response.getheaders():
                if name.lower() not in ("connection", "transfer-encoding"):
                    self.send_header(name, value)
            self.send_header("Connection", "close")
            self.end_headers()
            shutil.copyfileobj(response, self.wfile)
        connection.close()
        return response.status

    def reply(self, status: int, content: object, challenge: str = "") -> None:
        data = json.dumps(content).encode()
        self.send_response(status)
        if challenge:
            self.send_header("WWW-Authenticate", challenge)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("Connection", "close")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(data)

    def deny(self, challenge: str) -> None:
        for _ in self.body():
            pass
        message = "access to the requested resource is not authorized"
        self.reply(401, {"errors": [{"code": "UNAUTHORIZED", "message": message}]}, challenge)


class _Quay(_Proxy):
    def answer(self) -> None:
        if self.path.startswith("/v2/auth"):
            self._give_token()
            return
        granted = self.server.tokens.get(self.headers.get("Authorization", "").removeprefix("Bearer "))
        challenge = f'Bearer realm="http://{self.headers["Host"]}/v2/auth",service="stand-in"'
        is_allowed = granted is not None
        if endpoint := _ENDPOINT.match(self.path):
            action = "pull" if self.command in ("GET", "HEAD") else "push"
            is_allowed = (endpoint["repository"], action) in (granted or ())
            challenge += f',scope="repository:{endpoint["repository"]}:{action.replace("push", "pull,push")}"'
        if is_allowed:
            self.forward()
        else:
            self.deny(challenge)

    def _give_token(self) -> None:
        """Asking for the right to push is what creates a repository."""
        login = self.headers.get("Authorization")
        if self.command != "GET":
            self.reply(405, {})
            return
        if login not in (None, BASIC):
            self.deny("Basic")
            return
        granted = set()
        for scope in " ".join(parse_qs(urlsplit(self.path).query).get("scope", [])).split():
            _, repository, actions = scope.split(":")
            if login and "push" in actions:
                self.server.repositories.add(repository)
            if login and repository in self.server.repositories:
                granted |= {(repository, action) for action in actions.split(",")}
        token = f"token-{threading.get_ident()}-{len(self.server.tokens)}"
        self.server.tokens[token] = granted
        self.reply(200, {"token": token})


class _Ecr(_Proxy):
    def answer(self) -> None:
        endpoint = _ENDPOINT.match(self.path)
        if self.headers.get("Authorization") != BASIC:
            self.deny('Basic realm="stand-in"')
        elif endpoint and (self.command, endpoint["kind"]) == ("PUT", "manifests"):
            self._put_manifest(endpoint["repository"], endpoint["name"])
        else:
            self.forward()

    def _put_manifest(self, repository: str, tag: str) -> None:
        manifest = b"".join(self.body())
        digest = hashlib.sha256(manifest).hexdigest()
        if self.server.tags.get(f"{repository}:{tag}", digest) != digest:
            message = (
                f"The image tag '{tag}' already exists in the '{repository}' repository and cannot be "
                "overwritten because the repository is immutable."
            )
            self.reply(400, {"errors": [{"code": "TAG_INVALID", "message": message}]})
        elif self.forward(manifest) == http.HTTPStatus.CREATED:
            self.server.tags[f"{repository}:{tag}"] = digest
