import pytest

from imagesmith.project.project import Project

SUM = "a" * 64


def variant(checkout, platform="linux/amd64"):
    return Project(checkout.root).image("ci", platforms=[platform]).native


@pytest.mark.parametrize(
    ("step", "complaint"),
    [
        ("download: {to: /x}", "`download` needs `url`"),
        ("download: {url: example.com/x, to: /x}", "start it with https://"),
        (f"download: {{url: 'https://e/x', sha512: {SUM}, to: /x}}", "as long as a sha256"),
        ("download: {url: 'https://e/x', to: /x, strip: 1}", "`strip` needs `unpack: true`"),
        ("download: {url: {arm64: 'https://e/x'}, to: /x}", "`url` has nothing for amd64"),
        ("download: {url: {amd46: 'https://e/x'}, to: /x}", "did you mean 'linux/amd64'"),
        ("git: {url: --upload-pack=x, to: /x}", "is not a repository"),
        ("git: {url: 'https://e/x', ref: --all, to: /x}", "is not a tag, branch or commit"),
        ("source: {url: 'https://e/x', git: 'https://e/y'}", "either `url` or `git`"),
        ("source: {url: 'https://e/x', build: cmak}", "did you mean 'cmake'"),
        ("source: {url: 'https://e/x', prefix: opt}", "is not an absolute path"),
        ("repository: {url: 'https://e/x'}", "either `key` or `trusted: true`"),
        ("repository: {url: 'https://e/x', key: ../key}", "outside the project"),
        ("pip: [requirements.txt]", "write -r requirements.txt"),
        ("pip: [-r missing.txt]", "no file 'missing.txt'"),
        ("pip: [-r escapes.txt]", "outside the project"),
        ("pip: [--pre]", "use `index_url`"),
        ("{run: x, mounts: {stage: nope, to: /x}}", "no stage 'nope'"),
        ("{run: x, mounts: {type: cache, from: a, to: /x}}", "a cache mount does not take `from`"),
        ("{run: x, mounts: {type: secret, id: a, to: /x}}", "the step has no secret 'a'"),
        ("{run: x, mounts: {from: /etc, to: /x}}", "outside the project"),
    ],
)
def test_a_mistake_is_named_at_its_line(checkout, step, complaint):
    checkout.write("escapes.txt", "-r ../outside.txt\n")
    checkout.spec(f"steps:\n  - {step}")
    refused = checkout.call("render", "ci")
    assert (refused.code, complaint in refused.stderr) == (2, True), refused.stderr
    assert refused.stderr.startswith("images/ci.yaml:2")


@pytest.mark.parametrize(
    "step",
    [
        "git: {url: 'https://me:hunter2hunter2@e/x', to: /x}",
        "download: {url: 'https://e/x', to: /x, headers: {Authorization: Bearer hunter2hunter2}}",
        "{pip: six, index_url: 'https://me:hunter2hunter2@e/simple'}",
        "build_env: {API_TOKEN: hunter2hunter2}",
    ],
)
def test_a_credential_is_refused_and_not_repeated(checkout, step):
    checkout.spec(f"steps:\n  - {step}")
    refused = checkout.call("render", "ci")
    assert (refused.code, "credential" in refused.stderr, "hunter2" in refused.output) == (2, True, False)


def test_each_platform_gets_its_own_address_and_a_missing_checksum_a_warning(checkout):
    checkout.spec("steps: [download: {url: {x86_64: 'https://e/intel', arm64: 'https://e/arm'}, to: /x}]")
    assert "--url=https://e/intel" in variant(checkout).recipe.dockerfile
    assert "--url=https://e/arm" in variant(checkout, "linux/arm64").recipe.dockerfile
    assert "without a checksum" in checkout.call("render", "ci").stderr


def test_an_included_requirements_file_shapes_the_image_and_its_neighbour_does_not(checkout):
    checkout.write("ci/top.txt", "-r base.txt  # shared\r\n".encode("utf-8-sig"))
    checkout.spec("steps: [pip: -r ci/top.txt]")
    fingerprints = []
    for name, text in (("base", "six"), ("other", "idna"), ("base", "six==1.16")):
        checkout.write(f"ci/{name}.txt", text)
        fingerprints.append(variant(checkout).fingerprint)
    assert fingerprints[0] == fingerprints[1] != fingerprints[2]


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("3.10\n", ""),
        ("\ufeff# the release\r\n\r\n 3.10 \r\n", ""),
        ('OTHER=1\nexport V="3.10"  # why\n', ", key: V"),
        ("[pins]\nV: 3.10\n", ", key: V"),
        ("V ?= 3.10\n", ", key: V"),
        ("VV==1\nV==3.10\n", ", key: V"),
    ],
)
def test_a_pin_file_gives_its_value_as_typed(checkout, text, key):
    checkout.write("pin", text.encode())
    checkout.spec(f"vars: {{v: {{file: pin{key}}}}}\nsteps: [env: {{V: '${{{{ v }}}}'}}]")
    assert "ENV V=3.10\n" in variant(checkout).recipe.dockerfile


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("{file: pin}", "holds 3 values"),
        ("{file: pin, key: llvm}", "gives llvm several values"),
        ("{file: pin, key: cmak}", "did you mean 'cmake'"),
        ("{file: /etc/passwd}", "outside the project"),
    ],
)
def test_an_ambiguous_pin_file_is_refused(checkout, source, complaint):
    checkout.write("pin", "llvm=1\nllvm=2\ncmake=3\n")
    checkout.spec(f"vars: {{v: {source}}}\nsteps: [run: 'echo ${{{{ v }}}}']")
    assert complaint in checkout.call("render", "ci").stderr


def test_a_step_in_a_helper_stage_sees_the_steps_before_it_and_not_those_after(checkout):
    checkout.spec(f"""
        steps:
          - run: first
          - source: {{url: 'https://e/x', sha256: {SUM}}}
          - run: last
    """)
    stages = {stage.name: stage for stage in variant(checkout).recipe.stages}
    assert [step.commands for step in stages["image.before-2"].steps] == ["first"]
    assert stages["image.helper-2"].source == stages["image"].source == "image.before-2"
    assert "install-source" not in "".join(step.text for step in stages["image"].steps)


@pytest.mark.parametrize(
    ("pin", "expected"),
    [
        ('binutils: {version: "<2.41", from: source}', "binutils-2.40.tar.bz2 --sha256=f8298eb1"),
        ("binutils: {version: 2.99, from: source}", "without a checksum"),
        ("gcc: {version: 12, from: source}", "only binutils can come from source"),
        ("binutils: {version: 2.40, url: 'https://e/x'}", "`url` needs `from: source`"),
    ],
)
def test_binutils_from_source_takes_the_newest_known_release(checkout, pin, expected):
    checkout.spec(f"toolchain: {{{pin}}}")
    assert expected in " ".join(checkout.call("render", "ci").output.replace("\\\n", "").split())


def test_without_bash_only_plain_steps_are_taken(checkout):
    checkout.spec("base: {image: alpine, bash: false}\nsteps: [run: apk add git, user: guest]")
    assert "helpers/step " not in variant(checkout).recipe.dockerfile.partition("FROM")[2]
    checkout.spec("base: {image: alpine, bash: false}\nsteps: [pip: six]")
    assert "`pip` needs bash" in checkout.call("render", "ci").stderr


def test_a_command_on_one_line_is_split_and_never_given_to_a_shell(checkout):
    checkout.spec("""command: python -c 'print("$HOME")'\nentrypoint: []""")
    assert 'ENTRYPOINT []\nCMD ["python", "-c", "print(\\"$HOME\\")"]' in variant(checkout).recipe.dockerfile
    checkout.spec("command: make && make test")
    assert "no shell reads `command`" in checkout.call("render", "ci").stderr
