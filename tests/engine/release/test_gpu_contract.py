import pytest

"""An image with `gpu_architectures` is verified on a machine that has only the staged image."""


@pytest.mark.slow
def test_the_checks_run_again_without_the_stages_of_the_contract(team):
    team.start(*team.addresses, more="gpu_architectures: [8.0]\nchecks: ['test $CUDAARCHS = 80-real']\n")
    team.author.succeed("stage", "ci_a", "--tag=v1")
    assert "checks" in team.runner().succeed("verify", "ci_a").output
