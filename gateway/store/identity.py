"""Random values that are made once for an installation and kept in its data folder."""

import errno
import logging
import os
import re
import secrets
from pathlib import Path

from .files import time_stamp
from .recovery import SET_ASIDE

log = logging.getLogger(__name__)

TOKEN_FILE = "token"
MOST_BYTES = 4096
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_DAMAGED = (errno.EIO, errno.EISDIR)


def kept_secret(path: Path, size: int, shape: str = ".+") -> str:
    """The file's content; `size` random bytes as hex are put there first if it has none.

    A file that is no line of text of this `shape`, a regular expression, is set aside. What is
    left of it is never used, since that may be easy to guess. On a full disk the new value holds
    for this run alone.
    """
    secret = read_secret(path) if path.exists() else None
    if secret and re.fullmatch(shape, secret):
        return secret
    secret = secrets.token_hex(size)
    try:
        if path.exists():
            _set_aside(path)
        _write(path, secret)
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        log.error("There is no room for %s, so a new value holds until Hearth stops.", path)
    return secret


def read_secret(path: Path) -> str | None:
    """The file's one line of text, or None if it holds anything else."""
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
        secret = content.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        return None
    except OSError as error:
        if error.errno not in _DAMAGED:
            raise
        return None
    return secret if secret and secret.isprintable() and len(content) <= MOST_BYTES else None


def _set_aside(path: Path) -> None:
    """Rename a damaged file of the data folder, so that it gets a notice."""
    kept = path.rename(path.with_name(f"{SET_ASIDE}{path.name}@{time_stamp()}"))
    log.error("%s is damaged, so a new one is made. The old one is now %s.", path, kept)


def _write(path: Path, secret: str) -> None:
    part = path.with_suffix(".part")
    try:
        with open(part, "w", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(secret + "\n")
            file.flush()
            os.fsync(file.fileno())
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
