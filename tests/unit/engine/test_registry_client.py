"""What registries answer, as the distribution specification allows. The real one is in tests/engine."""

import hashlib
import json
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs

import pytest

from imagesmith.engine import registry
from imagesmith.engine.registry_client import RegistryFailed
from imagesmith.errors import Unavailable
from imagesmith.reference import Reference

CONFIG = {"config": {"Labels": {"a": "b"}}, "rootfs": {"diff_ids": ["sha256:1"]}}
MANIFEST = json.dumps(
    {"config": {"mediaType": "application/vnd.oci.image.config.v1+json", "digest": "sha256:c"}}
)
DIGEST = f"sha256:{hashlib.sha256(MANIFEST.encode()).hexdigest()}"


@pytest.fixture
def serve(tmp_path, monkeypatch):
    """Starts a server, whose function gets the request and gives a status, headers and a body."""
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    monkeypatch.delenv("DOCKER_AUTH_CONFIG", raising=False)
    (tmp_path / "config.json").write_text("{}")
    servers = []

    def start(answer):
        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, headers, body = answer(self)
                self.send_response(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body.encode() if self.command != "HEAD" else b"")

            do_HEAD = do_POST = do_DELETE = do_GET  # noqa: N815

            def log_message(self, *_):
                pass

        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        return f"127.0.0.1:{server.server_port}"

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.mark.parametrize(
    ("status", "category"),
    [(401, "auth"), (403, "auth"), (429, "rate-limit"), (503, "server-error"), (418, "unknown")],
)
def test_the_status_code_decides_whatever_the_words_are(serve, status, category):
    address = serve(lambda _: (status, {}, '{"errors": [{"message": "manifest unknown"}]}'))
    with pytest.raises(RegistryFailed, match=str(status)) as raised:
        registry.inspect(f"{address}/ci:1", may_be_new=True)
    assert raised.value.category == category


def test_only_404_is_a_missing_image_and_a_closed_port_is_the_network(serve):
    assert registry.digest(f"{serve(lambda _: (404, {}, ''))}/ci:1") is None
    with pytest.raises(RegistryFailed) as raised:
        registry.digest("127.0.0.1:1/ci:1")
    assert raised.value.category == "network"


def test_a_login_from_a_helper_does_not_follow_a_blob_to_its_storage(serve, tmp_path, monkeypatch):
    basic = f"Basic {b64encode(b'AWS:pass').decode()}"
    storage = serve(
        lambda request: (400 if "Authorization" in request.headers else 200, {}, json.dumps(CONFIG))
    )

    def answer(request):
        if request.headers["Authorization"] != basic:
            return 401, {"WWW-Authenticate": 'Basic realm="x"'}, ""
        if "/blobs/" in request.path:
            return 307, {"Location": f"http://{storage}/signed"}, ""
        return 200, {}, MANIFEST

    address = serve(answer)
    helper = tmp_path / "docker-credential-test"
    helper.write_text("""#!/bin/sh\necho '{"Username": "AWS", "Secret": "pass"}'\n""")
    helper.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (tmp_path / "config.json").write_text(json.dumps({"credHelpers": {address: "test"}}))
    image = registry.inspect(f"{address}/ci:1")
    assert (image.digest, image.configs[0].labels, image.configs[0].layers) == (
        DIGEST,
        {"a": "b"},
        ["sha256:1"],
    )
    assert registry.digest(f"{address}/ci:1") == DIGEST


@pytest.mark.parametrize("login", [None, {"identitytoken": "refresh"}], ids=["anonymous", "identity token"])
def test_a_token_is_fetched_for_the_repository(serve, monkeypatch, login):
    asked = []

    def answer(request):
        if request.path.startswith("/token"):
            body = request.rfile.read(int(request.headers["Content-Length"] or 0)).decode()
            asked.append(parse_qs(body or request.path.partition("?")[2]))
            return 200, {}, '{"access_token": "granted"}'
        if request.headers["Authorization"] != "Bearer granted":
            return 401, {"WWW-Authenticate": f'Bearer realm="http://{address}/token",service="here"'}, ""
        return 200, {"Docker-Content-Digest": DIGEST}, ""

    address = serve(answer)
    if login:
        monkeypatch.setenv("DOCKER_AUTH_CONFIG", json.dumps({"auths": {address: login}}))
    assert registry.digest(f"{address}/team/ci:1") == DIGEST
    [query] = asked
    assert (query["scope"], query["service"]) == (["repository:team/ci:pull"], ["here"])
    assert query.get("refresh_token") == (login and ["refresh"])


def test_every_page_of_tags_is_read(serve):
    def answer(request):
        if request.path.endswith("last=b"):
            return 200, {}, '{"tags": ["c"]}'
        return 200, {"Link": '</v2/ci/tags/list?n=2&last=b>; rel="next"'}, '{"tags": ["a", "b"]}'

    assert registry.list_tags(f"{serve(answer)}/ci") == ["a", "b", "c"]
    assert registry.list_tags(f"{serve(lambda _: (404, {}, ''))}/ci") == []


@pytest.mark.parametrize("right", ["delete", "*"])
def test_a_deletion_asks_for_the_right_that_the_registry_names(serve, right):
    scope, deleted = f"repository:ci:{right}", []

    def answer(request):
        if request.path.startswith("/token"):
            return 200, {}, json.dumps({"token": parse_qs(request.path.partition("?")[2])["scope"][0]})
        if request.headers["Authorization"] != f"Bearer {scope}":
            challenge = f'Bearer realm="http://{request.headers["Host"]}/token",scope="{scope}"'
            return 401, {"WWW-Authenticate": challenge}, ""
        deleted.append((request.command, request.path))
        return 202, {}, ""

    registry.delete(Reference.parse(f"{serve(answer)}/ci@{DIGEST}"))
    assert deleted == [("DELETE", f"/v2/ci/manifests/{DIGEST}")]


def test_a_registry_that_deletes_nothing_is_named(serve):
    with pytest.raises(Unavailable, match="does not let images be deleted"):
        registry.delete(Reference.parse(f"{serve(lambda _: (405, {}, ''))}/ci@{DIGEST}"))
