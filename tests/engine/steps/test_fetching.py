"""The steps that fetch, build and install."""

import hashlib
import io
import subprocess
import tarfile
import tempfile
import zipfile

import pytest

from tools.engine import debian

# One layer that the tests share, so that only those about a bare base install anything.
TOOLS = "packages: [patch, unzip, xz-utils, openssh-client]"
GREETER = {
    "greet.c": 'const char *greeting(void) { return "hello " WHOM; }\n',
    "main.c": "#include <stdio.h>\nconst char *greeting(void);\nint main(void) { puts(greeting()); }\n",
}
MAKEFILE = """\
all:
\tcc -shared -fPIC -DWHOM='"$(WHOM)"' greet.c -o libgreet.so
\tcc main.c -L. -lgreet -o greet
install:
\tinstall -D greet $(PREFIX)/bin/greet
\tinstall -D libgreet.so $(PREFIX)/lib/libgreet.so
\tinstall -D main.c $(PREFIX)/man/man1/greet.1
"""
CONFIGURE = """\
#!/bin/sh
printf 'PREFIX=%s\\nWHOM=%s\\ninclude rules.mk\\n' "${1#--prefix=}" "${2#--whom=}" > Makefile
"""


def tar(files, compression="gz", top="pkg-1.0"):
    with tarfile.open(fileobj=(stream := io.BytesIO()), mode=f"w:{compression}") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size, member.uid, member.mode = len(text), 4321, 0o755
            archive.addfile(member, io.BytesIO(text.encode()))
    return stream.getvalue()


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return stream.getvalue()


def wheel(name):
    info = f"{name}-1.0.dist-info"
    return zipped(
        {
            f"{name}.py": "",
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1.0\n",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
            f"{info}/RECORD": "",
        }
    )


def sh(script, folder):
    return subprocess.run(
        ["sh", "-ec", script], cwd=folder, check=True, capture_output=True, text=True
    ).stdout


@pytest.fixture
def serve(server):
    def put(path, content):
        server.answers[path] = content
        return f"url: '{server.url}{path}', sha256: {hashlib.sha256(content).hexdigest()}"

    return put


def test_downloads_are_verified_unpacked_and_placed(equipped, server, serve, inside):
    server.answers["/tool"] = b"#!/bin/sh\necho ran\n"
    packed = serve("/a.tar.xz", tar({"lib/x": "xz", ".hidden": ""}, "xz"))
    equipped(f"""
        secrets: {{token: {{env: TOKEN}}}}
        steps:
          - {TOOLS}
          - download:
              url: {{x86_64: {server.url}/tool, aarch64: {server.url}/tool, i686: {server.url}/other}}
              sha512: {hashlib.sha512(server.answers["/tool"]).hexdigest()}
              headers: {{Authorization: Bearer $TOKEN, X-Text: $HOME}}
              to: /bin/
              mode: 755
            secrets: [token]
          - download: {{{packed}, to: /, unpack: yes, strip: 1}}
          - workdir: /srv
          - download: {{{serve("/b", zipped({"in/y": "zip"}))}, to: it's $here, unpack: true, owner: daemon}}
    """)
    script = (
        "tool; cat /lib/x; echo; readlink /lib; stat -c %U /.hidden /srv/*/in/y; ls /srv; stat -c %a /tmp"
    )
    assert inside(script, TOKEN="s3cret-value") == [
        "ran",
        "xz",
        "usr/lib",
        "root",
        "daemon",
        "it's $here",
        "1777",
    ]
    sent = server.headers[server.requests.index("/tool")]
    assert (sent["Authorization"], sent["X-Text"]) == ("Bearer s3cret-value", "$HOME")


def test_a_download_is_retried_and_a_wrong_checksum_is_not(equipped, server, build):
    server.answers |= {"/busy": [503], "/file": b"changed"}
    spec = f"steps:\n  - {TOOLS}\n  - download: {{url: '{server.url}/%s', sha256: {'a' * 64}, to: /x}}"
    equipped(spec % "file")
    image = build()
    failure = image["failure"]
    assert (failure["category"], image["attempts"], failure["spec"]["line"]) == ("checksum", 1, 3)
    assert hashlib.sha256(b"changed").hexdigest() in failure["cause"]
    assert failure["stage"] == "image"
    equipped(spec % "busy")
    image = build(IMAGESMITH_RETRIES="1")
    assert (image["failure"]["category"], image["attempts"]) == ("server-error", 2)


def test_git_checks_out_tags_and_commits_and_keeps_no_login(checkout, equipped, server, inside, tmp_path):
    first = sh(
        """git init -q -b main r && cd r && git config user.name t && git config user.email t@example.com
        echo one > f && git add f && git commit -qm one && git tag v1 && git rev-parse HEAD
        echo two > f && git commit -qam two && git repack -adq && git update-server-info""",
        tmp_path,
    ).strip()
    sh(f"cp -r r/.git {checkout.root}/r.git", tmp_path)
    for file in (git := tmp_path / "r/.git").rglob("*"):
        server.answers[f"/r/{file.relative_to(git)}"] = file.read_bytes() if file.is_file() else [404]
    server.answers["/r/info/refs?service=git-upload-pack"] = server.answers["/r/info/refs"]
    equipped(f"""
        secrets: {{token: {{env: TOKEN}}}}
        steps:
          - {TOOLS}
          - copy: {{from: r.git, to: /r.git}}
          - git: {{url: file:///r.git, to: /head}}
          - git: {{url: file:///r.git, ref: v1, to: /tag, history: none, owner: daemon}}
          - git: {{url: file:///r.git, ref: {first}, to: /commit}}
          - git: {{url: "{server.url.replace("//", "//x:$TOKEN@")}/r", ref: {first[:8]}, to: /short}}
            secrets: [token]
    """)
    script = """cat /head/f /tag/f /commit/f /short/f; git -C /head rev-list --count HEAD; ls -A /tag
        stat -c %U /tag/f; git -C /short remote get-url origin"""
    expected = ["two", "one", "one", "one", "1", "f", "daemon", f"{server.url}/r"]
    assert inside(script, TOKEN="s3cret-value") == expected


@pytest.mark.slow
def test_a_source_build_on_a_bare_base_ships_only_what_it_installs(checkout, serve, inside):
    archive = serve("/greet.tar.gz", tar(GREETER | {"Makefile": MAKEFILE}))
    checkout.spec(f"steps:\n  - source: {{{archive}, args: WHOM=make, build_packages: [file]}}")
    script = """greet; readlink /usr/local/man; ls /usr/local/share/man/man1
        for tool in cc make curl file; do ! command -v $tool || exit; done; find / -xdev -name greet.c"""
    assert inside(script) == ["hello make", "share/man", "greet.1"]


def test_a_patched_autotools_build_in_a_side_stage_is_found_by_the_loader(checkout, equipped, serve, inside):
    archive = serve("/g.tgz", tar(GREETER | {"rules.mk": MAKEFILE, "configure": CONFIGURE}))
    old = GREETER["greet.c"]
    checkout.write(
        "fix.patch", f"--- a/greet.c\n+++ b/greet.c\n@@ -1 +1 @@\n-{old}+{old.replace('hello', 'hi')}"
    )
    equipped(f"""
        stages:
          greet:
            steps:
              - {TOOLS}
              - source: {{{archive}, build: autotools, prefix: /opt/g, args: --whom=you, patches: fix.patch}}
        steps:
          - copy: {{stage: greet, from: /opt/g, to: /opt/g}}
          - ldconfig: /opt/g/lib
          - link: {{path: /usr/local/new/greet, target: /opt/g/bin/greet}}
    """)
    assert inside("/usr/local/new/greet") == ["hi you"]


def test_a_compile_error_is_reported_at_its_step(equipped, serve, build):
    archive = serve("/bad.tgz", tar(GREETER | {"Makefile": MAKEFILE, "main.c": "int main(void) { oops }\n"}))
    equipped(f"steps:\n  - {TOOLS}\n  - source: {{{archive}, build: make}}")
    failure = build()["failure"]
    assert (failure["category"], failure["position"], failure["command"][:4]) == (
        "compile",
        "step 2 of 2",
        "make",
    )


@pytest.mark.slow
def test_cmake_and_autoreconf_bring_their_own_tools(checkout, serve, inside):
    program = {"main.c": "int main(void) { return 0; }\n"}
    cmake = "project(one)\nadd_executable(one ../main.c)\ninstall(TARGETS one)\n"
    autoconf = {
        "configure.ac": "AC_INIT([two],[1])\nAM_INIT_AUTOMAKE([foreign])\nAC_PROG_CC\n"
        "AC_CONFIG_FILES([Makefile])\nAC_OUTPUT\n",
        "Makefile.am": "bin_PROGRAMS = two\ntwo_SOURCES = main.c\n",
    }
    checkout.spec(f"""
        steps:
          - source: {{{serve("/1.tbz2", tar(program | {"sub/CMakeLists.txt": cmake}, "bz2"))}, subdir: sub}}
          - source: {{{serve("/2.tgz", tar(program | autoconf))}}}
    """)
    assert inside("one; two; command -v cmake autoconf || echo none") == ["none"]


@pytest.mark.slow
def test_binutils_is_built_from_source_and_used_by_gcc(checkout, serve, build, docker, tmp_path):
    sh(
        f"echo 'deb-src [signed-by={debian.KEYRING}] {debian.mirror()} trixie main' > list\n"
        "mkdir -p lists/partial",
        tmp_path,
    )
    apt = "apt-get -qq -oDir::Etc::sourcelist=$PWD/list -oDir::Etc::sourceparts=-"
    apt += " -oDir::State::Lists=$PWD/lists -oDir::Cache=$PWD"
    sh(f"{apt} update && {apt} source --download-only binutils", tmp_path)
    archive = serve("/binutils.tar.xz", next(tmp_path.glob("binutils_*.orig.tar.xz")).read_bytes())
    checkout.spec(f"""
        toolchain:
          gcc: 12
          binutils: {{version: 2.44, from: source, {archive}}}
        checks:
          - echo 'int main(){{}}' | gcc -flto -xc - -o /tmp/a && /tmp/a
    """)
    image = build()
    assert image["tools"].get("binutils") == "2.44", image["failure"]
    assert "2.44" in docker("run", "--rm", "--network=none", image["ref"], "gcc", "-Wl,--version")


@pytest.fixture
def apt_repository(server, tmp_path):
    """A signed, flat repository with one package; its public key, and another."""
    with tempfile.TemporaryDirectory() as home:  # A socket's path must be short.
        sh(
            f"""export GNUPGHOME={home}
            mkdir -p p/DEBIAN repo && touch p/from-repository
            printf 'Package: own\\nVersion: 1\\nArchitecture: all\\n' > p/DEBIAN/control
            dpkg-deb -b p repo/own.deb && cd repo
            sum() {{ sha256sum $1 | cut -d' ' -f1; }}
            cp ../p/DEBIAN/control Packages
            printf 'Filename: own.deb\\nSize: %s\\nSHA256: %s\\n' $(wc -c <own.deb) $(sum own.deb) >> Packages
            echo "Date: $(date -Ru -d yesterday)" > Release
            printf 'SHA256:\\n %s %s Packages\\n' $(sum Packages) $(wc -c <Packages) >> Release
            for who in right wrong; do gpg --batch --passphrase '' --quick-gen-key $who ed25519; done
            gpg -u right --clearsign -o InRelease Release
            gpg --armor --export right > key.asc && gpg --export wrong > wrong.gpg
            gpgconf --kill all""",
            tmp_path,
        )
    for file in (tmp_path / "repo").iterdir():
        server.answers[f"/repo/{file.name}"] = file.read_bytes()
    return f"{server.url}/repo"


def test_a_repository_is_trusted_by_its_own_key_alone(
    checkout, equipped, server, apt_repository, build, inside
):
    spec = f"""
        steps:
          - {TOOLS}
          - run: rm /etc/apt/sources.list
          - repository: {{url: '{apt_repository}', suite: /, key: '%s'}}
          - packages: own
    """
    equipped(spec % f"{apt_repository}/key.asc")
    script = "ls /from-repository; grep -c signed-by=/etc/apt/keyrings/ /etc/apt/sources.list.d/*"
    assert inside(script) == ["/from-repository", "1"]
    checkout.write("wrong.gpg", server.answers["/repo/wrong.gpg"])
    equipped(spec % "wrong.gpg")
    failure = build()["failure"]
    assert (failure["category"], failure["position"]) == ("signing-key", "step 3 of 4")


def test_pip_reads_requirements_files_and_what_they_include(checkout, equipped, server, inside):
    for name in ("first", "second"):
        server.answers[f"/{name}-1.0-py3-none-any.whl"] = wheel(name)
    links = "".join(f'<a href="{path}">x</a>' for path in server.answers)
    checkout.write("wheels/index.html", links.replace('"/', f'"{server.url}/'))
    checkout.write("ci/requirements.txt", "first  # why\n-r ../common/base.txt\n")
    checkout.write("common/base.txt", "second\n")
    equipped(f"""
        steps:
          - {TOOLS}
          - copy: {{from: wheels, to: /wheels}}
          - pip: -r ci/requirements.txt
            find_links: /wheels/index.html
            args: [--no-index]
    """)
    assert inside("python3 -c 'import first, second; print(1)'") == ["1"]
