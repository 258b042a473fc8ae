"""What a gate's container gets from the spec."""


def test_root_is_where_a_gate_finds_the_repository(team):
    more = """
run: {repo_mount_point: /work, env: {CODE: '${{ root }}/python'}}
gates: [{name: smoke, run: 'test "$CODE" = /work/python && test -f ${{ root }}/imagesmith.yaml'}]
"""
    team.start(*team.addresses, more=more)
    team.author.succeed("stage", "ci_a")
    verified = team.author.succeed("verify", "ci_a")
    assert "smoke" in verified.output
