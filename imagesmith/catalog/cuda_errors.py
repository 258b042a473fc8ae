"""CUDA's error codes, by name, with what to try."""

import re
from functools import cache

from msgspec import Struct

from imagesmith.catalog.loading import Table, load

_NUMBER = re.compile(
    r"(?i)(?:\b(?:error|err|status|code|returned|failed|result)|\bcuda\w+(?:\(\))?)\W{1,4}(\d+)\b"
)


class CudaError(Struct, frozen=True, forbid_unknown_fields=True):
    code: int
    name: str
    advice: str
    driver_name: str = ""
    text: str = ""
    without_gpu: bool = False

    def __str__(self) -> str:
        return f"error {self.code}, {self.name}"


class _Errors(Table, frozen=True):
    errors: tuple[CudaError, ...]


def find_error(code: int) -> CudaError | None:
    """Returns the error with this code, if the catalog has advice for it."""
    for error in _errors():
        if error.code == code:
            return error
    return None


def error_in(line: str) -> CudaError | None:
    """Returns the error that a line about CUDA reports by name, text or number."""
    for error in _errors():
        for spelling in (error.name, error.driver_name, error.text):
            if spelling and spelling in line:
                return error
    for number in _NUMBER.findall(line):
        # A single digit is as often an exit code, or a code of cuBLAS or NCCL.
        if len(number) in (2, 3):
            numbered = find_error(int(number))
            if numbered:
                return numbered
    return None


@cache
def _errors() -> tuple[CudaError, ...]:
    return load("cuda_errors", _Errors).errors
