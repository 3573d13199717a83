"""Vosk's model and its decoders: one with the home's word model, and an open one on demand."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from gateway.errors import HearthError
from gateway.runtime.memory import release_free_memory, resident_mb
from gateway.runtime.serving import Json
from gateway.voice.audio.sound import BYTES_PER_SECOND, RATE

from .lean_vosk import vosk
from .trigrams import Trigrams
from .vocabulary import Vocabulary

ALTERNATIVES = 40
UNKNOWN = "[unk]"
GROWTH_MB = 70
SPARE_MB = 40
MOST_SPARES = 3
VOSK_WORD_MODEL_WEIGHT = 0.9
"""The weight that Vosk gives to its own word model in the scores that it reports."""
WORD_MODEL_WEIGHT = 0.9
WORD_COST = 0.5
# Later lines win. A wider lattice keeps the next best guesses, and the long endpoints only count
# where noise keeps the voice detector from ever hearing quiet.
SETTINGS = """
--lattice-beam=7.0
--beam=12.0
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


def knows(model: vosk.Model, word: str) -> bool:
    return bool(model.vosk_model_find_word(word) >= 0)


def source_of(sentences: Iterable[str]) -> str:
    """Return a grammar as Vosk takes it. Its JSON reader leaves an escaped character as it is."""
    return json.dumps(list(sentences), ensure_ascii=False)


class Grammar(Vocabulary):
    """The home's word model, in words that this model knows."""

    def __init__(
        self,
        model: vosk.Model,
        phrases: Iterable[str],
        homophones: Mapping[str, str] | None = None,
    ) -> None:
        phrases = list(phrases)
        words = {word for phrase in phrases for word in phrase.split()}
        super().__init__(partial(knows, model), words, homophones)
        sentences = [*filter(None, map(self.spelt, phrases)), UNKNOWN]
        self.source = source_of(sentences)
        self.trigrams = Trigrams(sentences)


class HomeDecoder:
    """The decoder with the home's word model, at work on one sentence."""

    def __init__(self, model: vosk.Model, grammar: Grammar) -> None:
        self.grammar = grammar
        self._decoder = vosk.KaldiRecognizer(model, RATE, grammar.source)
        self._decoder.SetMaxAlternatives(ALTERNATIVES)
        self._decoder.SetWords(True)
        self._fed_s = 0.0
        """Vosk counts time over all the sound that this decoder has ever had."""

    def accept(self, samples: bytes) -> bool:
        """Feeds the decoder, and returns whether it finds that the sentence is over."""
        self._fed_s += len(samples) / BYTES_PER_SECOND
        return bool(self._decoder.AcceptWaveform(samples))

    def finish(self) -> Json:
        """Ends the sentence, and returns the fields of `Heard`."""
        texts, scores, ends = zip(*_guesses_of(self._decoder), strict=True)
        trigrams = self.grammar.trigrams
        expected = trigrams.scores(texts)
        lengths = np.array([len(text.split()) for text in texts])
        sound = np.array(scores) - VOSK_WORD_MODEL_WEIGHT * trigrams.vosk_scores(texts)
        totals = sound + WORD_MODEL_WEIGHT * expected - WORD_COST * lengths
        best, *_ = ranked = np.argsort(-totals)
        closed = [(self._written(texts[at]), float(totals[at] - totals[best])) for at in ranked]
        return {
            "open": closed[0][0],
            "closed": closed,
            "score": float(totals[best]),
            "fit": float(expected[best] / (lengths[best] + 1)),
            "since_last_word_s": self._fed_s - ends[best] if ends[best] else 0,
        }

    def _written(self, text: str) -> str:
        return self.grammar.as_written(" ".join(text.replace(UNKNOWN, "").split()))


class Decoders:
    """Hands out decoders. It keeps those that it gets back, since a new one is slow at first."""

    def __init__(self, model: vosk.Model) -> None:
        self.model = model
        self.grammar = Grammar(model, ())
        self._spares: list[HomeDecoder] = []
        self._renew_at_mb = resident_mb() + GROWTH_MB

    def take(self) -> HomeDecoder:
        # Changing a decoder's grammar in mid-sentence aborts the process, so it gets a new one.
        self._spares = [it for it in self._spares if it.grammar is self.grammar]
        return self._spares.pop() if self._spares else HomeDecoder(self.model, self.grammar)

    def give_back(self, decoder: HomeDecoder) -> None:
        """Keeps the decoder for the next sentence, unless its cache has grown too large."""
        if resident_mb() < self._renew_at_mb + SPARE_MB * len(self._spares):
            self._spares = [*self._spares, decoder][-MOST_SPARES:]

    def tidy(self) -> None:
        """Have a decoder ready for the next sentence, and hand freed memory back to the system."""
        release_free_memory()
        decoder = self.take()
        self._spares.append(decoder)

    def open_guess(self, samples: bytes) -> tuple[str, float]:
        """Returns the text and score of Vosk's general model, which knows every word.

        Its decoder's cache grows by megabytes a sentence, so it is not kept.
        """
        decoder = vosk.KaldiRecognizer(self.model, RATE)
        decoder.SetMaxAlternatives(1)
        decoder.AcceptWaveform(samples)
        text, score, _ = _guesses_of(decoder)[0]
        del decoder
        release_free_memory()
        return self.grammar.as_written(text), score


def _guesses_of(decoder: vosk.KaldiRecognizer) -> list[tuple[str, float, float]]:
    """Returns each guess's text, its score, and the time at which it ends (0 if not timed)."""
    guesses = json.loads(decoder.FinalResult()).get("alternatives", ())
    return [(it["text"].strip(), it["confidence"], _end_of(it)) for it in guesses] or [("", 0, 0)]


def _end_of(guess: Json) -> float:
    return max((float(word["end"]) for word in guess.get("result", ())), default=0)
