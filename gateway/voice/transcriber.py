"""Settles what was said, from the recogniser's guesses and what each would mean."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from gateway.assistant import Assistant
from gateway.assistant.pin import SHORTEST_PIN
from gateway.language import hearing
from gateway.language.hearing import Certainty, Guess, Hearing
from gateway.language.text import Words, without_needless_spaces, words_of
from gateway.language.wordings import can_be_told_apart
from gateway.language.words.digits import dictated
from gateway.language.words.pack import Pack
from gateway.turn import Origin, Request, Speaker, Transcript

from .stt.free_text import with_free_text_of
from .stt.heard import Heard

MOST_GUESSES = 5
BEHIND_THE_BEST = 7.0
"""A guess that scores so much less than the best has next to no votes, and is not read."""
POOR_FIT = -5.0
"""The score for each word below which a sentence is unlike the home's talk."""
AGREEMENT_BONUS = 4.0
FREE_TEXT_BONUS = 14.0
"""What the open decoder loses on a command's own words, which the home's word model expects."""

SecondOpinion = Callable[[], Awaitable[tuple[str, float]]]
"""Gives the open decoder's text for the same sound, with its score."""


@dataclass(frozen=True, slots=True)
class Transcriber:
    """Turns what one speaker was heard to say into a transcript."""

    assistant: Assistant
    pack: Pack
    speaker: Speaker
    origin: Origin

    async def transcript(self, heard: Heard, second_opinion: SecondOpinion) -> Transcript:
        if not heard.open:
            return Transcript("")
        heard = heard.with_each_text(without_needless_spaces)
        if self._is_secret(heard.open):
            return Transcript(self._digits(heard) or heard.open, secret=True)
        guesses = [await self._guess(*it) for it in self._worth_reading(heard)]
        result = hearing.weigh(guesses)
        if self._wants_a_second_opinion(heard, result):
            text, score = await second_opinion()
            text = without_needless_spaces(text)
            if self._is_secret(text):
                return Transcript(text, secret=True)
            behind = score - heard.score
            guesses = await self._with_the_open_text(guesses, result.winner, text, behind)
            result = hearing.weigh(guesses)
        return _transcript_of(result, guesses, self.pack)

    async def likeliest_text(self, heard: Heard, second_opinion: SecondOpinion) -> str:
        """The text that fits the sound best, with no preference for a command."""
        if heard.fit >= POOR_FIT:
            return heard.open
        text, score = await second_opinion()
        return text if score > heard.score else heard.open

    def _worth_reading(self, heard: Heard) -> list[tuple[str, float]]:
        """Return the best guesses that differ in more than their spelling."""
        found: dict[Words, tuple[str, float]] = {}
        for text, score in heard.closed or [(heard.open, 0)]:
            if score >= -BEHIND_THE_BEST and text and not self._is_secret(text):
                found.setdefault(words_of(text), (text, score))
            if len(found) == MOST_GUESSES:
                break
        return list(found.values())

    def _wants_a_second_opinion(self, heard: Heard, result: Hearing) -> bool:
        preview = result.winner.preview
        if preview.approves or preview.mutes or preview.texts:
            return True
        # A chat model gets what Hearth itself cannot read, and needs the true words.
        matters = preview.acts or self.assistant.router.has_a_chat_model
        return matters and heard.fit < POOR_FIT

    async def _with_the_open_text(
        self, guesses: list[Guess], winner: Guess, text: str, score: float
    ) -> list[Guess]:
        if any(guess.text == text for guess in guesses):
            return [
                replace(it, score=it.score + AGREEMENT_BONUS) if it.text == text else it
                for it in guesses
            ]
        if not winner.preview.texts:
            return [*guesses, await self._guess(text, score)] if text else guesses
        if score + FREE_TEXT_BONUS < winner.score:
            return [winner]
        if whole := with_free_text_of(text, winner.text, winner.preview.texts):
            better = await self._guess(whole, winner.score)
            if better.preview.texts:
                return [better]
        # With its true words it may be no command at all.
        return [winner, await self._guess(text, score)] if text else [winner]

    def _digits(self, heard: Heard) -> str | None:
        """Return the best guess that is all digits, if one is close. Only one is ever tried."""
        for text, score in heard.closed:
            words = words_of(text)
            is_all_digits = all(dictated((word,), self.pack) for word in words)
            is_enough = len(dictated(words, self.pack)) >= SHORTEST_PIN
            if is_all_digits and is_enough and score >= -BEHIND_THE_BEST / 2:
                return text
        return None

    async def _guess(self, text: str, score: float) -> Guess:
        return Guess(text, score, await self.assistant.preview(self._request(text), self.origin))

    def _is_secret(self, text: str) -> bool:
        return self.assistant.is_secret(self._request(text), self.origin)

    def _request(self, text: str) -> Request:
        return Request(text=text, **self.speaker.model_dump())


def _transcript_of(result: Hearing, guesses: list[Guess], pack: Pack) -> Transcript:
    transcript = Transcript(result.winner.text, reasoning=tuple(hearing.explained(result, guesses)))
    certainty = result.certainty
    if certainty is Certainty.TORN and result.rival:
        if can_be_told_apart(result.winner.text, result.rival.text, pack):
            return replace(transcript, rival=result.rival.text)
        certainty = Certainty.UNSURE
    return replace(
        transcript, unsure=certainty is Certainty.UNSURE, garbled=certainty is Certainty.GARBLED
    )
