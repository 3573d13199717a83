"""`hearth demo`: the gateway, a private broker and a simulated home, in one process."""

import argparse
import asyncio
import contextlib
import json
import secrets
import sys
import tempfile
import threading
from pathlib import Path

from gateway import limits, shipped
from gateway.app import running
from gateway.config import Config, load_config
from gateway.demo.broker import free_port, private_broker
from gateway.demo.layout import Layout, load_layout
from gateway.demo.simulator import Simulator
from gateway.errors import HearthError
from gateway.models.pull import Catalogue
from gateway.models.store import ModelStore
from gateway.mqtt.connection import Connection
from gateway.runtime.tasks import background
from gateway.turn import Exchange, Origin, Request
from gateway.web.backend import Backend

from .models import pull_all
from .output import printable
from .serve import stop_signal
from .sound import capture_devices

_ENGLISH_HOME = load_layout(shipped.DEMO_HOME)
AREA = next(iter(_ENGLISH_HOME.areas))
TOUR = _ENGLISH_HOME.tour
KEYBOARD = Origin("keyboard")
READY_WITHIN_S = 120
# What describes this machine and where it stands. The rest of a configuration is of the real home.
_TAKEN = {
    "models_dir",
    "time",
    "language.code",
    "language.model",
    "voice.microphone",
    "voice.speaker",
    "voice.wake_word",
}


def run(args: argparse.Namespace) -> int:
    own = load_config(args.config)
    if ignored := ignored_keys(own):
        print(f"The demo has its own home, so it ignores these settings: {', '.join(ignored)}.")
    store = ModelStore.of(own, args.language)
    pull_all(store, Catalogue.shipped())
    with tempfile.TemporaryDirectory(prefix="hearth-demo-") as folder:
        asyncio.run(_run(own, store, Path(folder), args.port or free_port(8480)))
    return 0


def ignored_keys(own: Config) -> list[str]:
    """The keys that the configuration sets and the demo does not take."""
    given = own.model_fields_set - {"language", "voice"}
    given |= {f"language.{key}" for key in own.language.model_fields_set}
    given |= {f"voice.{key}" for key in own.voice.model_fields_set}
    return sorted(given - _TAKEN)


async def _run(own: Config, store: ModelStore, folder: Path, port: int) -> None:
    stop = stop_signal()
    layout = load_layout(shipped.demo_home(store.for_language.code))
    area = next(iter(layout.areas))
    token = secrets.token_hex(12)
    file = folder / "hearth.yaml"
    file.write_text(json.dumps(await _settings(own, store, layout, port, token)))
    config = load_config(file)
    async with (
        private_broker(folder, config.mqtt.effective_port),
        background() as tasks,
        running(config) as backend,
    ):
        simulator = Simulator(layout, Connection(config.mqtt, "demo-home"))
        tasks.create_task(simulator.connection.run(), name="simulated home")
        await _wait_until_ready(backend, len(simulator.appliances))
        backend.assistant.on_turn.append(_print_exchange)
        print(f"\n{len(simulator.appliances)} simulated devices are up. You are in the {area}.\n")
        for text in layout.tour:
            print(f"> {text}")
            await _ask(backend, text, area)
        if layout.to_try:
            print("\nMore to try:", *layout.to_try, sep="\n  ")
        print(f"\nThe page: {config.http.url}/#token={token}")
        print(f"From another terminal: hearth devices --config {file}")
        print(_voice_advice(backend), "Ctrl-D or Ctrl-C ends the demo.\n", flush=True)
        tasks.create_task(_converse(backend, area, stop), name="keyboard")
        await stop.wait()


async def _settings(
    own: Config, store: ModelStore, layout: Layout, port: int, token: str
) -> dict[str, object]:
    cards = await capture_devices()
    first_card = cards[0][0] if cards else False
    can_listen = bool(store.speech)
    microphone = (own.voice.microphone or first_card) if can_listen else False
    language = store.for_language
    return {
        "data_dir": "state",
        "models_dir": str(store.folder),
        "language": {"code": language.code, "model": language.model},
        "time": own.time.model_dump(mode="json", exclude_none=True),
        "mqtt": {"port": free_port()},
        "http": {"port": port, "token": token},
        "voice": {
            "microphone": microphone,
            "speaker": own.voice.speaker or True,
            "wake_word": own.voice.wake_word if language.code == own.language.code else None,
            "area": next(iter(layout.areas)),
        },
        "areas": {name: {"floor": area.floor} for name, area in layout.areas.items()},
        "lists": layout.lists,
    }


async def _wait_until_ready(backend: Backend, count: int) -> None:
    for _ in range(READY_WITHIN_S * 20):
        devices = backend.home.devices.values()
        settled = all(c.settled for c in backend.children.values() if c)
        if settled and sum(device.reachable for device in devices) == count:
            return
        await asyncio.sleep(0.05)
    raise HearthError("the demo did not come up; the lines above say why")


def _voice_advice(backend: Backend) -> str:
    recognizer = backend.services.recognizer
    if not recognizer.child:
        return "There is no speech model (see above), so type what you would say."
    if not backend.listeners:
        return "No microphone was found (plug one in; `hearth mic` tests it), so type instead."
    return f'Type a sentence, or say "{recognizer.wake_word}" and then the sentence.'


def _print_exchange(exchange: Exchange) -> None:
    answer = exchange.answer
    if exchange.entrance != KEYBOARD.entrance and exchange.text:
        print(f"> {printable(exchange.text)}  ({exchange.entrance})")
    took_ms = answer.timings_ms.get("understand", 0)
    print(f"  {printable(answer.speech)}  [{answer.route}, {took_ms:.0f} ms]", flush=True)


async def _ask(backend: Backend, text: str, area: str) -> None:
    request = Request(
        text=text[: limits.SENTENCE_CHARACTERS], area=area, conversation_id="demo", request_id=None
    )
    await backend.assistant.ask(request, KEYBOARD)


async def _converse(backend: Backend, area: str, stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str | None] = asyncio.Queue(1)

    def read() -> None:
        # A daemon thread, since nothing can interrupt a read from the terminal.
        with (
            contextlib.suppress(RuntimeError),
            open(sys.stdin.fileno(), errors="replace", closefd=False) as keyboard,
        ):
            for line in keyboard:
                asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
            asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

    threading.Thread(target=read, daemon=True).start()
    while True:
        prompt = "> " if sys.stdin.isatty() else ""
        print(prompt, end="", flush=True)
        if (line := await lines.get()) is None:
            break
        if line.strip():
            await _ask(backend, line.strip(), area)
    stop.set()
