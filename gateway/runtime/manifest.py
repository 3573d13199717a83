"""The checksums that an installed model's folder carries.

`python -m gateway.runtime.manifest FOLDER` prints the damaged files as JSON.
"""

import json
import subprocess
import sys
from pathlib import Path

from gateway.errors import HearthError

MANIFEST = "manifest.json"
VERIFY_TIMEOUT_S = 600


def sha256_of(path: Path) -> str:
    import hashlib  # Not at the top: see `verify`.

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
    The check is a short process of its own, since OpenSSL would hold 3 MB of a worker for good.
    """
    if not (folder / MANIFEST).exists():
        return
    command = [sys.executable, "-P", "-m", "gateway.runtime.manifest", str(folder)]
    try:
        output = subprocess.check_output(
            command, stdin=subprocess.DEVNULL, timeout=VERIFY_TIMEOUT_S
        )
    except subprocess.SubprocessError as error:
        raise HearthError(f"could not check the files in {folder}") from error
    if damaged := json.loads(output):
        raise HearthError(f"{damaged[0]} is damaged; run `hearth models pull`")


if __name__ == "__main__":
    json.dump([str(path) for path in damaged_in(Path(sys.argv[1]))], sys.stdout)
