"""The certificates that steps trust.

They are public, and travel beside the helpers. As a secret they would cost dearly: Engine 26 hashes the whole
file system before each step that mounts one.
"""

import re
from pathlib import Path

from imagesmith.errors import BadInput

IN_CONTEXT = "helpers/ca-certificates.pem"
_CERTIFICATE = re.compile(rb"-----BEGIN [A-Z0-9 ]*CERTIFICATE-----[^-]+-----END [A-Z0-9 ]*CERTIFICATE-----")


def read_certificates(path: str, root: Path) -> bytes:
    """Returns the file's certificates without any private key, or nothing if there is no path."""
    if not path:
        return b""
    file = root / Path(path).expanduser()
    try:
        blocks = _CERTIFICATE.findall(file.read_bytes())
    except OSError as error:
        raise BadInput(f"ca_certificates: {file}: {error.strerror}") from None
    if not blocks:
        raise BadInput(
            f"ca_certificates: {file} holds no PEM certificate", "convert it: openssl x509 -inform der"
        )
    return b"".join(block + b"\n" for block in blocks)
