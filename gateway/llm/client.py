"""The model as the rest of Hearth sees it: a sentence in, a reading out."""

import asyncio
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from gateway.config import Language
from gateway.language.context import Decline, DeclinedError
from gateway.language.frames import Action, Frame, Reading, Role, Topic
from gateway.language.text import Sentence
from gateway.runtime.child import Child, ChildDownError, ChildRefusalError, Json

from .processor import MOST_THREADS as MOST_THREADS
from .processor import llama_environment, usual_threads

WATERMARK_MB = 400
FOLLOW_EVERY_S = 2
REMEMBERED = 8


class LanguageModel:
    """Reads sentences with the tuned model, which runs in a child process.

    `folder` is None when no model is installed. The role of an `idle` word changes nothing.
    """

    def __init__(self, folder: Path | None, config: Language, idle: Collection[str]) -> None:
        arguments = (str(folder), str(config.threads or usual_threads()))
        self.child = (
            Child(
                "language model", "gateway.llm.worker", arguments, WATERMARK_MB, llama_environment()
            )
            if folder
            else None
        )
        self._idle = idle
        self._timeout_s = config.timeout_s
        self._recent: dict[Sentence, list[Reading]] = {}

    async def follow(self, link: Path) -> None:
        """Restarts the child with the new model whenever the store's link is switched."""
        running = await asyncio.to_thread(link.resolve)
        while self.child:
            await asyncio.sleep(FOLLOW_EVERY_S)
            linked = await asyncio.to_thread(link.resolve)
            if linked != running:
                running = linked
                await self.child.renew(str(running))
                self._recent.clear()

    async def read(self, sentence: Sentence) -> Reading:
        """The model's best reading of a sentence."""
        best, *_ = await self.readings(sentence)
        return best

    async def readings(self, sentence: Sentence) -> list[Reading]:
        """The model's best reading of a sentence, and then those that came close.

        A spoken sentence's transcripts are read while its end is awaited, so the last are kept.
        """
        if sentence in self._recent:
            return self._recent[sentence]
        if not self.child:
            raise ChildDownError("the language model is not installed")
        try:
            answer, _ = await self.child.call({"words": sentence.words}, timeout_s=self._timeout_s)
        except ChildRefusalError:
            raise DeclinedError(Decline.TOO_LONG) from None
        readings = [reading_of(answer["clauses"], sentence, self._idle)]
        for rival in answer["rivals"]:
            reading = reading_of(rival["clauses"], sentence, self._idle)
            readings.append(replace(reading, confidence=rival["confidence"]))
        self._recent[sentence] = readings
        if len(self._recent) > REMEMBERED:
            del self._recent[next(iter(self._recent))]
        return readings


def reading_of(clauses: list[Json], sentence: Sentence, idle: Collection[str]) -> Reading:
    """The reading that the model's clauses make. It is as sure as its least sure choice."""
    frames = []
    confidences = []
    start = 0
    for clause in clauses:
        roles = [Role(role) for role in clause["roles"]]
        frame = Frame.of(Action(clause["action"]), Topic(clause["topic"]), sentence, roles, start)
        frames.append(replace(frame, texts_are_items=clause.get("texts_are_items", False)))
        words = zip(sentence.words[start:], clause["role_confidences"], strict=False)
        confidences.append(clause["action_confidence"])
        # A word's role is a smaller choice than the action, so a doubt there weighs half.
        confidences += [(1 + sure) / 2 for word, sure in words if word not in idle]
        start += len(roles)
    return Reading(tuple(frames), min(confidences))
