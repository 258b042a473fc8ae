"""`bisect` over releases that were staged, verified and promoted, with packages that dpkg installed."""

import json

from tests.engine.bisect.conftest import MAKE_DEB

RELEASES = {
    "v1": "alpha=1 beta=1 gamma=1",
    "v2": "alpha=2 beta=1 gamma=1",
    "v3": "alpha=3 beta=2 gamma=2",
    "v4": "alpha=3 beta=2 gamma=3",
}
BETA = {"section": "system", "name": "beta", "old": "1", "new": "2"}
CHECK = 'test "$(beta)" = 1 || { echo "Error: beta gave a wrong sum"; exit 1; }'
# Every third run of all, so that any three in a row have one failure.
FLAKY = f"echo >>runs; test $(($(wc -l <runs) % 3)) != 0 || {{ {CHECK}; }}"


def release(team, tag):
    author = team.author
    author.write("make-deb", MAKE_DEB)
    author.spec(f"""
        base: {{image: '{team.base}', os: debian12}}
        run: {{env: {{FROM_SPEC: NONCE}}}}
        steps:
          - copy: {{from: make-deb, to: /make-deb}}
          - run: sh /make-deb {RELEASES[tag]} && echo NONCE >/opt/word
    """)
    author.commit()
    author.succeed("stage", "ci", "--tag", tag)
    author.succeed("verify", "ci")
    author.succeed("promote", "ci", "--commit")


def test_a_bad_package_among_three_updates_in_four_releases(team):
    author, repository = team.author, f"{team.addresses[1]}/{team.author.nonce}"
    registries = {"staging": f"{team.addresses[0]}/{author.nonce}", "production": repository}
    registries = {which: place + "/${{ name }}" for which, place in registries.items()}
    author.write("imagesmith.yaml", json.dumps({"registry": registries}))
    for tag in RELEASES:
        release(team, tag)
    v1, v2, v3, _ = (f"{repository}/ci:{tag}" for tag in RELEASES)

    flaky = author.succeed("bisect", "ci", "--repeat=3", "--format=json", "--", "sh", "-c", FLAKY)

    assert (flaky.json["good"], flaky.json["bad"], flaky.json["packages"]) == (v2, v3, [BETA])
    assert [flaky.json["certainty"][key] for key in ("failed", "runs", "passed")] == [1, 3, 6]
    assert "This result is not sure" in flaky.stderr

    # As if the registry had deleted the oldest release.
    ledger = json.loads(author.read("images/ledger/ci.json"))
    ledger["entries"][0]["digest"] = "sha256:" + "0" * 64
    author.write("images/ledger/ci.json", json.dumps(ledger))

    outcome = author.succeed(
        "bisect", "ci", "--format=json", "--", "sh", "-c", f'test "$FROM_SPEC" && {CHECK}'
    )

    assert (outcome.json["good"], outcome.json["bad"], outcome.json["packages"]) == (v2, v3, [BETA])
    assert f"? {v1}: cannot pull" in outcome.stderr
    assert "This package breaks the command:\n  system  beta  1 → 2\n" in outcome.stderr
