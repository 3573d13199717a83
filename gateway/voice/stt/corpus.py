"""The sentences of the recogniser's word model: the pack's talk, filled with this home's names."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import cycle, product

from gateway.home import Area, Device, Kind
from gateway.language.splitting import RUN
from gateway.language.text import joined
from gateway.language.words.pack import Pack

from .grammar import spoken

ROOM = "room"
PINS = 300
WAKE_WORD_ONE_IN = 100
TAUGHT_TIMES = 12
NAME_TIMES = 3
"""How often a taught phrase occurs, and how often a name does at the least."""
NAMES_BOTH_WAYS = 300
MOST_HOMOPHONES = 3
_SWITCHED = (Kind.LIGHT, Kind.SWITCH, Kind.FAN, Kind.MEDIA_PLAYER, Kind.CLIMATE)
_SLOT = re.compile(r"\{(\w+)\}")


Names = dict[str, list[str]]
"""The home's names as they are spoken, by their slot: a kind of device, or "room"."""


def corpus(names: Names, taught: Sequence[str], wake_word: str, pack: Pack) -> list[str]:
    """Return the sentences. Their number grows only by a few for each name."""
    turns = {slot: cycle(found) for slot, found in names.items()}
    lines = pack.talk_file.read_text("utf-8-sig").splitlines()
    fitting = (line for line in lines if turns.keys() >= set(_SLOT.findall(line)))
    sentences = [_SLOT.sub(lambda slot: next(turns[slot[1]]), line) for line in fitting]
    # People say the wake word again when they have missed the chime.
    sentences += [f"{wake_word} {it}" for it in sentences[::WAKE_WORD_ONE_IN]]
    sentences += [wake_word] * TAUGHT_TIMES
    sentences += _each_name(names, pack)
    sentences += _both_ways(names, pack)
    sentences += _short_answers(pack)
    sentences += [spoken(phrase, pack) for phrase in taught] * TAUGHT_TIMES
    return sentences


def names_by_slot(devices: Sequence[Device], areas: Sequence[Area], pack: Pack) -> Names:
    written: dict[str, set[str]] = defaultdict(set)
    for area in areas:
        written[ROOM] |= {area.name, *area.aliases}
    for device in devices:
        written[device.kind] |= {device.name, *device.aliases}
    names = {slot: sorted({spoken(it, pack) for it in found}) for slot, found in written.items()}
    # Without a home's own, the usual ones keep the sentences that have the slot.
    names.setdefault(ROOM, pack.voice.get("rooms") or [joined(room) for room in pack.rooms])
    return names


def homophones(texts: Iterable[str], pack: Pack) -> dict[str, str]:
    """Return the commonest characters that sound like each of the texts', which may be rare."""
    characters = set("".join(RUN.findall(" ".join(texts))))
    return {it: _by_sound(pack).get(tuple(pack.syllables(it)), "") for it in characters}


@cache
def _by_sound(pack: Pack) -> dict[tuple[str, ...], str]:
    talk = pack.talk_file.read_text("utf-8-sig") if pack.talk_file.exists() else ""
    found: dict[tuple[str, ...], str] = defaultdict(str)
    for character, _ in Counter("".join(RUN.findall(talk))).most_common():
        found[tuple(pack.syllables(character))] += character
    return {sound: characters[:MOST_HOMOPHONES] for sound, characters in found.items()}


def _each_name(names: Names, pack: Pack) -> Iterator[str]:
    """Yield each name in a few wordings, since a large home has more names than there are slots."""
    shapes = pack.voice
    for slot, found in names.items():
        wordings = cycle(shapes["with_a_room" if slot == ROOM else "with_a_name"])
        yield from (next(wordings).format(name) for name in found for _ in range(NAME_TIMES))


def _both_ways(names: Names, pack: Pack) -> Iterator[str]:
    """Yield names after "on" and after "off", so that chance does not favour one of the two."""
    switched = [name for kind in _SWITCHED for name in names.get(kind, ())][:NAMES_BOTH_WAYS]
    switched += _short_forms(switched, names[ROOM])
    for name, shape in product(switched, pack.voice["both_ways"]):
        yield shape.format(name)


def _short_forms(names: list[str], rooms: list[str]) -> list[str]:
    """Return "hue" for "hue lamp". People leave out the last word if the rest tells the device."""
    starts = Counter(name.rpartition(" ")[0] for name in names)
    return [start for start, count in starts.items() if start and count == 1 and start not in rooms]


def _short_answers(pack: Pack) -> Iterator[str]:
    """Yield what answers a question: yes and no, numbers, and the digits of any PIN."""
    shapes = pack.voice
    for answer, times in shapes["answers"].items():
        yield from [answer] * int(times)
    for number, shape in product(range(101), shapes["amounts"]):
        yield shape.format(joined(pack.numbers.as_words(number)))
    digits = [pack.numbers.as_words(digit)[0] for digit in range(10)]
    digits += shapes.get("more_digits", ())
    chance = random.Random(0)  # noqa: S311
    for _ in range(PINS):
        yield " ".join(chance.choices(digits, k=chance.choice((4, 4, 4, 6))))
