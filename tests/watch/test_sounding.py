import asyncio

import pytest

from gateway.config import Voice
from gateway.home.active_alerts import Alert, AlertKind
from gateway.runtime.tasks import background
from gateway.turn import Origin
from gateway.voice import announcer
from gateway.voice.audio.samples import tones
from gateway.voice.playback import Playback
from gateway.voice.services import VoiceServices
from tests.world import until

SPEECH = tones([440])


class Port:
    speaks = True

    def __init__(self):
        self.played = []

    async def announce(self, sound, text):
        self.played.append((text, sound.samples.endswith(SPEECH.samples)))


class Synthesizer:
    async def speak(self, _text, _tune):
        return SPEECH


class Listener:
    speaks, busy, problem, area, origin = True, False, None, None, Origin("a")

    def __init__(self, services, port):
        self.playback = Playback(services, port)


async def test_a_danger_repeats_everywhere_at_full_volume_until_acknowledged(house, monkeypatch):
    monkeypatch.setattr(announcer, "ALERT_PAUSE_S", 0.01)
    parts = house.parts
    config = Voice.model_validate({"quiet_hours": "00:00-23:59", "quiet_volume": 10})
    services = VoiceServices(
        config, parts.pack, house.assistant, None, Synthesizer(), parts.stores.settings, None, None
    )
    ports = [Port(), Port()]
    async with background() as tasks:
        voice = announcer.Announcer(services, [Listener(services, it) for it in ports], tasks)
        house.home.alerts.put(Alert(AlertKind.GAS, "binary_sensor.hob", "Gas!", 0))
        voice.say("Tea", None)
        await until(lambda: all(it.played.count(("Gas!", True)) > 1 for it in ports))
        assert {text for it in ports for text, _ in it.played} == {"Gas!"}
        await house.say("stop")
        await until(lambda: all(("Tea", False) in it.played for it in ports))
        await asyncio.sleep(0.4)
        assert [it.played[-1][0] for it in ports] == ["Tea", "Tea"]


@pytest.mark.parametrize(
    "words",
    [
        "it's all right, it's a false alarm",
        "don't worry I burnt the toast",
        "we have it under control",
    ],
)
async def test_a_reassurance_ends_the_announcing(house, words):
    house.home.alerts.put(Alert(AlertKind.SMOKE, "binary_sensor.hall", "Smoke!", 0))
    assert house.home.alerts.sounding
    await house.say(words)
    assert not house.home.alerts.sounding


@pytest.mark.parametrize("words", ["it won't stop burning", "help it is not fine", "turn it up"])
async def test_other_words_do_not(house, words):
    house.home.alerts.put(Alert(AlertKind.SMOKE, "binary_sensor.hall", "Smoke!", 0))
    await house.say(words)
    assert house.home.alerts.sounding
