"""What a checkout says about production: its pin files and its ledgers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from imagesmith.errors import BadInput, InvalidSpec
from imagesmith.files import replace_content
from imagesmith.ledger import Ledger, Tagged, read_ledger
from imagesmith.project.settings import Settings
from imagesmith.reference import Reference
from imagesmith.release.pins.file import PinFile, PinnedReference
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

    def repositories(self, name: str) -> list[str]:
        """Returns the repositories that a pin of this image may name, in canonical form."""
        given = (which for which in PLACES if getattr(self.settings.registry, which))
        return [self.repository(which, name).canonical for which in given]

    def is_in_production(self, name: str, reference: Reference) -> bool:
        return reference.canonical == self.repository("production", name).canonical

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
        repositories = self.repositories(name)
        known_tags = self._known_tags([name]) if any(file.has_variables for file in self.pin_files) else {}
        return [pin for file in self.pin_files for pin in file.pins_of(repositories, known_tags)]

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
        targets: dict[str, Reference | None] = {
            key: None for name in names for key in self.repositories(name)
        }
        for name, image in moves.items():
            targets |= dict.fromkeys(self.repositories(name), Reference.parse(f"{image.ref}@{image.digest}"))
        return {
            file.path: file.edited(targets, self._known_tags(names) if file.has_variables else {})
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
