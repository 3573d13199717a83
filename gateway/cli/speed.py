"""`hearth doctor --speed`: how fast this machine hears, understands and speaks."""

import contextlib
import os
import platform
import statistics
import time
from collections.abc import AsyncIterator
from pathlib import Path

from gateway import shipped
from gateway.bench.homes import simulated_home
from gateway.checks import Finding, throttling_now
from gateway.clock.agenda import Agenda
from gateway.config import Config
from gateway.demo.layout import load_layout
from gateway.errors import HearthError
from gateway.language.interpreter import Interpreter
from gateway.language.text import words_of
from gateway.language.words.pack import Pack
from gateway.language.words.packs import pack_for
from gateway.llm import processor
from gateway.llm.client import LanguageModel
from gateway.models.store import ModelStore
from gateway.runtime.child import START_TIMEOUT_S, Child, ChildDownError
from gateway.runtime.tasks import background
from gateway.voice.audio.sound import Sound
from gateway.voice.stt.recognizer import Recognizer
from gateway.voice.tts.synthesizer import Synthesizer

MOST_FOR_HEARING = 0.5
"""Of real time. A sentence with a pause in it is decoded twice."""
MOST_FOR_SPEAKING = 0.7
MOST_MODEL_MS = 400
"""A spoken sentence has up to five transcripts, and the model may read each."""
_MAKE_ROOM = "Stop other programs, and check the cooling and the power supply."
_PULL = "Run `hearth models pull`, with sudo for the service."


async def measure(config: Config) -> list[Finding]:
    """Runs one model at a time, in a process of its own, so the gateway may go on running."""
    store = ModelStore.of(config)
    pack = pack_for(config.language.code)
    voice, sounds = await _voice(store, pack)
    recogniser = await _recogniser(config, store, pack, sounds)
    model = await _model(config, store, pack)
    return [_machine(), recogniser, *model, voice, throttling_now()]


def _machine() -> Finding:
    name = platform.machine()
    with contextlib.suppress(OSError):
        name = Path("/proc/device-tree/model").read_text().rstrip("\0")
    cores = len(os.sched_getaffinity(0))
    fact = f"{name}, {cores} cores, load {os.getloadavg()[0]:.1f}"
    return Finding("machine", f"{fact}, Python {platform.python_version()}")


@contextlib.asynccontextmanager
async def _started(child: Child | None) -> AsyncIterator[None]:
    """Runs a child, and waits until it is ready or has failed."""
    async with background() as tasks:
        if child:
            tasks.create_task(child.run(), name=child.name)
            with contextlib.suppress(ChildDownError):
                await child.wait_until_ready(START_TIMEOUT_S)
        yield


async def _voice(store: ModelStore, pack: Pack) -> tuple[Finding, list[Sound]]:
    """Also returns what was spoken, for the recogniser to hear."""
    synthesizer = Synthesizer(store.voice, pack)
    async with _started(synthesizer.child):
        started = time.perf_counter()
        sounds = [await synthesizer.speak(it) for it in pack.voice["timed"]]
        share = (time.perf_counter() - started) / sum(it.seconds for it in sounds)
        engine = synthesizer.engine
    if engine == "tones":
        return Finding("voice", "there is none", "Install espeak-ng."), []
    return judge_voice(engine, share, store.folder), sounds


def judge_voice(engine: str, share: float, models: Path) -> Finding:
    fact = f"{engine} speaks in {share:.2f} of real time"
    if share <= MOST_FOR_SPEAKING:
        return Finding("voice", fact)
    if engine != "piper":
        return Finding("voice", fact, _MAKE_ROOM)
    advice = f"Replies begin late. Remove the link {models / 'voice'}, and espeak-ng speaks."
    return Finding("voice", fact, advice)


async def _recogniser(
    config: Config, store: ModelStore, pack: Pack, sounds: list[Sound]
) -> Finding:
    if not sounds:
        return Finding("recogniser", "not measured, for lack of a voice to hear")
    home = simulated_home(load_layout(shipped.demo_home(config.language.code)))
    agenda = Agenda(config.time.clock())
    patterns = Interpreter(home, pack, agenda).patterns
    recognizer = Recognizer(store.speech, home, pack, patterns, config.voice.wake_word, agenda)
    async with _started(recognizer.child):
        try:
            # The first sentence also builds the home's word model.
            await recognizer.recognize(sounds[0].as_wav())
            started = time.perf_counter()
            for sound in sounds:
                await recognizer.recognize(sound.as_wav())
        except HearthError as error:
            return Finding("recogniser", str(error), _PULL)
        share = (time.perf_counter() - started) / sum(it.seconds for it in sounds)
    return judge_recogniser(share)


def judge_recogniser(share: float) -> Finding:
    advice = f"{_MAKE_ROOM} Take Vosk's small model, if you have put in a larger one."
    fact = f"hears in {share:.2f} of real time"
    return Finding("recogniser", fact, advice if share > MOST_FOR_HEARING else "")


async def _model(config: Config, store: ModelStore, pack: Pack) -> list[Finding]:
    child = LanguageModel(store.language, config.language, idle=()).child
    if child is None:
        return [Finding("model", "the language model is not installed", _PULL)]
    timeout_s = config.language.timeout_s
    times_ms = []
    async with _started(child):
        try:
            about, _ = await child.call({"about": True}, timeout_s=timeout_s)
            for sentence in pack.voice["timed"]:
                started = time.perf_counter()
                await child.call({"words": words_of(sentence)}, timeout_s=timeout_s)
                times_ms.append((time.perf_counter() - started) * 1000)
        except HearthError as error:
            return [Finding("model", str(error), f"{_MAKE_ROOM} Raise language.timeout_s.")]
    findings = [judge_model(statistics.median(times_ms), config.language.threads)]
    if processor.is_arm():
        findings.append(judge_kernels(in_use=about["dot_product"]))
    return findings


def judge_model(milliseconds: float, set_threads: int | None) -> Finding:
    usual = processor.usual_threads()
    fact = f"{milliseconds:.0f} ms a sentence, with language.threads at {set_threads or usual}"
    if milliseconds <= MOST_MODEL_MS:
        return Finding("model", fact)
    if set_threads not in (None, usual):
        return Finding("model", fact, f"Remove language.threads: {usual} suits this machine.")
    return Finding("model", fact, f"{_MAKE_ROOM} Exact sentences do not wait for the model.")


def judge_kernels(*, in_use: bool) -> Finding:
    if in_use:
        return Finding("kernels", "dot-product")
    if processor.has_dot_product():
        advice = "Run deploy/install.sh again on this machine; it compiles the faster ones."
        return Finding("kernels", "plain, though this processor has dot products", advice)
    return Finding("kernels", "plain, which is all that this processor can run")
