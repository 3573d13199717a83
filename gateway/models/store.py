"""The folder of models: where each one is, and how it gets there whole or not at all."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gateway.config import Config, Language, expanded
from gateway.errors import HearthError
from gateway.runtime.manifest import MANIFEST, damaged_in, write_manifest

KINDS = ("language", "encoder", "speech", "speech_zh", "voice", "chat")
"""A speech model or a voice that is not English has its `language.code` after its kind."""


@dataclass(frozen=True, slots=True)
class ModelStatus:
    """Where one model is, and which of its files are damaged. A missing model has no `folder`."""

    name: str
    folder: Path | None
    damaged: list[Path]

    @property
    def job(self) -> str:
        """The name of the process that runs it."""
        return "language" if self.name == "encoder" else self.name.partition("_")[0]


def _named_by(variable: str) -> Path | None:
    if not (value := os.environ.get(variable)):
        return None
    try:
        return expanded(Path(value)).absolute()
    except ValueError as error:
        raise HearthError(f"{variable}: {error}") from None


class ModelStore:
    """The folder of installed models.

    Each model is a link to a finished folder, so that switching to another is one rename.
    """

    def __init__(self, folder: Path, language: Language | None = None) -> None:
        self.folder = folder
        self.for_language = language or Language()
        self.language_kind = "encoder" if self.for_language.uses_the_encoder else "language"
        """The name under which the model is kept that reads this home's sentences."""
        suffix = "" if self.for_language.code == "en" else f"_{self.for_language.code}"
        self.speech_kind = f"speech{suffix}"
        self.voice_kind = f"voice{suffix}" if f"voice{suffix}" in KINDS else None
        """None for a language that has no Piper voice."""
        self.approve: Callable[[str, Path], None] = lambda _name, _folder: None
        """Raises `HearthError` to keep a finished model from being switched in."""

    @classmethod
    def of(cls, config: Config, code: str | None = None) -> "ModelStore":
        """The store for the configured language, or for the one of that `code`."""
        folder = _named_by("HEARTH_MODELS_DIR") or config.models_dir.absolute()
        return cls(folder, config.language.with_code(code))

    @property
    def language(self) -> Path | None:
        return self.installed(self.language_kind)

    @property
    def speech(self) -> Path | None:
        return _named_by("HEARTH_SPEECH_MODEL") or self.installed(self.speech_kind)

    @property
    def voice(self) -> Path | None:
        return self.installed(self.voice_kind) if self.voice_kind else None

    @property
    def chat(self) -> Path | None:
        folder = self.installed("chat")
        return folder and next(folder.glob("*.gguf"), None)

    def installed(self, name: str) -> Path | None:
        link = self.folder / name
        return link.resolve() if (link / MANIFEST).exists() else None

    def damaged(self, name: str) -> list[Path]:
        return damaged_in(self.folder / name)

    def statuses(self, own_chat_file: Path | None = None) -> Iterator[ModelStatus]:
        """Checks each model. The chat model is optional, so it is left out if there is none."""
        folders = {self.language_kind: self.language, self.speech_kind: self.speech}
        if self.voice_kind:
            folders[self.voice_kind] = self.voice
        if chat_file := own_chat_file or self.chat:
            folders["chat"] = chat_file.parent
        for name, folder in folders.items():
            # A model of the user's own has no checksums here.
            is_in_store = folder is not None and folder == self.installed(name)
            yield ModelStatus(name, folder, self.damaged(name) if is_in_store else [])

    def has(self, name: str, version: str) -> bool:
        folder = self.installed(name)
        return bool(
            folder and folder.name.startswith(f"{name}-{version}-") and not self.damaged(name)
        )

    def install(self, name: str, version: str, fill: Callable[[Path], None]) -> None:
        """Installs the model that `fill` writes into a new folder.

        The model that it replaces is kept, to go back to.
        """
        with self._locked():
            kept = (self.installed(name), self.installed(f"{name}.previous"))
            for leftover in self.folder.glob(f"{name}-*"):
                if leftover.resolve() not in kept:
                    shutil.rmtree(leftover)
            folder = Path(tempfile.mkdtemp(prefix=f"{name}-{version}-", dir=self.folder))
            try:
                fill(folder)
                write_manifest(folder)
                self.approve(name, folder)
            except BaseException:
                shutil.rmtree(folder)
                raise
            for path in (folder, *folder.rglob("*")):
                path.chmod(0o755 if path.is_dir() else 0o644)
            os.sync()
            self._switch(name, folder)

    def remove(self, name: str) -> None:
        with self._locked():
            for link in (name, f"{name}.previous"):
                (self.folder / link).unlink(missing_ok=True)
            for folder in self.folder.glob(f"{name}-*"):
                shutil.rmtree(folder)

    def roll_back(self, name: str) -> Path:
        with self._locked():
            previous = self.installed(f"{name}.previous")
            if previous is None or damaged_in(previous):
                raise HearthError(f"there is no sound earlier {name} model to go back to")
            self._switch(name, previous)
            return previous

    def _switch(self, name: str, folder: Path) -> None:
        current = None if self.damaged(name) else self.installed(name)
        for link_name, target in ((name, folder), (f"{name}.previous", current)):
            if target:
                link = self.folder / ".link"
                link.unlink(missing_ok=True)
                link.symlink_to(target.name)
                link.replace(self.folder / link_name)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        if not os.access(self.folder, os.W_OK):
            raise HearthError(f"this user cannot write to {self.folder}; use sudo")
        with (self.folder / ".lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise HearthError(f"another pull is at work in {self.folder}") from None
            yield
