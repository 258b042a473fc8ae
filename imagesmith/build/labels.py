"""What a built image says about itself."""

import json
import re
import shutil
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from imagesmith import process

if TYPE_CHECKING:
    from imagesmith.project.image import Variant

FINGERPRINT = "imagesmith.fingerprint"
TOOLS = "imagesmith.tools"
PROJECT = "imagesmith.project"


def labels_for(variant: "Variant", tools: dict[str, str], root: Path, project_id: str) -> dict[str, str]:
    """Empty ones too, or they would be inherited from the base."""
    revision, source = _checkout(root)
    standard = {
        "title": variant.name,
        "description": " ".join(variant.recipe.description.split()),
        "version": variant.fingerprint,
        "created": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        "revision": revision,
        "source": source,
        "base.name": variant.recipe.base,
    }
    own = {FINGERPRINT: variant.fingerprint, TOOLS: json.dumps(tools), PROJECT: project_id}
    labels = {f"org.opencontainers.image.{name}": value for name, value in standard.items()}
    return labels | variant.plan.spec.labels | own


def tools_in(labels: dict[str, str]) -> dict[str, str]:
    tools: dict[str, str] = json.loads(labels.get(TOOLS, "{}"))
    return tools


@cache
def _checkout(root: Path) -> tuple[str, str]:
    """The commit, and the address of `origin` without any login. A path on this machine is left out."""
    if not shutil.which("git"):
        return "", ""
    revision, origin = (
        process.run(["git", *arguments], cwd=root).stdout.strip()
        for arguments in (["rev-parse", "--verify", "--quiet", "HEAD"], ["config", "remote.origin.url"])
    )
    remote = re.fullmatch(
        r"(?:(?:https?|ssh|git)://(?:.*@)?([^/]+)/|[^/]*@([^:/]+):)([^?#]+?)(?:\.git)?", origin
    )
    return revision, f"https://{remote[1] or remote[2]}/{remote[3]}" if remote else ""
