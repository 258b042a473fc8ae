"""What `init` makes of Compose files."""

import shlex
import subprocess

import pytest
import yaml

from imagesmith.project.project import Project


def bases(checkout, *arguments):
    listed = checkout.call("plan", "--format=json", *arguments)
    assert listed.code == 0, listed.output
    return {image["name"]: image["parent"] or image["base"] for image in listed.json["images"]}


def spec(checkout, name):
    return Project(checkout.root).image(name).spec


def written(checkout):
    files = [*checkout.root.glob("images/*.yaml"), checkout.root / "imagesmith.yaml"]
    return {file.name: file.read_text() for file in files}


@pytest.fixture
def family(checkout):
    """All images in one repository, with variables that choose Dockerfiles and parents."""
    checkout.write(
        ".env", '\ufeffREPO=localhost:1/dev\r\nDEBIAN=12 # or 13\r\nPY="3.10"\r\nGCC=\r\nCORE=-1\r\n'.encode()
    )
    checkout.write(
        "compose.yaml",
        """
        x-cache: &cache {CCACHE_DIR: /ccache, CI: null}
        volumes:
          ccache: {name: "debian-${DEBIAN}-ccache"}
        services:
          cpp-sanitizer:
            image: ${REPO}:debian-${DEBIAN}-cpp
            build: {context: ., dockerfile: "docker/debian-${DEBIAN}.dockerfile"}
          cpp:
            image: ${REPO}:debian-${DEBIAN}-cpp
            build:
              context: .
              dockerfile: docker/debian-${DEBIAN}.dockerfile
              cache_from: ["${REPO}:debian-${DEBIAN}-cpp"]
              args: {gcc: "${GCC}", only_in_12: a, nowhere: b}
            shm_size: 2G
            cap_add: [SYS_ADMIN]
            devices: ["/dev/fuse:/dev/fuse"]
            security_opt: [apparmor:unconfined]
            ulimits: {core: "${CORE}", nofile: {soft: 1024, hard: 2048}}
            environment: {<<: *cache, FAST: "ON", PREFIX: "${PREFIX:-ci}"}
            volumes: [".:/src:delegated", "ccache:/ccache:delegated"]
            command: >
              /bin/bash -c "make &&
                echo $${HOME}"
          py:
            image: ${REPO}:debian-${DEBIAN}-py${PY}
            profiles: [extra]
            build:
              context: .
              dockerfile: docker/py.dockerfile
              args: ["repo=${REPO}", DEBIAN, "py=${PY}"]
          py-docs:
            extends: py
            command: [make, docs]
          windows:
            image: ${REPO}:windows
            build: {context: ., dockerfile: docker/windows.dockerfile}
          windows-test:
            build: {context: ., dockerfile: docker/on.dockerfile, args: {base: "${REPO}:windows"}}
          database: {image: postgres}
        """,
    )
    checkout.write("docker/debian-12.dockerfile", "FROM debian:12\nARG gcc=11\nARG only_in_12")
    checkout.write("docker/debian-13.dockerfile", "FROM debian:13\nARG gcc")
    checkout.write("docker/py.dockerfile", "ARG repo DEBIAN\nFROM ${repo}:debian-${DEBIAN}-cpp\nARG py")
    checkout.write("docker/windows.dockerfile", "FROM mcr.microsoft.com/windows/servercore:ltsc2022")
    checkout.write("docker/on.dockerfile", "ARG base\nFROM $base")
    return checkout


def test_each_linux_service_gets_its_parent_and_the_rest_is_named(family, init):
    notes = init()
    assert bases(family) == {"cpp": "debian:12", "cpp-sanitizer": "debian:12", "py": "cpp", "py-docs": "cpp"}
    assert spec(family, "cpp").args == {"gcc": "", "only_in_12": "a"}
    assert spec(family, "py-docs").args == {"repo": "localhost:1/dev", "DEBIAN": "12", "py": "3.10"}
    for expected in (
        "passed over the service database of compose.yaml: it has no `build`",
        "passed over the service windows of compose.yaml: it is a Windows image",
        "windows-test of compose.yaml: it is built on windows, which is passed over (it is a Windows",
        "passed over docker/debian-13.dockerfile: cpp-sanitizer builds it when DEBIAN has another value",
        "left the argument nowhere out of cpp: the Dockerfile has no such ARG",
        "left `build.cache_from` out of cpp",
    ):
        assert expected in notes
    assert "# Left out the argument nowhere" in written(family)["cpp.yaml"]
    settings = Project(family.root).settings
    assert settings.registry.staging == settings.registry.production == "localhost:1/dev"
    assert settings.promotion.tag.startswith("${{ name }}-")


def test_a_service_runs_as_compose_would_run_it(family, init):
    init()
    words = shlex.split(family.call("run", "cpp", "--dry-run", CI="yes", PREFIX=None).stdout)
    assert set(words) >= {
        *("--shm-size=2g", "--cap-add=SYS_ADMIN", "--device=/dev/fuse", "--security-opt=apparmor:unconfined"),
        *("--ulimit=core=-1", "--ulimit=nofile=1024:2048", "--volume=debian-12-ccache:/ccache"),
        *("--env=CCACHE_DIR=/ccache", "--env=FAST=ON", "--env=PREFIX=ci", "--env=CI"),
        f"--mount=type=bind,source={family.root},target=/src",
    }
    assert words[0] == "docker"
    assert words[-3:] == ["/bin/bash", "-c", "make &&\n  echo ${HOME}"]
    assert "--env=PREFIX" in shlex.split(family.call("run", "cpp", "--dry-run", PREFIX="mine").stdout)


def test_the_specs_follow_dotenv_and_set_but_not_the_shell(family, init):
    assert "did not use this shell's DEBIAN" in init(DEBIAN="13")
    assert bases(family, "py") == {"cpp": "debian:12", "py": "cpp"}
    assert bases(family, "cpp", "py", "--set=vars.DEBIAN=13") == {"cpp": "debian:13", "py": "cpp"}
    family.write(".env", "REPO=localhost:1/other\nDEBIAN=13\nPY=3.12\nGCC=14")
    assert bases(family, "py") == {"cpp": "debian:13", "py": "cpp"}
    assert spec(family, "cpp").args["gcc"] == "14"
    assert spec(family, "cpp").run.named_volumes == ("debian-13-ccache:/ccache",)


def test_a_default_can_be_switched_too(checkout, init):
    checkout.write("Dockerfile", "ARG BASE\nFROM $BASE\nARG OTHER")
    arguments = "{BASE: 'debian:${V:-12}', OTHER: '${V:-3.10}'}"
    checkout.write("compose.yaml", f"services: {{ci: {{build: {{args: {arguments}}}}}}}")
    init()
    assert spec(checkout, "ci").args == {"BASE": "debian:12", "OTHER": "3.10"}
    assert bases(checkout, "--set=vars.V=13") == {"ci": "debian:13"}


def test_a_stopped_run_is_completed(family, init):
    init()
    complete = written(family)
    for name in ("imagesmith.yaml", "images/cpp.yaml", "images/py-docs.yaml"):
        (family.root / name).unlink()
    init()
    assert written(family) == complete


def test_no_secret_and_no_path_of_this_machine_enters_a_spec(checkout, init):
    checkout.write(".env", "API_TOKEN=hush-dotenv-91\nURL=https://me:${API_TOKEN}@example.com")
    checkout.write("private.env", "LICENCE=hush-file-92")
    checkout.write("Dockerfile", "FROM debian:12\nARG A B C DB_PASSWORD HOME_DIR")
    checkout.write(
        "compose.yaml",
        """
        secrets:
          gh: {environment: INNOCENT}
          netrc: {file: ~/.netrc}
        services:
          ci:
            build:
              context: .
              args: {A: $INNOCENT, B: $API_TOKEN, C: $URL, DB_PASSWORD: hush-typed-93, HOME_DIR: $HOME}
              secrets: [{source: gh, target: token}]
            secrets: [netrc]
            env_file: private.env
            environment: {INNOCENT: null, API_TOKEN: $API_TOKEN, D: $INNOCENT,
              PATH: "/x:$PATH", PGPASSWORD: hush-94}
            volumes: ["${HOME}/.cache:/cache:ro", "~/data:/data", "${PWD}/out:/out", "${INNOCENT}/x:/x"]
            command: curl -u me:hush-typed-95 localhost
        """,
    )
    notes = init(INNOCENT="hush-shell-90")
    text = written(checkout)["ci.yaml"]
    assert "hush" not in text + notes
    assert str(checkout.root.parent) not in text
    keys = yaml.safe_load(text)
    assert keys["secrets"] == {"token": {"env": "INNOCENT", "optional": True}, "netrc": {"file": "~/.netrc"}}
    assert keys["run"] == {
        "secrets": ["netrc"],
        "pass_env": ["API_TOKEN", "D", "INNOCENT", "PGPASSWORD"],
        "volumes": ["~/.cache:/cache:ro", "~/data:/data", "out:/out"],
    }
    assert "args" not in keys
    for what in ("A", "B", "C", "DB_PASSWORD", "`env_file`", "`command`", "the volume at /x", "PATH"):
        assert f"left {what} out of ci: " in notes


def test_of_a_dotenv_that_git_ignores_only_build_values_are_taken(checkout, init):
    subprocess.run(["git", "init", "--quiet"], cwd=checkout.root, check=True)
    checkout.write(".gitignore", ".env")
    checkout.write(".env", "BASE=debian:13\nLICENCE=hush-1234")
    checkout.write("Dockerfile", "ARG BASE\nFROM $BASE")
    checkout.write("compose.yaml", "services: {ci: {build: {args: [BASE]}, environment: [L=$LICENCE]}}")
    assert "git ignores .env" in init()
    (checkout.root / ".env").unlink()
    assert bases(checkout) == {"ci": "debian:13"}
    assert "hush" not in written(checkout)["ci.yaml"]


def test_overrides_extends_and_includes(checkout, init):
    checkout.write(
        "compose.yaml",
        """
        name: lab
        include: [tools/stack.yaml]
        volumes: {cache: null, shared: {external: true}}
        services:
          ci:
            extends: {file: shared/base.yaml, service: base}
            build: {args: {B: main}}
            cap_add: [SYS_PTRACE]
            command: [first]
            volumes: ["cache:/cache", "shared:/shared"]
        """,
    )
    checkout.write(
        "shared/base.yaml",
        "services:\n  base: {build: {context: ., args: [A=a, B=b]}, volumes: [./data:/data], ipc: host}",
    )
    checkout.write(
        "compose.override.yaml",
        "services: {ci: {command: [second], ipc: !reset null, cap_add: !override [NET_RAW], gpus: all}}",
    )
    checkout.write("compose.gpu.yaml", "services: {ci: {build: {args: {A: gpu}}}}")
    checkout.write("compose.ports.yaml", "services: {ci: {ports: ['80:80']}}")
    checkout.write("shared/Dockerfile", "FROM debian:12\nARG A B")
    checkout.write("tools/stack.yaml", "services: {lint: {build: {args: [V]}, platform: linux/aarch64}}")
    checkout.write("tools/.env", "V=7")
    checkout.write("tools/Dockerfile", "FROM debian:12\nARG V")
    assert "passed over compose.ports.yaml: it changes no build" in init()

    assert set(bases(checkout)) == {"ci", "ci-gpu", "lint"}
    ci, lint = spec(checkout, "ci"), spec(checkout, "lint")
    assert (ci.dockerfile, ci.args) == ("shared/Dockerfile", {"A": "a", "B": "main"})
    assert (ci.run.command, ci.run.ipc, ci.run.cap_add, ci.run.gpus) == (("second",), "", ("NET_RAW",), "all")
    assert ci.run.volumes == ("shared/data:/data",)
    assert ci.run.named_volumes == ("lab_cache:/cache", "shared:/shared")
    assert spec(checkout, "ci-gpu").args == {"A": "gpu", "B": "main"}
    assert (lint.context, lint.args, lint.platforms) == ("tools", {"V": "7"}, ("linux/arm64",))


def test_further_contexts_and_names_that_compose_gives(checkout, init):
    checkout.write(
        "compose.yaml",
        """
        services:
          first: {build: {dockerfile: a.dockerfile, platforms: [linux/arm64]}}
          second: {build: {dockerfile: b.dockerfile, additional_contexts: {below: "service:first"}}}
          third: {build: {dockerfile: c.dockerfile}}
          folder: {build: {dockerfile: d.dockerfile, additional_contexts: [assets=./assets]}}
          inline: {build: {dockerfile_inline: FROM scratch}}
          redis: {build: {dockerfile: a.dockerfile}, image: "localhost:1/redis"}
          cache: {build: {dockerfile: e.dockerfile}}
        """,
    )
    lines = ["FROM debian:12", "FROM below", "FROM project-second", "FROM scratch\nCOPY --from=assets / /"]
    for name, text in zip("abcde", [*lines, "FROM redis"], strict=True):
        checkout.write(f"{name}.dockerfile", text)
    notes = init()
    assert bases(checkout) == {
        "first": "debian:12",
        "second": "first",
        "third": "second",
        "redis-2": "debian:12",
        "cache": "redis",
    }
    assert "the service folder of compose.yaml: it needs the further context 'assets'" in notes
    assert "the service inline of compose.yaml: its Dockerfile is inline" in notes


def test_text_stays_text_and_what_a_spec_refuses_is_named(checkout, init):
    checkout.write("Dockerfile", "FROM debian:12\nARG A B")
    checkout.write(
        "compose.yaml",
        """
        services:
          ci:
            build: {context: ., args: {A: "$${{ x }} # 'null'", B: "two\\nlines"}}
            environment: {N: "null", EMPTY: "", NESTED: "${X:-${Y:-deep}}"}
            command: [echo, "", "$${{ x }}", "a: b"]
            ipc: container:a/b
            ports: ["80:80"]
            stop_signal: SIGINT
            deploy:
              resources:
                limits: {memory: 512M, cpus: "1.5"}
                reservations: {devices: [{capabilities: [gpu], count: 2}]}
              replicas: 2
        """,
    )
    notes = init()
    ci = spec(checkout, "ci")
    assert ci.args == {"A": "${{ x }} # 'null'"}
    assert ci.run.env == {"N": "null", "EMPTY": "", "NESTED": "deep"}
    assert ci.run.command == ("echo", "", "${{ x }}", "a: b")
    assert (ci.run.memory, ci.run.cpus, ci.run.gpus) == ("512m", "1.5", "2")
    for what in ("args.B", "run.ipc", "ports", "stop_signal", "deploy.replicas"):
        assert f"left `{what}` out of ci: " in notes


def test_a_variable_that_compose_insists_on_does_not_stop_the_rest(checkout, init):
    checkout.write("Dockerfile", "FROM debian:12")
    checkout.write("compose.yaml", "services: {ci: {build: ., environment: {KEY: '${KEY:?set it}'}}}")
    init(is_refused=True)
    assert spec(checkout, "ci").run.pass_env == ("KEY",)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("services:\n  a: [", "compose.yaml:2: "),
        ("", "has no services"),
        ("services: [a]", "`services` is not a mapping"),
        ("services: {a: {extends: a}}", "into a loop"),
        ("services: {a: {extends: {file: ../x.yaml, service: a}}}", "is not in the project"),
        ("services: {a: {build: ., volumes: 3}}", "volumes"),
        ("services: {a: {build: ., command: 'echo \"'}}", "No closing quotation"),
        ("services: {a: {build: ..}}", "outside the project"),
        ("services: {a: {build: 'https://localhost/a.git'}}", "not in this repository"),
        ("services: {a: {build: {dockerfile: $WHICH}}}", ".env does not set WHICH"),
        ("services: {a: {build: ., platform: windows/amd64}}", "does not build for windows/amd64"),
        pytest.param(BOMB, "with its aliases expanded", id="bomb"),
    ],
)
def test_what_cannot_be_used_is_passed_over_with_the_reason(checkout, programs, text, why):
    checkout.write("compose.yaml", text)
    checkout.write("Dockerfile", "FROM debian:12")
    checkout.write("Dockerfile.other", "FROM debian:12")
    done = checkout.call("init")
    assert done.code == 0, done.output
    assert why in next(line for line in done.stderr.splitlines() if line.startswith("passed over"))
    assert "other" in bases(checkout)
