"""Weighs the transcripts of one spoken sentence: by their sound, and by their sense in this home.

Transcripts that come to the same deed vote together. The winner's share of all votes decides
between acting, asking and not having heard.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from gateway.home import Call

from .context import Decline, DeclinedError, Gap
from .dialogue import Question
from .frames import Action
from .judge import WHOLE_DECLINES, Verdict
from .meaning import DECLINED, meaning_of
from .plan import Plan

SCORE_SCALE = 1.6
"""The recogniser is surer than it has cause to be, so its scores are divided by this."""
ACT_FROM = 0.75
ASK_FROM = 0.55
RIVAL_FROM = 0.2
MUTE_FROM = 0.95
"""Shares of the votes. No voice can end a muting, so that is never taken from a doubt."""
# How likely someone who woke Hearth is to have said such a thing, beside a plain command.
_CHANGES_NOTHING = 0.1
_RESTS_ON_A_GUESS = 0.15
_A_QUESTION = 0.5
_LACKS_A_PART = 0.1
_NOT_FOR_HEARTH = 0.2
_NO_SENSE = 0.05
_UNREADABLE_TIME = 0.03
_WITH_FREE_TEXT = (
    *(Action.LIST_ADD, Action.LIST_HINT, Action.LIST_CREATE),
    *(Action.REMIND, Action.SAY, Action.NOTIFY),
)


class Certainty(StrEnum):
    SURE = auto()
    UNSURE = auto()
    TORN = auto()
    GARBLED = auto()


@dataclass(frozen=True, slots=True)
class Preview:
    """What a text would come to as the conversation's next turn."""

    outcome: Plan | Question | DeclinedError
    verdict: Verdict | None = None
    """None if it needed no judge, as an answer to a question does."""
    changes_nothing: bool = False
    approves: bool = False
    """Whether it is a yes to what Hearth asked."""

    @property
    def acts(self) -> bool:
        return isinstance(self.outcome, Plan) and bool(self.outcome.calls)

    @property
    def mutes(self) -> bool:
        calls = self.outcome.calls if isinstance(self.outcome, Plan) else []
        return any(call.tool == "mute_microphones" for call in calls)

    @property
    def mutes_for_a_while(self) -> bool:
        calls = self.outcome.calls if isinstance(self.outcome, Plan) else []
        return any(it.tool == "mute_microphones" and it.arguments.get("seconds") for it in calls)

    @property
    def texts(self) -> tuple[str, ...]:
        """Its free text: list items, or what to remind of or announce."""
        frames = () if isinstance(self.outcome, DeclinedError) else self.outcome.frames
        return tuple(text for it in frames if it.action in _WITH_FREE_TEXT for text in it.texts)

    @property
    def meaning(self) -> tuple[str, ...]:
        if isinstance(self.outcome, DeclinedError):
            return DECLINED
        if isinstance(self.outcome, Plan):
            calls = [_without_a_label(call) for call in self.outcome.calls]
            return meaning_of(replace(self.outcome, calls=calls, guessed=False))
        return meaning_of(self.outcome)

    @property
    def plausibility(self) -> float:
        if isinstance(self.outcome, DeclinedError):
            if self.outcome.reply in (Decline.CANCELLED, Decline.NEGATED):
                return 1
            return _NOT_FOR_HEARTH if self.outcome.reply in WHOLE_DECLINES else _NO_SENSE
        if isinstance(self.outcome, Question):
            return _UNREADABLE_TIME if self.outcome.unclear.gap is Gap.TIME else _LACKS_A_PART
        if not self.verdict:
            return 1
        plausibility = self.verdict.sureness if self.acts else self.verdict.sureness * _A_QUESTION
        if not self.verdict.winner.binds_fully:
            plausibility *= _RESTS_ON_A_GUESS
        return plausibility * _CHANGES_NOTHING if self.changes_nothing else plausibility


def _without_a_label(call: Call) -> Call:
    """Return a new timer without its name, which the reply says, and is not worth a question."""
    if call.tool != "set_timer":
        return call
    return replace(call, arguments={k: v for k, v in call.arguments.items() if k != "name"})


@dataclass(frozen=True, slots=True)
class Guess:
    """One transcript. Its score says how well it fits the sound and the home's talk."""

    text: str
    score: float
    preview: Preview


@dataclass(frozen=True, slots=True)
class Hearing:
    """The transcript that wins, and the best one that would do something else."""

    winner: Guess
    share: float
    rival: Guess | None = None
    rival_share: float = 0

    @property
    def certainty(self) -> Certainty:
        preview = self.winner.preview
        if not preview.acts:
            return Certainty.SURE
        if preview.mutes:
            is_plain = preview.verdict is None or preview.verdict.winner.binds_fully
            if is_plain and self.share >= MUTE_FROM:
                return Certainty.SURE
            may_ask = preview.mutes_for_a_while and self.share >= ASK_FROM
            return Certainty.UNSURE if may_ask else Certainty.GARBLED
        if self.share >= ACT_FROM:
            return Certainty.SURE
        if preview.approves:
            return Certainty.GARBLED
        if self.rival and self.rival_share >= RIVAL_FROM:
            return Certainty.TORN
        return Certainty.UNSURE if self.share >= ASK_FROM else Certainty.GARBLED


def weigh(guesses: Sequence[Guess]) -> Hearing:
    """Count the votes. There must be at least one guess."""
    best = max(guesses, key=lambda it: it.score)
    if not best.preview.approves:
        # A yes can open a door, so it is never made out of other words.
        guesses = [it for it in guesses if not it.preview.approves]

    def votes_of(guess: Guess) -> float:
        return math.exp((guess.score - best.score) / SCORE_SCALE) * guess.preview.plausibility

    camps: dict[tuple[str, ...], list[Guess]] = defaultdict(list)
    for guess in guesses:
        camps[guess.preview.meaning].append(guess)
    total = sum(map(votes_of, guesses)) or 1
    leaders = [(max(it, key=votes_of), sum(map(votes_of, it)) / total) for it in camps.values()]
    (winner, share), *others = sorted(leaders, key=lambda it: -it[1])
    for other, other_share in others:
        if other.preview.acts and not other.preview.approves:
            return Hearing(winner, share, other, other_share)
    return Hearing(winner, share)


def explained(hearing: Hearing, guesses: Sequence[Guess]) -> list[str]:
    """Return the lines of the trace: each transcript with what it came to, and the decision."""
    lines = []
    for guess in guesses:
        mark = "heard" if guess is hearing.winner else "or heard"
        lines.append(f"{mark}, {guess.score:.1f}: {guess.text} → {guess.preview.meaning[0]}")
    return [*lines, f"{hearing.certainty}: {hearing.share:.0%} of the votes"]
