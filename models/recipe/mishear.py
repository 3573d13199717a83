"""Finds what the recogniser makes of training sentences that are spoken across a room.

It writes `misheard.tsv`: words, what they were heard as, and how often. Training draws on that.
Vosk decodes with a model of word pairs made from other training sentences.
"""

import argparse
import difflib
import json
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import soxr
import vosk
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice

from gateway.language.text import Words, words_of
from gateway.language.words.pack import english
from gateway.voice.audio.sound import RATE
from gateway.voice.stt.decoders import Grammar, load_model
from gateway.voice.stt.grammar import spoken

from .corpus import Corpus
from .example import words_in
from .fingerprints import reserved_sentences
from .mixture import examples
from .noise import MISHEARD_FILE

IN_THE_WORD_MODEL = 12_000
ROOMS_EACH = 2
LONGEST_RUN = 2

Samples = NDArray[np.float64]


def load_voice(path: Path) -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    return PiperVoice(
        config=PiperConfig.from_dict(json.loads(Path(f"{path}.json").read_bytes())),
        session=onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"]),
    )


def across_a_room(speech: Samples, rate: int, chance: np.random.Generator) -> bytes:
    """Return the speech at another pitch, with an echo and low noise, as the recogniser's sound."""
    speech = np.pad(soxr.resample(speech, rate * chance.uniform(0.9, 1.15), RATE), RATE // 4)
    echo_samples = int(chance.uniform(0.25, 0.55) * RATE)
    echo = chance.normal(size=echo_samples) * np.logspace(0, -3, echo_samples)
    echo *= chance.uniform(0.6, 1.5) / np.linalg.norm(echo)
    echo[0] = 1
    size = len(speech) + echo_samples
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)
    noise = np.convolve(chance.normal(size=size), np.ones(chance.integers(2, 12)), "same")
    heard += noise * heard.std() / noise.std() * 10 ** (-chance.uniform(8, 20) / 20)
    return bytes((heard / np.abs(heard).max() * 12_000).astype(np.int16).data)


def differences(said: Words, heard: Words) -> Iterator[tuple[str, str]]:
    """Yield each short run of words that was heard as others, or as nothing."""
    opcodes = difflib.SequenceMatcher(None, said, heard, autojunk=False).get_opcodes()
    for change, start, end, heard_start, heard_end in opcodes:
        is_short = max(end - start, heard_end - heard_start) <= LONGEST_RUN
        if change in ("replace", "delete") and is_short:
            yield " ".join(said[start:end]), " ".join(heard[heard_start:heard_end])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--corpus", type=Path, required=True, help="crowd-written sentences, as JSON lines")
    add("--benchmarks", type=Path, required=True, help="cases whose sentences are left out")
    add("--speech-model", type=Path, required=True, help="Vosk's folder")
    add("--voices", type=Path, nargs="+", required=True, help="Piper's .onnx files")
    add("--sentences", type=int, default=1500)
    args = parser.parse_args()
    reserved = reserved_sentences(args.benchmarks)
    count = IN_THE_WORD_MODEL + args.sentences
    chosen = examples(Corpus.read(args.corpus), count, 0, reserved, noise=0)
    texts = [spoken(" ".join(words_in(example)), english()) for example in chosen]
    random.Random(0).shuffle(texts)
    model = load_model(args.speech_model)
    grammar = Grammar(model, texts[args.sentences :])
    recognizer = vosk.KaldiRecognizer(model, RATE, grammar.source)
    voices = [load_voice(path) for path in args.voices]
    chance = np.random.default_rng(0)
    counts: Counter[tuple[str, str]] = Counter()
    for at, text in enumerate(texts[: args.sentences]):
        voice = voices[at % len(voices)]
        speech = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text)])
        for _ in range(ROOMS_EACH):
            recognizer.AcceptWaveform(across_a_room(speech, voice.config.sample_rate, chance))
            heard = grammar.as_written(json.loads(recognizer.FinalResult())["text"])
            counts.update(differences(words_of(text), words_of(heard.replace("[unk]", ""))))
    rows = (f"{said}\t{heard}\t{count}\n" for (said, heard), count in sorted(counts.items()))
    MISHEARD_FILE.write_text("".join(rows))


if __name__ == "__main__":
    main()
