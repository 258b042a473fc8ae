"""Stand-ins for what is around a pipeline: git over HTTP, pull requests, and GitLab's runner."""

import json
import os
import re
import subprocess
import sys
import threading
from base64 import b64decode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

from tests.team import git

JOB_TOKEN, RELEASE_TOKEN = "token-of-the-job", "token-for-releases"
PROMOTION = "ci-docker-staging-promotion"

_GH = """
import json, pathlib, subprocess, sys

file = pathlib.Path({file!r})
requests = json.loads(file.read_text())
_, _, verb, *words = sys.argv
flags = dict(word.split("=", 1) for word in words if "=" in word)
if file.with_suffix(".down").exists() and verb != "list":
    sys.exit("HTTP 502")
if verb == "list":
    fields = flags["--json"].split(",")
    print(json.dumps([{{key: each[key] for key in fields}} for each in requests]))
    sys.exit()
if verb == "create":
    head = subprocess.check_output(["git", "rev-parse", flags["--head"]], cwd={remote!r}, text=True).strip()
    number = len(requests) + 1
    requests.append(dict(number=number, state="OPEN", headRefOid=head, isCrossRepository=False))
    requests[-1] |= dict(base=flags["--base"], title=flags["--title"], body=sys.stdin.read(), edits=0)
else:
    assert flags == {{"--method": "PATCH", "--input": "-"}}
    request = requests[int(verb.removeprefix("repos/{{owner}}/{{repo}}/pulls/")) - 1]
    request |= json.load(sys.stdin) | dict(edits=request["edits"] + 1)
file.write_text(json.dumps(requests))
"""


class PullRequests:
    """A stand-in `gh` on PATH, with the pull requests that it keeps."""

    def __init__(self, team, monkeypatch):
        self.file = team.folder / "pull-requests.json"
        self.write([])
        script = _GH.format(file=str(self.file), remote=str(team.remote))
        put_program(team.folder, "gh", f"#!{sys.executable}{script}", monkeypatch)

    def read(self):
        return json.loads(self.file.read_text())

    def write(self, requests):
        self.file.write_text(json.dumps(requests))


def put_program(folder, name, text, monkeypatch):
    (folder / "bin").mkdir(exist_ok=True)
    (folder / "bin" / name).write_text(text)
    (folder / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder / "bin"), prepend=os.pathsep)


def take_push_options(team):
    """Returns a function that gives the options of each push that had any, read as GitLab reads them."""
    log = team.folder / "push-options"
    log.touch()
    git(team.remote, "config", "receive.advertisePushOptions", "true")
    hook = team.remote / "hooks/post-receive"
    hook.parent.mkdir(exist_ok=True)
    hook.write_text(
        f"#!{sys.executable}\nimport json, os\n"
        "count = int(os.environ.get('GIT_PUSH_OPTION_COUNT', 0))\n"
        "options = [os.environ[f'GIT_PUSH_OPTION_{number}'] for number in range(count)]\n"
        f"if options: print(json.dumps(options), file=open({str(log)!r}, 'a'))\n"
    )
    hook.chmod(0o755)

    def read():
        pushes = []
        for line in log.read_text().splitlines():
            pairs = (option.removeprefix("merge_request.").partition("=") for option in json.loads(line))
            pushes.append({key: value.replace("\\n", "\n") for key, _, value in pairs})
        return pushes

    return read


@contextmanager
def private_git_server(team, writers):
    """Yields the remote's address over HTTP. It wants a token, and one of `writers` for a push."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            token = b64decode(self.headers.get("Authorization", " ").split(" ")[1]).decode().partition(":")[2]
            if token not in (writers if "receive-pack" in self.path else (JOB_TOKEN, RELEASE_TOKEN)):
                self.wfile.write(b"HTTP/1.0 401 Unauthorized\r\nWWW-Authenticate: Basic\r\n\r\n")
                return
            path, _, query = self.path.partition("?")
            request = {
                "GIT_PROJECT_ROOT": str(team.folder),
                "GIT_HTTP_EXPORT_ALL": "1",
                "REMOTE_USER": "pipeline",
                "REQUEST_METHOD": self.command,
                "PATH_INFO": path,
                "QUERY_STRING": query,
                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
                "HTTP_CONTENT_ENCODING": self.headers.get("Content-Encoding", ""),
                "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
            }
            answer = subprocess.check_output(["git", "http-backend"], input=body, env=os.environ | request)
            self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer)

        do_POST = do_GET  # noqa: N815

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def gitlab_jobs(text):
    """Returns the jobs of a GitLab pipeline, each merged with what it extends."""
    document = yaml.safe_load(text)

    def merged(name):
        own = document[name]
        job = merged(own["extends"]) if "extends" in own else {}
        for key, value in own.items():
            job = job | {key: job.get(key, {}) | value if isinstance(value, dict) else value}
        return job

    return {name: merged(name) for name in document if name != "stages" and not name.startswith(".")}


def run_gitlab_pipeline(team, server, branch, variables):
    """Runs each job whose rules fit, after those that it needs, in a fresh clone, as a shell executor does.

    Returns the exit code, the output and the clone of each.
    """
    variables = {
        "CI_DEFAULT_BRANCH": "main",
        "CI_SERVER_URL": server,
        "CI_PROJECT_URL": f"{server}/remote",
        "CI_PROJECT_PATH": "acme/project",
        "CI_COMMIT_SHA": git(team.remote, "rev-parse", branch),
        **variables,
    }
    jobs = gitlab_jobs(git(team.remote, "show", f"{branch}:.gitlab-ci.yml"))
    jobs = {name: job for name, job in jobs.items() if _fits(job["rules"], variables)}
    finished = {}
    for name, job in jobs.items():
        # GitLab refuses a pipeline in which a job needs one that the rules leave out.
        assert set(job["needs"]) <= jobs.keys()
        if all(need in finished and finished[need][0] == 0 for need in job["needs"]):
            finished[name] = _run_job(job, team.runner(branch), variables)
    return finished


def _fits(rules, variables):
    def value(word):
        return variables.get(word[1:]) if word.startswith("$") else word.strip('"')

    for rule in rules:
        comparisons = [part.split(" == ") for part in rule["if"].split(" && ")]
        if all(value(left) == value(right) for left, right in comparisons):
            return True
    return False


def _run_job(job, clone, variables):
    clone.git("switch", "--quiet", "--detach")
    with_token = variables["CI_PROJECT_URL"].replace("//", f"//gitlab-ci-token:{JOB_TOKEN}@")
    clone.git("remote", "set-url", "origin", f"{with_token}.git")
    environment = os.environ | variables | {"CI_PROJECT_DIR": str(clone.root), "GIT_TERMINAL_PROMPT": "0"}
    for name, text in job["variables"].items():
        environment[name] = re.sub(
            r"\$(\$|\w+)", lambda found: (variables | {"$": "$"}).get(found[1], ""), text
        )

    def run(lines):
        command = ["bash", "-ec", "\n".join(lines)]
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        return subprocess.run(command, cwd=clone.root, env=environment, stdin=subprocess.DEVNULL, **output)

    script = run([*job["before_script"], *job["script"]])
    run(job["after_script"])
    return script.returncode, script.stdout, clone
