"""Piper's process: interruptions, memory, and that running the voice in parts sounds the same."""

import asyncio
import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
from piper import PiperConfig, PiperVoice, SynthesisConfig

from gateway.runtime.tasks import background
from gateway.voice.tts.synthesizer import LONGEST_PIECE, Synthesizer, pieces_of
from gateway.voice.tts.voice_model import VoiceModel, open_voice
from tests.conftest import MODELS

LONG = "On the list are " + "milk, eggs, butter, bread, apples, " * 4 + "and tea."


@pytest.fixture
def folder(language_model):
    return Path(MODELS["HEARTH_MODELS_DIR"], "voice")


def test_a_voice_in_parts_sounds_as_it_does_whole(folder):
    path = next(folder.glob("*.onnx"))
    config = PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes()))
    without_chance = SynthesisConfig(noise_scale=0, noise_w_scale=0)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    sessions = (onnxruntime.InferenceSession(path, options), open_voice(path))
    assert isinstance(sessions[1], VoiceModel)
    whole, parts = (
        next(PiperVoice(it, config).synthesize("The porch light is on.", without_chance))
        for it in sessions
    )
    error = whole.audio_float_array - parts.audio_float_array
    assert np.std(error) < 0.03 * np.std(whole.audio_float_array)


async def test_an_interrupted_reply_leaves_piper_running_and_small(folder):
    synthesizer = Synthesizer(folder)
    child = synthesizer.child
    async with background() as tasks:
        tasks.create_task(child.run())
        await child.wait_until_ready(60)
        interrupted = tasks.create_task(synthesizer.speak(LONG))
        await asyncio.sleep(0.05)
        interrupted.cancel()
        sound = await synthesizer.speak("Done.")
        assert (child.ready, child.starts, sound.seconds < 2) == (True, 1, True)
        status = await asyncio.to_thread(Path(f"/proc/{child.pid}/status").read_text)
    assert int(re.search(r"VmHWM:\s*(\d+)", status)[1]) < 175 * 1024


@pytest.mark.parametrize("text", [LONG, "x" * 300, "word " * 70, "Hello there. " + LONG, ""])
def test_a_long_text_is_cut_without_loss(text):
    pieces = pieces_of(text)
    assert "".join(pieces) == text
    assert max(map(len, pieces)) <= LONGEST_PIECE
