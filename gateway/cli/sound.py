"""`hearth mic` and `hearth speaker`: setting up the sound devices."""

import argparse
import asyncio
import contextlib
import json
import math
import sys
import time
from collections.abc import AsyncIterator
from itertools import pairwise

from gateway.clock.agenda import Agenda
from gateway.config import Config, Endpoint, load_config
from gateway.errors import HearthError
from gateway.home import Home
from gateway.language.interpreter import Interpreter
from gateway.language.text import without_needless_spaces
from gateway.language.words.packs import pack_for
from gateway.models.store import ModelStore
from gateway.runtime.child import ChildDownError
from gateway.runtime.tasks import background
from gateway.voice.audio.capture import capture
from gateway.voice.audio.player import SoundDeviceError, output_of, play
from gateway.voice.audio.samples import at_volume
from gateway.voice.audio.sound import BYTES_PER_SECOND, FRAME_BYTES
from gateway.voice.stt.recognizer import Recognizer
from gateway.voice.tts.synthesizer import Synthesizer

from .remote import request

WARM_UP_S = 120
BLOCK_BYTES = 3 * FRAME_BYTES
BAR = 30
FAINTEST_DB = -60
SENTENCE_ENDS_S = 0.6
_CLEAR_LINE = "\r\x1b[K"


def mic(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.mute or args.unmute:
        return _call(config, "mute_microphones", muted=args.mute)
    asyncio.run(_list_devices("arecord", "voice.microphone"))
    if not args.list and (args.device or not _follow_the_gateway(config, args.seconds)):
        asyncio.run(_monitor(config, args.device or config.voice.microphone or True, args.seconds))
    return 0


def speaker(args: argparse.Namespace) -> int:
    config = load_config(args.config)
    if args.volume is not None:
        return _call(config, "set_voice_volume", percent=args.volume)
    asyncio.run(_list_devices("aplay", "voice.speaker"))
    if not args.list:
        asyncio.run(
            _speak(config, args.device or config.voice.speaker or True, " ".join(args.text))
        )
    return 0


async def capture_devices() -> list[tuple[str, str]]:
    return await _devices("arecord")


def _call(config: Config, tool: str, **arguments: object) -> int:
    answer = request(config, f"/api/tools/{tool}", json.dumps({"arguments": arguments}).encode())
    print(answer["speech"])
    return int(answer["status"] != "done")


async def _devices(program: str) -> list[tuple[str, str]]:
    """The sound cards by their stable names. `plughw` converts to the rate that Hearth needs."""
    with contextlib.suppress(SoundDeviceError):
        lines = (await output_of((program, "-L"), b"", 10)).decode(errors="replace").splitlines()
        return [
            (name, about.strip()) for name, about in pairwise(lines) if name.startswith("plughw:")
        ]
    return []


async def _list_devices(program: str, key: str) -> None:
    devices = await _devices(program)
    print(f"Devices for {key}:" if devices else f"`{program} -L` lists no sound card for {key}.")
    for name, about in devices:
        print(f"  {name}  ({about})")


def _follow_the_gateway(config: Config, seconds: float) -> bool:
    """Shows the level of a running gateway, which holds the card. False if there is none."""
    try:
        microphones = request(config, "/api/status")["microphones"]
    except HearthError:
        return False
    if not microphones:
        return False
    print(f'Hearth is listening. Say "{config.voice.wake_word}" and a sentence. Ctrl-C ends this.')
    until = time.monotonic() + seconds
    shown = ""
    while time.monotonic() < until:
        now = request(config, "/api/status")["microphones"][0]
        line = now["problem"] or now["transcript"]
        _show(now["level"], line if line != shown else "")
        shown = line
        time.sleep(0.1)
    return True


async def _monitor(config: Config, microphone: Endpoint, seconds: float) -> None:
    home = Home()
    pack = pack_for(config.language.code)
    agenda = Agenda(config.time.clock())
    recognizer = Recognizer(
        ModelStore.of(config).speech,
        home,
        pack,
        Interpreter(home, pack, agenda).patterns,
        config.voice.wake_word,
        agenda,
    )
    if not recognizer.child:
        raise HearthError("the speech model is not installed; run `hearth models pull`")
    async with background() as tasks, contextlib.aclosing(capture(microphone)) as stream:
        tasks.create_task(recognizer.child.run(), name="speech")
        await recognizer.child.wait_until_ready(WARM_UP_S)
        await recognizer.prepare("mic")
        print(f'Say "{recognizer.wake_word}", or anything else. Ctrl-C ends this.', flush=True)
        await _transcribe(recognizer, stream, seconds)


async def _transcribe(recognizer: Recognizer, stream: AsyncIterator[bytes], seconds: float) -> None:
    """Shows the level, the wake word and each sentence, for so many seconds of sound."""
    buffer = b""
    text = ""
    stream_command = "open"
    heard_s = 0.0
    async for samples in stream:
        buffer += samples
        while len(buffer) >= BLOCK_BYTES:
            options = {"turn": stream_command, "also": [], "keep": False}
            report, _ = await recognizer.feed("mic", buffer[:BLOCK_BYTES], options)
            buffer = buffer[BLOCK_BYTES:]
            heard_s += BLOCK_BYTES / BYTES_PER_SECOND
            if "draft" in report:
                text = report["draft"]["open"] if report["draft"] else ""
            line = ""
            stream_command = ""
            if text and report["quiet_s"] >= SENTENCE_ENDS_S:
                line = without_needless_spaces(text)
                text = ""
                stream_command = "open"
            _show(report["level"], "(wake word)" if "woke" in report else line)
            if heard_s >= seconds:
                return


def _show(level: float, line: str) -> None:
    live = sys.stdout.isatty()
    if line:
        print(_CLEAR_LINE + line if live else line, flush=True)
    if live:
        decibels = max(FAINTEST_DB, 20 * math.log10(level or 1e-9))
        filled = round(BAR * (1 - decibels / FAINTEST_DB))
        print(f"\r[{'#' * filled:<{BAR}}] {decibels:4.0f} dB", end="", flush=True)


async def _speak(config: Config, device: Endpoint, text: str) -> None:
    pack = pack_for(config.language.code)
    text = text or pack.voice["sound_check"]
    synthesizer = Synthesizer(ModelStore.of(config).voice, pack)
    async with background() as tasks:
        if synthesizer.child:
            tasks.create_task(synthesizer.child.run(), name="voice")
            try:
                await synthesizer.child.wait_until_ready(WARM_UP_S)
            except ChildDownError as error:
                print(f"Without Piper: {error}.")
        print(f"Speaking with {synthesizer.engine} at volume {config.voice.volume:g}.", flush=True)
        await play(device, at_volume(await synthesizer.speak(text), config.voice.volume))
