"""Uploads to a stand-in for a registry that keeps its layers in a storage service."""

import base64
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from imagesmith.engine.registry import Blob
from imagesmith.engine.uploads import Uploader
from imagesmith.reference import Reference

BLOB = Blob("layer", f"sha256:{'0' * 64}", 4)


@contextmanager
def serving(answer):
    """`answer` gives a status and headers. Yields the address, and each request's method, login and body."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def respond(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            seen.append((self.command, self.headers.get("Authorization"), body))
            status, headers = answer(self)
            self.send_response_only(status)
            for name, value in (headers | {"Content-Length": "0"}).items():
                self.send_header(name, value)
            self.end_headers()

        do_GET = do_HEAD = do_POST = do_PATCH = do_PUT = respond  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", seen
        server.shutdown()


@pytest.fixture
def uploader(monkeypatch):
    def logged_in(address):
        auths = {address: {"auth": base64.b64encode(b"ci:password").decode()}}
        monkeypatch.setenv("DOCKER_AUTH_CONFIG", json.dumps({"auths": auths}))
        return Uploader(Reference.parse(f"{address}/ci:1"))

    return logged_in


def behind_login(status, location):
    def answer(request):
        if "Authorization" not in request.headers:
            return 401, {"WWW-Authenticate": "Basic"}
        return status, {"Location": location}

    return answer


def test_asking_for_a_layer_downloads_nothing_and_gives_the_storage_no_login(uploader):
    with (
        serving(lambda _: (200, {})) as (storage, seen),
        serving(behind_login(307, f"http://{storage}/x")) as (address, _),
    ):
        assert uploader(address).has(BLOB)
    assert seen == [("HEAD", None, b"")]


def test_a_challenge_of_the_storage_is_not_answered(uploader):
    def challenge(request):
        return 401, {"WWW-Authenticate": f'Bearer realm="http://{request.headers["Host"]}/token"'}

    with (
        serving(challenge) as (storage, seen),
        serving(behind_login(307, f"http://{storage}/x")) as (address, _),
    ):
        assert not uploader(address).has(BLOB)
    assert seen == [("HEAD", None, b"")]


@pytest.mark.parametrize("status", [202, 307])
def test_an_upload_follows_the_address_that_it_is_given_without_the_login(uploader, tmp_path, status):
    (file := tmp_path / "layer").write_bytes(b"data")

    def accept(request):
        return 202, {"Location": f"http://{request.headers['Host']}/upload?state=1"}

    with (
        serving(accept) as (storage, seen),
        serving(behind_login(status, f"http://{storage}/x")) as (address, _),
    ):
        uploader(address).upload(BLOB, file)
    assert seen[-2:] == [("PATCH", None, b"data"), ("PUT", None, b"")]
