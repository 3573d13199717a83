"""The folder of models: where each one is, and how it gets there whole or not at all."""

import fcntl
import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from gateway.config import Config
from gateway.errors import HearthError

MANIFEST = "manifest.json"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


class ModelStore:
    """Each model is a link to a finished folder, so that switching to another is one rename."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def of(cls, config: Config) -> "ModelStore":
        return cls(
            Path(os.environ.get("HEARTH_MODELS_DIR") or config.models_dir).expanduser().absolute()
        )

    @property
    def language(self) -> Path | None:
        return self.installed("language")

    @property
    def speech(self) -> Path | None:
        own = os.environ.get("HEARTH_SPEECH_MODEL")
        return Path(own).expanduser().absolute() if own else self.installed("speech")

    @property
    def voice(self) -> Path | None:
        return self.installed("voice")

    def installed(self, name: str) -> Path | None:
        link = self.folder / name
        return link.resolve() if (link / MANIFEST).exists() else None

    def damaged(self, name: str) -> list[Path]:
        """The model's files that differ from how they were installed."""
        folder = self.folder / name
        try:
            files = json.loads((folder / MANIFEST).read_text())["files"]
        except (OSError, ValueError, KeyError):
            return [folder / MANIFEST]
        paths = {folder / file: checksum for file, checksum in files.items()}
        return [p for p, checksum in paths.items() if not p.exists() or sha256_of(p) != checksum]

    def has(self, name: str, version: str) -> bool:
        folder = self.installed(name)
        return bool(
            folder and folder.name.startswith(f"{name}-{version}-") and not self.damaged(name)
        )

    def install(self, name: str, version: str, fill: Callable[[Path], None]) -> None:
        with self._locked():
            current = self.installed(name)
            for leftover in self.folder.glob(f"{name}-*"):
                if leftover.resolve() != current:
                    shutil.rmtree(leftover)
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-{version}-", dir=self.folder))
            folder.chmod(0o755)
            try:
                fill(folder)
            except BaseException:
                shutil.rmtree(folder)
                raise
            files = {
                str(p.relative_to(folder)): sha256_of(p) for p in folder.rglob("*") if p.is_file()
            }
            (folder / MANIFEST).write_text(json.dumps({"files": files}, indent=1))
            os.sync()
            link = self.folder / f".{name}"
            link.unlink(missing_ok=True)
            link.symlink_to(folder.name)
            link.replace(self.folder / name)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / ".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise HearthError(f"another pull is at work in {self.folder}") from None
            yield
