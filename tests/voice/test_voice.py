"""The microphone path, with real Vosk listening to Piper's voice."""

import asyncio
import io
import os
import signal
from datetime import datetime, timedelta

import numpy as np
import pytest
import soundfile
import soxr

from gateway.config import Config, ConfigError
from gateway.language.words.pack import english
from gateway.models.store import ModelStore
from gateway.voice.audio.samples import to_floats
from gateway.voice.audio.sound import FRAME_S
from gateway.voice.continuation import continuation_in
from gateway.voice.stt.decoders import Grammar, HomeDecoder, load_model
from gateway.voice.stt.pause import Pause
from gateway.voice.tts.synthesizer import Synthesizer
from tests.conftest import MODELS
from tests.microphone import FakeMicrophone, quiet
from tests.world import until

KITCHEN = "turn on the kitchen light"


@pytest.fixture
async def microphone(models_without_piper, empty_world):
    """Not started yet."""
    fake = FakeMicrophone(empty_world)
    yield fake
    fake.close()


@pytest.fixture
def with_piper(microphone, monkeypatch):
    """To be named before `mic`, which starts the gateway."""
    monkeypatch.setenv("HEARTH_MODELS_DIR", MODELS["HEARTH_MODELS_DIR"])


@pytest.fixture
async def mic(microphone):
    await microphone.world.start(voice=microphone.config)
    await microphone.play(quiet(0.5))
    return microphone


def turns(world):
    return [(entry.text, entry.answer.speech) for entry in world.backend.activity.entries]


async def test_only_the_wake_word_opens_the_door_to_a_command(with_piper, mic, speak):
    world = mic.world
    assert world.backend.children["voice"].ready
    await mic.say(speak(KITCHEN), quiet(0.5), speak("the commuter train was complete chaos"))
    assert (turns(world), mic.played) == ([], [])
    await mic.say(speak(f"computer {KITCHEN}"))
    await mic.say(speak("computer"), quiet(2), speak("close the bedroom blinds"))
    assert [speech for _, speech in turns(world)] == [
        "Kitchen Light is on.",
        "Bedroom Blinds are closing.",
    ]
    assert len(mic.played) == 4  # a chime and a reply each
    await mic.say(speak("computer"), quiet(8), speak("turn off the kitchen light"))
    assert world.state("Kitchen Light") == "on"
    assert not (world.folder / "state/recordings").exists()


async def test_a_short_pause_does_not_end_the_sentence(mic, speak):
    samples = [_voiced(speak(text)) for text in (KITCHEN, "in ten minutes")]
    await mic.say(speak("computer"), samples[0], quiet(0.4), samples[1])
    assert mic.world.home.commands == []
    assert "in 10 minutes" in turns(mic.world)[0][1]


def _voiced(samples):
    loud = np.flatnonzero(np.abs(to_floats(samples)) > 0.02)
    return samples[2 * loud[0] : 2 * loud[-1]]


@pytest.mark.parametrize(
    ("more", "kitchen", "fan"),
    [
        ("and the ceiling fan", "on", "on"),
        ("in ten minutes", "off", "off"),
        ("what a lovely day", "on", "off"),
    ],
)
async def test_words_that_follow_carry_the_turn_on(mic, speak, more, kitchen, fan):
    world = mic.world
    await mic.play(speak("computer"), speak(KITCHEN), quiet(1))
    await until(lambda: turns(world))
    await mic.say(speak(more))
    assert (world.state("Kitchen Light"), world.state("Ceiling Fan")) == (kitchen, fan)
    assert len(world.sent("Kitchen Light")) == (1 if kitchen == "on" else 2)


async def test_an_answer_needs_no_wake_word_and_must_come_from_that_room(mic, speak):
    world = mic.world
    await mic.play(speak("computer"), speak("open the garage door"), quiet(1))
    await until(lambda: mic.listener.phase == "answer")
    await world.ask("yes", conversation_id="microphone")
    assert world.sent("Garage Door") == []
    await mic.say(speak("yes please"))
    assert world.state("Garage Door") == "open"


async def test_a_spoken_pin_is_neither_shown_nor_recorded(microphone, speak):
    config = microphone.config | {"risky": "pin", "keep_recordings": True}
    world = await microphone.world.start(voice=config, commands={"pin": "7361"})
    await microphone.play(speak("computer"), speak("open the garage door"), quiet(1))
    await until(lambda: microphone.listener.phase == "answer")
    await microphone.say(speak("seven, three, six, one"))
    assert turns(world)[1:] == [("", "Garage Door is opening.")]
    assert microphone.listener.transcript == ""
    assert len(list((world.folder / "state/recordings").iterdir())) == 1


async def test_it_does_not_wake_on_its_own_voice_and_stop_silences_it(mic, speak, monkeypatch):
    # The speaker is held while two sentences are heard, which a busy machine does slowly.
    monkeypatch.setattr("gateway.voice.audio.player.GRACE_S", 60)
    world = mic.world
    await world.api(
        "setup/devices", {"ids": ["switch.kettle"], "name": "Computer", "aliases": ["kettle"]}
    )
    (world.folder / "slow").touch()
    await mic.play(speak("computer"), speak("is the kettle on"), quiet(1))
    await until(lambda: mic.listener.playback.saying == "No, Computer is off.")
    await mic.play(speak("No, Computer is off."), speak(KITCHEN), quiet(3))
    assert (len(turns(world)), bool(mic.listener.playback.saying)) == (1, True)
    await mic.play(speak("stop"), quiet(1))
    assert mic.listener.playback.saying is None
    assert world.home.commands == []


async def test_a_slow_device_gets_one_moment(microphone, speak):
    world = await microphone.world.start(voice=microphone.config, commands={"timeout_s": 20})
    world.home.mute.add("Kitchen Light")
    await microphone.play(speak("computer"), speak(KITCHEN), quiet(1))
    await until(lambda: microphone.listener.playback.saying == "One moment.")


@pytest.mark.parametrize("words", ["stop", "computer stop"])
async def test_a_spoken_stop_reaches_a_door_on_its_way(microphone, speak, words):
    world = await microphone.world.start(voice=microphone.config, commands={"timeout_s": 20})
    await world.by_hand("Speaker", state="idle")
    await world.by_hand("Garage Door", state="open")
    world.home.mute.add("Garage Door")
    await microphone.play(speak("computer"), speak("close the garage door"), quiet(1))
    await until(lambda: world.sent("Garage Door"))
    await microphone.say(speak(words))
    await microphone.say(speak("stop"))
    assert world.home.commands == [("Garage Door", "closed"), ("Garage Door", "stop")]


async def test_muting_by_voice_lasts_until_the_api_ends_it(mic, speak):
    world = mic.world
    await mic.say(speak("computer"), speak("stop listening"))
    await mic.say(speak("computer"), speak(KITCHEN))
    assert world.home.commands == []
    await world.call("mute_microphones", None, muted=False)
    await mic.say(speak("computer"), speak(KITCHEN))
    assert world.state("Kitchen Light") == "on"


async def test_killing_the_recogniser_costs_that_sentence_alone(with_piper, mic, speak):
    world = mic.world
    child, sentence = world.backend.children["speech"], speak(KITCHEN)
    await mic.play(speak("computer"), sentence[:20_000])
    os.kill(child.pid, signal.SIGKILL)
    await mic.say(sentence[20_000:])
    await until(lambda: child.starts == 2, 60)
    os.kill(world.backend.children["voice"].pid, signal.SIGKILL)
    await mic.say(speak("computer"), speak("close the bedroom blinds"))
    assert [speech for _, speech in turns(world)] == ["Bedroom Blinds are closing."]
    assert mic.played[-1] > 20_000


async def test_a_capture_program_that_ends_is_reported_and_run_again(microphone, speak):
    world = microphone.world
    recording = world.folder / "said.raw"
    await world.start(voice={"microphone": ["sh", "-c", f"cat {recording} && rm {recording}"]})
    await until(lambda: "No such file" in (microphone.listener.problem or ""))
    assert "No such file" in (await world.api("status"))["microphones"][0]["problem"]
    (world.folder / "part").write_bytes(speak("computer") + speak(KITCHEN) + quiet(2))
    (world.folder / "part").rename(recording)
    await until(lambda: world.sent("Kitchen Light"))


async def test_an_alsa_device_is_read_through_arecord(microphone, speak, monkeypatch):
    folder = microphone.world.folder
    (folder / "said.raw").write_bytes(quiet(1) + speak("computer") + speak(KITCHEN) + quiet(600))
    (folder / "alsa.conf").write_text(
        f'pcm.fake {{ type file; slave.pcm {{ type null }}; file "/dev/null"; '
        f'infile "{folder}/said.raw"; format raw }}'
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(folder / "alsa.conf"))
    # The fake card is unpaced, so its sentence waits in the pipe until Hearth can hear.
    world = await microphone.world.start(voice={"microphone": "fake"})
    await until(lambda: world.sent("Kitchen Light"), 60)


async def test_a_wake_word_outside_the_vocabulary_ends_the_start(microphone):
    with pytest.raises(ConfigError, match=r"voice\.wake_word.*zorblaxian"):  # noqa: PT012
        await microphone.world.start(voice=microphone.config | {"wake_word": "Hey Zorblaxian"})
        await asyncio.wait_for(microphone.world.gateway.task, 60)


async def test_the_grammar_follows_the_home_and_lists_what_it_cannot_hear(mic, speak):
    world = mic.world
    await world.api("setup/devices", {"ids": ["switch.kettle"], "name": "Ecoglow 2"})
    await world.api("setup/devices", {"ids": ["switch.freezer"], "name": "Xqzzyplk"})

    async def unheard():
        return (await world.api("status"))["unheard"]

    assert await until(unheard) == ["switch.freezer"]
    await mic.say(speak("computer"), speak("turn on the eco glow two"))
    assert world.state("Kettle") == "on"


async def test_quiet_hours_lower_the_volume(empty_world):
    now = datetime.now().astimezone()
    hours = f"{now - timedelta(hours=1):%H:%M}-{now + timedelta(hours=1):%H:%M}"
    world = await empty_world.start(voice={"quiet_hours": hours, "quiet_volume": "20%"})
    assert (await world.api("status"))["volume"] == 20
    await world.call("set_voice_volume", None, percent=10)
    assert (await world.api("status"))["volume"] == 10


async def test_without_piper_espeak_speaks_and_without_that_tones(monkeypatch):
    synthesizer = Synthesizer(None)
    assert (await synthesizer.speak("--version is no option here")).seconds > 1
    monkeypatch.setenv("PATH", "")
    assert synthesizer.engine == "tones"
    assert 0 < (await synthesizer.speak("Kettle is on.")).seconds < 1


async def test_listen_takes_any_usual_wav_within_the_limit(all_models, empty_world, speak):
    world = await empty_world.start()

    def wav(samples, rate, subtype, channels):
        content = io.BytesIO()
        soundfile.write(
            content,
            np.column_stack([soxr.resample(samples, 16_000, rate)] * channels),
            rate,
            subtype,
            format="WAV",
        )
        content.seek(0)
        return content

    for form in ((44_100, "PCM_24", 2), (48_000, "FLOAT", 1), (22_050, "PCM_U8", 1)):
        answer = await world.api(
            "listen?area=Kitchen", data=wav(to_floats(speak("turn on the light")), *form)
        )
        assert (answer["transcript"], answer["calls"][0]["device"]) == (
            "turn on the light",
            "light.kitchen_light",
        )
    assert (await world.api("listen", data=wav(np.zeros(0), 16_000, "PCM_16", 1)))[
        "status"
    ] == "unsupported"
    error = await world.api(
        "listen", status=400, data=wav(np.zeros(61 * 16_000), 8000, "PCM_16", 1)
    )
    assert "60 seconds" in error["error"]["message"]
    await world.api("listen", status=400, data=b"RIFF\0\0\0\0WAVE and no more")


@pytest.mark.parametrize(
    ("heard", "tail"),
    [
        ("and the fan", "and the fan"),
        ("kitchen light is on in ten minutes", "in ten minutes"),
        ("kitchen like is on", ""),
        ("did you see that in the news", ""),
        ("and", ""),
    ],
)
def test_a_continuation_is_told_from_an_echo_and_a_bystander(heard, tail):
    assert continuation_in(heard, "Kitchen Light is on.", english()) == tail


async def test_a_spoken_timer_rings_in_the_room_until_stop(mic, speak):
    agenda = mic.world.backend.stores.agenda
    await mic.say(speak("computer set a timer for five seconds"))
    assert turns(mic.world)[0][1] == "Timer set for 5 seconds."
    await until(lambda: agenda.ringing)
    await until(lambda: len(mic.played) > 2)
    await until(lambda: not mic.listener.playback.saying)
    await mic.say(quiet(1), speak("stop"))
    await until(lambda: not agenda.ringing)
    assert mic.world.home.commands == []


async def test_a_spoken_command_for_later_and_a_spoken_routine(mic, speak):
    world = mic.world
    await mic.say(speak(f"computer {KITCHEN} in five seconds"))
    assert turns(world)[0][1] == "I'll turn on Kitchen Light in 5 seconds."
    await until(lambda: world.state("Kitchen Light") == "on")
    await world.ask("when I say good night, turn off the kitchen light")
    await mic.say(speak("computer good night"))
    assert world.state("Kitchen Light") == "off"
    await world.api("corrections", {"said": "time for a brew", "meant": "turn on the kettle"})
    await mic.say(quiet(3), speak("computer time for a brew"))
    assert world.state("Kettle") == "on"
    played = len(mic.played)
    assert (await world.call("say", None, text="Dinner", area="Living Room"))["status"] == "done"
    await until(lambda: len(mic.played) > played)


@pytest.mark.parametrize("command", ["stop the music", "switch off the lights"])
async def test_the_wake_word_may_run_into_an_s(mic, speak, command):
    await mic.say(speak("computers are useful"))
    assert mic.played == []
    await mic.say(speak(f"computer {command}"))
    assert [text for text, _ in turns(mic.world)] == [command]


@pytest.mark.parametrize(
    ("frames", "quiet_for"),
    [
        ("VVV....", 4),
        ("VVV....nnn", 4),
        ("VVV...." + "n" * 24, 8),
        ("VVVnnnnn", 5),
        ("VVV....nV", 0),
        ("VVV....VVnnnnn", 0),
        ("VVV...." + "V" * 8 + "nnnnn", 5),
    ],
)
def test_a_rise_in_level_holds_the_pause_for_a_while(frames, quiet_for):
    assert _pause_after(frames).frames == quiet_for


def _pause_after(frames):
    """V is a voice, n a noise, f a faint sound, and a dot is quiet."""
    pause = Pause()
    for frame in frames:
        pause.hear({"V": 1, "n": 0.5, "f": 0.01}.get(frame, 0.001), voiced=frame == "V")
    return pause


@pytest.mark.parametrize(
    ("frames", "counted"),
    [
        ("VVV....", 4),
        ("VVV....f", 0),
        ("VVV....f...", 0),
        ("VVV....n....", 9),
        ("VVV...." + "n" * 24, 28),
    ],
)
def test_a_sound_that_may_begin_a_word_counts_at_once_and_costs_nothing_later(frames, counted):
    assert _pause_after(frames).seconds == pytest.approx(counted * FRAME_S)


@pytest.mark.parametrize(("aligned", "counted"), [(0.25, 0.25), (0.1, 0.1), (0.4, 0.16)])
def test_the_pause_counts_from_the_last_word_unless_the_voice_went_on(aligned, counted):
    pause = _pause_after("VVV.....")
    pause.align(aligned)
    assert pause.seconds == pytest.approx(counted)
    pause.hear(1, voiced=True)
    assert pause.seconds == 0


def test_a_decoder_finds_the_last_word_also_when_it_is_used_again(all_models, speak):
    model = load_model(ModelStore.of(Config()).speech)
    decoder = HomeDecoder(model, Grammar(model, [KITCHEN]))
    for seconds in (0.3, 0.9, 0.6):
        decoder.accept(quiet(0.3) + _voiced(speak(KITCHEN)) + quiet(seconds))
        assert decoder.finish()["since_last_word_s"] == pytest.approx(seconds, abs=0.14)
