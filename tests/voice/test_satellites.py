"""Wyoming against the real wyoming-satellite, and ESPHome against a peer of our own."""

import asyncio
import contextlib
import os
import sys
from pathlib import Path

import pytest
from aioesphomeapi.model import VoiceAssistantCommandFlag, VoiceAssistantFeature
from wyoming.audio import AudioChunk
from wyoming.event import async_read_event, async_write_event
from wyoming.pipeline import PipelineStage, RunPipeline

from gateway.runtime.child import ChildRefusalError
from gateway.voice.audio.samples import at_volume
from gateway.voice.audio.sound import Sound
from tests.microphone import FakeMicrophone, quiet
from tests.world import free_port, until

from .esphome_peer import EspHomePeer

pytestmark = pytest.mark.usefixtures("all_models")
LIGHT_ON = "turn on the light"


@pytest.fixture
async def peers():
    started = [
        await EspHomePeer().start(),
        await EspHomePeer(VoiceAssistantFeature.SPEAKER).start(),
    ]
    yield started
    for peer in started:
        peer.close()


async def start_with(world, peers, **voice):
    rooms = zip(("Kitchen", "Bedroom"), peers, strict=True)
    await world.start(
        voice={"satellites": {room: peer.config | {"area": room} for room, peer in rooms}, **voice}
    )
    await until(lambda: not any(listener.problem for listener in world.backend.listeners))
    return world


async def test_a_satellite_follows_its_room_until_the_file_moves_it(empty_world, peers):
    def rooms():
        return [listener.area for listener in world.backend.listeners]

    shed, attic = (
        peer.config | {"area": it} for peer, it in zip(peers, ("shed", "Attic"), strict=True)
    )
    world = await empty_world.start(voice={"satellites": {"a": shed, "b": attic}})
    await world.api("setup/areas", {"name": "Shed", "new_name": "Barn"})
    await world.api("setup/areas", {"name": "Barn", "new_name": "Stable"})
    await world.api("setup/areas", {"name": "Attic", "new_name": "kitchen"})
    await world.api("setup/areas", {"name": "Shed"})
    await until(lambda: all(peer.subscriptions for peer in peers))
    await until(lambda: not any(listener.problem for listener in world.backend.listeners))
    assert (await world.call("say", None, text="Hello", area="Stable"))["status"] == "done"
    await world.restart_gateway()
    assert rooms() == ["Stable", "Kitchen"]
    world.write_config(
        world.layout, voice={"satellites": {"a": shed | {"area": "Garage"}, "b": attic}}
    )
    await world.restart_gateway()
    assert rooms() == ["Garage", "Kitchen"]


async def test_esphome_hears_in_its_own_room_and_fetches_the_reply(empty_world, peers, speak):
    world, (kitchen, bedroom) = await start_with(empty_world, peers), peers
    kitchen.hear(speak(LIGHT_ON) + quiet(2))
    await until(lambda: kitchen.event("RUN_END"))
    assert [name for name, _ in kitchen.events] == [
        *("RUN_START", "STT_START", "STT_VAD_END", "STT_END", "INTENT_START", "INTENT_END"),
        *("TTS_START", "TTS_END", "RUN_END"),
    ]
    assert kitchen.event("TTS_START")["text"] == "Kitchen Light is on."
    assert (await until(lambda: kitchen.played))[0].duration > 0.7

    bedroom.writer.close()
    await until(lambda: bedroom.subscriptions == 2)
    bedroom.hear(
        quiet(0.5) + speak("computer") + speak("close the blinds") + quiet(2),
        VoiceAssistantCommandFlag.USE_WAKE_WORD,
    )
    await until(lambda: bedroom.event("RUN_END"))
    assert world.state("Bedroom Blinds") == "closed"
    assert len(bedroom.streamed) > 20_000


async def test_a_removed_satellite_leaves_no_stream_behind(empty_world, peers):
    world = await empty_world.start()
    recognizer = world.backend.recognizer
    request = {"turn": None, "also": [], "keep": False}
    await world.api("setup/satellites", peers[0].config | {"name": "den", "area": "Kitchen"})
    await recognizer.warmed_up()
    await recognizer.prepare("den")
    await recognizer.feed("den", quiet(0.032), request)
    await world.api("setup/satellites/remove", {"name": "den"})
    with pytest.raises(ChildRefusalError):
        await recognizer.feed("den", quiet(0.032), request)
    assert await recognizer.prepare("den")


async def test_esphome_goes_on_after_a_question_and_ends_a_silent_run(
    empty_world, peers, speak, monkeypatch
):
    world, kitchen = await start_with(empty_world, peers), peers[0]
    kitchen.answer = speak("yes please") + quiet(2)
    kitchen.hear(speak("open the garage door") + quiet(2))
    await until(lambda: not kitchen.is_active, 40)
    assert kitchen.event("INTENT_END")["continue_conversation"] == "1"
    assert world.state("Garage Door") == "open"
    kitchen.hear(quiet(7))
    await until(lambda: kitchen.event("RUN_END"))
    assert not kitchen.event("TTS_START")

    # The chime outlasts the wait for a stream that has stalled.
    monkeypatch.setattr("gateway.voice.satellites.satellite.STALLED_S", 0.5)
    await until(lambda: not kitchen.is_active)
    kitchen.hear(quiet(7))
    await until(lambda: not kitchen.is_active)
    kitchen.hear(speak(LIGHT_ON) + quiet(2), after_s=1.2)
    await until(lambda: kitchen.event("RUN_END"))
    assert world.state("Kitchen Light") == "on"


async def test_two_microphones_send_one_command_and_the_nearer_answers(empty_world, peers, speak):
    world, (kitchen, bedroom) = await start_with(empty_world, peers), peers
    for peer in peers:
        peer.hear(quiet(7))
    await until(lambda: not any(peer.is_active for peer in peers))
    kitchen.hear(at_volume(Sound(speak(LIGHT_ON)), 60).samples + quiet(2))
    bedroom.hear(speak(LIGHT_ON) + quiet(2))
    await until(lambda: all(peer.event("RUN_END") for peer in peers))
    assert [name for name, _ in world.home.commands] == ["Bedroom Light"]
    assert [bool(peer.event("TTS_START")) for peer in peers] == [False, True]


@contextlib.asynccontextmanager
async def wyoming_satellite(port, folder):
    """The real program, which `make test` installs beside the environment's own packages."""
    arguments = ["--name", "hall", "--uri", f"tcp://127.0.0.1:{port}", "--no-zeroconf"]
    arguments += [
        "--mic-command",
        f"cat {folder}/microphone",
        "--snd-command",
        f"dd of={folder}/out oflag=append conv=notrunc",
    ]
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "wyoming_satellite", *arguments),
        env=os.environ | {"PYTHONPATH": str(Path(sys.prefix, "wyoming-satellite"))},
        start_new_session=True,
    )
    try:
        yield
    finally:
        os.killpg(process.pid, 9)
        await process.wait()


async def test_the_real_wyoming_satellite_streams_for_our_wake_word(empty_world, speak):
    port, microphone = free_port(), FakeMicrophone(empty_world)
    satellite = {
        "protocol": "wyoming",
        "host": "127.0.0.1",
        "port": port,
        "area": "Hallway",
        "risky": "refuse",
    }
    world = await empty_world.start(voice={"satellites": {"hall": satellite}})
    for sentence in (LIGHT_ON, "open the garage door"):
        await until(lambda: microphone.listener.problem)
        count = world.backend.activity.count
        async with wyoming_satellite(port, world.folder):
            await until(lambda: not microphone.listener.problem, 60)
            await microphone.write(quiet(1), speak("computer"), speak(sentence), quiet(2))
            await until(lambda: world.backend.activity.count > count)  # noqa: B023
            await until(
                lambda: (
                    (world.folder / "out").exists()
                    and (world.folder / "out").stat().st_size > 30_000
                )
            )
    microphone.close()
    assert [entry.answer.speech for entry in world.backend.activity.entries] == [
        "Hallway Light is on.",
        "I'm not allowed to open Garage Door from here.",
    ]


async def test_a_wyoming_satellite_with_its_own_wake_word_is_told_when_to_stop(empty_world, speak):
    events, ready = [], asyncio.Event()

    async def serve(reader, writer):
        await ready.wait()
        await async_write_event(
            RunPipeline(PipelineStage.ASR, PipelineStage.HANDLE).event(), writer
        )
        await async_write_event(
            AudioChunk(16_000, 2, 1, speak(LIGHT_ON) + quiet(4)).event(), writer
        )
        while event := await async_read_event(reader):
            events.append(event)

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    satellite = {
        "protocol": "wyoming",
        "host": "127.0.0.1",
        "port": server.sockets[0].getsockname()[1],
        "area": "Office",
    }
    world = await empty_world.start(voice={"satellites": {"office": satellite}})
    ready.set()
    transcripts = await until(
        lambda: [event.data["text"] for event in events if event.type == "transcript"]
    )
    assert (transcripts, world.state("Office Light")) == ([LIGHT_ON], "on")
    server.close()
