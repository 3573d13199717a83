"""Entities that take commands on one topic."""

import json
from collections.abc import Iterator

from gateway import limits
from gateway.home import Change, Kind, Range, State
from gateway.home.device import TextFormat
from gateway.mqtt.driver import recalling
from gateway.mqtt.message import Message, Outgoing
from gateway.mqtt.template_texts import compiled
from gateway.mqtt.templates import compile_template
from gateway.mqtt.values import MAX_TEXT, known, plain_number, to_text

from .entity import Entity

MOST_OPTIONS = 200


class Worded(Entity):
    """An entity that takes one payload for each state, which `describe` passes to `offer`."""

    def offer(self, commands: dict[str, str]) -> None:
        self.commands = commands
        if self.takes():
            self.device.states = tuple(commands)

    def messages(self, change: Change) -> list[Outgoing]:
        payload = self.commands[str(change.values["state"])]
        return self.command(payload, action=payload, code="")


class Switch(Worded):
    """A switch or a plug."""

    kind = Kind.SWITCH

    def describe(self) -> None:
        self.offer(self.payloads(on="ON", off="OFF"))
        self.listen_for_words(self.payloads("state", **self.commands))


class Scene(Entity):
    """A scene, which one payload activates."""

    kind = Kind.SCENE
    payload = ("payload_on", "ON")

    def describe(self) -> None:
        if self.takes():
            self.device.actions = ("activate",)

    def messages(self, _change: Change) -> list[Outgoing]:
        return self.command(self.settings.text(*self.payload))

    def marks_at(self, command_topic: str) -> Iterator[str]:
        """A scene shares its topic with the lights that it sets, and is none of them."""
        recall = Message("", self.settings.text(*self.payload)).document
        if self.kind is Kind.BUTTON:
            yield from super().marks_at(command_topic)
        elif "scene_recall" in recall:
            yield recalling(command_topic, to_text(recall["scene_recall"]))


class Button(Scene):
    """A button that Hearth can press."""

    kind = Kind.BUTTON
    named_after_class = True
    payload = ("payload_press", "PRESS")


class Siren(Worded):
    """A siren, which takes JSON unless it has a template."""

    kind = Kind.SIREN

    def describe(self) -> None:
        self.offer(self.payloads(on="ON", off="OFF"))
        self.words = self.payloads("state", **self.commands)
        self.listen("state", "state_topic", "state_value_template", self._parse)

    def messages(self, change: Change) -> list[Outgoing]:
        state = str(change.values["state"])
        settings = self.settings
        source = settings.text(f"command_{state}_template", settings.text("command_template"))
        value = self.commands[state]
        payload = (
            compile_template(source)({"value": value}) if source else json.dumps({"state": value})
        )
        topic = settings.topic("command_topic")
        return [(topic, payload)] if topic else []

    def _parse(self, text: str) -> State:
        said = str(Message("", text).document.get("state", text))
        return known(
            state=next((state for state, word in self.words.items() if word == said), None)
        )


class Select(Worded):
    """A setting that is one of several options."""

    kind = Kind.SELECT

    def describe(self) -> None:
        options = {it[:MAX_TEXT]: it for it in self.settings.texts("options")[:MOST_OPTIONS]}
        self.offer(options)
        self.listen_for_words(options)


class Number(Entity):
    """A setting that is a number in a range."""

    kind = Kind.NUMBER
    named_after_class = True

    def describe(self) -> None:
        settings = self.settings
        if self.takes():
            low, high = sorted((settings.number("min", 1), settings.number("max", 100)))
            self.device.ranges["value"] = Range(low, high, settings.positive("step", 1))
        self.listen_for_number("value", "state_topic", "value_template", plain_number)

    def messages(self, change: Change) -> list[Outgoing]:
        return self.command(change.values["value"])


class Text(Entity):
    """A setting that is a line of text. A password is never read, so that none is said or shown."""

    kind = Kind.TEXT

    def describe(self) -> None:
        settings = self.settings
        if self.takes():
            longest = min(int(settings.number("max", limits.DEVICE_TEXT)), limits.DEVICE_TEXT)
            pattern = compiled(settings.text("pattern"))
            shortest = int(settings.number("min", 0))
            self.device.text_format = TextFormat(shortest, longest, pattern and pattern.match)
        if settings.text("mode") == "password":
            self.device.minor = True
        else:
            self.listen("text", "state_topic", "value_template", lambda it: {"text": it[:MAX_TEXT]})

    def messages(self, change: Change) -> list[Outgoing]:
        return self.command(change.values["text"])
