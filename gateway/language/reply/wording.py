"""The pack's replies, and how devices and their states are named in them."""

import re
from collections import ChainMap, Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gateway.home import Device, Home, Kind, Value, color
from gateway.home.device import HEATERS
from gateway.home.setpoints import BAND, TARGET, setpoints_in_force
from gateway.language.context import DeclinedError
from gateway.language.text import words_of
from gateway.language.words.pack import Pack

from .filling import Filler

MOST_NAMES = 6
_SAME_COLOR = 24
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}

_Forms = Mapping[str, Any]


class Wording:
    """Fills in the pack's replies, and names devices, states and durations."""

    def __init__(self, home: Home, pack: Pack) -> None:
        self._home = home
        self._pack = pack
        self._states = pack.replies["state"]
        self._changes = self._states | pack.replies["change"]
        self._filler = Filler(pack.replies)
        self._needless_space = pack.replies["needless_space"]
        is_spoken = re.compile(pack.replies["spoken_colors"]).fullmatch
        self._colors = {
            name: color.from_rgb(*color.to_rgb(code))
            for name, code in pack.words["colors"].items()
            if is_spoken(name)
        }
        self._name_counts: Counter[str] = Counter()
        self._counted_revision = -1

    def say(self, section: str, key: str, *, many: bool = False, **fields: Any) -> str:
        forms = self._pack.replies[section][key].split("|")
        return self.fill(forms[-1 if many else 0], **fields)

    def fill(self, form: str, /, **fields: Any) -> str:
        """Fill in a reply from any of the pack's files."""
        return self.tidied(self._filler.vformat(form, (), fields))

    def tidied(self, text: str) -> str:
        """Return the text without the spaces that the language does not write."""
        return re.sub(self._needless_space, "", text) if self._needless_space else text

    def sentence(self, words: str) -> str:
        return sentence_case(self.fill(self._pack.replies["sentence"], words=words))

    def quoted(self, words: str) -> str:
        return self.fill(self._pack.replies["quoted"], words=words)

    def paragraph(self, sentences: Iterable[str]) -> str:
        return self.tidied(" ".join(sentences))

    def mode_name(self, mode: str) -> str:
        return self._filler.entry("mode", mode)

    def finer(self, section: str, key: str, case: object) -> str:
        """Return the key of the pack's own form for that case, if it has one."""
        return f"{key} {case}" if self.has(section, f"{key} {case}") else key

    def has(self, section: str, key: str) -> bool:
        return key in self._pack.replies[section]

    def declining(self, declined: DeclinedError) -> str:
        section = "decline" if self.has("decline", declined.reply) else "agenda"
        return self.say(section, declined.reply, many=False, **declined.fields)

    def about(self, section: str, key: str, devices: Sequence[Device], **fields: Any) -> str:
        """Return a reply whose `names` are these devices."""
        last_word = (words_of(devices[0].name) or ("",))[-1]
        singular = self._pack.singular(last_word)
        many = len(devices) > 1 or (singular != last_word and singular in self._pack.words["nouns"])
        fields.setdefault("names", self.names(devices))
        return self.say(section, key, many=many, **fields)

    def join(
        self, parts: Sequence[str], word: str = "and", most: int = MOST_NAMES, *, of: str = ""
    ) -> str:
        """Join the parts. `of` says what they are, for a language that joins those its own way."""
        forms = ChainMap(self._pack.replies["lists_of"].get(of, {}), self._pack.replies)
        if len(parts) > most:
            parts = [*parts[: most - 1], forms["more"].format(count=len(parts) - most + 1)]
        if len(parts) == 1:
            return parts[0]
        return str(forms[word].format(most=forms["comma"].join(parts[:-1]), last=parts[-1]))

    def join_items(self, items: Sequence[str], most: int = MOST_NAMES) -> str:
        """Join a list's items, with a pause before the last if one has an "and" of its own."""
        conjunctions = self._pack.single_words["conjunction"]
        if 1 < len(items) <= most and any(conjunctions & set(words_of(it)) for it in items):
            if "items_with_and" in self._pack.replies["lists_of"]:
                return self.join(items, most=most, of="items_with_and")
            items = [*items[:-2], self._pack.replies["pause"].format(item=items[-2]), items[-1]]
        return self.join(items, most=most, of="items")

    def names(
        self, devices: Sequence[Device], word: str = "and", most: int = MOST_NAMES, *, of: str = ""
    ) -> str:
        """Name the devices. Of more than `most`, the last are only counted."""
        labels = self._distinct_labels(devices[: most + 1])
        unnamed = [""] * (len(devices) - len(labels))
        return self.join(labels + unnamed, word, most, of=of)

    def noun(self, devices: Sequence[Device], count: int = 1) -> str:
        nouns = self._pack.replies["count_nouns"]
        classes = {f"{device.kind} {device.device_class}" for device in devices}
        kinds = {str(device.kind) for device in devices}
        shared = (key for keys in (classes, kinds) if len(keys) == 1 for key in keys)
        noun = next((nouns[key] for key in shared if key in nouns), nouns["other"])
        return str(noun.split("|")[0 if count == 1 else -1])

    def counted(self, devices: Sequence[Device]) -> str:
        count = len(devices)
        return self.fill(self._pack.replies["counted"], count=count, noun=self.noun(devices, count))

    def unit(self, unit: str | None) -> str:
        """The unit as it follows a number."""
        return str(self._states["units"].get(unit, f" {unit}")) if unit else ""

    def duration(self, seconds: float, *, rough: bool = False) -> str:
        """Word a span: "1 hour and 5 minutes". `rough` keeps only the first part."""
        parts = []
        rest = max(1, round(seconds))
        for unit, size in _UNITS.items():
            count, rest = divmod(rest, size)
            if count:
                key = self.finer("duration", unit, "before_more") if rest and not rough else unit
                parts.append(self.say("duration", key, many=count != 1, count=count))
        return self.join(parts[:1] if rough else parts, of="durations")

    def color_name(self, shade: str) -> str:
        shade = color.from_rgb(*color.to_rgb(shade))
        name = min(self._colors, key=lambda name: color.color_distance(self._colors[name], shade))
        near = color.color_distance(self._colors[name], shade) <= _SAME_COLOR
        return name if near else str(self._states["unknown_color"]).format(name=name)

    def phrase(
        self, device: Device, key: str, state: Mapping[str, Value], *, as_a_change: bool = False
    ) -> str:
        """Word one value of the state, to follow "is": "at 50%", "open"."""
        keys = setpoints_in_force(device, state) if key == TARGET else (key,)
        if keys == BAND:
            return self.band(state, as_a_change=as_a_change)
        forms = self._changes if as_a_change else self._states
        return self._phrase_of_one(device, keys[0], state.get(keys[0]), forms)

    def state_word(self, word: str, *, as_a_change: bool = False) -> str:
        """Word a state that is the same for every kind of device, such as being offline."""
        forms = self._changes if as_a_change else self._states
        return str(forms["words"].get(word, word))

    def band(self, state: Mapping[str, Value], *, as_a_change: bool = False) -> str:
        forms = self._changes if as_a_change else self._states
        low, high = map(state.get, BAND)
        if low is None or high is None:
            return str(forms["unknown"])
        return str(forms["band"].format(low=f"{low:g}", high=f"{high:g}"))

    def _phrase_of_one(self, device: Device, key: str, value: Value, forms: _Forms) -> str:
        if value is None:
            return str(forms["unknown"])
        if key == "state":
            return self._state_of(device, value, forms)
        if key == "effect" and str(value).casefold() in self._pack.features["no_effect"]:
            return str(forms["no_effect"])
        if key == "color":
            return str(forms["color"].format(value=self.color_name(str(value))))
        if key == "volume" and not value:
            return str(forms["muted"])
        decimals = -1 if key == "kelvin" else 2
        text = value if isinstance(value, str) else f"{round(value, decimals):.10g}"
        if key == "value":
            text += self.unit(device.unit)
        return str(forms[key].format(value=text))

    def _state_of(self, device: Device, value: Value, forms: _Forms) -> str:
        if device.kind is Kind.BINARY_SENSOR:
            sort = "tracker" if device.is_tracker else device.device_class
            pairs = forms["binary"]
            when_on, when_off = pairs.get(sort, pairs.get("other", "on|off")).split("|")
            return str(when_off if value == "off" else when_on)
        if device.kind is Kind.SELECT:
            return str(forms["option"].format(value=str(value).replace("_", " ")))
        return str(forms["words"].get(value, value))

    def status(self, device: Device, key: str | None = None) -> str:
        """Word how the device is now, to follow "is". `key` is the value that was asked for."""
        if not device.reachable:
            return str(self._states["out_of_reach" if device.cut_off else "offline"])
        last = self.last_status(device, key)
        return self.say("state", "stale", state=last) if device.is_stale else last

    def last_status(self, device: Device, key: str | None = None) -> str:
        """Word what the device last reported, however long ago, to follow "was"."""
        if device.kind in (Kind.SENSOR, Kind.NUMBER):
            value = self.phrase(device, "value", device.state)
            is_known = device.state.get("value") is not None
            return self.say("state", "measured", value=value) if is_known else value
        if device.kind is Kind.TEXT:
            return self.phrase(device, "text", device.state)
        if device.kind in HEATERS and key in (None, "current"):
            return self._thermostat_status(device)
        if key is None:
            return self._overall_status(device)
        word = device.state.get("state")
        is_idle = word == "off" or (key == "title" and word != "playing")
        if is_idle and device.kind not in HEATERS:
            return self.phrase(device, "state", device.state)
        return self.phrase(device, key, device.state)

    def _thermostat_status(self, device: Device) -> str:
        state = device.state
        is_known = all(state.get(key) is not None for key in setpoints_in_force(device, state))
        has_a_target = state.get("state") != "off" and is_known
        target = self.phrase(device, "target" if has_a_target else "state", state)
        if state.get("current") is None:
            return target
        current = self.phrase(device, "current", state)
        return str(self._states["climate"].format(current=current, target=target))

    def _overall_status(self, device: Device) -> str:
        """Word the state, with the level of a light or fan that is on or a cover partly open."""
        state = device.state
        word = state.get("state")
        level_key = next((key for key in ("brightness", "speed") if state.get(key)), None)
        if word == "on" and level_key:
            on = self.phrase(device, "state", state)
            level = self.phrase(device, level_key, state)
            return str(self._states["with_level"].format(state=on, level=level))
        partly_open = word == "open" and 0 < (device.level("position") or 0) < 100
        return self.phrase(device, "position" if partly_open else "state", state)

    def _distinct_labels(self, devices: Sequence[Device]) -> list[str]:
        """Return the labels, each with its device's kind or place in line if another is alike."""
        by_label = defaultdict(list)
        for device in devices:
            by_label[self._label(device)].append(device)
        distinct: dict[Device, str] = {}
        for label, namesakes in by_label.items():
            differ_in_kind = len({it.kind for it in namesakes}) == len(namesakes)
            for place, device in enumerate(namesakes):
                if len(namesakes) == 1:
                    distinct[device] = label
                elif differ_in_kind:
                    distinct[device] = self._with_note(label, self.noun([device]))
                else:
                    distinct.setdefault(device, self._nth(label, place))
        return [distinct[device] for device in devices]

    def _with_note(self, label: str, note: object) -> str:
        return str(self._pack.replies["with_note"].format(name=label, note=note))

    def _nth(self, label: str, place: int) -> str:
        ordinals = self._pack.replies["ordinals"].split(", ")
        if place >= len(ordinals):
            return self._with_note(label, place + 1)
        return str(self._pack.replies["nth"].format(ordinal=ordinals[place], name=label))

    def _label(self, device: Device) -> str:
        """Return the device's name, after its room's if another device has that name too."""
        if self._counted_revision != self._home.revision:
            self._name_counts = Counter(other.name for other in self._home.devices.values())
            self._counted_revision = self._home.revision
        shared = self._name_counts[device.name] > 1
        if shared and device.area and device.area.casefold() not in device.name.casefold():
            return str(self._pack.replies["in_area"].format(area=device.area, name=device.name))
        return device.name


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
