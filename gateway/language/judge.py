"""Decides between acting, asking and declining. Every other stage only gives it evidence.

1. Every word is accounted for: a leftover that could change the meaning wants a yes.
2. Every part of a plan has a word behind it, and a guess wants a yes.
3. The reading that fits the home wins.
4. The stakes set how sure it must be.
5. The owner's own words outrank a guess.
6. `benchmarks/calibration.py` gives the figures behind the thresholds.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, StrEnum, auto

from .context import Decline, DeclinedError, NotFoundError
from .dialogue import Question
from .frames import Reading
from .meaning import DECLINED, meaning_of
from .plan import Doubt, Plan
from .stakes import Stakes
from .text import Words

ACT_FROM = {Stakes.NONE: 0.0, Stakes.LOW: 0.7, Stakes.USUAL: 0.7, Stakes.HIGH: 0.85}
ASK_FROM = 0.2
"""How sure a reading must be to be acted on, and to be asked about."""
# How much of its confidence a reading keeps in the contest, when it does not bind fully.
_HINT_FIT = 0.7
_SO_ALREADY_FIT = 0.7
_MISFIT = 0.45
_NOT_FOUND_FIT = 0.35
WHOLE_DECLINES = (Decline.ASKS_NOTHING, Decline.CANCELLED, Decline.NEEDS_INTERNET)
_MISFITS = frozenset({Doubt.NAME, Doubt.VALUE})


class Source(IntEnum):
    """Where a reading comes from. A higher one wins a tie."""

    MODEL = auto()
    PATTERN = auto()
    TAUGHT = auto()


class Decision(StrEnum):
    ACT = auto()
    ASK = auto()
    DECLINE = auto()


@dataclass(frozen=True, slots=True)
class Candidate:
    """One reading of the sentence, what it comes to in this home, and what speaks against it."""

    reading: Reading
    source: Source
    outcome: Plan | Question | DeclinedError
    stakes: Stakes = Stakes.NONE
    leftovers: Words = ()
    """The words that it does not use, and that could change the meaning."""
    lacks_a_verb: bool = False
    """Whether no word says what is to be done, or in which direction."""
    is_so_already: bool = False
    """Whether it would change nothing."""

    @property
    def binds_fully(self) -> bool:
        """Whether it is a plan with nothing against it."""
        plan = self.outcome
        return isinstance(plan, Plan) and not (plan.missing or _objection_to(self))

    @property
    def meaning(self) -> tuple[str, ...]:
        if isinstance(self.outcome, DeclinedError):
            return DECLINED
        if isinstance(self.outcome, Plan):
            return meaning_of(replace(self.outcome, guessed=False))
        return meaning_of(self.outcome)


@dataclass(frozen=True, slots=True)
class Verdict:
    decision: Decision
    winner: Candidate
    sureness: float
    reason: str


def judge(candidates: Sequence[Candidate], *, words_in_doubt: bool = False) -> Verdict:
    """Pick a candidate, and say what to do with it. There must be at least one."""
    winner = _winner(candidates)
    sureness = _sureness(winner, candidates)

    def verdict(decision: Decision, reason: str) -> Verdict:
        return Verdict(decision, winner, sureness, reason)

    if isinstance(winner.outcome, DeclinedError):
        return verdict(Decision.DECLINE, str(winner.outcome.reply).replace("_", " "))
    if sureness < ASK_FROM:
        return verdict(Decision.DECLINE, "no reading is likely enough")
    if words_in_doubt:
        return verdict(Decision.ASK, "the words may be misheard")
    if winner.stakes is not Stakes.NONE and (objection := _objection_to(winner)):
        return verdict(Decision.ASK, objection)
    if sureness < ACT_FROM[winner.stakes]:
        return verdict(Decision.ASK, f"not sure enough for {winner.stakes} stakes")
    return verdict(Decision.ACT, "every word is accounted for")


def could_matter(rival: Reading, best: Candidate) -> bool:
    """Whether a model's further reading could change the verdict on its best one."""
    confidence = best.reading.confidence
    is_settled = best.binds_fully and confidence >= max(ACT_FROM[best.stakes], ASK_FROM)
    could_win = rival.confidence >= _score(best)
    return not is_settled or could_win or 1 - rival.confidence < ACT_FROM[best.stakes]


def _winner(candidates: Sequence[Candidate]) -> Candidate:
    """Return the best one. Rather than decline, take a close rival that fits, to ask about."""
    best = max(_contenders(candidates), key=lambda it: (_score(it), it.source))
    if best.source is not Source.MODEL or not isinstance(best.outcome, DeclinedError):
        return best
    close = [it for it in candidates if it.binds_fully and it.reading.confidence >= ASK_FROM]
    return max(close, key=_score, default=best)


def _contenders(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return those that may win. Against a pattern or a taught phrase, a model must do better."""
    exact = [it for it in candidates if it.source is not Source.MODEL]
    if taught := [it for it in exact if it.source is Source.TAUGHT]:
        return taught
    if not exact:
        return list(candidates)
    return exact + [it for it in candidates if it.source is Source.MODEL and it.binds_fully]


def _score(candidate: Candidate) -> float:
    return candidate.reading.confidence * _fit(candidate)


def _fit(candidate: Candidate) -> float:
    outcome = candidate.outcome
    if isinstance(outcome, NotFoundError):
        return _NOT_FOUND_FIT
    if isinstance(outcome, Question):
        return _MISFIT
    if isinstance(outcome, DeclinedError):
        # That a sentence asks for nothing is a whole reading, too.
        is_whole = candidate.source is Source.MODEL and outcome.reply in WHOLE_DECLINES
        return 1 if is_whole else _MISFIT
    if candidate.leftovers or outcome.missing or _MISFITS.intersection(outcome.doubts):
        return _MISFIT
    if not candidate.binds_fully:
        return _HINT_FIT
    return _SO_ALREADY_FIT if candidate.is_so_already and candidate.source is Source.MODEL else 1


def _sureness(winner: Candidate, candidates: Sequence[Candidate]) -> float:
    """Return the winner's confidence, raised by readings that agree and capped by rivals."""
    if winner.source is not Source.MODEL:
        return 1
    others = [it for it in candidates if it is not winner and it.source is Source.MODEL]
    meaning = winner.meaning if others else ()
    agreeing = [it.reading.confidence for it in others if it.meaning == meaning]
    rivals = [_score(it) for it in others if it.meaning != meaning]
    return min(winner.reading.confidence + sum(agreeing), 1 - max(rivals, default=0))


def _objection_to(candidate: Candidate) -> str | None:
    outcome = candidate.outcome
    if candidate.leftovers:
        return f"left over: {' '.join(candidate.leftovers)}"
    if candidate.lacks_a_verb:
        return "no word says what to do"
    if isinstance(outcome, Plan) and outcome.guessed:
        return "; ".join(dict.fromkeys(outcome.doubts)) or "it rests on a guess"
    return None


def explained(verdict: Verdict, candidates: Sequence[Candidate]) -> list[str]:
    """Return the lines of the trace: each reading with what it came to, and then the decision."""
    lines = []
    for candidate in candidates:
        reading = candidate.reading
        mark = "chosen" if candidate is verdict.winner else "rival"
        heading = f"{mark}, {candidate.source.name.lower()} {reading.confidence:.0%}"
        clauses = "; ".join(map(str, reading.frames))
        objection = _objection_to(candidate)
        result = ", ".join(candidate.meaning[:3]) + (f" ({objection})" if objection else "")
        lines.append(f"{heading}: {clauses} → {result}")
    return [*lines, f"{verdict.decision}: {verdict.reason}"]
