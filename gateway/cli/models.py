"""`hearth models`."""

import argparse
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gateway import shipped
from gateway.bench.gate import compare_models
from gateway.chat.fit import check_fit
from gateway.chat.formats import format_for
from gateway.config import load_config
from gateway.errors import HearthError
from gateway.models.pull import (
    Catalogue,
    check_speech,
    copy_chat,
    import_model,
    pull_chat,
    pull_language,
    pull_speech,
    pull_voice,
)
from gateway.models.store import KINDS, ModelStatus, ModelStore
from gateway.voice.tts.synthesizer import has_piper

from .output import print_table

SPEECH_MEND = (
    "Typed sentences work without it. To speak, run `hearth models pull` again when online, or "
    "unpack a Vosk model yourself and name its folder in HEARTH_SPEECH_MODEL."
)


def pull(args: argparse.Namespace) -> int:
    return int(not pull_all(_guarded_store(args), Catalogue.shipped(), args.adapter))


def take_in(args: argparse.Namespace) -> int:
    store = _guarded_store(args)
    other = ModelStore(args.folder)
    sources = {name: folder for name in KINDS if (folder := other.installed(name))}
    if not sources:
        check_speech(args.folder)
    steps = [
        _step(f"The {name} model", partial(import_model, store, name, folder), "")
        for name, folder in (sources or {store.speech_kind: args.folder}).items()
    ]
    return int(not all(steps))


def add_chat(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    offered = Catalogue.shipped().chat
    store = ModelStore.of(config)
    file = Path(args.model or "")

    def approve(_name: str, folder: Path) -> None:
        metadata = check_fit(next(folder.glob("*.gguf")), config.chat.context)
        print(f"  format: {format_for(metadata).name}")

    store.approve = approve
    if source := offered.get(str(args.model).lower()):
        work = partial(pull_chat, store, source)
    elif file.is_file():
        check_fit(file, config.chat.context)
        work = partial(copy_chat, store, file)
    else:
        sizes = {name: sum(pin.size for pin in it.files) >> 20 for name, it in offered.items()}
        rows = [(name, f"{sizes[name]} MB", it.licence) for name, it in offered.items()]
        print_table([("NAME", "DOWNLOAD", "LICENCE"), *rows])
        if args.model:
            raise HearthError(f"{args.model} is neither one of these nor a file")
        return 0
    if installed := _step(f"Chat model ({args.model})", work, "Nothing has changed."):
        print("Reload Hearth to use it.")
    return int(not installed)


def remove_chat(args: argparse.Namespace) -> int:
    ModelStore.of(load_config(args.config)).remove("chat")
    print("There is no chat model now. Reload Hearth if it was using one.")
    return 0


def roll_back(args: argparse.Namespace) -> int:
    store = ModelStore.of(load_config(args.config), args.language)
    print(f"Now in use: {store.roll_back(store.language_kind)}")
    return 0


def _guarded_store(args: argparse.Namespace) -> ModelStore:
    store = ModelStore.of(load_config(args.config), args.language)

    def approve(name: str, folder: Path) -> None:
        if name == store.language_kind and store.language and not store.damaged(name):
            figures = compare_models(store.language, folder, store.for_language.code)
            print(f"  checked against the current one: {figures}")

    store.approve = approve
    return store


def pull_all(store: ModelStore, catalogue: Catalogue, adapter: Path | None = None) -> bool:
    """Installs every model, and returns whether all are in place.

    One model's failure does not keep the others from being installed.
    """
    base, tuning = catalogue.language, shipped.ADAPTER
    if store.for_language.uses_the_encoder and catalogue.encoder:
        base, tuning = catalogue.encoder, shipped.ENCODER
    language = partial(pull_language, store, base, adapter or tuning)
    recogniser = catalogue.source_of(store.speech_kind)
    speech = partial(pull_speech, store, recogniser)
    own = store.speech if os.environ.get("HEARTH_SPEECH_MODEL") else None
    if own:
        speech = partial(_check_own, own)
    steps = [
        _step(
            f"Language model ({base.name}, tuned)",
            language,
            "Only exact sentences work without one.",
        ),
        _step(f"Speech model ({own or recogniser.name})", speech, SPEECH_MEND),
    ]
    if not store.voice_kind:
        print("Voice: espeak-ng speaks this language, and needs no download.")
    elif has_piper():
        voice = partial(pull_voice, store, catalogue.voice)
        steps.append(_step(f"Voice ({catalogue.voice.name})", voice, "espeak-ng speaks instead."))
    else:
        print("Voice: skipped, since Piper is not installed (Hearth's `voice` extra has it).")
    return all(steps)


def show(args: argparse.Namespace) -> int:
    store = ModelStore.of(load_config(args.config), args.language)
    models = list(store.statuses())
    pull_it = "hearth models pull" + (f" --language {args.language}" if args.language else "")
    rows = [(it.name, _state_of(it), it.folder or f"run `{pull_it}`") for it in models]
    others = (name for name in KINDS if all(name != it.name for it in models))
    rows += [(name, "not in use", folder) for name in others if (folder := store.installed(name))]
    print_table(rows)
    return int(any(it.damaged for it in models))


def _state_of(model: ModelStatus) -> str:
    if model.damaged:
        return f"damaged: {model.damaged[0]}"
    return "installed" if model.folder else "missing"


def _check_own(folder: Path) -> bool:
    check_speech(folder)
    return False


def _step(title: str, work: Callable[[], bool], advice: str) -> bool:
    print(f"{title} ...", flush=True)
    try:
        print("  installed." if work() else "  in place.", flush=True)
    except (HearthError, OSError) as error:
        print(f"  not installed: {error}\n  {advice}", flush=True)
        return False
    return True
