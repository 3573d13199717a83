"""Crowd-written sentences with upstream's intents and entities, relabelled by rule as frames.

A sentence whose frame the rules cannot tell is left out.
"""

import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from gateway.language.frames import Action, Role, Topic
from gateway.language.text import Words, find, words_of

from .example import Clause, Example

ENTITY_ROLES = {
    **dict.fromkeys(("device_type", "house_place", "list_name"), Role.TARGET),
    **dict.fromkeys(("time", "date", "timeofday", "general_frequency"), Role.TIME),
}
TARGET_WORD = re.compile(
    r"lights?|lighting|lamps?|plug|socket|outlet|wemo|smart|all|every|here|house|home|rooms?"
    r"|den|overhead|main|bedside|desk|outdoors?|outside|interior|speakers?|lists?|fan|chandelier"
)
VALUE = re.compile(
    r"\b((to|by|at|into) )?(a little( bit)?|a bit|slightly|all the way( up| down)?|max(imum)?"
    r"|full( power)?|half|((one|two|five|seven|eight|ten|fifteen|\w+ty)\b ?)+(percent)?"
    r"|(?<!from )(light )?(blue|red|green|yellow|orange|purple|pink|white|lavender))\b"
)
LEADS_A_SPAN = frozenset("the my this these our in of at for by on after".split())  # noqa: SIM905

# For each intent: (what the sentence must hold, its frame or None to leave it out), first match.
_CONDITIONAL = r"\b(if|when|whenever|else|before|and|off on|on off|color|colors)\b"
_HOW_TO = (r"\b(how do|how to|explain|does the|anything i need|order one)\b", "none")
_PLAYBACK = r"\b(next|skip|resume|pause|previous|continue|stop|last|again|back|turn|volume|start)\b"
_ONLINE = """qa_factoid qa_definition qa_stock qa_currency news_query cooking_recipe takeaway_order
    takeaway_query recommendation_locations recommendation_events recommendation_movies
    transport_query transport_ticket transport_traffic transport_taxi social_query"""
_NO_SUCH_ACTION = """email_query email_sendemail email_querycontact email_addcontact social_post
    play_game"""
_WITHOUT_ROLES = (
    *(Action.NONE, Action.TIME, Action.DATE, Action.ONLINE, Action.CANNOT),
    *(Action.CALCULATE, Action.REPEAT, Action.THANKS, Action.GREET),
)
# Upstream's entities do not say where the description of an alarm or a list's name ends.
_WITH_UNKNOWN_ROLES = (Action.ALARM_CANCEL, Action.ALARM_ASK, Action.LIST_CREATE)
RULES: dict[str, list[tuple[str, str | None]]] = {
    "iot_cleaning": [
        _HOW_TO,
        (r"\b(if|near|in hand|dust and)\b", None),
        (r"\b(clean|cleaning|cleanup|vacuuming|vacuumed|hoover|vacuum the)\b", "turn_on vacuum"),
        ("", "turn_on"),
    ],
    "iot_coffee": [
        _HOW_TO,
        (r"^is the|usual|juice", None),
        (r"(turn on|warm up|set) (the |my )?coffee (pot|ma\w+)(?!.*make)", "turn_on"),
        ("", "turn_on coffee"),
    ],
    "iot_hue_lightchange": [
        (r"\b(and|when|whenever|dark|transition|yellowish)\b", None),
        (r"\bcolou?rs?\b", "set color"),
        (r"percent", "set brightness"),
        (r"\b(blue|red|green|yellow|orange|purple|pink|white|lavender)\b", "set"),
    ],
    "iot_hue_lightdim": [
        (r"mode|lighter|hall percent|\boff\b", None),
        (r"\bto (level|seven|\w+ty)", "set"),
        (r"dim|bright|dark|intensity|too much|low light", "decrease brightness"),
        ("", "decrease"),
    ],
    "iot_hue_lightup": [
        (r"colou?r|connect|control|retrieve|spread|\bout\b|\bon$", None),
        (r"\b(to|at) (max|full|seven|eight|\w+ty)|all the way", "set"),
        (r"bright|dark|intensity|more|lighten|add|see", "increase brightness"),
        ("", "increase"),
    ],
    "iot_hue_lightoff": [(r"^by |sleep|current|during|\bone\b|side", None), ("", "turn_off")],
    "iot_hue_lighton": [
        (r"dark|see", "increase brightness"),
        (r"clap|began|\bout\b|blue|party|bright|high", None),
        ("", "turn_on"),
    ],
    "iot_wemo_off": [(_CONDITIONAL + "|wifi|sps|power$", None), ("", "turn_off")],
    "iot_wemo_on": [(_CONDITIONAL + "|dashboard|^switch the", None), ("", "turn_on")],
    "audio_volume_up": [
        (r"\b(to|max\w*|speak|talk|you|your|mute|unmute|full)\b", None),
        (r"volume|loud|sound", "increase volume"),
    ],
    "audio_volume_down": [
        (r"\b(to|speak|talk|youre|your|off|mute)\b", None),
        (r"volume|quiet|sound|loud", "decrease volume"),
    ],
    "audio_volume_mute": [(r"^(please )?(mute|silence)( the| my)?( \w+)?( please)?$", "mute")],
    "alarm_set": [(r"remind", None), (r"alarm|wake", "alarm_set")],
    "alarm_remove": [(r"change|reset", None), (r"alarm|wake", "alarm_cancel")],
    "alarm_query": [(r"alarm|wak", "alarm_ask")],
    "datetime_query": [
        (r"\b(in|on|of|will|tomorrow|yesterday)\b", None),
        (r"^(?!.*date).*(what|current|the) time", "time"),
        (r"todays date|the date|what day is (it|today)", "date"),
    ],
    "lists_query": [(r"\b(what|whats|read)\b.*\b(on|in|my)\b.*\blist\b", "list_read")],
    "lists_createoradd": [
        (r"\b(item|this|that|something|new|and)\b(?! list)", None),
        (r"\b(add|put) .+ (to|on) .*list", "list_add"),
        (r"\b(create|make|start)\b.*list", "list_create"),
    ],
    "lists_remove": [
        (r"\b(item|this|that|last|everything)\b", None),
        (r"\b(remove|delete|take|erase) .+ (from|off) .*list", "list_remove"),
    ],
    "calendar_set": [(r"remind|alarm|alert|notif|list", None), ("", "cannot")],
    "calendar_query": [(r"remind|schedule|list|alarm", None), ("", "cannot")],
    "calendar_remove": [(r"remind|list|alarm", None), ("", "cannot")],
    "weather_query": [
        (r"(temperature|hot|cold|warm|humid)(?!.*\b(in|tomorrow)\b)|sun ?(set|rise)", None),
        ("", "online"),
    ],
    "music_query": [(r"song|playing|track|this|listening", None), ("", "online")],
    "qa_maths": [(r"plus|minus|times|divided|root|sum of|multipl|percent", "calculate")],
    "datetime_convert": [],
    "general_repeat": [(r"repeat|again|once more", "repeat")],
    "general_praise": [("", "thanks")],
    "general_greet": [("", "greet")],
    "general_confirm": [],
    "general_explain": [],
    "general_negate": [],
    **{intent: [("", "online")] for intent in _ONLINE.split()},
    **{intent: [(r"remind|notif", None), ("", "cannot")] for intent in _NO_SUCH_ACTION.split()},
    "general_commandstop": [],
    "general_quirky": [(r"timer|what can you do|\byour?\b|^(hi|hello|good)", None), ("", "none")],
    "out_of_scope": [(r"\btimer\b|what can you do", None), ("", "none")],
    "audio_volume_other": [],
    "music_dislikeness": [],
    "music_settings": [(_PLAYBACK + "|repeat|replay", None), ("", "cannot")],
    **{
        f"play_{what}": [
            (_PLAYBACK + r"|play (some |my |the |me )?(music|radio)", None),
            ("", "online"),
        ]
        for what in ("music", "radio", "podcasts", "audiobook")
    },
}
APPLIANCE = re.compile(r"robot\w*|vacuum|cleaner|i?roomba|irobot|coffee \w+")
LIST_ITEM = re.compile(r"\b(?:add|put|remove|delete|take|erase) (.+?) (?:to|on|from|off) ")


@dataclass(frozen=True)
class Corpus:
    """The labelled crowd sentences, split into those for training and for validation."""

    training: list[Example]
    validation: list[Example]

    @classmethod
    def read(cls, path: Path) -> "Corpus":
        corpus = cls([], [])
        for line in path.read_text().splitlines():
            row = json.loads(line)
            if clause := _label(row["text"], row["intent"], row["entities"]):
                part = corpus.validation if is_validation(row["text"]) else corpus.training
                part.append((clause,))
        return corpus

    def nouns(self) -> list[str]:
        """Return uncommon words of the training part, to stand in for names that owners choose."""
        counts = Counter(word for (clause,) in self.training for word, _ in clause.tokens)
        return sorted(w for w, count in counts.items() if count < 9 and len(w) > 3 and w.isalpha())


def is_validation(text: str) -> bool:
    """Whether the sentence is held out for validation. A fifth are, by hash."""
    return int.from_bytes(hashlib.sha256(" ".join(words_of(text)).encode()).digest()) % 5 == 0


def _label(text: str, intent: str, entities: list[list[str]]) -> Clause | None:
    words = words_of(text)
    plain = " ".join(words)
    rules = RULES.get(intent, [("", "none")])
    heading = next((frame for pattern, frame in rules if re.search(pattern, plain)), None)
    if heading is None or not words:
        return None
    name, _, topic_name = heading.partition(" ")
    action = Action(name)
    topic = Topic(topic_name or "none")
    roles: list[Role | None] = [Role.NONE] * len(words)
    if action in _WITH_UNKNOWN_ROLES:
        roles = [None] * len(words)
    elif action not in _WITHOUT_ROLES:
        _mark_roles(roles, words, action, topic, entities)
    return Clause(action, topic, tuple(zip(words, roles, strict=True)))


def _spans(
    plain: str, action: Action, topic: Topic, entities: list[list[str]]
) -> Iterator[tuple[str, Role]]:
    if action in (Action.SET, Action.INCREASE, Action.DECREASE):
        yield from ((value[0], Role.VALUE) for value in VALUE.finditer(plain))
    for kind, phrase in entities:
        if kind in ENTITY_ROLES and phrase != "coffee":
            yield phrase, ENTITY_ROLES[kind]
    if action is Action.TURN_ON and topic is Topic.NONE:
        yield from ((name, Role.TARGET) for name in APPLIANCE.findall(plain))
    if action in (Action.LIST_ADD, Action.LIST_REMOVE) and (item := LIST_ITEM.search(plain)):
        yield plain[item.end() : plain.rfind("list") + 4], Role.TARGET
        yield item[1], Role.TEXT


def _mark_roles(
    roles: list[Role | None], words: Words, action: Action, topic: Topic, entities: list[list[str]]
) -> None:
    for index, word in enumerate(words):
        if TARGET_WORD.fullmatch(word) and not action.startswith("alarm"):
            roles[index] = Role.TARGET
    for phrase, role in _spans(" ".join(words), action, topic, entities):
        part = words_of(phrase)
        if (at := find(words, part)) is not None:
            roles[at : at + len(part)] = [role] * len(part)
    for index in reversed(range(len(words) - 1)):
        leads = roles[index + 1] in (Role.TARGET, Role.TIME, None)
        if roles[index] is Role.NONE and leads and words[index] in LEADS_A_SPAN:
            roles[index] = None
