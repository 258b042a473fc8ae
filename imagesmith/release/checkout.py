"""What a checkout says about production: its pin files and its ledgers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.files import replace_content
from imagesmith.ledger import Ledger, Tagged, decode, read_ledger
from imagesmith.project.settings import Settings
from imagesmith.reference import Reference
from imagesmith.release.pins.file import PinFile, PinnedReference
from imagesmith.release.records import RECORDS, Record
from imagesmith.release.tags import has_name, name_in
from imagesmith.source import Location, Problem
from imagesmith.spec.paths import check_exists, matches

PLACES = ("staging", "production")


class Checkout:
    """Reads each file once. Create another to see changes."""

    def __init__(self, settings: Settings) -> None:
        assert settings.root
        self.root, self.settings = settings.root, settings

    def repository(self, which: str, name: str) -> Reference:
        try:
            repository = self.settings.registry.repository(which, name)
        except ValueError as error:
            raise InvalidSpec([Problem(self.settings.registry.at(which), *error.args)]) from None
        if not repository:
            raise BadInput(
                f"imagesmith.yaml has no `registry.{which}`",
                f"add it, such as: registry: {{{which}: 'registry.example.com/{which}/${{{{ name }}}}'}}",
            )
        return Reference.parse(repository)

    def is_shared(self, which: str) -> bool:
        """Returns whether the images share a repository in `staging` or `production`, told apart by tag."""
        return self.settings.registry.is_shared(which) and has_name(self.settings.promotion)

    def keys(self, name: str) -> list[str]:
        """Returns what `key_of` gives for this image's pins."""
        keys = []
        for which in PLACES:
            if getattr(self.settings.registry, which):
                repository = self.repository(which, name).canonical
                keys.append(f"{repository}:{name}" if repository in self._shared else repository)
        return keys

    def key_of(self, reference: Reference) -> str:
        """Returns its canonical repository and, in one that the images share, the image's name."""
        if reference.canonical in self._shared:
            return f"{reference.canonical}:{self.owner(reference)}"
        return reference.canonical

    @cached_property
    def _shared(self) -> set[str]:
        return {self.repository(which, "any").canonical for which in PLACES if self.is_shared(which)}

    @cached_property
    def _releases(self) -> dict[str, list[Tagged]]:
        """All that is on record for each of the project's images."""
        # Imported late, since `resolve` reads no spec unless the images share a repository.
        from imagesmith.project.specs import Specs

        releases: dict[str, list[Tagged]] = {}
        for name in Specs(self.root).names():
            releases[name] = [*self.ledger(name).entries, *filter(None, [self.record(name).staged])]
        return releases

    def owner(self, reference: Reference) -> str | None:
        """Returns the image that a reference into a shared repository belongs to, if it is one."""
        if reference.canonical not in self._shared:
            return None
        for name, releases in self._releases.items():
            if any(release.is_named_by(reference) for release in releases):
                return name
        return name_in(self.settings.promotion, reference.tag, self._releases)

    def is_in_production(self, name: str, reference: Reference) -> bool:
        if reference.canonical != self.repository("production", name).canonical:
            return False
        # Staging may be the same repository.
        waiting = self.record(name).waiting(self.ledger(name))
        return not (
            waiting and waiting.reference.canonical == reference.canonical and waiting.is_named_by(reference)
        )

    def record(self, name: str) -> Record:
        """Returns the image's record in a checkout of the staging branch, and an empty one in any other."""
        for top in (self.root, *self.root.parents):
            file = top / RECORDS / self.root.relative_to(top) / f"{name}.json"
            if file.is_file():
                return decode(Record, name, file.read_bytes(), str(file))
        return Record.empty(name)

    def read(self, path: str) -> bytes | None:
        try:
            return (self.root / path).read_bytes()
        except FileNotFoundError:
            return None

    def ledger(self, name: str) -> Ledger:
        return read_ledger(self.root, name)

    @cached_property
    def pin_files(self) -> list[PinFile]:
        """The files of `promotion.pins`. A link stands for the file that it leads to."""
        found = (
            self.root / path for pattern in self.settings.promotion.pins for path in self._matches(pattern)
        )
        paths = dict.fromkeys(file.resolve().relative_to(self.root).as_posix() for file in found)
        return [PinFile(path, (self.root / path).read_bytes()) for path in paths]

    def pins(self, name: str) -> list[PinnedReference]:
        keys = self.keys(name)
        known_tags = self._known_tags([name]) if any(file.has_variables for file in self.pin_files) else {}
        return [pin for file in self.pin_files for pin in file.pins_of(keys, known_tags, self.key_of)]

    def unmovable_references(self, name: str) -> list[tuple[Location, str]]:
        """Returns the references that may name a version of the image, but that no release can move."""
        if name in self.settings.promotion.unpinned:
            return []
        repository = self.repository("production", name).canonical
        return [found for file in self.pin_files for found in file.unmovable_references(repository)]

    def _known_tags(self, names: Iterable[str]) -> dict[str, set[str]]:
        known = {}
        for name in names:
            repository = self.repository("production", name).canonical
            written = [pin.reference for file in self.pin_files for pin in file.pins]
            known[repository] = {entry.tag for entry in self.ledger(name).entries}
            known[repository] |= {each.tag for each in written if each.canonical == repository}
        return known

    def lacks_pin(self, name: str) -> bool:
        """Returns whether the project has pin files, and none names an image that one should."""
        return bool(self.pin_files) and name not in self.settings.promotion.unpinned and not self.pins(name)

    def check_movable(self, refs: Mapping[str, str], names: Sequence[str]) -> None:
        """Raises if the pin files could not be pointed at these tags, so that no work is started."""
        moves = {name: Tagged(ref=ref, digest=f"sha256:{'0' * 64}") for name, ref in refs.items()}
        self.repinned(self.pin_files, moves, names)

    def repinned(
        self, files: Iterable[PinFile], moves: Mapping[str, Tagged], names: Sequence[str]
    ) -> dict[str, bytes]:
        """Returns the files' contents with these images moved. `names` are all of the project's images."""
        targets: dict[str, Reference | None] = {key: None for name in names for key in self.keys(name)}
        for name, image in moves.items():
            targets |= dict.fromkeys(self.keys(name), Reference.parse(f"{image.ref}@{image.digest}"))
        return {
            file.path: file.edited(
                targets, self._known_tags(names) if file.has_variables else {}, self.key_of
            )
            for file in files
        }

    def write(self, path: str, content: bytes) -> None:
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        replace_content(self.root / path, content)

    def _matches(self, pattern: str) -> list[str]:
        try:
            check_exists(self.root, pattern)
            if files := [path for path in matches(self.root, pattern) if Path(self.root, path).is_file()]:
                return files
            raise ValueError(f"'{pattern}' is a folder", f"name its files, such as {pattern}/*.yaml")
        except ValueError as error:
            raise InvalidSpec([Problem(self.settings.promotion.at("pins"), *error.args)]) from None
