"""Opens or updates the one pull request of a proposal, on GitHub and on GitLab."""

import json
import os
import shutil
from collections.abc import Callable

from imagesmith import process
from imagesmith.ci.proposal import Proposal
from imagesmith.credentials import redact
from imagesmith.errors import Unavailable


def propose_on_github(proposal: Proposal, title: str, describe: Callable[[], str]) -> str:
    """Returns what was done. `describe` pulls images, so it is called only if there is something to do."""
    if not shutil.which("gh"):
        raise Unavailable("there is no `gh` on PATH", "install GitHub's command line program on this runner")
    branches = f"--head={proposal.branch}", f"--base={proposal.target}"
    listed = _gh("pr", "list", *branches, "--state=all", "--json=number,state,headRefOid,isCrossRepository")
    # A fork may have a branch of the same name.
    ours = [each for each in json.loads(listed or "[]") if not each["isCrossRepository"]]
    is_up_to_date = proposal.is_up_to_date()
    for each in ours:
        # Even if it is closed: then someone has declined these very images.
        if is_up_to_date and (each["state"] == "OPEN" or each["headRefOid"] == proposal.commit):
            return f"pull request {each['number']} has these images already"
    if not is_up_to_date:
        proposal.check_replaceable()
    description = describe()
    for each in ours:
        if each["state"] == "OPEN":
            # `gh pr edit` also reads teams and projects, which the token need not be allowed to.
            path = f"repos/{{owner}}/{{repo}}/pulls/{each['number']}"
            _gh(
                "api",
                path,
                "--method=PATCH",
                "--input=-",
                feed=json.dumps({"title": title, "body": description}),
            )
            # The push comes last, since it is what tells the next run that all is done.
            proposal.push()
            return f"updated pull request {each['number']}"
    if not is_up_to_date:
        proposal.push()
    address = _gh("pr", "create", *branches, f"--title={title}", "--body-file=-", feed=description)
    return f"opened {address}"


def propose_on_gitlab(proposal: Proposal, title: str, describe: Callable[[], str]) -> str:
    """Returns what was done. The push itself makes the merge request, so the token needs no API scope."""
    if proposal.is_up_to_date():
        return f"{proposal.branch} has these images already"
    proposal.check_replaceable()
    # GitLab reads \n as a line break, and has no way to escape it.
    description = describe().replace("\\n", "\\\N{WORD JOINER}n").replace("\n", "\\n")
    options = ["create", "remove_source_branch", f"target={proposal.target}"]
    # A project that began as a fork would otherwise send it upstream.
    if project := os.environ.get("CI_PROJECT_PATH"):
        options.append(f"target_project={project}")
    options += [f"title={title}", f"description={description}"]
    proposal.push([f"merge_request.{option}" for option in options])
    return f"pushed {proposal.branch}, and asked GitLab to open or update its merge request"


def _gh(*arguments: str, feed: str = "") -> str:
    finished = process.run(["gh", *arguments], feed=feed.encode())
    if finished.returncode:
        raise Unavailable(
            f"gh {arguments[0]} {arguments[1]}: {redact(finished.stderr.strip())}",
            "add the secret RELEASE_TOKEN, or let GitHub Actions create pull requests in the settings",
        )
    return finished.stdout.strip()
