"""The PIN in a conversation: checking it, and keeping it out of every other sentence."""

import logging
import math
import time

from gateway.commands.approval import Pin
from gateway.language.context import Decline, DeclinedError
from gateway.language.text import Sentence
from gateway.language.words.digits import dictated, digit_runs, without_runs
from gateway.language.words.pack import Pack
from gateway.store.database import StoreError
from gateway.store.settings import Settings

log = logging.getLogger(__name__)

SHORTEST_PIN = 4
_SETTING = "wrong_pins"


class PinDialogue:
    def __init__(self, digits: str | None, pack: Pack, settings: Settings) -> None:
        self._pin = Pin(digits)
        self._pack = pack
        self._settings = settings
        match settings.values.get(_SETTING):
            case {"count": int(count), "at": float(at)}:
                self._pin.resume(count, max(0, time.time() - at), time.monotonic())

    def may_be_in(self, sentence: Sentence) -> bool:
        """Whether the sentence has enough digits. People repeat a PIN when nothing waits for it."""
        if not self._pin.is_set:
            return False
        if any(len(run.digits) >= SHORTEST_PIN for run in digit_runs(sentence, self._pack)):
            return True
        is_a_colour = not self._pack.single_words["kelvin"].isdisjoint(sentence.words)
        return len(self._pack.digits_in(sentence.words)) >= SHORTEST_PIN and not is_a_colour

    def is_an_attempt(self, sentence: Sentence) -> bool:
        """Whether it answers the question for the PIN: it has enough digits, or only digits."""
        if self.may_be_in(sentence):
            return True
        groups = self._pack.single_words
        idle = groups["pin_lead"] | groups["courtesy"] | groups["filler"] | groups["digit_gap"]
        words = [it for it in sentence.words if it not in self._pack.words["digit_repeats"]]
        others = [it for it in words if it not in idle and not dictated((it,), self._pack)]
        return not others and bool(dictated(sentence.words, self._pack))

    def removed_from(self, sentence: Sentence) -> Sentence:
        """The sentence without the PIN, so that no reply, call or trace can repeat it."""
        if not self._pin.is_set:
            return sentence
        runs = digit_runs(sentence, self._pack)
        secret = [run for run in runs if self._pin.may_be_in(run.digits, time.monotonic())]
        return without_runs(sentence, secret, self._pack) if secret else sentence

    async def check(self, sentence: Sentence) -> None:
        """Raise `DeclinedError` unless the sentence is the PIN."""
        digits = dictated(sentence.words, self._pack)
        now = time.monotonic()
        if not digits:
            raise DeclinedError(Decline.CANCELLED)
        if wait_s := self._pin.wait_s(now):
            raise DeclinedError(Decline.PIN_PAUSED, seconds=str(math.ceil(wait_s)))
        wrong_before = self._pin.wrong_guesses
        is_right = self._pin.accepts(digits, now)
        if self._pin.wrong_guesses != wrong_before:
            await self._store_the_count()
        if not is_right:
            raise DeclinedError(Decline.WRONG_PIN)

    async def _store_the_count(self) -> None:
        record = {"count": self._pin.wrong_guesses, "at": time.time()}
        try:
            await self._settings.change({_SETTING: record})
        except StoreError as error:
            log.warning("Could not store the count of wrong PINs: %s", error)
