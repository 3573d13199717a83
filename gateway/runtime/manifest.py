"""The checksums that an installed model's folder carries."""

import hashlib
import json
from pathlib import Path

from gateway.errors import HearthError

MANIFEST = "manifest.json"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path) -> None:
    files = (path for path in folder.rglob("*") if path.is_file() and path != folder / MANIFEST)
    checksums = {str(path.relative_to(folder)): sha256_of(path) for path in files}
    (folder / MANIFEST).write_text(json.dumps({"files": checksums}, indent=1))


def damaged_in(folder: Path) -> list[Path]:
    """The files that differ from how they were installed."""
    try:
        files = json.loads((folder / MANIFEST).read_text())["files"]
    except (OSError, ValueError, KeyError):
        return [folder / MANIFEST]
    paths = {folder / file: checksum for file, checksum in files.items()}
    return [p for p, checksum in paths.items() if not p.exists() or sha256_of(p) != checksum]


def verify(folder: Path) -> None:
    """Raises `HearthError` if a file differs from how it was installed.

    A flipped bit would still load, and answer wrongly. A user's own folder has no manifest.
    """
    if (folder / MANIFEST).exists() and (damaged := damaged_in(folder)):
        raise HearthError(f"{damaged[0]} is damaged; run `hearth models pull`")
