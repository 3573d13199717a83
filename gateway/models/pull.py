"""Gets each model of the catalogue into the store."""

import shutil
import tempfile
import zipfile
from pathlib import Path

import yaml
from pydantic import BaseModel

from gateway import shipped
from gateway.errors import HearthError
from gateway.llm import convert, convert_chat
from gateway.runtime.manifest import MANIFEST, sha256_of, verify

from .download import Pin, fetch
from .store import ModelStore

VERSION_LENGTH = 12
_BASES = {"language": "base", "encoder": "base-encoder"}


class Source(BaseModel):
    """The files of one model, and its licence."""

    name: str
    licence: str
    files: list[Pin]


class Catalogue(BaseModel):
    """The models that Hearth can download."""

    language: Source
    speech: Source
    voice: Source
    chat: dict[str, Source] = {}
    encoder: Source | None = None
    speech_zh: Source | None = None

    def source_of(self, kind: str) -> Source:
        source = getattr(self, kind)
        if not isinstance(source, Source):
            raise HearthError(f"the catalogue has no {kind} model")
        return source

    @classmethod
    def shipped(cls) -> "Catalogue":
        return cls.model_validate(yaml.safe_load(shipped.CATALOGUE.read_bytes()))


def pull_language(store: ModelStore, source: Source, adapter: Path = shipped.ADAPTER) -> bool:
    """Builds and installs the language model. Returns False if it was there already."""
    version = f"{sha256_of(adapter)[:VERSION_LENGTH]}.{convert.LAYOUT}"
    if store.has(store.language_kind, version):
        return False

    def fill(folder: Path) -> None:
        # The base is kept, so that the adapter of a later version needs no download.
        base = store.folder / _BASES[store.language_kind]
        for pin in source.files:
            fetch(pin, base)
        convert.build(base, adapter, folder)

    store.install(store.language_kind, version, fill)
    return True


def pull_speech(store: ModelStore, source: Source) -> bool:
    (pin,) = source.files
    if store.has(store.speech_kind, pin.sha256[:VERSION_LENGTH]):
        return False

    def fill(folder: Path) -> None:
        archive = fetch(pin, store.folder / "downloads")
        with (
            zipfile.ZipFile(archive) as packed,
            tempfile.TemporaryDirectory(dir=folder) as unpacked,
        ):
            packed.extractall(unpacked)
            for part in Path(unpacked).glob("*/*"):
                part.rename(folder / part.name)
        check_speech(folder)
        archive.unlink()

    store.install(store.speech_kind, pin.sha256[:VERSION_LENGTH], fill)
    return True


def pull_voice(store: ModelStore, source: Source) -> bool:
    version = source.files[0].sha256[:VERSION_LENGTH]
    if store.has("voice", version):
        return False

    def fill(folder: Path) -> None:
        for path in [fetch(pin, store.folder / "downloads") for pin in source.files]:
            path.rename(folder / path.name)

    store.install("voice", version, fill)
    return True


def pull_chat(store: ModelStore, source: Source) -> bool:
    version = source.files[0].sha256[:VERSION_LENGTH]
    if store.has("chat", version):
        return False

    def fill(folder: Path) -> None:
        base = store.folder / "downloads" / source.name
        for pin in source.files:
            fetch(pin, base)
        convert_chat.build(base, source.name, folder / f"{source.name}.gguf")
        shutil.rmtree(base)

    store.install("chat", version, fill)
    return True


def copy_chat(store: ModelStore, file: Path) -> bool:
    version = sha256_of(file)[:VERSION_LENGTH]
    if store.has("chat", version):
        return False

    def fill(folder: Path) -> None:
        shutil.copyfile(file, folder / f"{file.stem}.gguf")

    store.install("chat", version, fill)
    return True


def import_model(store: ModelStore, name: str, source: Path) -> bool:
    """Installs a copy of another store's model, or of an unpacked Vosk model."""
    verify(source)
    if (source / MANIFEST).exists():
        version = source.name.split("-")[1]
    else:
        version = sha256_of(source / "am/final.mdl")[:VERSION_LENGTH]
    if store.has(name, version):
        return False

    def fill(folder: Path) -> None:
        shutil.copytree(source, folder, dirs_exist_ok=True)

    store.install(name, version, fill)
    return True


def check_speech(folder: Path) -> None:
    if not (folder / "am/final.mdl").is_file():
        raise HearthError(f"{folder} is no Vosk model: it lacks am/final.mdl")
