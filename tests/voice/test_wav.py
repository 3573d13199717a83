"""A recording that was cut off may lack "in ten minutes", so it is never acted on."""

import io
import struct

import numpy as np
import pytest
import soundfile

from gateway.errors import HearthError
from gateway.voice.audio.samples import read_wav
from gateway.voice.audio.sound import Sound


def one_second(form="WAV", subtype="PCM_16", endian="FILE", channels=1):
    content = io.BytesIO()
    soundfile.write(content, np.full((16_000, channels), 0.1), 16_000, subtype, endian, form)
    return content.getvalue()


def with_chunk(chunk):
    plain = one_second()
    return plain[:36] + chunk + plain[36:]


WHOLE = {
    "plain": one_second(),
    "float": one_second(subtype="FLOAT", channels=2),
    "extensible": one_second("WAVEX", "PCM_24"),
    "big-endian": one_second(endian="BIG"),
    "rf64": one_second("RF64"),
    "mu-law": one_second(subtype="ULAW"),
    "odd chunk": with_chunk(b"JUNK\x05\0\0\0data!\0"),
}


@pytest.mark.parametrize("form", WHOLE)
@pytest.mark.parametrize("missing", [1, 2, 8000])
def test_a_file_shorter_than_its_header_says_is_refused(form, missing):
    assert read_wav(WHOLE[form]).seconds == 1
    with pytest.raises(HearthError, match=r"cut off: its header says \d+ bytes"):
        read_wav(WHOLE[form][:-missing])


@pytest.mark.parametrize("length", [12, 30, 42, 44])
def test_so_is_one_that_ends_in_its_header(length):
    with pytest.raises(HearthError, match="cut off"):
        read_wav(one_second()[:length])


@pytest.mark.parametrize(
    ("riff", "data"),
    [
        pytest.param(0x8000_0024, 0x8000_0000, id="arecord"),
        pytest.param(0x7FFF_F024, 0x7FFF_F000, id="sox and espeak-ng"),
        pytest.param(0xFFFF_FFFF, 0xFFFF_FFFF, id="ffmpeg"),
        pytest.param(0x7FFF_FFFF, 0x7FFF_FFFF, id="oboe"),
    ],
)
def test_the_sizes_written_to_a_pipe_promise_nothing(riff, data):
    content = bytearray(one_second())
    struct.pack_into("<I", content, 4, riff)
    struct.pack_into("<I", content, 40, data)
    assert read_wav(bytes(content)).seconds == 1


def test_what_follows_the_sound_does_not_matter():
    assert read_wav(one_second() + b"LIST\xff\0\0\0IN").seconds == 1


async def test_listen_says_so_and_does_nothing(all_models, empty_world, speak):
    world = await empty_world.start()
    delay = speak("in ten minutes")
    whole = Sound(speak("turn on the kettle") + delay).as_wav()
    answer = await world.api("listen", status=400, data=whole[: -len(delay)])
    assert "the WAV file is cut off" in answer["error"]["message"]
    assert world.home.commands == []
