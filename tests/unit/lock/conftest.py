import pytest

from imagesmith.lock.selection import select
from imagesmith.lockfile import LockEntry, Resolved, write_lock
from imagesmith.project.project import Project


@pytest.fixture(autouse=True)
def _no_engine(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path / "empty"))


@pytest.fixture
def locked(checkout):
    """Writes a lock that is up to date, with the given versions by key, in place of an engine's answers."""

    def write(versions=None, digest="sha256:" + "a" * 64, platforms=()):
        project = Project(checkout.root)
        selection = select(project, (), platforms)
        lock = selection.lock
        for variant in selection.variants:
            entry = LockEntry(dict.fromkeys(variant.coverage.references, digest))
            for key in variant.plan.installs:
                lock = lock.having(variant.name, variant.platform, entry)
                now = project.under(lock).image(variant.name, platforms=[variant.platform]).native
                answer = Resolved(now.plan.installs[key].inputs, (versions or {}).get(key, {"six": "1.16.0"}))
                entry = LockEntry(entry.digests, entry.installs | {key: answer})
            lock = lock.having(variant.name, variant.platform, entry)
        write_lock(checkout.root, lock)
        return checkout.root / "imagesmith.lock"

    return write
