"""Satellites apart from speech: timers, formats, troubles, and their set-up. No model is needed."""

import asyncio
import base64
import io
import json
import logging
import socket

import pytest
import soundfile
from aioesphomeapi import api_pb2 as api
from aioesphomeapi.model import MediaPlayerCommand, MediaPlayerSupportedFormat
from wyoming.event import Event, async_read_event, async_write_event
from zeroconf import ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from gateway import checks
from gateway.config import Http
from gateway.voice import announcer
from gateway.voice.audio.samples import tones
from gateway.voice.satellites import discovery, esphome, holders, timers
from gateway.voice.satellites.reply_format import best_of
from gateway.voice.tts.reply_cache import ReplyCache
from tests.world import until

from .esphome_peer import EspHomePeer

PATH = "setup/satellites"
KEY = base64.b64encode(bytes(range(32))).decode()
ATOM_ECHO = {"format": "wav", "sample_rate": 16_000, "num_channels": 1, "purpose": 1}


@pytest.fixture
async def add(world):
    """Adds a peer in Set-up, and returns it once Hearth has made up its mind about it."""
    peers = []

    async def add_one(peer=None, name="den", area="Kitchen"):
        peers.append(peer := await (peer or EspHomePeer()).start())
        await world.api(PATH, peer.config | {"name": name, "area": area})
        await until(lambda: world.backend.listeners[-1].problem != "not started yet")
        return peer

    yield add_one
    for peer in peers:
        peer.close()


async def finding(world):
    rows = (await world.api(f"{PATH}/check", {}))["satellites"]
    return list(checks.satellites(rows))[-1]


async def set_timer(world, seconds, **arguments):
    answer = await world.call("set_timer", None, seconds=seconds, room="Kitchen", **arguments)
    return answer["calls"][0]["id"]


def timer_events(peer):
    return [name for name, _ in peer.timers]


async def test_the_device_counts_a_timer_down_and_is_told_of_each_change(world, add):
    peer, other = await add(), await add(name="attic", area="Bedroom")
    job = await set_timer(world, 600, name="rice")
    steps = [("pause_timer", {}), ("resume_timer", {}), ("extend_timer", {"seconds": 300})]
    for count, (tool, arguments) in enumerate([*steps, ("cancel", {})], 1):
        await until(lambda: len(peer.timers) == count)  # noqa: B023
        await world.call(tool, None, id=job, **arguments)
    await until(lambda: "CANCELLED" in timer_events(peer))
    told = [(name, it.is_active, round(it.seconds_left, -2)) for name, it in peer.timers[:4]]
    assert told == [
        ("STARTED", True, 600),
        ("UPDATED", False, 600),
        ("UPDATED", True, 600),
        ("UPDATED", True, 900),
    ]
    assert (peer.timers[0][1].name, other.timers) == ("rice", [])


async def test_the_device_rings_by_itself_and_the_page_can_stop_it(world, add, monkeypatch):
    peer = await add()
    await set_timer(world, 1)
    await until(lambda: peer.is_ringing)
    assert (timer_events(peer), peer.announced) == (["STARTED", "FINISHED"], [])
    await world.call("stop_ringing", None)
    await until(lambda: not peer.is_ringing)

    monkeypatch.setattr(timers, "HANDED_OVER_S", 0.3)
    await set_timer(world, 1, name="tea")
    await until(lambda: peer.is_ringing)
    await until(lambda: not world.backend.agenda.ringing)
    assert (["tea" in it.lower() for it in peer.announced], peer.is_ringing) == ([True], True)


async def test_firmware_gets_its_own_format_and_has_its_player_stopped(world, add):
    peer = await add(EspHomePeer(model="atom", formats=[ATOM_ECHO]))
    await world.call("say", None, text="Hi")
    (sound,) = await until(lambda: peer.played)
    assert (sound.format, sound.samplerate, sound.subtype) == ("WAV", 16_000, "PCM_16")
    await set_timer(world, 1)
    await until(lambda: peer.is_ringing)
    await world.call("stop_ringing", None)
    await until(lambda: getattr(peer.received[-1], "command", 0) == MediaPlayerCommand.STOP)


@pytest.mark.parametrize(
    ("listed", "expected"),
    [
        ([], ("MP3", 48_000, 1)),
        ([("flac", 48_000, 2, 0), ("wav", 16_000, 1, 1)], ("WAV", 16_000, 1)),
        ([("aac", 44_100, 2, 1), ("FLAC", 44_100, 2, 0)], ("FLAC", 44_100, 2)),
        ([("mp3", 0, 0, 1)], ("MP3", 48_000, 1)),
        ([("opus", 48_000, 1, 1)], ("OGG", 48_000, 1)),
        ([("mp3", 96_000, 1, 1), ("wav", 4_000_000_000, 1, 1), ("wav", 16_000, 900, 1)], None),
    ],
)
def test_a_reply_takes_the_first_listed_format_that_can_be_made(listed, expected):
    found = best_of(MediaPlayerSupportedFormat(*it) for it in listed)
    info = found and soundfile.info(io.BytesIO(found.encode(tones((440,), 0.5))))
    assert (info and (info.format, info.samplerate, info.channels)) == expected


def test_a_reply_is_offered_where_the_server_listens():
    def url(host):
        return ReplyCache(Http(host=host)).put(b".", "192.0.2.7")

    assert url("0.0.0.0").startswith("http://192.0.2.7:")
    assert url("192.0.2.8").startswith("http://192.0.2.8:")
    assert not ReplyCache(Http(host="localhost")).is_served_at("192.0.2.7")


async def test_a_satellite_that_cannot_reach_loopback_is_explained(world, add, monkeypatch):
    monkeypatch.setattr(esphome, "address_towards", lambda _: "192.0.2.7")
    peer = await add()
    assert "http.host" in (await finding(world)).mend
    assert "http.host is" in json.dumps(await world.api("findings"))
    assert (await world.call("say", None, text="Hi"))["status"] == "failed"
    assert peer.announced == []


async def test_a_reply_that_is_not_fetched_is_reported_and_frees_the_satellite(
    world, add, monkeypatch
):
    monkeypatch.setattr(esphome, "STARTS_PLAYING_WITHIN_S", 0)
    peer = await add()
    peer.can_fetch = False
    peer.hear(b"")
    await until(lambda: peer.event("STT_START"))
    await world.backend.listeners[0].playback.say("Hi")
    await until(lambda: not peer.is_active, 2)
    assert "did not fetch" in (await finding(world)).fact


@pytest.mark.parametrize(("holder", "version"), [("logs", "2025.12.1"), ("silent", "2026.6.0")])
async def test_firmware_that_another_program_holds_is_explained(world, add, holder, version):
    peer = EspHomePeer(model="pe", version=version)
    peer.holder = holder
    await add(peer)
    await until(lambda: world.backend.satellites.running["den"].trouble)
    assert "Home Assistant" in (await finding(world)).mend
    was_asked = any(isinstance(it, api.VoiceAssistantConfigurationRequest) for it in peer.received)
    assert was_asked == (holder == "silent")


async def test_linux_voice_assistant_that_was_taken_over_is_explained(world, add, monkeypatch):
    monkeypatch.setattr(holders, "ECHO_WITHIN_S", 1)
    peer = await add()
    await until(lambda: isinstance(peer.received[-1], api.VoiceAssistantSetConfiguration))
    assert await finding(world) == checks.Finding("satellite", 'den: connected; say "Okay Nabu"')
    peer.serves_us = False
    assert "taken it over" in (await finding(world)).fact
    await until(lambda: peer.serves_us)


class WyomingPeer:
    """Answers as wyoming-satellite 1.4.1 does with a wake word of its own."""

    def __init__(self, is_held=False):
        self.is_held, self.events = is_held, []

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        port = self.server.sockets[0].getsockname()[1]
        self.config = {"protocol": "wyoming", "host": "127.0.0.1", "port": port}
        return self

    def close(self):
        self.server.close()

    async def _serve(self, reader, writer):
        while event := await async_read_event(reader):
            if event.type == "describe":
                info = {"satellite": {"name": "peer"}, "wake": [{"name": "oww"}]}
                await async_write_event(Event("info", info), writer)
            elif self.is_held:
                break
            self.events.append(event.type)
        writer.close()


async def test_wyoming_gets_timer_events_and_a_ring_that_ends_by_itself(world, add, monkeypatch):
    monkeypatch.setitem(announcer.PAUSE_S, "timer", 0)
    monkeypatch.setattr(timers, "ROUNDS", 2)
    monkeypatch.setattr(timers, "HANDED_OVER_S", 0.3)
    peer = await add(WyomingPeer())
    await set_timer(world, 1)
    await until(lambda: "timer-finished" in peer.events)
    await until(lambda: not world.backend.agenda.ringing, 30)
    assert [it for it in peer.events if "timer" in it] == ["timer-started", "timer-finished"]
    assert peer.events.count("synthesize") == 2

    await add(WyomingPeer(is_held=True), "loft")
    assert "holds it" in (await finding(world)).fact


async def test_an_added_satellite_is_stored_follows_its_room_and_can_be_removed(world, add):
    await world.api("setup/areas", {"name": "Shed"})
    peer = await add(area="shed")
    await world.api("setup/areas", {"name": "Shed", "new_name": "Barn"})
    assert (await world.call("say", None, text="Hi", area="Barn"))["status"] == "done"
    await world.restart_gateway()
    await until(lambda: peer.subscriptions == 2)
    assert [it["area"] for it in (await world.api(PATH))["satellites"]] == ["Barn"]
    assert await world.api(f"{PATH}/remove", {"name": "den"}) == {"satellites": []}
    await until(peer.writer.is_closing)
    assert (await world.call("say", None, text="Hi"))["status"] == "failed"
    await world.restart_gateway()
    assert world.backend.listeners == []


async def test_a_key_never_comes_back_and_bad_input_is_refused(world, add, caplog):
    caplog.set_level(logging.DEBUG)
    peer = await add()
    good = peer.config | {"name": "den"}
    seen = [await world.api(PATH, good | {"key": f' "{KEY}" '})]
    await until(lambda: world.backend.listeners[0].problem != "not started yet")
    seen.append(await world.api(PATH, good | {"risky": "refuse"}))
    assert seen[-1]["satellites"][0]["has_key"]
    for wrong, status in (
        ({"key": KEY[:-3]}, 400),
        ({"key": KEY, "protocol": "wyoming"}, 400),
        ({"host": "a b"}, 400),
        ({"host": "a..b"}, 400),
        ({"name": "two\nlines"}, 400),
        ({"area": "Nowhere"}, 404),
        ({"name": "MQTT", "port": 1}, 409),
        ({"name": "twin"}, 409),
    ):
        seen.append(await world.api(PATH, good | wrong, status=status))
    await world.api(f"{PATH}/remove", {"name": "nobody"}, status=404)
    await world.ask(f"what is {KEY}")
    seen += [await world.api(path) for path in (PATH, "setup", "status", "activity")]
    assert KEY[:-3] not in json.dumps(seen) + caplog.text


async def test_satellites_are_found_by_mdns_on_loopback(world, add, monkeypatch):
    monkeypatch.setattr(discovery, "SEARCH_S", 1.5)
    added = await add()
    voice = {"friendly_name": "Hall", "project_name": "A.Voice PE", "api_encryption": "Noise"}
    services = [
        (discovery.ESPHOME, "test-hall", 1, voice),
        (discovery.ESPHOME, "test-plug", 2, {}),
        (discovery.WYOMING, "test-pi", 3, {}),
        (discovery.ESPHOME, "test-added", added.config["port"], {}),
    ]
    async with AsyncZeroconf(["127.0.0.1"]) as mdns:
        for kind, name, port, told in services:
            where = {"addresses": [socket.inet_aton("127.0.0.1")], "server": f"{name}.local."}
            info = ServiceInfo(kind, f"{name}.{kind}", port, properties=told, **where)
            await mdns.async_register_service(info, cooperating_responders=True)
        search = await world.api(f"{PATH}/search", {})
    assert search["only_this_machine"]
    assert [(it["name"], it["needs_key"], it["is_likely"]) for it in search["found"]] == [
        ("Hall", True, True),
        ("test-pi", False, True),
        ("test-plug", False, False),
    ]
