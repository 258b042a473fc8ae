"""What a check found. It is the JSON of `doctor`."""

from typing import Literal

from msgspec import Struct

from imagesmith.errors import ImagesmithError


class HostCheck(Struct, frozen=True):
    name: str
    status: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    fix: str | None = None


def ok(name: str, detail: str) -> HostCheck:
    return HostCheck(name, "ok", detail)


def warning(name: str, detail: str, fix: str) -> HostCheck:
    return HostCheck(name, "warning", detail, fix)


def failed(name: str, detail: str, fix: str) -> HostCheck:
    return HostCheck(name, "failed", detail, fix)


def failed_with(name: str, error: ImagesmithError, otherwise: str) -> HostCheck:
    """`otherwise` is the fix, if the error brings none."""
    return failed(name, str(error), error.hint or otherwise)
