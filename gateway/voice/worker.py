"""Vosk's process: `python -m gateway.voice.worker MODEL_FOLDER`."""

import json
import sys
from collections.abc import Callable

import vosk

from gateway.child import Json, Packet, serve
from gateway.errors import HearthError

from .wav import RATE, read_wav

BLOCK_BYTES = RATE // 5
SILENCE = bytes(RATE // 2)


class Decoders:
    """Both recognisers live long: a new open one takes four times as long on its first sentences."""

    def __init__(self, folder: str) -> None:
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(folder)
        except Exception as error:  # Vosk raises nothing more specific.
            raise HearthError(f"{folder} is no Vosk model; run `hearth models pull`") from error
        self._open = vosk.KaldiRecognizer(self._model, RATE)
        self._closed: vosk.KaldiRecognizer | None = None
        _decode(self._open, SILENCE)

    def handle(self, request: Json, data: bytes) -> Packet:
        if "phrases" in request:
            self._follow(request["phrases"])
        sound = read_wav(data) + SILENCE
        closed = _decode(self._closed, sound) if self._closed else ("", 0.0)
        return {
            "open": _decode(self._open, sound)[0],
            "closed": closed[0],
            "confidence": closed[1],
        }, b""

    def _follow(self, phrases: list[str]) -> None:
        known = [
            p for p in phrases if all(self._model.vosk_model_find_word(w) >= 0 for w in p.split())
        ]
        self._closed = vosk.KaldiRecognizer(
            self._model, RATE, json.dumps([*known, "[unk]"], ensure_ascii=False)
        )
        self._closed.SetWords(True)


def _decode(recognizer: vosk.KaldiRecognizer, sound: bytes) -> tuple[str, float]:
    """The text, and the confidence of its least sure word."""
    results = [
        json.loads(recognizer.Result())
        for at in range(0, len(sound), BLOCK_BYTES)
        if recognizer.AcceptWaveform(sound[at : at + BLOCK_BYTES])
    ]
    results.append(json.loads(recognizer.FinalResult()))
    confidences = [word["conf"] for result in results for word in result.get("result", ())]
    return " ".join(result["text"] for result in results if result["text"]), min(
        confidences, default=0
    )


def load() -> Callable[[Json, bytes], Packet]:
    return Decoders(sys.argv[1]).handle


if __name__ == "__main__":
    serve(load)
