"""Coins, dice and random numbers."""

import re
import secrets

from gateway import limits
from gateway.home import Finding
from gateway.language.context import NoAnswerError
from gateway.language.reply.wording import Wording, sentence_case
from gateway.language.text import Words, as_written
from gateway.language.words.pack import Pack
from gateway.language.words.scripts import ByScript

USUAL_SIDES = 6
USUAL_HIGHEST = 100


class Chance:
    """Draws by the system's random source, and words the draw."""

    def __init__(self, pack: Pack, wording: Wording) -> None:
        self._pack = pack
        self._wording = wording

    def asked_for(self, words: Words) -> Finding:
        """Draw what the words ask for. Raises `NoAnswerError`."""
        phrases = ByScript(self._pack.almanac).get("chance", words)
        text = re.sub(phrases["pair"], "2", as_written(self._pack.numbers.as_digits(words)))
        text = re.sub(phrases["idle"], "", text)

        def numbers_of(kind: str) -> dict[str, int] | None:
            """Return the numbers of the longest phrase of that kind, if the text has one."""
            phrases_found = re.finditer(rf"(?<!\S)(?:{phrases[kind]})(?!\S)", text)
            found = max(phrases_found, key=lambda it: bool(it.lastindex), default=None)
            return found and {name: int(it) for name, it in found.groupdict().items() if it}

        if (given := numbers_of("coin")) is not None:
            return self.coins(given.get("count", 1))
        if (given := numbers_of("dice")) is not None:
            return self.dice(given.get("count", 1), given.get("sides", given.get("d", USUAL_SIDES)))
        if (given := numbers_of("range")) is not None and (given or not re.search(r"\d", text)):
            highest = given.get("high", given.get("highest", USUAL_HIGHEST))
            return self.number(given.get("low", 1), highest)
        raise NoAnswerError(self._say("no_chance"))

    def coins(self, count: int) -> Finding:
        self._check(count, 2)
        sides = [secrets.choice(("heads", "tails")) for _ in range(count)]
        results = self._wording.join([self._say(side) for side in sides], most=count)
        return Finding(sentence_case(self._say("drawn", results=results)), " ".join(sides))

    def dice(self, count: int, sides: int) -> Finding:
        self._check(count, sides)
        throws = [1 + secrets.randbelow(sides) for _ in range(count)]
        results = self._wording.join([self._say("pips", count=it) for it in throws], most=count)
        speech = self._say("total" if count > 1 else "drawn", results=results, total=sum(throws))
        return Finding(speech, " ".join(map(str, throws)))

    def number(self, one_end: int, other_end: int) -> Finding:
        lowest, highest = sorted((one_end, other_end))
        drawn = lowest + secrets.randbelow(highest - lowest + 1)
        return Finding(self._say("drawn", results=drawn), str(drawn))

    def _check(self, count: int, sides: int) -> None:
        if not (1 <= count <= limits.DICE and 2 <= sides <= limits.SIDES):
            raise NoAnswerError(self._say("too_many", most=limits.DICE, sides=limits.SIDES))

    def _say(self, key: str, **fields: object) -> str:
        return self._wording.fill(self._pack.almanac["replies"][key], **fields)
