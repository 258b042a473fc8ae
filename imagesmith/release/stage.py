"""Puts images into the staging repository, and points the staging branch at them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from imagesmith.build.labels import builds_in
from imagesmith.build.model import Result
from imagesmith.build.options import Options
from imagesmith.build.scheduler import build
from imagesmith.errors import InvalidSpec, WorkFailed
from imagesmith.ledger import now
from imagesmith.project.image import Image, with_ancestors
from imagesmith.release.ancestors import newer_ancestor, pull_staged, withdrawn_ancestor
from imagesmith.release.branch import BranchChange, Tip
from imagesmith.release.committed import require_committed
from imagesmith.release.context import Moved, ReleaseContext, ReleaseOutcome
from imagesmith.release.pins.file import PinFile
from imagesmith.release.records import Record, Staged, withdrawn_build
from imagesmith.source import Problem


class NotBuilt(Exception):
    """An image failed to build, so none is staged.

    Those that did build stay in the registry for the next try.
    """

    def __init__(self, results: list[Result]) -> None:
        super().__init__()
        self.results = results


def stage(
    context: ReleaseContext, images: Sequence[Image], options: Options, tag: str = ""
) -> ReleaseOutcome:
    return _Staging(context, images, options, tag).run()


def stage_all(
    context: ReleaseContext, images: Sequence[Image], options: Options, tag: str = ""
) -> ReleaseOutcome:
    """Stages what differs from production.

    A withdrawn image is left out, as it would replace what others staged.
    """
    tip, due, warnings = context.branch.fetch(), [], []
    for image in images:
        record, ledger = tip.record(image.name), context.checkout.ledger(image.name)
        current = ledger.current
        if options.is_forced:
            due.append(image)
        elif withdrawn := withdrawn_build(image.fingerprint, record, ledger):
            warnings.append(f"{_withdrawn(image.name, withdrawn)}, so it is left out")
        elif (
            tag
            or not current
            or current.fingerprint != image.fingerprint
            or newer_ancestor(context, tip, image, current)
        ):
            due.append(image)
    outcome = stage(context, due, options, tag) if due else ReleaseOutcome(images=[], dry_run=context.dry_run)
    return replace(outcome, warnings=[*warnings, *outcome.warnings])


class _Staging:
    def __init__(
        self, context: ReleaseContext, images: Sequence[Image], options: Options, given_tag: str
    ) -> None:
        self.context, self.images, self.options, self.given_tag = context, images, options, given_tag
        self.moment = now()
        self.refs = {image.name: self._ref(image) for image in images}
        self.tools: dict[str, dict[str, str]] = {}
        """Of the images that this run tagged."""
        # The branch shows HEAD, whatever the work tree has.
        self.committed = context.git.committed([file.path for file in context.checkout.pin_files])

    def run(self) -> ReleaseOutcome:
        context = self.context
        context.branch.check_writable()
        require_committed(context, self.images)
        self._require_committed_pins()
        tip = context.branch.fetch()
        new = [image for image in self.images if not self._is_staged(image, tip)]
        refs = {name: staged.ref for name, staged in context.waiting(tip.records()).items()}
        context.checkout.check_movable(
            refs | {image.name: self.refs[image.name] for image in new}, context.names
        )
        if not context.dry_run:
            self._push(new, tip)
            tip = context.branch.update(self._change)
        moved = []
        for image in self.images:
            name, unchecked = image.name, context.unchecked(image.name)
            if context.dry_run and image in new:
                moved.append(Moved(name, self.refs[name], None, True, unchecked=unchecked))
            else:
                staged = context.staged(tip, name)
                moved.append(Moved(name, staged.ref, staged.digest, image in new, unchecked=unchecked))
        return ReleaseOutcome(
            images=moved,
            dry_run=context.dry_run,
            files=sorted({pin.at.path for name in self.refs for pin in context.checkout.pins(name)}),
            commit=None if context.dry_run else tip.commit,
            warnings=list(self._warnings(moved)),
        )

    def _ref(self, image: Image) -> str:
        promotion = self.context.project.settings.promotion
        try:
            tag = self.given_tag or promotion.tag_for(self.moment, self.context.git.head, image.fingerprint)
        except ValueError as error:
            raise InvalidSpec([Problem(promotion.at("tag"), *error.args)]) from None
        return f"{self.context.checkout.repository('staging', image.name)}:{tag}"

    def _require_committed_pins(self) -> None:
        """CI on the staging branch would otherwise test another image than the staged one."""
        for name in self.refs:
            repositories = self.context.checkout.repositories(name)
            for pin in self.context.checkout.pins(name):
                path = pin.at.path
                if not PinFile(path, self.committed.get(path, b"")).pins_of(repositories):
                    raise WorkFailed(
                        f"{pin.at}: this pin of {name} is not committed, so the staging branch would lack it",
                        f"commit {path}",
                    )

    def _reusable(self, image: Image, tip: Tip) -> Staged | None:
        """Returns what was staged before, if that is still this image."""
        record, ledger = tip.record(image.name), self.context.checkout.ledger(image.name)
        if self.options.is_forced:
            return None
        if withdrawn := withdrawn_build(image.fingerprint, record, ledger):
            raise _withdrawn(image.name, withdrawn)
        staged = record.staged
        if not staged or staged.fingerprint != image.fingerprint or staged.digest in record.withdrawn(ledger):
            return None
        if staged.reference.repository != self.refs[image.name].rpartition(":")[0]:
            return None
        if newer_ancestor(self.context, tip, image, staged):
            return None
        return staged if ledger.knows(staged) or not withdrawn_ancestor(self.context, image, staged) else None

    def _is_staged(self, image: Image, tip: Tip) -> bool:
        """Returns whether it is staged already.

        Staging it again would take its tag from under a running CI job.
        """
        staged = self._reusable(image, tip)
        if not staged or self.given_tag not in ("", staged.tag):
            return False
        is_released = self.context.checkout.ledger(image.name).knows(staged)
        return is_released or self.context.registries.digest(image.name, staged.ref) == staged.digest

    def _push(self, images: list[Image], tip: Tip) -> None:
        """Gives each image its tag in the staging repository."""
        context = self.context
        digests: dict[str, str | None] = {}
        for image in images:
            staged = self._reusable(image, tip)
            if staged and context.registries.digest(image.name, staged.by_digest):
                digests[image.name], self.tools[image.name] = staged.digest, staged.tools
        for result in self._build([image for image in images if image.name not in digests], tip):
            digests[result.name], self.tools[result.name] = result.digest, result.tools
        for image in images:
            name, digest = image.name, digests[image.name]
            if digest in tip.record(name).withdrawn(context.checkout.ledger(name)):
                raise _withdrawn(name, digest)
            repository, _, tag = self.refs[name].rpartition(":")
            if context.registries.digest(name, self.refs[name]) != digest:
                context.registries.add_tag(name, f"{repository}@{digest}", tag)

    def _build(self, images: list[Image], tip: Tip) -> list[Result]:
        """The builder pushes under the fingerprint, or finds the image there."""
        if not images:
            return []
        context, names = self.context, {image.name for image in images}
        for variant in with_ancestors(images):
            if variant.name not in names:
                pull_staged(context, tip, variant)
        results = build(context.project, images, replace(self.options, push=True), context.listen)
        if any(result.failure for result in results):
            raise NotBuilt(results)
        return [result for result in results if result.name in names]

    def _change(self, tip: Tip) -> BranchChange:
        records = tip.records()
        for image in self.images:
            if image.name in self.tools:
                records[image.name] = self._record(image, tip.record(image.name))
        files = [PinFile(path, content) for path, content in self.committed.items()]
        return BranchChange(
            f"Stage {', '.join(self.refs)} from {self.context.git.head[:8]}",
            list(records.values()),
            self.context.checkout.repinned(files, self.context.waiting(records), self.context.names),
        )

    def _record(self, image: Image, record: Record) -> Record:
        """Returns the new record.

        The tag is read at each try, so if two chose the same one, the last to commit is right.
        """
        name, ref, git = image.name, self.refs[image.name], self.context.git
        served = self.context.registries.find(name, ref)
        wanted = {variant.fingerprint for variant in image.variants}
        if not served or builds_in(served).keys() != wanted:
            raise WorkFailed(
                f"someone changed {ref} while it was being staged", "stage it under another --tag"
            )
        earlier = record.staged
        staged = Staged(
            ref=ref,
            digest=served.digest,
            fingerprint=image.fingerprint,
            platforms=tuple(variant.platform for variant in image.variants),
            commit=git.head,
            tools=self.tools[name],
            by=git.user,
            at=self.moment,
            evidence=earlier.evidence if earlier and earlier.digest == served.digest else (),
        )
        return replace(record, staged=staged, promoted=None)

    def _warnings(self, moved: list[Moved]) -> Iterator[str]:
        checkout = self.context.checkout
        for each in moved:
            tag = each.ref.rpartition(":")[2]
            if any(
                entry.tag == tag and entry.digest != each.digest
                for entry in checkout.ledger(each.name).entries
            ):
                yield f"production has {each.name} under the tag {tag} already, and will not take another"


def _withdrawn(name: str, digest: str | None) -> WorkFailed:
    return WorkFailed(
        f"this spec of {name} gave {digest}, which a rollback withdrew",
        "mend the spec, or build it afresh with --no-cache",
    )
