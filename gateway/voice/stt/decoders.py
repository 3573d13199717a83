"""Vosk's model, and the two decoders that hear each sentence: one open, one bound to a grammar."""

import json
import re
import tempfile
from collections.abc import Iterable
from pathlib import Path

from gateway.errors import HearthError
from gateway.runtime.memory import release_free_memory, resident_mb
from gateway.runtime.serving import Json
from gateway.voice.audio.sound import RATE

from .lean_vosk import vosk
from .respelling import respeller

ALTERNATIVES = 20
OPEN_GROWTH_MB = 130
# Later lines win. A wider lattice keeps the next best guesses, and the long endpoints only count
# where noise keeps the voice detector from ever hearing quiet.
SETTINGS = """
--lattice-beam=5.0
--beam=11.0
--endpoint.rule2.min-trailing-silence=1.0
--endpoint.rule3.min-trailing-silence=1.2
--endpoint.rule4.min-trailing-silence=1.5
"""


def load_model(folder: Path) -> vosk.Model:
    """Loads a Vosk model with Hearth's settings.

    Vosk takes its settings from a file alone, so it is shown a folder of links with ours.
    """
    vosk.SetLogLevel(-2)
    try:
        with tempfile.TemporaryDirectory() as name:
            view = Path(name)
            (view / "conf").mkdir()
            for path in (*folder.iterdir(), *(folder / "conf").iterdir()):
                if path.name not in ("conf", "model.conf"):
                    (view / path.relative_to(folder)).symlink_to(path)
            (view / "conf/model.conf").write_text(
                (folder / "conf/model.conf").read_text() + SETTINGS
            )
            return vosk.Model(name)
    except Exception as error:  # Vosk raises nothing more specific.
        raise HearthError(f"{folder} is no usable Vosk model; run `hearth models pull`") from error


class Grammar:
    """Phrases in words that the model knows, and the way back to the home's own spelling."""

    def __init__(self, model: vosk.Model, phrases: Iterable[str]) -> None:
        respell = respeller(lambda word: model.vosk_model_find_word(word) >= 0)
        split = [phrase.split() for phrase in phrases]
        spellings = {word: respell(word) for words in split for word in words}
        self.unknown = sorted(word for word, spelling in spellings.items() if spelling is None)
        # A name with one unknown word can still be heard by its other words.
        known = (" ".join(filter(None, map(spellings.get, words))) for words in split)
        self.source = json.dumps([*filter(None, known), "[unk]"], ensure_ascii=False)
        self._written = {s: word for word, s in spellings.items() if s and s not in spellings}
        longest_first = sorted(self._written, key=len, reverse=True)
        self._respelled = re.compile(rf"(?<!\S)({'|'.join(map(re.escape, longest_first))})(?!\S)")

    def as_written(self, text: str) -> str:
        return self._respelled.sub(lambda found: self._written.get(found[0], found[0]), text)


class Pair:
    """Both decoders, at work on one sentence."""

    def __init__(
        self, open_decoder: vosk.KaldiRecognizer, closed: vosk.KaldiRecognizer, grammar: Grammar
    ) -> None:
        self.open = open_decoder
        self.closed = closed
        self.grammar = grammar

    def accept(self, samples: bytes) -> bool:
        """Feeds both decoders, and returns whether the open one finds that the sentence is over."""
        self.closed.AcceptWaveform(samples)
        return bool(self.open.AcceptWaveform(samples))

    def finish(self) -> Json:
        """Ends the sentence, and returns the fields of `Heard`."""
        open_guesses = self._guesses_of(self.open)
        closed_guesses = self._guesses_of(self.closed)
        open_text, open_score = open_guesses[0] if open_guesses else ("", 0)
        gains = [(text, score - open_score) for text, score in closed_guesses]
        return {"open": open_text, "closed": gains}

    def _guesses_of(self, decoder: vosk.KaldiRecognizer) -> list[tuple[str, float]]:
        return [
            (self.grammar.as_written(guess["text"].strip()), guess["confidence"])
            for guess in json.loads(decoder.FinalResult()).get("alternatives", ())
        ]


class Decoders:
    """Hands out pairs of decoders.

    It keeps one pair, since a new open decoder takes four times as long on its first sentences.
    """

    def __init__(self, model: vosk.Model) -> None:
        self.model = model
        self.grammar = Grammar(model, ())
        self._spare: Pair | None = None
        self._renew_at_mb = resident_mb() + OPEN_GROWTH_MB

    def take(self) -> Pair:
        pair = self._spare
        self._spare = None
        if pair and pair.grammar is self.grammar:
            return pair
        open_decoder = pair.open if pair else vosk.KaldiRecognizer(self.model, RATE)
        # Changing a decoder's grammar in mid-sentence aborts the process, so it gets a new one.
        closed = vosk.KaldiRecognizer(self.model, RATE, self.grammar.source)
        open_decoder.SetMaxAlternatives(1)
        closed.SetMaxAlternatives(ALTERNATIVES)
        return Pair(open_decoder, closed, self.grammar)

    def give_back(self, pair: Pair) -> None:
        """Keeps the pair for the next sentence, unless the process has grown too large.

        The open decoder's cache grows without end, so at some point it is dropped.
        """
        self._spare = pair if resident_mb() < self._renew_at_mb else None

    def tidy(self) -> None:
        """Have a pair ready for the next sentence, and hand freed memory back to the system."""
        if self._spare is None:
            release_free_memory()
        self._spare = self.take()
