"""Finds what the recogniser makes of training sentences that are spoken across a room.

It writes `misheard.tsv`: words, what they were heard as, and how often. Training draws on that.
"""

import argparse
import difflib
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import numpy as np

from gateway.bench.homes import simulated_home
from gateway.demo.layout import load_layout
from gateway.language.text import Words, words_of
from gateway.language.words.pack import english
from gateway.voice.stt.corpus import corpus, names_by_slot
from gateway.voice.stt.decoders import Grammar, HomeDecoder, load_model
from gateway.voice.stt.grammar import spoken

from .corpus import Corpus
from .example import words_in
from .fingerprints import reserved_sentences
from .mixture import examples
from .noise import MISHEARD_FILE
from .rooms import across_a_room, load_voice, speak

SEED = 7
ROOMS_EACH = 2
LONGEST_RUN = 2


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
    add("--home", type=Path, default=Path("devices/family-home.yaml"), help="for the word model")
    add("--sentences", type=int, default=1500)
    args = parser.parse_args()
    reserved = reserved_sentences(args.benchmarks)
    pack = english()
    chosen = examples(Corpus.read(args.corpus), args.sentences, SEED, reserved, noise=0)
    texts = [spoken(" ".join(words_in(example)), pack) for example in chosen]
    home = simulated_home(load_layout(args.home))
    names = names_by_slot(list(home.devices.values()), home.areas, pack)
    model = load_model(args.speech_model)
    decoder = HomeDecoder(model, Grammar(model, corpus(names, [], "computer", pack)))
    voices = [load_voice(path) for path in args.voices]
    chance = np.random.default_rng(SEED)
    counts: Counter[tuple[str, str]] = Counter()
    for text, voice in zip(texts, cycle(voices)):
        speech = speak(voice, text, chance)
        for _ in range(ROOMS_EACH):
            decoder.accept(across_a_room(speech, chance))
            counts.update(differences(words_of(text), words_of(decoder.finish()["open"])))
    rows = (f"{said}\t{heard}\t{count}\n" for (said, heard), count in sorted(counts.items()))
    MISHEARD_FILE.write_text("".join(rows))


if __name__ == "__main__":
    main()
