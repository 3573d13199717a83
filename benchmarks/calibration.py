"""Checks the judge's thresholds on freely written sentences that training never sees.

Each is played as written and as misheard, in the demo home and, where that lacks its devices, in
one that has them.
A verdict is right if it comes to the same as the sentence's own labels do.
"""

import argparse
import asyncio
import contextlib
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from gateway import shipped
from gateway.bench.homes import simulated_home
from gateway.clock.agenda import Agenda
from gateway.config import Config, Language
from gateway.demo.layout import load_layout
from gateway.home import Device, Home, Kind, Range
from gateway.language.context import DeclinedError, NotFoundError
from gateway.language.dialogue import Conversation
from gateway.language.frames import DEVICE_ACTIONS, QUESTIONS, Action, Frame, Reading, Topic
from gateway.language.interpreter import Interpreter, Situation
from gateway.language.judge import Candidate, Decision, Verdict, judge
from gateway.language.plan import Facts, Plan
from gateway.language.stakes import Stakes
from gateway.language.text import Sentence
from gateway.language.words.pack import english
from gateway.llm.client import LanguageModel
from gateway.models.store import ModelStore
from gateway.runtime.tasks import background
from models.recipe.example import Example, frames_of, words_in
from models.recipe.fingerprints import fingerprint, trained_on
from models.recipe.mixture import Written
from models.recipe.noise import disturb

BANDS = (0.0, 0.2, 0.3, 0.5, 0.6, 0.7, 0.85, 0.95, 1.01)
ROOM = "Living Room"
_KIND_FOR: dict[str, Kind] = {
    **dict.fromkeys((Action.OPEN, Action.CLOSE, Topic.POSITION), Kind.COVER),
    **dict.fromkeys((Action.LOCK, Action.UNLOCK), Kind.LOCK),
    **dict.fromkeys((Action.DOCK, Topic.VACUUM), Kind.VACUUM),
    **dict.fromkeys((Action.PLAY, Action.PAUSE, Action.MUTE, Topic.VOLUME), Kind.MEDIA_PLAYER),
    Topic.SPEED: Kind.FAN,
    Topic.TEMPERATURE: Kind.CLIMATE,
}
_LEVEL_OF = {
    Kind.COVER: "position",
    Kind.MEDIA_PLAYER: "volume",
    Kind.FAN: "speed",
    Kind.CLIMATE: "target",
    Kind.LIGHT: "brightness",
}


@dataclass(frozen=True)
class Trial:
    text: str
    wanted: Candidate
    verdict: Verdict

    @property
    def changes_something(self) -> bool:
        outcome = self.verdict.winner.outcome
        return isinstance(outcome, Plan) and bool(outcome.calls)

    @property
    def is_right(self) -> bool:
        return self.verdict.winner.meaning == self.wanted.meaning


class Rig:
    """The demo home, to which a sentence's own devices can be added."""

    def __init__(self) -> None:
        self.home: Home = simulated_home(load_layout(shipped.DEMO_HOME))
        self.interpreter = Interpreter(self.home, english(), Agenda(Config().time.clock()))

    def bound(self, reading: Reading, sentence: Sentence) -> Candidate:
        """Bind a reading as if a light had just been dimmed, so that "it" and "more" can be."""
        last = Frame(Action.DECREASE, target=("it",))
        conversation = Conversation(frame=last, devices=("light.living_room_light",))
        situation = Situation(conversation, ROOM, Facts())
        return self.interpreter.by_a_model(reading, sentence, situation, None)

    def trial(
        self, sentence: Sentence, readings: Sequence[Reading], frames: tuple[Frame, ...]
    ) -> Trial:
        verdict = judge([self.bound(reading, sentence) for reading in readings])
        return Trial(sentence.text, self.bound(Reading(frames), sentence), verdict)

    @contextlib.contextmanager
    def with_devices_of(self, frames: Sequence[Frame], sentence: Sentence) -> Iterator[bool]:
        """Add a device for each target that the home lacks, and yield whether there was any."""
        added = []
        for frame in frames:
            lacks_it = isinstance(self.bound(Reading((frame,)), sentence).outcome, NotFoundError)
            if lacks_it and frame.target and frame.action in (*DEVICE_ACTIONS, *QUESTIONS):
                added.append(_device_for(frame))
                self.home.add(added[-1])
        yield bool(added)
        for device in added:
            self.home.remove(device)


def _device_for(frame: Frame) -> Device:
    kind = _KIND_FOR.get(frame.action) or _KIND_FOR.get(frame.topic, Kind.LIGHT)
    ranges = {_LEVEL_OF[kind]: Range()} if kind in _LEVEL_OF else {}
    name = " ".join(frame.target)
    states = ("on", "off")
    return Device(
        kind=kind, name=name, ranges=ranges, states=states, has_color=True, reported={"state"}
    )


async def trials(examples: Sequence[Example], model: LanguageModel) -> list[Trial]:
    rig = Rig()
    chance = random.Random(0)
    played = []
    for example in examples:
        for spoken in dict.fromkeys((example, disturb(example, chance))):
            sentence = Sentence.of(" ".join(words_in(spoken)))
            readings = await model.readings(sentence)
            frames = frames_of(spoken)
            with rig.with_devices_of(frames, sentence) as is_another_home:
                played.append(rig.trial(sentence, readings, frames))
            if is_another_home:
                played.append(rig.trial(sentence, readings, frames))
    return played


def report(played: Sequence[Trial]) -> None:
    """Print, for each level of stakes, how often a plan is right at each sureness."""
    print("sureness from", *(f"{low:>9.2f}" for low in BANDS[:-1]))
    clean = [it for it in played if it.changes_something and it.verdict.winner.binds_fully]
    for stakes in (Stakes.LOW, Stakes.USUAL, Stakes.HIGH):
        cells = []
        for low, high in pairwise(BANDS):
            band = [
                it.is_right
                for it in clean
                if it.verdict.winner.stakes is stakes and low <= it.verdict.sureness < high
            ]
            cells.append(f"{sum(band)}/{len(band)}".rjust(9))
        print(f"{stakes:13}", *cells)
    changing = [it for it in played if it.changes_something]
    counts = Counter((it.verdict.decision, it.is_right) for it in changing)
    for decision in (Decision.ACT, Decision.ASK):
        print(f"{decision}: {counts[decision, True]} right, {counts[decision, False]} wrong")
    bind = sum(not isinstance(it.wanted.outcome, DeclinedError) for it in played)
    right = sum(it.is_right for it in played)
    print(f"{len(played)} trials, {bind} of them not declined by their labels, {right} right")


async def run(*, failures: bool) -> None:
    config = Config()
    idle = english().single_words["filler"]
    model = LanguageModel(ModelStore.of(config).language, Language(threads=1, timeout_s=30), idle)
    if not model.child:
        raise SystemExit("the language model is not installed")
    async with background() as tasks:
        tasks.create_task(model.child.run())
        await model.child.wait_until_ready(60)
        seen = trained_on(shipped.ADAPTER)
        unseen = [it for it in Written.read().calibration if fingerprint(words_in(it)) not in seen]
        played = await trials(unseen, model)
    acted = (it for it in played if it.changes_something and it.verdict.decision is Decision.ACT)
    for trial in {it.text: it for it in acted if failures and not it.is_right}.values():
        read = "; ".join(map(str, trial.verdict.winner.reading.frames))
        print(f"{trial.text!r}: {read} at {trial.verdict.sureness:.2f}, not {trial.wanted.meaning}")
    report(played)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--failures", action="store_true", help="list each wrong action")
    asyncio.run(run(failures=parser.parse_args().failures))
