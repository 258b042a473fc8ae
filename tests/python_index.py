"""A package index on loopback with made-up wheels, and the real uv to lock against it."""

import base64
import os
import subprocess
import threading
import zipfile
from contextlib import contextmanager
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from tools.engine.conda_forge import conda_program


class Index(ThreadingHTTPServer):
    """With a `password`, it serves only the user ci."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.password = ""

    def add(self, name, version="1.0", *, requires=(), tag="py3-none-any"):
        """Publishes a wheel whose module has the attribute VERSION."""
        (self.folder / name).mkdir(exist_ok=True)
        info = f"{name}-{version}.dist-info"
        requirements = "".join(f"Requires-Dist: {each}\n" for each in requires)
        files = {
            f"{name}.py": f"VERSION = '{version}'\n",
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{requirements}",
            f"{info}/WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
        }
        files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
        path = self.folder / name / f"{name}-{version}-{tag}.whl"
        with zipfile.ZipFile(path, "w") as wheel:
            for member, text in files.items():
                wheel.writestr(member, text)
        return path


class _Handler(SimpleHTTPRequestHandler):
    def send_head(self):
        login = base64.b64encode(f"ci:{self.server.password}".encode()).decode()
        if self.server.password and self.headers["Authorization"] != f"Basic {login}":
            return self.send_error(401)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    with Index(folder) as index:
        threading.Thread(target=index.serve_forever, args=(0.05,), daemon=True).start()
        yield index
        index.shutdown()


@cache
def _uv():
    return conda_program("uv", "uv")


def uv_lock(folder, *options, check=True, **variables):
    """Returns whether `uv lock` succeeded."""
    environment = os.environ | {"UV_NO_CACHE": "1", "UV_PYTHON_DOWNLOADS": "never"} | variables
    done = subprocess.run(
        [_uv(), "lock", *options], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert not (check and done.returncode), done.stderr
    return done.returncode == 0
