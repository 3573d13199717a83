"""Short facts that are kept as the names of empty files.

They lie outside the database, so they outlive it. And they need no data block, so they can be
written to a full disk.
"""

import contextlib
import hashlib
import logging
import os
from collections.abc import Mapping
from pathlib import Path

log = logging.getLogger(__name__)

SPARE_NAMES = 500
SPARE_NAME_BYTES = 240
_SPARE_VALUE = "x".ljust(SPARE_NAME_BYTES, "x")


def digest(value: bytes) -> str:
    """A short name for any bytes."""
    return hashlib.blake2b(value, digest_size=12).hexdigest()


class Marks:
    """A folder of empty files, each named KEY.VALUE. Without a folder they are in memory alone."""

    def __init__(self, folder: Path | None) -> None:
        self.values: dict[str, str] = {}
        self._folder = folder
        try:
            names = sorted(it.name for it in folder.iterdir()) if folder else []
        except FileNotFoundError:
            names = []
        except OSError as error:
            log.warning("Could not read %s: %s", folder, error.strerror)
            names = []
        for name in names:
            key, _, value = name.partition(".")
            self.values[key] = value

    def change(self, changes: Mapping[str, str | None]) -> None:
        """Set marks; None removes one. They are on the disk when this returns.

        Raises `OSError`.
        """
        wanted = {key: value for key, value in changes.items() if self.values.get(key) != value}
        for key, value in wanted.items():
            if self._folder:
                self._write(self._folder, key, value)
            if value is None:
                del self.values[key]
            else:
                self.values[key] = value
        if wanted and self._folder:
            sync_folder(self._folder)

    def make_room(self) -> None:
        """Grow the folder ahead of need. On ext4 its names take blocks, which it then keeps."""
        if not self._folder:
            return
        used = sum(len(key) + len(value) for key, value in self.values.items())
        spare = [f"spare{number}" for number in range(SPARE_NAMES)]
        with contextlib.suppress(OSError):
            self._folder.mkdir(mode=0o700, exist_ok=True)
            if self._folder.stat().st_size < 2 * used + SPARE_NAMES * SPARE_NAME_BYTES:
                self.change(dict.fromkeys(spare, _SPARE_VALUE))
        with contextlib.suppress(OSError):
            self.change(dict.fromkeys(spare))

    def _write(self, folder: Path, key: str, value: str | None) -> None:
        earlier = folder / f"{key}.{self.values[key]}" if key in self.values else None
        if value is None:
            if earlier:
                earlier.unlink(missing_ok=True)
            return
        file = folder / f"{key}.{value}"
        if earlier and earlier.exists():
            earlier.rename(file)
        else:
            folder.mkdir(mode=0o700, exist_ok=True)
            os.close(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600))


def sync_folder(folder: Path) -> None:
    """Make the folder's names outlast a power cut."""
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
