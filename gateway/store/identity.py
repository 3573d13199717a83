"""Random values that are made once for an installation and kept in its data folder."""

import os
import secrets
from pathlib import Path

TOKEN_FILE = "token"


def kept_secret(path: Path, size: int) -> str:
    """The file's content; `size` random bytes as hex are put there first if it has none."""
    if not (path.exists() and path.read_text().strip()):
        with open(path, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secrets.token_hex(size) + "\n")
            file.flush()
            os.fsync(file.fileno())
    return path.read_text().strip()
