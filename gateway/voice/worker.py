"""Vosk's process: `python -m gateway.voice.worker MODEL_FOLDER`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from gateway.errors import HearthError
from gateway.language.splitting import is_unspaced
from gateway.runtime.manifest import verify
from gateway.runtime.serving import Json, Packet, serve

from .audio.samples import read_wav
from .audio.sound import BYTES_PER_SECOND
from .stt.decoders import UNKNOWN, Decoders, Grammar, knows, load_model, source_of
from .stt.segmenting import segmented
from .stt.stream import SpeechStream
from .stt.wake import Spotter

TRAILING_SILENCE = bytes(BYTES_PER_SECOND // 4)


class Worker:
    """Answers the requests of `Recognizer`, inside the speech process."""

    def __init__(self, folder: Path) -> None:
        self._decoders = Decoders(load_model(folder))
        self._knows = partial(knows, self._decoders.model)
        self._streams: dict[str, SpeechStream] = {}
        self._recognize(TRAILING_SILENCE)

    def handle(self, request: Json, data: bytes) -> Packet:
        match request:
            case {"phrases": phrases}:
                grammar = Grammar(self._decoders.model, phrases, request.get("homophones"))
                self._decoders.grammar = grammar
                self._decoders.tidy()
                return {"unknown": grammar.unknown}, b""
            case {"stream": name, "wake_word": wake_word, "decoys": decoys}:
                self._streams[name] = SpeechStream(self._decoders, self._spotter(wake_word, decoys))
                return {}, b""
            case {"stream": name}:
                return self._feed(name, request, data)
            case {"drop": name}:
                self._drop(name)
                return {}, b""
            case {"open": True}:
                text, score = self._decoders.open_guess(data)
                return {"text": text, "score": score}, b""
        samples = read_wav(data).samples + TRAILING_SILENCE
        return self._recognize(samples), samples

    def _recognize(self, samples: bytes) -> Json:
        decoder = self._decoders.take()
        decoder.accept(samples)
        heard = decoder.finish()
        self._decoders.give_back(decoder)
        return heard

    def _feed(self, name: str, request: Json, samples: bytes) -> Packet:
        if name not in self._streams:
            raise HearthError("the speech model was restarted")
        stream = self._streams[name]
        if request["turn"] == "close":
            stream.close()
            self._decoders.tidy()
        elif request["turn"]:
            stream.open(woken=request["turn"] == "woken")
        report = stream.feed(samples, [self._in_its_words(it) for it in request["also"]])
        wants_recording = request["keep"] and report.get("draft")
        return report, (stream.recording if wants_recording else b"")

    def _drop(self, name: str) -> None:
        if name in self._streams:
            self._streams.pop(name).close()
            self._decoders.tidy()

    def _spotter(self, wake_word: str, decoys: list[str]) -> Spotter:
        wake_word = self._in_its_words(wake_word)
        for word in wake_word.split():
            if not self._knows(word):
                raise HearthError(
                    f"voice.wake_word: the speech model does not know the word {word!r}; "
                    "choose everyday words of its language, in English such as computer or jarvis"
                )
        words = (self._in_its_words(it) for it in decoys)
        known = [it for it in words if it != wake_word and all(map(self._knows, it.split()))]
        return Spotter(self._decoders.model, wake_word, source_of([wake_word, *known, UNKNOWN]))

    def _in_its_words(self, phrase: str) -> str:
        runs = (segmented(it, self._knows) if is_unspaced(it) else [it] for it in phrase.split())
        return " ".join(word for run in runs for word in run)


def load() -> Callable[[Json, bytes], Packet]:
    folder = Path(sys.argv[1])
    verify(folder)
    return Worker(folder).handle


if __name__ == "__main__":
    serve(load)
