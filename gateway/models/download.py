"""Resumable downloads of pinned files."""

import http.client
import urllib.request
from pathlib import Path

from pydantic import BaseModel
from tqdm import tqdm

from gateway.errors import HearthError
from gateway.runtime.manifest import sha256_of

TIMEOUT_S = 300
CHUNK = 1 << 18


class DownloadError(HearthError):
    """A file could not be fetched, or is not the pinned one."""


class Pin(BaseModel):
    """A file to download, with the size and checksum that it must have."""

    url: str
    size: int
    sha256: str

    @property
    def name(self) -> str:
        return self.url.rpartition("/")[2]


def fetch(pin: Pin, folder: Path) -> Path:
    """Downloads the file into `folder`, unless it is there, and returns its path.

    It gets its name only once it is whole and its checksum holds.
    """
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / pin.name
    part = folder / f"{pin.name}.part"
    if path.exists() and sha256_of(path) == pin.sha256:
        return path
    part.touch()
    try:
        if part.stat().st_size < pin.size:
            _receive(pin, part)
    except (OSError, http.client.HTTPException) as error:
        raise DownloadError(f"could not download {pin.url}: {error}") from error
    if part.stat().st_size < pin.size:
        raise DownloadError(f"the download of {pin.url} broke off; run the command again to resume")
    if sha256_of(part) != pin.sha256:
        part.unlink()
        raise DownloadError(f"{pin.url} does not have its pinned checksum; run the command again")
    return part.replace(path)


def _receive(pin: Pin, part: Path) -> None:
    have = part.stat().st_size
    request = urllib.request.Request(pin.url, headers={"Range": f"bytes={have}-"} if have else {})  # noqa: S310
    with urllib.request.urlopen(request, timeout=TIMEOUT_S) as response:  # noqa: S310
        if response.status != http.client.PARTIAL_CONTENT:
            have = 0  # The server sends the file from its start.
        bar = tqdm(
            desc=pin.name, total=pin.size, initial=have, unit="B", unit_scale=True, disable=None
        )
        with part.open("ab" if have else "wb") as file, bar:
            while chunk := response.read(min(CHUNK, pin.size - file.tell())):
                bar.update(file.write(chunk))
