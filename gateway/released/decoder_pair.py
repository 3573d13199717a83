"""`Pair`, which decoded each sentence twice. Hearth now runs the open decoder on demand."""

import json

from gateway.runtime.serving import Json
from gateway.voice.stt.decoders import Grammar
from gateway.voice.stt.lean_vosk import vosk


class Pair:
    """Both decoders, at work on one sentence."""

    def __init__(
        self, open_decoder: vosk.KaldiRecognizer, closed: vosk.KaldiRecognizer, grammar: Grammar
    ) -> None:
        self.open = open_decoder
        self.closed = closed
        self.grammar = grammar

    def accept(self, samples: bytes) -> bool:
        self.closed.AcceptWaveform(samples)
        return bool(self.open.AcceptWaveform(samples))

    def finish(self) -> Json:
        open_text, open_score = next(iter(self._guesses_of(self.open)), ("", 0))
        gains = [(text, score - open_score) for text, score in self._guesses_of(self.closed)]
        return {"open": open_text, "closed": gains}

    def _guesses_of(self, decoder: vosk.KaldiRecognizer) -> list[tuple[str, float]]:
        guesses = json.loads(decoder.FinalResult()).get("alternatives", ())
        return [(self.grammar.as_written(it["text"].strip()), it["confidence"]) for it in guesses]
