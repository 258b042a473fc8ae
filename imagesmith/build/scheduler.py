"""Builds many images: parents first, the independent ones side by side."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress

from imagesmith import process
from imagesmith.build.fetching import Fetcher
from imagesmith.build.image_build import ImageBuild, KnownBuilds
from imagesmith.build.local_images import find_local_builds
from imagesmith.build.model import Failed, Listener, Result
from imagesmith.build.options import Options
from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.project.image import Image, require_buildable, with_ancestor_images
from imagesmith.project.project import Project
from imagesmith.source import Problem


def build(
    project: Project, images: Sequence[Image], options: Options, listen: Listener = lambda _: None
) -> list[Result]:
    """Builds the images, and returns a result for each and for each ancestor that it needs, parents first."""
    if options.until and options.push:
        raise BadInput("--until leaves an image unfinished and unchecked, so it cannot go with --push")
    if options.attests and not options.push:
        raise BadInput("--provenance and --sbom need --push, since only a registry keeps attestations")
    if not options.until:
        require_buildable(images)
    jobs = _jobs(project, images, options, listen)
    scheduler = _Scheduler(project, jobs, options, listen)
    scheduler.prepare({image.name for image in images})
    scheduler.run()
    return [scheduler.results[name] for name in jobs]


def _jobs(
    project: Project, images: Sequence[Image], options: Options, listen: Listener
) -> dict[str, ImageBuild]:
    """Returns the work for each image. An ancestor that was not asked for gets no option but --pull."""
    needed = with_ancestor_images(images)
    refs = [variant.ref for image in needed for variant in image.variants]
    known = KnownBuilds(find_local_builds(refs, (image.name for image in needed), project.state))
    asked = {image.name for image in images}
    plain = Options(settings=options.settings, builder=options.builder, pull=options.pull)
    jobs = {
        image.name: ImageBuild(project, image, options if image.name in asked else plain, known, listen)
        for image in needed
    }
    tags = [tag for job in jobs.values() for tag in job.tags]
    if len(set(tags)) < len(tags) and len(asked) > 1:
        raise BadInput(
            "--tag would give several images one name", "tell them apart: --tag 'REPO/${{ name }}:TAG'"
        )
    return jobs


def _parents(job: ImageBuild) -> set[str]:
    return {parent.name for variant in job.image.variants for parent in variant.parents}


def _ancestors(job: ImageBuild) -> set[str]:
    return {ancestor.name for variant in job.image.variants for ancestor in variant.lineage()[:-1]}


class _Scheduler:
    def __init__(
        self, project: Project, jobs: dict[str, ImageBuild], options: Options, listen: Listener
    ) -> None:
        self.project, self.jobs, self.options, self.listen = project, jobs, options, listen
        self.results: dict[str, Result] = {}
        self._running: dict[Future[Result], str] = {}

    def prepare(self, asked: set[str]) -> None:
        """Works out what must be built, and refuses what would fail, before anything builds."""
        for job in self.jobs.values():
            try:
                job.ask_registry()
            except Failed as failed:
                self._finish(job.result("failed", failure=failed.failure))
        to_build = self._fetch_ancestors(asked)
        problems: list[Problem] = []
        for name, job in list(self.jobs.items()):
            if name in to_build and name not in asked and not job.options.pull:
                job.refuse_if_withdrawn()
            if name in to_build:
                try:
                    job.check()
                except InvalidSpec as error:
                    problems += error.problems
            elif job.stale:
                del self.jobs[name]
        if problems:
            raise InvalidSpec(problems)

    def _fetch_ancestors(self, asked: set[str]) -> set[str]:
        """Pulls the ancestors that are needed and that a registry has. Returns the images left to build."""
        fetcher = Fetcher(self.project, self.options.settings, self.listen)
        to_build: set[str] = set()
        looked_for = set(asked)

        def is_due(name: str, job: ImageBuild) -> bool:
            is_wanted = name in asked or job.is_needed_here or job.options.pull
            # An image that is up to date now may no longer be, once an ancestor is built.
            return is_wanted and bool(job.stale or _ancestors(job) & to_build)

        while due := [name for name, job in self.jobs.items() if name not in to_build and is_due(name, job)]:
            for name in due:
                job = self.jobs[name]
                if name in looked_for or job.options.pull:
                    to_build.add(name)
                    for parent in _parents(job):
                        self.jobs[parent].is_needed_here = True
                    continue
                looked_for.add(name)
                for variant in job.stale:
                    if fetcher.fetch(variant, variant.fingerprint, job.known.ancestors_of(variant)):
                        job.known.inspect_again(variant.ref)
        return to_build

    def run(self) -> None:
        with ThreadPoolExecutor(self.options.settings.jobs) as pool:
            try:
                while self._start_ready(pool):
                    for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                        del self._running[future]
                        self._finish(future.result())
            finally:
                with process.cancelling():
                    pool.shutdown(cancel_futures=True)
        for future in self._running:
            with suppress(process.Cancelled):
                if not future.cancelled():
                    self._finish(future.result())
        for name, job in self.jobs.items():
            if name not in self.results:
                self._finish(job.result("skipped", reason="another image failed, under --fail-fast"))

    def _start_ready(self, pool: ThreadPoolExecutor) -> bool:
        """Starts each image whose parents are done. Returns whether any build is running."""
        if self.options.fail_fast and any(result.failure for result in self.results.values()):
            return False
        started = set(self._running.values())
        for name, job in self.jobs.items():
            parents = _parents(job) & self.jobs.keys()
            if name in self.results or name in started or not parents <= self.results.keys():
                continue
            lacking = [parent for parent in sorted(parents) if self.results[parent].ref is None]
            if lacking and job.stale:
                self._finish(job.result("skipped", reason=f"its parent {lacking[0]} was not built"))
            elif job.is_idle:
                self._finish(job.run())
            else:
                self._running[pool.submit(job.run)] = name
        return bool(self._running)

    def _finish(self, result: Result) -> None:
        self.results[result.name] = result
        self.listen(result)
