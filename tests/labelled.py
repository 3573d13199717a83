"""An assistant whose model reads each sentence as the test labels it, so planning is tested alone.

Sentences are written as in models/recipe/written/README.md. One with no label goes to the
patterns and the dialogue, and the model finds nothing in it.
"""

import re
from dataclasses import replace
from pathlib import Path

from gateway.app import parts_of
from gateway.assistant import Assistant
from gateway.bench.homes import simulated_home
from gateway.bench.runner import DryTransport
from gateway.config import Config
from gateway.language.frames import Action, Frame, Reading, Role, Topic
from gateway.language.text import Sentence
from gateway.store.database import IN_MEMORY, Database
from gateway.turn import Origin, Request
from models.recipe.example import frames_of
from models.recipe.written import parse
from tests.layouts import layout_in

FAMILY_HOME = Path(__file__).parents[1] / "devices/family-home.yaml"
CHINESE_HOME = FAMILY_HOME.with_name("demo-home-zh.yaml")
_LABELLED = re.compile(r"[a-z_]+( [a-z]+)?: ")


def text_of(line):
    if not _LABELLED.match(line):
        return line
    clauses = (clause.partition(": ")[2] for clause in line.split(" | "))
    return re.sub(r"[-~]?\{|[}\[\]()<>\"]", "", " ".join(clauses))


def reading_of(line, sentence, confidence=1):
    return Reading(frames_of(parse(line), sentence), confidence)


class LabelledModel:
    """Stands in for the language model. `lines` has each reading's labels and confidence."""

    child = None

    def __init__(self):
        self.lines = {}
        self.calls = 0

    async def readings(self, sentence):
        self.calls += 1
        lines = [
            it for it in self.lines.items() if Sentence.of(text_of(it[0])).words == sentence.words
        ]
        nothing = Frame.of(Action.NONE, Topic.NONE, sentence, [Role.NONE] * len(sentence.words))
        return [reading_of(line, sentence, sure) for line, sure in lines] or [Reading((nothing,))]


class Talk:
    """One conversation in a simulated home. `sent` has what the last sentence sent, by name."""

    async def start(self, layout=FAMILY_HOME, **settings):
        self.home = simulated_home(layout_in(layout))
        self.area, self.sent, self.exchanges = None, {}, []
        talk = self

        class Transport(DryTransport):
            def send(self, device, change):
                talk.sent.setdefault(device.name, {}).update(change.values)
                return super().send(device, change)

        settings.setdefault("commands", {"idempotency_window_s": 0, "timeout_s": 0.05})
        config = Config.model_validate(settings)
        self.database = Database(IN_MEMORY)
        parts = await parts_of(config, self.home, Transport(self.home), self.database)
        self.model = LabelledModel()
        self.parts = replace(parts, model=self.model)
        self.assistant, self.agenda = Assistant(self.parts, config), parts.stores.agenda
        self.assistant.on_turn.append(self.exchanges.append)
        return self

    async def say(self, line, area=None, *, confidence=1, rivals=None):
        """`area` holds for later sentences too. `rivals` has other labels, with confidences."""
        self.area, self.sent = area or self.area, {}
        if _LABELLED.match(line):
            self.model.lines = {line: confidence, **(rivals or {})}
        request = Request(text=text_of(line), area=self.area, conversation_id="talk")
        return await self.assistant.ask(request, Origin("http"))

    def device(self, name):
        (device,) = (it for it in self.home.devices.values() if it.name == name)
        return device

    def report(self, name, **values):
        self.home.report(self.device(name), values, fresh=True)
