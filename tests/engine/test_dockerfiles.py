"""Images that stay Dockerfiles."""

import hashlib
import json

import pytest

VARIED = r"""
ARG BASE=debian:12
FROM $BASE AS checks
ARG FLAVOUR=plain
ENV KEPT=1
# a remark
RUN echo NONCE $FLAVOUR \
    # another
    > /flavour

FROM checks
RUN echo $FLAVOUR $KEPT > /inherited
FROM scratch AS unused
RUN false

FROM ${BASE} AS wanted
COPY --from=checks /flavour /out/
COPY --from=1 /inherited /out/
ARG FOLDER
COPY $FOLDER /out/tree
COPY <<EOF /out/note
# not a remark: $FOLDER
EOF
RUN --mount=source=tools,target=/tools /tools/make.sh "two words" > /out/made
RUN echo "$0 $- ${DEBIAN_FRONTEND-} ${PIP_CACHE_DIR-} ${BASH_ENV-}" | tr -d x > /out/shell; false; true
RUN x=$(ls /missing 2>&1); echo "$x" > /out/captured
RUN ["touch", "/out/exec form"]
RUN <<EOF
#!/usr/bin/perl
open F, ">/out/perl"; print F 6 * 7
EOF
SHELL ["/bin/bash", "-o", "pipefail", "-c"]
RUN false | true; echo $? ${BASH_VERSION:+bash} > /out/pipefail
USER nobody
WORKDIR /tmp
RUN cat > whose <<END
$(whoami)
END
CMD ["--help"]
ENTRYPOINT ["ls"]
ONBUILD RUN false

FROM wanted
RUN false
"""
LISTING = "cd /; find out run tmp -printf '%p %y %m %u %l\n' | sort; grep -r '' out tmp | sort"


def built(checkout, *arguments, **variables):
    outcome = checkout.run("build", *arguments, "--format=json", **variables)
    return {image["name"]: image for image in outcome.json["images"]}


def test_it_builds_to_what_docker_builds(checkout, docker):
    checkout.write("docker/Dockerfile", VARIED)
    checkout.write("docker/.dockerignore", "tree/*\n!tree/kept\n!tree/link")
    checkout.write("docker/tree/kept/file", "kept")
    checkout.write("docker/tree/ignored", "")
    (checkout.root / "docker/tree/link").symlink_to("kept/file")
    checkout.write("docker/tools/make.sh", '#!/bin/sh\necho "$0 $1"').chmod(0o755)
    checkout.spec("""
        dockerfile: docker/Dockerfile
        target: wanted
        args: {FLAVOUR: spiced, FOLDER: tree}
        toolchain: {glibc: ">=2.28"}
        checks: [test -s whose]
    """)
    image = built(checkout, "ci")["ci"]
    assert (image["failure"], image["tools"]) == (None, {"glibc": "2.36"})

    plain = f"localhost/imagesmith-test/plain:{checkout.nonce}"
    flags = ["--target=wanted", "--build-arg=FLAVOUR=spiced", "--build-arg=FOLDER=tree", f"--tag={plain}"]
    docker("buildx", "build", "--network=none", *flags, checkout.root / "docker")

    def described(reference):
        config = json.loads(docker("inspect", "--format={{json .Config}}", reference))
        files = docker(
            "run", "--rm", "--network=none", "--user=0", "--entrypoint=sh", reference, "-c", LISTING
        )
        return files, [
            config.get(key) for key in ("Env", "User", "Cmd", "Entrypoint", "WorkingDir", "OnBuild")
        ]

    expected = described(plain)
    docker("image", "rm", plain)
    assert "out/inherited:spiced 1" in expected[0]
    assert described(image["ref"]) == expected


def test_a_failure_names_the_dockerfiles_line_and_the_scripts(checkout):
    checkout.write("install/a.sh", '#!/bin/bash\nset -e\n. "$(dirname "$0")/lib.sh"\nfail')
    checkout.write("install/lib.sh", "fail() {\n  ls /missing\n}")
    checkout.write("install/b.sh", "#!/bin/sh\nset -e\necho start\nls /missing\necho end").chmod(0o755)
    checkout.write("install/fine.sh", "echo fine")
    runs = {
        "chain": "echo one \\\n  && ls /missing \\\n  && echo two",
        "sourced": "echo one && bash /install/a.sh",
        "renamed": "/setup",
        "after": "bash /install/fine.sh && ls /missing",
        "tolerated": "bash /install/a.sh || true; ls /missing",
        "traced": "set -ex; echo one; ls /missing; echo two",
    }
    for name, run in runs.items():
        checkout.write(name, f"FROM debian:12\nCOPY install /install\nCOPY install/b.sh /setup\n\nRUN {run}")
        checkout.spec(f"dockerfile: {name}", name)
    failures = {name: image["failure"] for name, image in built(checkout, "--all", "--jobs=3").items()}
    assert {name: failure["command"] for name, failure in failures.items()} == dict.fromkeys(
        runs, "ls /missing"
    )
    assert {name: failure["script"] for name, failure in failures.items()} == dict.fromkeys(runs) | {
        "sourced": {"path": "install/lib.sh", "line": 2},
        "renamed": {"path": "install/b.sh", "line": 4},
    }
    for name, failure in failures.items():
        assert (failure["spec"], failure["dockerfile_line"]) == ({"path": name, "line": 5}, 5)
        assert failure["category"] == "missing-file"
    assert checkout.run("debug", "renamed", "--", "tail", "-1", "/setup").stdout == "echo end"


def test_from_lines_give_the_order(checkout):
    checkout.spec("steps: [run: echo NONCE > /from-spec]", "z_base")
    checkout.write("tools.Dockerfile", "FROM debian:12\nRUN echo NONCE > /from-tools\nUSER nobody")
    checkout.spec("dockerfile: tools.Dockerfile", "y_tools")
    checkout.write("Dockerfile", "FROM z_base:latest\nCOPY --from=y_tools /from-tools /")
    checkout.spec("dockerfile: Dockerfile\nchecks: [cmp /from-spec /from-tools]")
    checkout.spec(
        "base: {parent: y_tools}\nsteps: [{run: touch /x, as: root}]\nchecks: [test ! -w /x]", "child"
    )
    statuses = [(name, image["status"]) for name, image in built(checkout, "ci", "child").items()]
    assert statuses == [(name, "built") for name in ("z_base", "y_tools", "ci", "child")]


def test_retries_and_secrets_apply(checkout, equipped_base, server):
    server.answers = {"/first": [200], "/flaky": [503, 200]}
    checkout.write(
        "Dockerfile",
        f"""
        FROM {equipped_base}
        RUN curl -fsS {server.url}/first
        RUN --mount=type=secret,id=token curl -fsS -H "Token: $(cat /run/secrets/token)" {server.url}/flaky
        RUN --mount=type=secret,id=token cp /run/secrets/token /etc/kept
        """,
    )
    checkout.spec("dockerfile: Dockerfile\nsecrets: {token: {env: THE_TOKEN}}")
    failure = built(checkout, "ci", THE_TOKEN="abcdef123456")["ci"]["failure"]
    assert server.requests == ["/first", "/flaky", "/flaky"]
    assert server.headers[-1]["Token"] == "abcdef123456"
    assert (failure["category"], failure["dockerfile_line"]) == ("secret-leak", 4)


@pytest.mark.parametrize(
    "text",
    [
        "FROM debian:12\nRUN rm /bin/bash\nRUN echo NONCE > /made",
        "\ufeff# escape=`\r\nFROM debian:12\r\nRUN echo `\r\n  NONCE > /made\r\n",
    ],
)
def test_unusual_files_build_too(checkout, docker, text):
    checkout.write("Dockerfile", text)
    checkout.spec("dockerfile: Dockerfile" + ("\nchecks: [test -s /made]" if "escape" in text else ""))
    image = built(checkout, "ci")["ci"]
    assert image["failure"] is None
    assert docker("run", "--rm", "--network=none", image["ref"], "cat", "/made") == checkout.nonce


def test_labels_beside_a_dockerfile_reach_the_image_whenever_they_change(checkout, docker):
    checkout.write("Dockerfile", "FROM debian:12\nENV MARK=NONCE")
    for team in ("one", "two"):
        checkout.spec(f"dockerfile: Dockerfile\nlabels: {{team: {team}}}")
        ref = checkout.run("build", "ci", "--format=json").json["images"][0]["ref"]
        assert docker("image", "inspect", "--format={{.Config.Labels.team}}", ref) == team


def test_a_download_without_a_checksum_is_shown_as_unchecked(checkout, server):
    server.answers["/file"] = b"content"
    checksum = hashlib.sha256(b"content").hexdigest()
    checkout.spec("dockerfile: Dockerfile")
    for flag, mark in (("", "?"), ("", "?"), (f"--checksum=sha256:{checksum}", "✓")):
        checkout.write("Dockerfile", f"FROM debian:12\nADD {flag} {server.url}/file /NONCE")
        built = checkout.run("build", "ci")
        assert (built.code, built.stdout[0]) == (0, mark)
        assert ("Dockerfile:2: without a checksum" in built.stdout) == (mark == "?")


def test_a_parent_stages_triggers_run_with_their_files(checkout, docker):
    checkout.write("x.txt", "NONCE")
    checkout.write(
        "Dockerfile",
        """
        FROM debian:12 AS base
        ONBUILD COPY x.txt /
        ONBUILD RUN cat /x.txt >> /made
        FROM base
        RUN cat <<'END' >> /made
        $((1 << 3))
        END
        """,
    )
    checkout.spec("dockerfile: Dockerfile")
    image = built(checkout, "ci")["ci"]
    assert image["failure"] is None
    assert (
        docker("run", "--rm", "--network=none", image["ref"], "cat", "/made")
        == f"{checkout.nonce}$((1 << 3))"
    )


def test_a_failing_trigger_is_not_blamed_on_the_first_step(checkout):
    parent = "FROM debian:12 AS base\nENV MARK=NONCE\nONBUILD RUN ls /missing\n"
    checkout.write("parent", parent)
    checkout.write("of_stage", f"{parent}FROM base\nRUN true")
    checkout.write("of_image", "# a remark\nFROM parent\nRUN true")
    for name in ("parent", "of_stage", "of_image"):
        checkout.spec(f"dockerfile: {name}", name)
    images = built(checkout, "--all")
    of_stage, of_image = images["of_stage"]["failure"], images["of_image"]["failure"]
    assert (of_stage["spec"]["line"], of_stage["position"]) == (3, "ONBUILD 1 of 1 from base")
    assert (of_image["spec"]["line"], of_image["step"].split()[1]) == (2, "ONBUILD")
    for failure in (of_stage, of_image):
        assert failure["command"].endswith("ls /missing")
        assert failure["category"] == "missing-file"


def test_a_base_images_triggers_run_once_without_the_cache(checkout, docker):
    checkout.write("parent", "FROM debian:12\nONBUILD RUN echo NONCE >> /made\nONBUILD ENV A=1")
    checkout.spec("dockerfile: parent", "parent")
    checkout.spec("base: {parent: parent}\nsteps: [run: echo two >> /made]")
    image = built(checkout, "ci", "--no-cache")["ci"]
    assert image["failure"] is None
    assert docker("run", "--rm", "--network=none", image["ref"], "cat", "/made") == f"{checkout.nonce}\ntwo"
