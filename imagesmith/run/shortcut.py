"""What `run` remembers of a name."""

from msgspec import Struct

from imagesmith.diagnose import Signature
from imagesmith.run.request import Request


class Shortcut(Struct, frozen=True):
    root: str
    ref: str
    has_shell: bool
    defaults: Request
    network: str
    signatures: tuple[Signature, ...]
