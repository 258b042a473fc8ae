"""Brings the lock up to date, an image at a time, and saves after each."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from filelock import FileLock, Timeout

from imagesmith.build import model
from imagesmith.build.model import Listener
from imagesmith.build.options import Options
from imagesmith.errors import ImagesmithError, Unavailable
from imagesmith.lock.model import LockOutcome, Status
from imagesmith.lock.resolver import LockResolver, LockRun, Unresolved
from imagesmith.lock.selection import select
from imagesmith.lockfile import FILE_NAME, Lock, differences, write_lock
from imagesmith.project.image import Variant
from imagesmith.project.project import Project


def lock_project(
    project: Project,
    names: Sequence[str],
    platforms: Sequence[str],
    *,
    update: bool,
    options: Options,
    listen: Listener,
) -> list[LockOutcome]:
    """Locks the named images, or all. An image that fails keeps the entry that it had."""
    with _exclusive(project):
        selection = select(project, names, platforms)
        run = LockRun(project, options, listen, secrets.token_hex(8))
        lock = selection.lock
        outcomes: dict[tuple[str, str], LockOutcome] = {}
        for variant in selection.variants:
            above = [outcomes[parent.name, parent.platform] for parent in variant.parents]
            after, outcome = _lock_variant(
                run, lock, variant, above, update and variant.name in selection.named
            )
            outcomes[variant.name, variant.platform] = outcome
            if after != lock:
                write_lock(project.root, lock := after)
        for name, platform in selection.obsolete:
            lock = lock.having(name, platform, None)
            outcomes[name, platform] = LockOutcome(name, platform, "removed")
        if selection.obsolete:
            write_lock(project.root, lock)
    return list(outcomes.values())


def exit_code(outcomes: Sequence[LockOutcome]) -> int:
    """Returns 0, 1 if any work failed, or 3 if only the engine or a registry was at fault."""
    codes = [model.exit_code([outcome.failed]) for outcome in outcomes if outcome.failed]
    return min([*codes, *(outcome.error.exit_code for outcome in outcomes if outcome.error)], default=0)


def _lock_variant(
    run: LockRun, lock: Lock, variant: Variant, above: list[LockOutcome], update: bool
) -> tuple[Lock, LockOutcome]:
    outcome = partial(LockOutcome, variant.name, variant.platform)
    if unlocked := [parent.name for parent in above if parent.status in ("failed", "skipped")]:
        return lock, outcome("skipped", reasons=(f"its parent {unlocked[0]} could not be locked",))
    resolver = LockResolver(run, lock, variant, update=update)
    try:
        new = resolver.resolve()
    except Unresolved as unresolved:
        return lock, outcome("failed", failed=unresolved.result)
    except ImagesmithError as error:
        return lock, outcome("failed", reasons=tuple(str(error).splitlines()), error=error)
    old = lock.entry(variant.name, variant.platform)
    status: Status = "added" if old is None else "up-to-date" if new == old else "changed"
    return (
        lock.having(variant.name, variant.platform, new),
        outcome(status, tuple(differences(old, new)), warnings=tuple(resolver.warnings)),
    )


@contextmanager
def _exclusive(project: Project) -> Iterator[None]:
    """Refuses a second `lock` in this checkout, since each would overwrite the other's work."""
    turn = FileLock(project.state.folder("locks") / "@lock", blocking=False)
    try:
        turn.acquire()
    except Timeout:
        raise Unavailable(f"another imagesmith is writing {FILE_NAME}", "wait for it to end") from None
    try:
        yield
    finally:
        turn.release()
