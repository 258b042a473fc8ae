from datetime import timedelta

import pytest
from msgspec.structs import replace

from imagesmith.ledger import Evidence, now
from imagesmith.project.project import Project
from imagesmith.release.branch import BranchChange, StagingBranch
from imagesmith.release.git import GitRepository
from imagesmith.release.records import Staged
from imagesmith.release.requirements import requirements
from tests.team import BRANCH, Team


class Waiting(Team):
    """Puts records on the staging branch directly, for what needs git but no image."""

    digest = f"sha256:{'d' * 64}"

    def put(self, name="ci", *, clone=None, verified=False, days=0, **changes):
        root = (clone or self.author).root
        image, git = Project(root).image(name), GitRepository(root)
        stamp = {"commit": git.head, "by": git.user, "at": now() - timedelta(days)}
        evidence = tuple(
            Evidence(
                kind=each.kind,
                name=each.name,
                platform=each.platform,
                command=each.command,
                passed=each.repeat,
                failed=0,
                **stamp,
            )
            for each in requirements(image)
            if verified and each.kind != "external"
        )
        staged = Staged(
            ref=f"localhost:1/staging/{name}:v2",
            digest=self.digest,
            fingerprint=image.fingerprint,
            platforms=(image.native.platform,),
            evidence=evidence,
            **stamp,
        )
        return StagingBranch(git, BRANCH).update(
            lambda tip: BranchChange(
                f"Stage {name}", [replace(tip.record(name), staged=replace(staged, **changes))], {}
            )
        )


@pytest.fixture
def team(tmp_path, monkeypatch):
    team = Waiting(tmp_path, monkeypatch)
    team.author.write(
        "imagesmith.yaml",
        """
        registry:
          staging: localhost:1/staging/${{ name }}
          production: localhost:1/ci/${{ name }}
        promotion:
          pins: pins.yaml
        """,
    )
    team.author.write("pins.yaml", "# nothing yet\n")
    team.author.spec("gates:\n- {name: smoke, run: ./smoke, repeat: 3}\n- {name: jenkins, external: true}")
    team.author.merge()
    return team
