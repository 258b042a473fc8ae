"""A project's own templates."""

import hashlib
import shutil
from pathlib import Path

# Copies of the templates of commit 18127f5. They stand for what users have stored, so they never change.
STORED = Path(__file__).parents[1] / "cases/overrides"
TOOL = "#!/bin/sh\n\n# a remark\ncat /made /fetched"


def test_stored_overrides_still_build(checkout, docker, equipped_base, server):
    shutil.copytree(STORED / "steps", checkout.root / "templates/steps")
    dockerfile = (STORED / "Dockerfile.j2").read_text()
    checkout.write("templates/Dockerfile.j2", f"{dockerfile}COPY --chmod=755 <<'END' /tool\n{TOOL}\nEND")
    server.answers["/file"] = b"content"
    checksum = hashlib.sha256(b"content").hexdigest()
    checkout.spec(f"""
        base: {{image: "{equipped_base}"}}
        steps:
          - env: {{WORD: xNONCE}}
          - run: echo $WORD > /made
          - download: {{url: "{server.url}/file", sha256: {checksum}, to: /fetched}}
    """)
    [image] = checkout.run("build", "ci", "--format=json").json["images"]
    assert image["failure"] is None
    shown = docker("run", "--rm", "--network=none", image["ref"], "sh", "-c", "/tool; cat /tool")
    assert shown == f"x{checkout.nonce}\ncontent{TOOL}"


def test_a_stored_override_of_a_helper_still_measures(checkout):
    shutil.copytree(STORED / "helpers", checkout.root / "templates/helpers")
    checkout.spec("toolchain: {glibc: '>=2.28'}")
    [image] = checkout.run("build", "ci", "--format=json").json["images"]
    assert image["tools"] == {"glibc": "2.36"}
