"""The options of a build."""

from msgspec import Struct

from imagesmith.project.settings import BuildSettings


class Options(Struct, frozen=True, kw_only=True):
    settings: BuildSettings = BuildSettings()
    tags: tuple[str, ...] = ()
    """Further names, over ${{ name }} and ${{ fingerprint }}."""
    push: bool = False
    pull: bool = False
    no_cache: bool = False
    fail_fast: bool = False
    until: str = ""
    builder: str = ""
    provenance: str = ""
    sbom: str = ""

    @property
    def is_forced(self) -> bool:
        return self.no_cache or self.pull or bool(self.until)

    @property
    def attests(self) -> bool:
        return bool({self.provenance, self.sbom} - {"", "false"})
