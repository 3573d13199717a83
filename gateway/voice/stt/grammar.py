"""The recogniser's grammar: the exact sentences, filled with this home's names.

Vosk makes a model of word pairs from these phrases, so it is enough that each wording and each
name occurs; not every combination has to.
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice, product

from gateway.home import Area, Device, Kind
from gateway.language.frames import DEVICE_ACTIONS, HEADINGS, QUESTIONS, Action, Role, Topic
from gateway.language.parse.patterns import Patterns
from gateway.language.parse.template import Choice, Node
from gateway.language.resolve.device_filter import filter_for
from gateway.language.text import joined, words_of
from gateway.language.words.pack import Pack
from gateway.language.words.values import Amount

MOST_DEVICES = 1500
_NUMBERS = (*range(1, 30), *range(30, 101, 5), 66, 67, 68, 69, 71, 72, 73, 74)


def spoken(name: str, pack: Pack) -> str:
    """A name as the recogniser would write it: numbers in words, apostrophes kept.

    Chinese stays in one piece, which the speech process splits by the words that its model knows.
    """
    words: list[str] = []
    for written in re.findall(r"[^\s_-]+", name.replace("\u2019", "'")):
        has_an_apostrophe = re.fullmatch(r"[A-Za-z]+'[A-Za-z]+", written)
        parts = (written.lower(),) if has_an_apostrophe else words_of(written)
        for word in parts:
            short_number = word.isascii() and word.isdigit() and len(word) <= 4
            words += pack.numbers.as_words(int(word)) if short_number else (word,)
    return joined(words)


def phrases(devices: list[Device], areas: list[Area], pack: Pack, patterns: Patterns) -> list[str]:
    """The phrases of the grammar for this home, sorted."""
    devices = devices[:MOST_DEVICES]
    durations = _times("spans", pack)
    alarm_times = _times("hours", pack) + _times("later", pack)
    found = _general_phrases(pack, patterns)
    for action, topic, template in patterns.sentences:
        if action in HEADINGS:
            continue
        wordings = sorted(set(_wordings(template)))
        times = alarm_times if action is Action.ALARM_SET else durations
        targets = _targets(areas, _fitting(devices, action, topic), pack)
        found.update(_with_times(wordings, times))
        found.update(_with_targets_and_values(wordings, targets, _values(topic, pack)))
    apostrophes = pack.patterns["spoken"]["apostrophes"]
    return sorted(
        " ".join(apostrophes.get(word, word) for word in phrase.split()) for phrase in found
    )


def _general_phrases(pack: Pack, patterns: Patterns) -> set[str]:
    """Yes and no, and the words that may come before or after any sentence."""
    shapes = pack.patterns["spoken"]
    answers = {" ".join(phrase) for group in ("yes", "no") for phrase in pack.phrases[group]}
    openings = {f"{words} {shapes['sample']}" for words in _wordings(patterns.before)}
    endings = {f"{end} {time}" for end, time in zip(cycle(shapes["ends"]), _times("later", pack))}
    return answers | openings | endings


def _with_times(wordings: list[str], times: list[str]) -> Iterator[str]:
    """Each wording that takes a time and no target, filled with each of the times."""
    for wording in wordings:
        if "{time}" in wording and "{target}" not in wording:
            yield from (wording.format(time=time) for time in times)


def _with_targets_and_values(
    wordings: list[str], targets: list[str], values: list[str]
) -> Iterator[str]:
    """The wordings that take no time, filled in turn until each target and value has occurred."""
    wordings = [it for it in wordings if "{time}" not in it]
    longest = max(len(wordings), len(targets))
    if any("{value}" in it for it in wordings):
        longest = max(longest, len(values))
    rows = zip(cycle(wordings), cycle(targets or [""]), cycle(values))
    for wording, target, value in islice(rows, 2 * longest + 1):
        if target or "{target}" not in wording:
            yield wording.format(target=target, value=value)


def _wordings(node: Node) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, Choice):
        for option in node.options:
            yield from (" ".join(filter(None, parts)) for parts in product(*map(_wordings, option)))
    elif node.body:
        yield from _wordings(node.body)
    elif node.role in (Role.TARGET, Role.VALUE, Role.TIME):
        # Free text is left to the open decoder.
        yield f"{{{node.role}}}"


def _times(kind: str, pack: Pack) -> list[str]:
    numbers = {"count": (*range(2, 21), *range(25, 61, 5), 90), "hour": range(1, 13)}
    times = []
    for shape in pack.patterns["spoken"][kind]:
        if "{" not in shape:
            times.append(shape)
            continue
        slot = "count" if "{count}" in shape else "hour"
        spelled = (" ".join(pack.numbers.as_words(number)) for number in numbers[slot])
        times += [shape.format(**{slot: words}) for words in spelled]
    return times


def _fitting(devices: list[Device], action: Action, topic: Topic) -> list[Device]:
    if action in DEVICE_ACTIONS:
        wanted = filter_for(action, topic, Amount())
        return [device for device in devices if device.kind in wanted.kinds and wanted.able(device)]
    if action in QUESTIONS and topic is not Topic.NONE:
        return [device for device in devices if device.kind in (Kind.SENSOR, Kind.CLIMATE)]
    return [device for device in devices if device.reported and action in QUESTIONS]


def _targets(areas: list[Area], devices: list[Device], pack: Pack) -> list[str]:
    shapes = pack.patterns["spoken"]
    floors = {area.name: area.floor for area in areas}
    found = set()
    for device in devices:
        for name in (device.name, *device.aliases):
            found |= {shape.format(name=spoken(name, pack)) for shape in shapes["names"]}
        places = [
            spoken(place, pack) for place in (device.area, floors.get(device.area or "")) if place
        ]
        for noun in shapes["nouns"].get(device.kind, ()):
            found |= {shape.format(noun=noun) for shape in shapes["kinds"]}
            found |= {
                s.format(noun=noun, place=place) for s in shapes["places"] for place in places
            }
    return sorted(found)


def _values(topic: Topic, pack: Pack) -> list[str]:
    numbers = [" ".join(pack.numbers.as_words(number)) for number in _NUMBERS]
    percent = pack.phrases["percent"][0][0]
    degrees = pack.phrases["degrees"][0][0]
    percentages = [f"{number} {percent}" for number in numbers]
    colors = [name for name in pack.words["colors"] if " " not in name][:12]
    by_topic = {
        Topic.COLOR: colors,
        Topic.WHITE: list(pack.words["whites"]),
        Topic.TEMPERATURE: [f"{number} {degrees}" for number in numbers],
        Topic.NONE: percentages + colors + colors,
    }
    return by_topic.get(topic, percentages)
