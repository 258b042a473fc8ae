"""A step's own `env` and `workdir`, and a user's number and groups."""

import pytest

from tools.engine import bases


def test_env_and_workdir_hold_for_their_step_only(checkout, inside):
    checkout.write("show.sh", '#!/bin/sh\necho "script $WORD $PWD" >>/tmp/seen')
    checkout.spec(r"""
        secrets: {token: {env: THE_TOKEN}}
        steps:
          - env: {WORD: outer}
          - run: printf '%s\n' "$ODD" "$WORD $BOTH $PWD ${#LOGIN}" >/tmp/seen; chmod 666 /tmp/seen # NONCE
            env:
              ODD: it's "`id`" $(id) \$WORD * <<EOF \
              WORD: inner-$WORD
              BOTH: ${WORD}+${UNSET:-default}
              LOGIN: me:$TOKEN
            workdir: /new folder/$WORD
            secrets: [token]
          - {script: show.sh, as: nobody, env: {WORD: $HOME}, workdir: /tmp/own}
          - run: echo "$WORD $PWD ${ODD:-unset}" >>/tmp/seen
        checks:
          - {run: 'test "$A $PWD" = "1 /etc"', env: {A: 1}, workdir: /etc}
    """)
    assert inside('cat /tmp/seen; echo "$WORD $PWD"', THE_TOKEN="abcdef123456") == [
        'it\'s "`id`" $(id) $WORD * <<EOF \\',
        "inner-outer inner-outer+default /new folder/inner-outer 15",
        "script /nonexistent /tmp/own",
        "outer / unset",
        "outer /",
    ]


def test_a_step_with_a_helper_stage_has_them(equipped, inside, server):
    # A client asks a proxy for the whole address.
    server.answers[f"{server.url}/tool"] = b"through the proxy"
    equipped(f"""
        steps:
          - download: {{url: '{server.url}/tool', to: tool}}
            env: {{http_proxy: '{server.url}', no_proxy: '', NO_PROXY: ''}}
            workdir: /srv/NONCE
    """)
    assert inside("cat /srv/*/tool") == ["through the proxy"]


def test_without_bash(checkout, inside, run_bases):
    checkout.spec(f"""
        base: {{image: '{run_bases["busybox"]}', bash: false}}
        steps:
          - {{run: 'echo "$A $PWD" >/seen', env: {{A: it's $PWD}}, workdir: /new}}
          - {{run: 'false; echo "$A $PWD" >>/seen', shell: sh, env: {{B: 1}}}}
    """)
    assert inside("cat /seen") == ["it's / /new", " /"]


def test_the_report_and_debug_know_them(checkout, build):
    checkout.spec("""
        steps:
          - env: {A: own}
            workdir: /tmp/NONCE
            run: |
              true
              ls missing
    """)
    failure = build()["failure"]
    assert (failure["command"], failure["spec"]["line"]) == ("ls missing", 2)
    looked = checkout.run("debug", "ci", "--", "sh", "-c", "echo $A $PWD")
    assert looked.stdout == f"own /tmp/{checkout.nonce}\n"


@pytest.mark.parametrize("has_useradd", [True, False])
def test_a_users_number_and_groups(checkout, inside, has_useradd):
    checkout.spec(f"""
        base: {{image: '{"debian:12" if has_useradd else bases.minimal()}'}}
        steps:
          - user: {{name: other, groups: video}}
          - user: {{name: ci, uid: 200001, groups: [video, render, 777]}}
    """)
    found = inside("id -u; id -Gn | tr ' ' '\n' | sort; getent group video; stat -c %u ~")
    assert found == ["200001", "ci", "group777", "render", "video", "video:x:44:other,ci", "200001"]


def test_a_number_that_is_taken_fails(checkout, build):
    checkout.spec("steps: [user: {name: ci, uid: 33}]")
    failure = build()["failure"]
    assert "ci cannot have the uid 33, since the image has given it to www-data" in failure["cause"]
    assert "choose another `uid`" in failure["hint"]
