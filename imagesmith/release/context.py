"""What every release command works with, and the result that it returns."""

from collections.abc import Mapping, Sequence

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
from imagesmith.release.records import Record, Staged
from imagesmith.release.registries import RegistryCalls


class Moved(Struct, frozen=True):
    name: str
    ref: str
    digest: str | None
    """None in a dry run, for what is yet to be built."""
    changed: bool
    """False if it was there already."""
    withdrawn: str | None = None
    unchecked: tuple[str, ...] = ()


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
        if staged := tip.record(name).staged:
            return staged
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
        """Raises if two images share a repository, since a pin is recognised by its repository alone."""
        owners: dict[str, str] = {}
        for name, which in ((name, which) for name in self.names for which in PLACES):
            repository, owner = self.checkout.repository(which, name), f"{name} in {which}"
            if (other := owners.setdefault(repository.canonical, owner)) != owner:
                raise BadInput(
                    f"{other} and {owner} would share the repository {repository}",
                    "let `registry.staging` and `registry.production` differ, each with ${{ name }}",
                )
