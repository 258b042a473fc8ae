"""Records the images that a project pins today as their current releases."""

from collections.abc import Iterator
from contextlib import suppress

from filelock import FileLock
from msgspec import Struct

from imagesmith.build.model import Listener
from imagesmith.engine.registry import RemoteImage
from imagesmith.errors import ImagesmithError, Unavailable, WorkFailed
from imagesmith.ledger import LedgerEntry, ledger_path, now
from imagesmith.project.image import Image
from imagesmith.project.project import Project
from imagesmith.reference import Reference
from imagesmith.release.checkout import Checkout
from imagesmith.release.git import GitRepository
from imagesmith.release.references import pinned
from imagesmith.release.registries import RegistryCalls
from imagesmith.release.sources import sources
from imagesmith.spec.values import host_platform, parse_platform


class Adoption(Struct):
    entries: dict[str, LedgerEntry] = {}
    """What was added to each image's ledger."""
    notes: list[str] = []
    unasked: list[str] = []
    """The images whose registry did not answer, for the reason in `error`."""
    error: Unavailable | None = None


def adopt_pins(project: Project, listen: Listener) -> Adoption:
    """Adds each pin that its ledger lacks. A ledger is written at once, so another run does only the rest."""
    adopter = _Adopter(project, listen)
    with FileLock(project.state.folder("locks") / "@release"):
        for name in project.specs.names():
            try:
                adopter.adopt(name)
            except Unavailable as error:
                adopter.result.unasked.append(name)
                adopter.result.error = adopter.result.error or error
            except WorkFailed as error:
                adopter.result.notes.append(f"did not adopt {name}: {error}")
    return adopter.result


class _Adopter:
    def __init__(self, project: Project, listen: Listener) -> None:
        self.result = Adoption()
        self._project, self._checkout = project, Checkout(project.settings)
        self._settings, self._listen = project.settings.build.under_environment(), listen
        self._git: GitRepository | None = None
        # `init` may come before `git init`.
        with suppress(ImagesmithError):
            self._git = GitRepository(project.root)

    def adopt(self, name: str) -> None:
        pin, ledger = self._pin(name), self._checkout.ledger(name)
        if pin is None or ledger.entry_for(pin):
            return
        if not pin.tag or pin.tag == "latest":
            raise WorkFailed(f"{pin} has no tag that a rollback could return to")
        if not self._checkout.is_in_production(name, pin):
            raise WorkFailed(f"{pin} is in the staging repository")
        ref = f"{self._checkout.repository('production', name)}:{pin.tag}"
        # After one failure, the other images are each asked once.
        settings = self._settings.under(retries=0 if self.result.error else None)
        remote = RegistryCalls(settings, self._listen).find(name, ref)
        if remote is None:
            raise WorkFailed(f"the registry has no {ref}")
        if pin.digest and pin.digest != remote.digest:
            raise WorkFailed(f"{ref} is now {remote.digest}, and its pin has another digest")

        image = self._as_published(name, remote)
        is_complete = set(image.platforms) <= set(_platforms(remote))
        entry = LedgerEntry(
            action="adopt",
            ref=ref,
            digest=remote.digest,
            by=self._git.user if self._git else "",
            at=now(),
            fingerprint=image.fingerprint if is_complete else "",
            platforms=image.platforms if is_complete else (),
        )
        self._checkout.write(ledger_path(name), ledger.adding(entry).encode())
        self.result.entries[name] = entry
        self.result.notes += self._differences(image, ref, _platforms(remote))

    def _pin(self, name: str) -> Reference | None:
        if self._checkout.pins(name):
            return pinned(self._checkout, name)
        return None

    def _as_published(self, name: str, remote: RemoteImage) -> Image:
        """Returns the image. A spec without `platforms` stands for the platform that was published."""
        image, published = self._project.image(name), _platforms(remote)
        if image.spec.platforms or not published or host_platform() in published:
            return image
        return self._project.image(name, platforms=published[:1])

    def _differences(self, image: Image, ref: str, published: list[str]) -> Iterator[str]:
        """Yields the signs that the spec does not describe the pinned image."""
        if lacking := [platform for platform in image.platforms if platform not in published]:
            yield f"{ref} lacks {', '.join(lacking)}, so `status` shows the spec of {image.name} as ahead"
        if further := [platform for platform in published if platform not in image.platforms]:
            yield f"{ref} is also for {', '.join(further)}; a release needs that under `platforms`"
        if not image.spec.platforms and image.platforms != (host_platform(),):
            yield f"{ref} is for {image.platforms[0]}; write that under `platforms`, so that `build` makes it"
        if changed := self._changed_since_pinned(image):
            yield (
                f"{changed[0]} changed after {image.name} was pinned, so {ref} may lack that change; "
                f"`imagesmith stage {image.name}` starts a release that has it"
            )

    def _changed_since_pinned(self, image: Image) -> list[str]:
        """Returns the image's inputs that were committed after the last change to its pin files."""
        if not self._git or not self._git.find_commit("HEAD"):
            return []
        history = self._git.history({pin.at.path for pin in self._checkout.pins(image.name)})
        if not history:
            return []
        changed = set(self._git.differences(history[0][0], "HEAD")) & sources(image, self._project.root)
        return sorted(path for path in changed if not path.startswith("images/"))


def _platforms(remote: RemoteImage) -> list[str]:
    """Returns the platforms of a published image, as far as imagesmith builds for them."""
    names = list(remote.members) or [config.whole.get("architecture", "") for config in remote.configs]
    platforms = []
    for name in names:
        with suppress(ValueError):
            platforms.append(parse_platform(name))
    return platforms
