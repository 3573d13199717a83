import gc
import io
import os
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings

from gateway.voice.audio.samples import read_wav
from gateway.voice.audio.sound import Sound

from .chatting import Script
from .household import Household
from .labelled import CHINESE_HOME, Talk
from .world import World

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")

MODEL_VARIABLES = ("HEARTH_MODELS_DIR", "HEARTH_SPEECH_MODEL")
MODELS = {name: os.environ.get(name) for name in MODEL_VARIABLES}


def pytest_configure(config):
    """Keep each worker to one core. The models' threads spin, and would starve one another."""
    # The collector would walk all of pytest's objects again and again.
    gc.set_threshold(20_000)
    if worker := os.environ.get("PYTEST_XDIST_WORKER"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


@pytest.fixture(autouse=True)
def _nothing_of_the_users(monkeypatch, tmp_path):
    """No test sees the user's config, nor any model unless it asks for one."""
    for name in MODEL_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "user"))
    monkeypatch.setenv("HEARTH_CONFIG", os.devnull)


@pytest.fixture
def language_model(monkeypatch):
    assert MODELS["HEARTH_MODELS_DIR"], "`make test` gets the models and names them"
    monkeypatch.setenv("HEARTH_MODELS_DIR", MODELS["HEARTH_MODELS_DIR"])


@pytest.fixture
def all_models(language_model, monkeypatch):
    monkeypatch.setenv("HEARTH_SPEECH_MODEL", MODELS["HEARTH_SPEECH_MODEL"])


@pytest.fixture
def models_without_piper(all_models, monkeypatch, tmp_path):
    """espeak-ng speaks, which spares a test the seconds that Piper takes to start."""
    folder = tmp_path / "without-piper"
    folder.mkdir()
    (folder / "language").symlink_to(Path(MODELS["HEARTH_MODELS_DIR"], "language").resolve())
    monkeypatch.setenv("HEARTH_MODELS_DIR", str(folder))


@pytest.fixture
async def empty_world(tmp_path):
    """Nothing is started yet."""
    world = World(tmp_path)
    yield world
    await world.close()


@pytest.fixture
async def world(empty_world):
    """The demo home, with no model."""
    return await empty_world.start()


@pytest.fixture
async def chinese():
    """A conversation in the Chinese demo home, whose sentences the test labels."""
    place = {"zone": "Asia/Shanghai", "latitude": 31, "longitude": 121, "trust_clock": True}
    talk = await Talk().start(CHINESE_HOME, language={"code": "zh"}, time=place)
    yield talk
    talk.database.close()


@pytest.fixture
def script(tmp_path, monkeypatch):
    """A chat model that writes what the test says."""
    return Script(tmp_path, monkeypatch)


@pytest.fixture(scope="session")
def speak():
    """Text as 16 kHz samples in Piper's voice, the same in every run."""
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(next(Path(MODELS["HEARTH_MODELS_DIR"], "voice").glob("*.onnx")))
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=1.1, volume=0.5)

    @cache
    def speak(text):
        samples = io.BytesIO()
        for chunk in voice.synthesize(text, steady):
            samples.write(chunk.audio_int16_bytes)
        return read_wav(Sound(samples.getvalue(), voice.config.sample_rate).as_wav()).samples

    return speak


@pytest.fixture
async def house(tmp_path, monkeypatch):
    """The demo home with gates, no broker, and a clock that the test moves."""
    household = Household(tmp_path, monkeypatch)
    yield await household.start()
    household.close()


@pytest.fixture
async def talk():
    started = await Talk().start()
    yield started
    started.database.close()
