"""Describes the image that a FROM names as a spec's `base`."""

import re
from typing import Any

from imagesmith.adopt.importing import placeholders
from imagesmith.adopt.importing.draft import CannotImport, SpecDraft
from imagesmith.catalog.bases import recognise
from imagesmith.catalog.cuda import FLAVORS, nvidia_image
from imagesmith.catalog.systems import System
from imagesmith.reference import Reference
from imagesmith.versions import Version

_WITHOUT_BASH = re.compile(
    r"^scratch$|alpine|busybox|distroless|chainguard|wolfi|^(?:docker|moby/buildkit)(?::|$)"
)
_WINDOWS = re.compile(r"windows|nanoserver|servercore")


class BaseImage:
    """The image that a stage, or its oldest parent, starts from."""

    def __init__(self, text: str, line: int, draft: SpecDraft) -> None:
        self.text, self.line, self._draft = text, line, draft
        self.reference = re.sub(r"^(?:docker\.io/)?(?:library/)?", "", draft.fill_vars(text))
        try:
            Reference.parse(self.reference)
        except ValueError as error:
            empty_vars = [
                name for name in placeholders.VAR.findall(text) if not draft.fill_vars(placeholders.var(name))
            ]
            hint = " ".join(f"--build-arg {name}=…" for name in empty_vars)
            raise CannotImport(line, error.args[0], f"give it {hint}" if hint else error.args[1]) from None
        if _WINDOWS.search(self.reference):
            raise CannotImport(line, "this is a Windows image, and specs build Linux images")
        self._known = recognise(self.reference)
        self.has_bash = not _WITHOUT_BASH.search(self.reference)
        self.is_plain_system = self.reference == "scratch" or self._is_image_of(self._known.system)
        self.is_stock = self.is_plain_system or self._known.is_nvidia
        """Whether it is known to set no WORKDIR and no SHELL."""

    @property
    def pip_may_be_python2(self) -> bool:
        python = self._known.tools.get("python")
        if python:
            return python.is_("<", "3")
        system = self._known.system
        return bool(system and system.end_of_life and system.end_of_life.year < 2025)

    def for_stage(self) -> dict[str, Any]:
        if self._is_image_of(self._known.system):
            fields = self._with_vars(self._description())
            if fields:
                return fields
        if self.has_bash:
            return {"image": self.text}
        return {"image": self.text, "bash": False}

    def for_image(self) -> dict[str, Any]:
        described = self._description()
        if self._is_published_by_nvidia(described):
            fields = self._with_vars(described)
            if fields:
                return fields
        chosen = self.for_stage()
        return chosen | described if "image" in chosen else chosen

    def _description(self) -> dict[str, Any]:
        system, cuda = self._known.system, self._known.cuda
        fields = {"os": system.name} if system else {}
        if cuda:
            fields["cuda"] = str(cuda)
            tag = self.reference.rpartition(":")[2]
            flavor = next((flavor for flavor in FLAVORS if flavor in tag), "devel")
            cudnn = re.search(r"cudnn(\d*)", self.reference)
            if cudnn and flavor != "base":
                fields["cudnn"] = cudnn[1] or "9"  # NVIDIA's tags stopped naming it with cuDNN 9.
            if flavor != "devel":
                fields["flavor"] = flavor
        return fields

    def _is_image_of(self, system: System | None) -> bool:
        if system is None or not self.has_bash:
            return False
        return self.reference in (
            system.image,
            f"{Reference.parse(system.image).repository}:{system.codename}",
        )

    def _is_published_by_nvidia(self, fields: dict[str, Any]) -> bool:
        system, cuda = self._known.system, self._known.cuda
        cudnn = Version(fields["cudnn"]) if "cudnn" in fields else None
        if not system or not cuda:
            return False
        image = nvidia_image(system, cuda, cudnn, fields.get("flavor", "devel"))
        if not image or image.reference != self.reference:
            return False
        return not image.architectures or self._draft.arch in image.architectures

    def _with_vars(self, fields: dict[str, Any]) -> dict[str, Any] | None:
        """Returns the fields with FROM's vars in them, or None unless each var stands for one field."""
        fields = dict(fields)
        for placeholder in map(placeholders.var, placeholders.VAR.findall(self.text)):
            value = self._draft.fill_vars(placeholder)
            key = next(
                (key for key, text in fields.items() if re.fullmatch(f"[a-z]*{re.escape(value)}", text)), None
            )
            if key is None or not value:
                return None
            fields[key] = fields[key].removesuffix(value) + placeholder
        return fields
