"""Puts images into the staging repository, and points the staging branch at them."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from imagesmith.build.builder import build
from imagesmith.build.labels import FINGERPRINT
from imagesmith.build.model import Result
from imagesmith.build.options import Options
from imagesmith.errors import InvalidSpec, WorkFailed
from imagesmith.project.image import Image
from imagesmith.release.branch import Change, Tip
from imagesmith.release.desk import Desk, Moved, Outcome
from imagesmith.release.pins.file import PinFile
from imagesmith.release.records import Record, Staged, now
from imagesmith.release.sources import sources
from imagesmith.source import Problem


class NotBuilt(Exception):
    """Nothing is staged unless all is. What did build is in the registry, so the next try starts there."""

    def __init__(self, results: list[Result]) -> None:
        super().__init__()
        self.results = results


def stage(desk: Desk, images: Sequence[Image], options: Options, tag: str = "") -> Outcome:
    return _Staging(desk, images, options, tag).run()


def stage_all(desk: Desk, images: Sequence[Image], options: Options, tag: str = "") -> Outcome:
    """Leaves out what is in production or withdrawn: it would displace what someone else has staged."""
    tip, due, warnings = desk.branch.fetch(), [], []
    for image in images:
        record, ledger = tip.record(image.name), desk.checkout.ledger(image.name)
        staged, current = record.staged, ledger.current
        if options.is_forced:
            due.append(image)
        elif staged and staged.fingerprint == image.fingerprint and staged.digest in record.withdrawn(ledger):
            warnings.append(f"{_withdrawn(image.name, staged.digest)}, so it is left out")
        elif tag or not current or current.fingerprint != image.fingerprint:
            due.append(image)
    outcome = stage(desk, due, options, tag) if due else Outcome(images=[], dry_run=desk.dry_run)
    return replace(outcome, warnings=[*warnings, *outcome.warnings])


class _Staging:
    def __init__(self, desk: Desk, images: Sequence[Image], options: Options, given_tag: str) -> None:
        self.desk, self.images, self.options, self.given_tag = desk, images, options, given_tag
        self.moment = now()
        self.refs = {image.name: self._ref(image) for image in images}
        self.tools: dict[str, dict[str, str]] = {}
        """Of the images that this run tagged."""
        changed = desk.git.uncommitted()
        self.uncommitted = {
            image.name: tuple(sorted(changed & sources(image, desk.project.root))) for image in images
        }
        # The branch shows HEAD, whatever the work tree has.
        self.committed = desk.git.committed([file.path for file in desk.checkout.pin_files])

    def run(self) -> Outcome:
        desk = self.desk
        desk.branch.check_writable()
        tip = desk.branch.fetch()
        new = [image for image in self.images if not self._is_staged(image, tip.record(image.name))]
        if not desk.dry_run:
            self._push(new, tip)
            tip = desk.branch.update(self._change)
        moved = [
            Moved(image.name, self.refs[image.name], None, True)
            if desk.dry_run and image in new
            else Moved(image.name, (staged := desk.staged(tip, image.name)).ref, staged.digest, image in new)
            for image in self.images
        ]
        return Outcome(
            images=moved,
            dry_run=desk.dry_run,
            files=sorted({pin.at.path for name in self.refs for pin in desk.checkout.pins(name)}),
            commit=None if desk.dry_run else tip.commit,
            warnings=list(self._warnings(moved)),
        )

    def _ref(self, image: Image) -> str:
        promotion = self.desk.project.settings.promotion
        try:
            tag = self.given_tag or promotion.tag_for(self.moment, self.desk.git.head, image.fingerprint)
        except ValueError as error:
            raise InvalidSpec([Problem(promotion.at("tag"), *error.args)]) from None
        return f"{self.desk.checkout.repository('staging', image.name)}:{tag}"

    def _is_staged(self, image: Image, record: Record) -> bool:
        """Staging it again would only take its tag from under a CI run."""
        staged, ledger = record.staged, self.desk.checkout.ledger(image.name)
        if not staged or staged.fingerprint != image.fingerprint or self.options.is_forced:
            return False
        tag = self.given_tag or staged.tag
        if staged.ref != f"{self.desk.checkout.repository('staging', image.name)}:{tag}":
            return False
        if staged.digest in record.withdrawn(ledger):
            raise _withdrawn(image.name, staged.digest)
        return ledger.knows(staged) or self.desk.registries.digest(image.name, staged.ref) == staged.digest

    def _push(self, images: list[Image], tip: Tip) -> None:
        """The builder pushes under the fingerprint, or finds the image there."""
        desk = self.desk
        results = build(desk.project, images, replace(self.options, push=True), desk.listen) if images else []
        if any(result.failure for result in results):
            raise NotBuilt(results)
        by_name = {result.name: result for result in results}
        for image in images:
            name, result = image.name, by_name[image.name]
            if result.digest in tip.record(name).withdrawn(desk.checkout.ledger(name)):
                raise _withdrawn(name, result.digest)
            repository, _, tag = self.refs[name].rpartition(":")
            if desk.registries.digest(name, self.refs[name]) != result.digest:
                source = f"{repository}@{result.digest}"
                desk.registries.add_tag(name, source, tag, is_index=len(image.variants) > 1)
            self.tools[name] = result.tools

    def _change(self, tip: Tip) -> Change:
        records = tip.records()
        for image in self.images:
            if image.name in self.tools:
                records[image.name] = self._record(image, tip.record(image.name))
        files = [PinFile(path, content) for path, content in self.committed.items()]
        return Change(
            f"Stage {', '.join(self.refs)} from {self.desk.git.head[:8]}",
            list(records.values()),
            self.desk.checkout.repinned(files, self.desk.waiting(records), self.desk.names),
        )

    def _record(self, image: Image, record: Record) -> Record:
        """The tag is read at each try, so that of two who chose the same one, the last to commit is right."""
        name, ref, git = image.name, self.refs[image.name], self.desk.git
        served = self.desk.registries.find(name, ref)
        wanted = {variant.fingerprint for variant in image.variants}
        if not served or {labels.get(FINGERPRINT) for labels in served.labels} != wanted:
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
            uncommitted=self.uncommitted[name],
            tools=self.tools[name],
            by=git.user,
            at=self.moment,
            evidence=earlier.evidence if earlier and earlier.digest == served.digest else (),
        )
        return replace(record, staged=staged, promoted=None)

    def _warnings(self, moved: list[Moved]) -> Iterator[str]:
        checkout = self.desk.checkout
        yield from self.desk.unpinned(list(self.refs))
        for file in checkout.pin_files:
            if file.path not in self.committed:
                yield f"{file.path} is not committed, so {self.desk.branch.name} lacks it"
        for each in moved:
            if paths := self.uncommitted[each.name]:
                yield f"{each.name} is built from uncommitted changes to {', '.join(paths[:5])}"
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
