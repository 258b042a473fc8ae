"""Builds one image for one platform."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from imagesmith.build.failure import debug
from imagesmith.build.failure.report import FailureReporter
from imagesmith.build.labels import PROJECT, AncestorBuild, labels_for
from imagesmith.build.layers import Layer, Layers, with_cache_id
from imagesmith.build.leaks.guard import LeakGuard
from imagesmith.build.local_images import by_tag, inspected
from imagesmith.build.model import Failed, Listener, Warned, announced
from imagesmith.build.naming import cache_of, registries_in
from imagesmith.build.options import Options
from imagesmith.build.progress_tracker import ProgressTracker, StepRecord
from imagesmith.build.retried_calls import RetriedCalls
from imagesmith.build.retries import Retrier
from imagesmith.build.secrets import without_idle_mounts
from imagesmith.dockerfile.writer import write_for_build
from imagesmith.engine import buildx, daemon, docker
from imagesmith.engine.builders import describe_builder
from imagesmith.engine.docker import DockerFailed
from imagesmith.engine.secrets import SecretValue
from imagesmith.errors import ImagesmithError, Unavailable
from imagesmith.project.context import write_context
from imagesmith.project.fingerprint import LOCAL, PARTIAL
from imagesmith.project.image import Variant
from imagesmith.project.project import Project
from imagesmith.render.recipe import (
    CACHE_ID,
    CHECKS_STAGE,
    IMAGE_STAGE,
    OWN_CONTEXT,
    REPORT_STAGE,
    VERIFIED_STAGE,
)
from imagesmith.render.references import images_read
from imagesmith.text import slug


class PlatformBuild:
    def __init__(
        self,
        project: Project,
        variant: Variant,
        options: Options,
        secrets: tuple[SecretValue, ...],
        retry: Retrier,
        listen: Listener,
    ) -> None:
        self.project, self.variant, self.options = project, variant, options
        self.retry, self.listen = retry, listen
        self.retried = RetriedCalls(project, variant, options.settings, listen, retry)
        self.state = project.state
        self.folder = self.state.folder(f"builds/{variant.key}")
        self.logs = self.state.folder(f"logs/{variant.key}")
        self.layers = Layers(without_idle_mounts(variant.recipe, secrets))
        self.reporter = FailureReporter(variant.recipe, self.state, project.settings.signatures)
        self._finished: set[str] = set()
        self._ancestors: dict[str, AncestorBuild] = {}
        self._leak_guard = LeakGuard(self.layers, secrets, self.state, self._count_layers)
        self._uncached = self._leak_guard.start() | set(self.layers.by_name if options.no_cache else ())
        self._export: buildx.Solve | None = None
        self._inputs = debug.context_folder(self.state, variant.key, variant.fingerprint)
        self._cache = cache_of(variant, options.settings.cache)
        self._request = buildx.Solve(
            dockerfile=self.folder / "Dockerfile",
            context=self._inputs / variant.recipe.context,
            contexts={OWN_CONTEXT: str(self._inputs)} if variant.recipe.context else {},
            build_arguments=variant.recipe.arguments,
            cache_from=self._cache,
            registries=registries_in([*images_read(variant.recipe), self._cache]),
            platform=variant.platform,
            builder=options.builder,
            network=options.settings.network,
            secrets=secrets,
            ssh=any(step.ssh for step in variant.recipe.steps),
            # The containerd store pushes layers as they are. The classic one compresses when it pushes.
            compression="gzip" if daemon.info().has_containerd_store else "",
        )

    def build(self, attested: tuple[str, ...] = ()) -> str:
        """Returns the image's reference, or raises `Failed`. Call `finish` once the image is pushed.

        It is also pushed as `attested`, with attestations.
        """
        self._prepare()
        try:
            for image in images_read(self.variant.recipe) if self.options.pull else ():
                if not image.startswith(LOCAL):
                    self.retried(f"pull {image}", partial(docker.pull, image, self.variant.platform))
            if any(stage.name == VERIFIED_STAGE for stage in self.variant.recipe.stages):
                self.retry(partial(self._solve, replace(self._request, target=VERIFIED_STAGE)))
            ref = self._build_until(self.options.until) if self.options.until else self._build_whole(attested)
        except Failed as failed:
            if failed.layer and self._keep_for_debugging(self.layers.by_name[failed.layer]):
                failed.failure = replace(failed.failure, debuggable=True)
            raise
        return ref

    def finish(self) -> None:
        """Writes the layer cache, and clears up. A cache that cannot be written costs only time."""
        if self._export and self._cache and self.options.push:
            try:
                self._share_layers(self._export)
            except Failed as failed:
                self.listen(
                    Warned(self.variant.key, f"{self._cache} was not written: {failed.failure.cause}")
                )
        shutil.rmtree(self.folder)

    def report(self) -> dict[str, str]:
        """Returns the files of the report stage by name, without making an image. Raises `Failed`."""
        self._prepare()
        files = self._report()
        shutil.rmtree(self.folder)
        return files

    def _prepare(self) -> None:
        debug.forget(self.state, self.variant.key)
        for folder in (self.folder, self.logs):
            shutil.rmtree(folder)
            folder.mkdir()
        (self.logs / ".fingerprint").write_text(self.variant.fingerprint)
        certificates = self.project.certificates(self.options.settings)
        write_context(self.variant.recipe, self.project.contents, self._inputs, certificates)
        self._write_dockerfile()
        # Otherwise a .dockerignore that was copied in would be applied to what is left.
        (self.folder / "Dockerfile.dockerignore").write_text("# nothing\n")
        self._request = replace(self._request, contexts=self._request.contexts | self._parents())
        for ref, parent in by_tag(inspected(parent.ref for parent in self.variant.parents)).items():
            if ref.startswith(LOCAL):
                self._ancestors |= parent.build.as_ancestors(ref)

    def _write_dockerfile(self, debugging: Layer | None = None) -> None:
        text = self.layers.dockerfile(debugging, self._cache_id())
        self._request.dockerfile.write_text(text, "utf-8", "surrogateescape")

    def _cache_id(self) -> str:
        """Returns the id of the wrapper's cache mount.

        BuildKit empties the mounts of an uncached step, and the shared one has other builds' files.
        """
        if self._uncached:
            return f"{CACHE_ID}-{self.state.project_id}-{slug(self.variant.key)}"
        return CACHE_ID

    def _parents(self) -> dict[str, str]:
        """Returns the parents as build contexts, if the builder is outside the engine and cannot see them."""
        if not self.variant.parents or describe_builder(self.options.builder).sees_local_images:
            return {}
        contexts = {}
        for parent in self.variant.parents:
            layout = self.folder / f"parent-{parent.fingerprint}"
            digest = self.retried(f"hand over {parent.name}", partial(docker.save_layout, parent.ref, layout))
            contexts[parent.ref] = f"oci-layout://{layout}@{digest}"
        return contexts

    def _report(self) -> dict[str, str]:
        folder = self.folder / "report"
        self.retry(partial(self._solve, replace(self._request, target=REPORT_STAGE, folder=folder)))
        return {file.name: file.read_text("utf-8", "replace") for file in folder.iterdir()}

    def _build_whole(self, attested: tuple[str, ...]) -> str:
        with self._temporary_tag() as candidate:
            export, is_checked = self._check_and_export(candidate)
            if not is_checked:
                self.listen(
                    Warned(self.variant.key, "steps ran again for the export, so it is checked again")
                )
                self._forget_checks()
                export, is_checked = self._check_and_export(candidate)
            if not is_checked:
                raise Failed(self.reporter.of_lost_cache())
            self._refuse_leaks(candidate, IMAGE_STAGE)
            self._leak_guard.finish()
            docker.tag(candidate, self.variant.ref)
        self.state.try_write(f"built/{self.variant.key}.json", self.variant.fingerprint_inputs)
        if attested:
            attesting = replace(export, provenance=self.options.provenance, sbom=self.options.sbom)
            attesting = replace(attesting, registries=export.registries + registries_in(attested))
            self._solve_again("push with attestations", replace(attesting, tags=attested, push=True))
        self._export = export
        return self.variant.ref

    @contextmanager
    def _temporary_tag(self) -> Iterator[str]:
        """Yields a tag for an image that is not verified yet, and removes it afterwards."""
        tag = f"{PARTIAL}{self.variant.name}:{self.variant.fingerprint}-{os.urandom(4).hex()}"
        try:
            yield tag
        finally:
            with suppress(ImagesmithError):
                docker.remove(tag)

    def _forget_checks(self) -> None:
        """Makes the checks run again. Their cache is keyed by the steps' text, not by what the steps made."""
        checks = {name for name, layer in self.layers.by_name.items() if layer.stage.whole == CHECKS_STAGE}
        self._uncached |= checks
        self._finished -= checks
        self._write_dockerfile()

    def _check_and_export(self, tag: str) -> tuple[buildx.Solve, bool]:
        """Returns the export, and whether it has the very layers that the checks ran on."""
        report = self._report()
        tools = dict(line.split() for line in report["tools"].splitlines())
        labels = labels_for(self.variant, tools, self._ancestors, self.project.root, self.state.project_id)
        export = replace(self._request, target=IMAGE_STAGE, tags=(tag,), labels=labels)
        # Announced here, since a busy BuildKit can be silent for minutes before it starts.
        with announced(self.listen, self.variant.key, "export the image"):
            return export, not self.retry(partial(self._solve, export)).has_executed

    def _refuse_leaks(self, ref: str, target: str) -> None:
        exposed = self._leak_guard.exposed_layers(target, self._finished)
        if not exposed:
            return
        with announced(self.listen, self.variant.key, "search the image for secrets"):
            found = self._leak_guard.search(ref, exposed, self.folder / "layers")
        if found:
            layer, leak = found
            failure = self.reporter.of_leak(layer, leak, self.logs / layer.log_name, self._request.mask())
            raise Failed(failure, layer=layer.name)

    def _count_layers(self, layer: Layer) -> int:
        """Returns how many file system layers the image has before this step."""
        if layer.is_base or layer.below == "scratch":
            return 0
        with self._temporary_tag() as tag:
            self._write_dockerfile(debugging=replace(layer, step=replace(layer.step, instructions=())))
            request = replace(self._partial(layer.before_run, ""), tags=(tag,))
            self.retry(partial(self._solve, request))
            return len(docker.inspect([tag])[0].layers)

    def _share_layers(self, export: buildx.Solve) -> None:
        """Writes the layers of every stage to the cache if the builder can, and otherwise the image's own."""
        work = f"write the cache {self._cache}"
        if describe_builder(self.options.builder).exports_everything:
            mode = "min" if self._leak_guard.has_unsearched_layers() else "max"
            to = buildx.csv_fields(type="registry", ref=self._cache, mode=mode)
            to += f",image-manifest=true,oci-mediatypes=true,{buildx.FORCED_GZIP}"
            self._solve_again(work, replace(export, tags=(), cache_to=to))
        else:
            try:
                self._solve_again(
                    work, replace(export, tags=(self._cache,), push=True, cache_to="type=inline")
                )
            finally:
                with suppress(ImagesmithError):
                    docker.remove(self._cache)

    def _solve_again(self, work: str, request: buildx.Solve) -> None:
        """Makes another output of what is already built."""
        self.retried(work, lambda: list(buildx.solve(request)))

    def _build_until(self, wanted: str) -> str:
        request = self._partial(self.layers.until(wanted), f"until-{slug(wanted)}".rstrip("-"))
        with self._temporary_tag() as candidate:
            self.retry(partial(self._solve, replace(request, tags=(candidate,))))
            self._refuse_leaks(candidate, request.target)
            docker.tag(candidate, request.tags[0])
        return request.tags[0]

    def _partial(self, target: str, suffix: str) -> buildx.Solve:
        ref = f"{PARTIAL}{self.variant.name}:{self.variant.fingerprint}-{suffix}"
        return replace(self._request, target=target, tags=(ref,), labels={PROJECT: self.state.project_id})

    def _solve(self, request: buildx.Solve) -> ProgressTracker:
        # Not --no-cache, which would start over at each retry; and not without it, which would let a retry
        # take the failed layer from an older build.
        request = replace(request, uncached=tuple(sorted(self._uncached - self._finished)))
        tracker = ProgressTracker(self.variant.key, self.layers, self.logs, self.listen, self._finished)
        try:
            for event in buildx.solve(request):
                tracker.take(event)
        except (DockerFailed, Unavailable) as error:
            raise self._failure_of(error, tracker) from None
        finally:
            tracker.close()
        return tracker

    def _failure_of(self, error: ImagesmithError, tracker: ProgressTracker) -> Failed:
        # When one step fails, BuildKit cancels those beside it.
        errors = {
            name: text for name, text in tracker.errors.items() if not text.endswith("context canceled")
        }
        for name, text in errors.items():
            if found := self.layers.of_operation(name):
                layer, log = found[0], self.logs / found[0].log_name
                record = tracker.records.get(layer.name) or StepRecord()
                if layer.name not in tracker.records:
                    log.write_bytes(b"")
                if record.whole_log:
                    self._fetch_whole_log(layer, record, log)
                if layer.is_base:
                    # Only BuildKit knows the base's triggers, and the operation's name quotes this one.
                    record.command = name.partition("] ")[2]
                failure = self.reporter.of_step(layer, text, record, log, self._inputs)
                return Failed(failure, layer.step.retries, layer.name)
        if isinstance(error, Unavailable) and not self._finished and not self.retry.made:
            raise error
        return Failed(self.reporter.of_solve(str(error), errors, self.layers, self.logs / "build.log"))

    def _fetch_whole_log(self, layer: Layer, record: StepRecord, log: Path) -> None:
        """Fetches a step's log from the cache mount. If that fails, what BuildKit passed on stays."""
        request = replace(
            self._request, dockerfile=self.folder / "Dockerfile.log", folder=self.folder / "log"
        )
        document = self.project.templates.render(
            "fetch-log", layer.step.at, base=layer.image, log=record.whole_log
        )
        text = write_for_build((), with_cache_id(document.instructions, self._cache_id()))
        request.dockerfile.write_text(text, encoding="utf-8")
        with suppress(ImagesmithError):
            list(buildx.solve(request))
            with (self.folder / "log/log").open("rb") as whole, log.open("wb") as kept:
                request.mask().copy(whole, kept)
                kept.write("".join(f"\n{remark}\n" for remark in record.remarks).encode())
        shutil.rmtree(self.folder / "log", ignore_errors=True)

    def _keep_for_debugging(self, layer: Layer) -> bool:
        """Tags the last good layer while the cache is sure to have it, and returns whether that worked."""
        if layer.is_base or layer.below == "scratch":
            return False
        self._write_dockerfile(debugging=layer)
        request = self._partial(layer.before_run, "failed")
        request = replace(request, compression="uncompressed") if request.compression else request
        try:
            with announced(
                self.listen, self.variant.key, "saving the last good layer for `imagesmith debug`"
            ):
                list(buildx.solve(request))
        except ImagesmithError:
            return False
        debug.remember(self.state, self.variant, layer.step, request.tags[0])
        return True
