"""Programs from conda-forge that tests run, each installed once."""

import asyncio
from pathlib import Path

from filelock import FileLock
from rattler import VirtualPackage, install, solve

from tools.engine.private import CACHE


def conda_program(requirement: str, program: str) -> Path:
    """Returns the path of a program from the package that the requirement names."""
    prefix = CACHE / requirement.replace("=", "-").rstrip(".*")

    async def fetch() -> None:
        records = await solve(["conda-forge"], [requirement], virtual_packages=VirtualPackage.detect())
        await install(records, prefix, show_progress=False)

    with FileLock(f"{prefix}.lock"):
        if not (prefix / "bin" / program).exists():
            asyncio.run(fetch())
    return prefix / "bin" / program
