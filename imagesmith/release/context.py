"""What every release command works with, and the result that it returns."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct

from imagesmith.build.model import Listener
from imagesmith.errors import BadInput, WorkFailed
from imagesmith.ledger import LEDGERS, Ledger, decode, ledger_path
from imagesmith.project.image import Image
from imagesmith.project.project import Project
from imagesmith.project.settings import BuildSettings
from imagesmith.release.branch import StagingBranch, Tip
from imagesmith.release.checkout import PLACES, Checkout
from imagesmith.release.git import GitRepository
from imagesmith.release.pins.file import PinFile
from imagesmith.release.records import Record, Staged
from imagesmith.release.registries import RegistryCalls

Place = Literal["production", "staging", "withdrawn"]


class Moved(Struct, frozen=True):
    name: str
    ref: str
    digest: str | None
    """None in a dry run, for what is yet to be built."""
    changed: bool
    """False if it was there already."""
    withdrawn: str | None = None
    unchecked: tuple[str, ...] = ()
    lacking: tuple[str, ...] = ()
    """The platforms that are still to be staged. `ref` and `digest` are then what this run pushed."""
    same_as: Place | None = None
    """Which earlier image has the content that `stage --pull` built. `ref` and `digest` are that one's."""


class ReleaseOutcome(Struct, frozen=True, kw_only=True):
    images: list[Moved]
    dry_run: bool
    files: Sequence[str] = ()
    """Those edited: on the staging branch by `stage`, and else in the work tree."""
    commit: str | None = None
    warnings: Sequence[str] = ()


class ReleaseContext:
    def __init__(
        self, project: Project, settings: BuildSettings, listen: Listener, *, dry_run: bool = False
    ) -> None:
        self.project, self.settings, self.listen, self.dry_run = project, settings, listen, dry_run
        self.checkout = Checkout(project.settings)
        self.names = project.specs.names()
        self._check_repositories()
        self.git = GitRepository(project.root)
        self.branch = StagingBranch(self.git, project.settings.promotion.branch)
        self.registries = RegistryCalls(settings, listen)

    def staged(self, tip: Tip, name: str) -> Staged:
        record = tip.record(name)
        if record.staged:
            return record.staged
        if record.parts:
            raise half_staged(record, self.project.image(name))
        raise WorkFailed(
            f"{name} is not staged on {self.branch.name}", f"`imagesmith stage {name}` does that"
        )

    def waiting(self, records: Mapping[str, Record]) -> dict[str, Staged]:
        """By HEAD's ledgers, so that a promotion counts only once it is committed."""
        files, waiting = self.git.committed([LEDGERS]), {}
        for name, record in records.items():
            path = ledger_path(name)
            if staged := record.waiting(decode(Ledger, name, files.get(path), f"HEAD:{path}")):
                waiting[name] = staged
        return waiting

    def all_waiting(self) -> list[Image]:
        waiting = self.waiting(self.branch.fetch().records())
        names = [name for name in self.names if name in waiting]
        return self.project.images(names) if names else []

    def committed_pin_files(self) -> list[PinFile]:
        """Returns the pin files as HEAD has them."""
        committed = self.git.committed([file.path for file in self.checkout.pin_files])
        return [PinFile(path, content) for path, content in committed.items()]

    def pins_for_branch(self, records: Mapping[str, Record]) -> dict[str, bytes]:
        """Returns HEAD's pin files, whatever the work tree has, pointed at every image that is waiting."""
        return self.checkout.repinned(self.committed_pin_files(), self.waiting(records), self.names)

    def as_built_for(self, image: Image, platforms: Sequence[str]) -> Image:
        """Returns the image for the staged platform.

        A spec without `platforms` is for whichever machine staged it.
        """
        if image.spec.platforms or len(platforms) != 1 or image.native.platform == platforms[0]:
            return image
        return self.project.image(image.name, platforms=platforms)

    def unchecked(self, name: str) -> tuple[str, ...]:
        """Returns why the release may not reach the project's CI."""
        lines = []
        for at, text in self.checkout.unmovable_references(name):
            lines.append(f"{at}: {text} has a variable that imagesmith cannot follow, so it is not moved")
        if self.checkout.lacks_pin(name):
            repository = self.checkout.repository("production", name)
            lines.append(
                f"no pin file names {repository} with a tag or a digest, so CI may not use this image"
            )
        return tuple(lines)

    def _check_repositories(self) -> None:
        """Raises unless a pin's repository or its tag tells which image it belongs to."""
        owners: dict[str, str] = {}
        for which in PLACES:
            is_shared = self.checkout.is_shared(which)
            for name in self.names:
                repository = self.checkout.repository(which, name)
                other = owners.setdefault(repository.canonical, name)
                if other != name and not is_shared:
                    raise BadInput(
                        f"{other} and {name} would share the repository {repository}",
                        f"use ${{{{ name }}}} in `registry.{which}`, or leave it out there and "
                        "use it in `promotion.tag`",
                    )


def half_staged(record: Record, image: Image) -> WorkFailed:
    lacking = record.lacking(image.fingerprint, image.platforms) or image.platforms
    pull = " --pull" if record.staged and record.staged.fingerprint == image.fingerprint else ""
    return WorkFailed(
        f"{image.name} is staged only in part: it lacks {', '.join(lacking)}",
        f"`imagesmith stage {image.name}{pull} --platform {','.join(lacking)}` completes it, "
        f"and `imagesmith unstage {image.name}` takes it back",
    )
