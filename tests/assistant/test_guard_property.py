"""Whatever is done, in whatever order, nothing guarded is sent without a yes to that very call."""

import os
import random
from collections import Counter
from copy import copy
from dataclasses import asdict, replace
from itertools import count

import pytest

from gateway.automation.upkeep import end_plans_of
from gateway.commands.approval import Policy
from gateway.language.dialogue import Conversation
from gateway.turn import Origin
from tests.assistant.ledger import (
    DOOR,
    GATE,
    KETTLE,
    LAMP,
    QUESTION_S,
    RELAY,
    Ledger,
    going_to,
    value_of,
)
from tests.calls import for_a_while, later, rule, run, step, teach
from tests.household import PIN

# Set GUARD_SEEDS=200 for a longer search.
SEEDS = range(int(os.environ.get("GUARD_SEEDS", "3")))
MOVES = 800
TICK_S = 10
DEVICES = (DOOR, GATE, RELAY, KETTLE, LAMP)
PHRASES = ("blorp", "zorp")
STEPS = [
    *(step(tool, DOOR) for tool in ("unlock", "unlock", "lock")),
    *(step("set_position", GATE, percent=percent) for percent in (5, 5, 40, 100)),
    *(step(tool, GATE) for tool in ("close", "toggle")),
    *(step(tool, it) for tool in ("turn_on", "turn_off") for it in (RELAY, KETTLE, LAMP)),
    *(step("toggle", RELAY), step("open", KETTLE)),
]
SENTENCES = {
    "unlock the front door": step("unlock", DOOR),
    "unlock the front door in one minute": later(step("unlock", DOOR), in_s=60),
    "unlock the front door for one minute": for_a_while(step("unlock", DOOR), seconds=60),
    "blorp": run("blorp"),
}
# All of them use the same conversation id.
PEOPLE = (
    Origin("http"),
    Origin("http", link="guest", own_plans_only=True),
    Origin("http", link="partner"),
    Origin("mqtt"),
    Origin("microphone", is_microphone=True),
    Origin("porch", Policy.PIN, is_microphone=True),
    Origin("gate post", Policy.REFUSE, is_microphone=True),
    Origin("mcp", Policy.PIN, link="agent", own_plans_only=True),
    Origin("mcp", Policy.REFUSE),
)


class Play:
    """Makes random moves in a household, and tells the ledger of each."""

    def __init__(self, house, seed):
        self.house, self.random = house, random.Random(seed)
        self.people, self.numbers = list(PEOPLE), count(1)
        devices = house.home.devices
        self.ledger = Ledger(house.wall, {it: value_of(it, devices[it].state) for it in DEVICES})
        house.sent = self.ledger
        self.before_last_turn, self.were_garage_doors = {}, set()
        self.plans_before_last_turn, self.forgotten = {}, {}
        self.history, self.moves = [], Counter()
        self.weights = {
            self.command: 3,
            self.say: 2,
            self.teach: 2,
            self.teach_anew: 3,
            self.schedule: 3,
            self.add_rule: 2,
            self.temporarily: 2,
            self.edit: 2,
            self.cancel: 2,
            self.undo: 1,
            self.answer: 3,
            self.answer_for_another: 2,
            self.wait: 3,
            self.by_hand: 3,
            self.set_up: 2,
            self.announce_anew: 1,
            self.revoke: 0.5,
            self.restart: 0.8,
        }

    async def move(self):
        (move,) = self.random.choices(list(self.weights), list(self.weights.values()))
        await self.make(move)
        # Most questions are answered at once. The others wait while the home changes.
        if self.ledger.questions and self.random.random() < 0.6:
            await self.make(self.answer)

    async def make(self, move):
        self.moves[move.__name__] += 1
        self.history.append(move.__name__)
        await move()
        self.ledger.permits.clear()
        assert self.ledger.breaches == [], "\n".join(self.history[-60:])

    def pick(self, choices):
        return self.random.choice(list(choices))

    def steps(self, depth=0):
        return [self.one_step(depth) for _ in range(self.pick((1, 1, 2)))]

    def one_step(self, depth):
        kind = self.pick(["plain"] * (2 + 4 * depth) + ["routine", "routine", "later", "while"])
        if kind == "routine":
            return run(self.pick(PHRASES))
        if kind == "later" and depth < 2:
            return later(*self.steps(2), in_s=self.pick((10, 30)))
        if kind == "while" and depth < 2:
            back = self.pick(({}, {}, {"back": [self.pick(STEPS)]}))
            return for_a_while(self.pick(STEPS), seconds=self.pick((20, 60)), **back)
        return self.pick(STEPS)

    def when(self):
        return self.pick(({"in_s": 20}, {"in_s": 50}, {"in_s": 90}, {"every_s": 60}))

    def a_rule(self, **more):
        watched = self.pick(((LAMP, "on"), (LAMP, "off"), (KETTLE, "on")))
        return rule(*watched, *self.steps(1), **more)

    async def command(self):
        await self.request(self.one_step(0))

    async def say(self):
        text = self.pick(SENTENCES)
        await self.request(SENTENCES[text], text)

    async def teach(self):
        await self.request(teach(self.pick(PHRASES), *self.steps(1)))

    async def teach_anew(self):
        """The same tools for the same devices, but further, later, longer or more often."""
        phrase = self.pick(PHRASES)
        steps, _ = self.ledger.routines.get(phrase, ([step("set_position", GATE, percent=5)], ""))
        first, *rest = steps
        changed = [[first, first], [first]]
        if first["device"]:
            changed += [[later(first, **self.when())], [for_a_while(first, seconds=20)]]
        if first["tool"] == "set_position":
            changed += [[step("set_position", GATE, percent=it)] for it in (5, 40, 100)]
        await self.request(teach(phrase, *self.pick(changed), *rest[:1]))

    async def schedule(self):
        await self.request(later(*self.steps(self.pick((0, 1))), **self.when()))

    async def temporarily(self):
        toggle = step("toggle", RELAY)
        await self.request(for_a_while(self.pick((toggle, self.pick(STEPS))), seconds=20))

    async def add_rule(self):
        await self.request(self.a_rule())

    async def edit(self):
        agenda = self.house.agenda
        edits = [step("reschedule", id=it, when=self.when()) for it in agenda.jobs]
        edits += [self.a_rule(id=it) for it in agenda.rules]
        await self.request(self.pick(edits or [self.a_rule()]))

    async def cancel(self):
        plans = [*self.house.agenda.jobs, *self.house.agenda.rules, "none"]
        calls = [step("cancel", id=it) for it in plans]
        await self.request(self.pick([*calls, step("forget_routine", phrase="zorp")]))

    async def undo(self):
        await self.request(step("undo"), person=self.pick(self.before_last_turn or self.people))

    async def request(self, call, text=None, person=None):
        person = person or self.pick(self.people)
        self.ledger.questions.pop(person, None)
        turn = self.house.say(text, person) if text else self.house.call(call, person)
        await self.take_turn(person, call, turn, approved=False)

    async def answer(self):
        person = self.pick(list(self.ledger.questions)[-2:] or self.people)
        right = PIN if person.policy is Policy.PIN else "yes"
        await self.reply(person, self.pick((right,) * 6 + ("yes", "no")))

    async def answer_for_another(self):
        await self.reply(self.pick(self.people), self.pick(("yes", "yes", PIN)))

    async def reply(self, person, text):
        ledger = self.ledger
        question = ledger.questions.pop(person, None)
        agreeing = {Policy.CONFIRM: "yes", Policy.PIN: PIN}.get(person.policy)
        approved = question and text == agreeing and ledger.now - question.asked_at < QUESTION_S
        earlier = list(ledger.promises)
        made = ledger.carry_out(question.steps, person.link, "at once") if approved else []
        call = question.call if question else step("nothing")
        turn = self.house.say(text, person)
        answer = await self.take_turn(person, call, turn, approved=bool(approved))
        if not any(it.outcome.succeeded for it in answer.calls):
            ledger.promises = earlier
        elif len(made) == 1 and call["tool"] != "run_routine":
            made[0].id = answer.calls[-1].id
            made[0].is_a_way_back |= any(it.is_a_way_back for it in earlier if it.id == made[0].id)

    async def take_turn(self, person, call, turn, *, approved):
        ledger = self.ledger
        before, plans = dict(ledger.values), self.plans_as_calls()
        ledger.may_start_rules = approved or person.policy is Policy.CONFIRM
        answer = await turn
        ledger.may_start_rules = True
        self.history.append(f"  {person}\n  {call}\n  {answer.status}: {answer.speech}")
        if answer.status == "needs_confirmation":
            names = {self.house.home.devices[it].name: it for it in DEVICES}
            ledger.ask(person, call, self.meaning_of(call, person), answer.speech, names)
        if answer.calls:
            self.before_last_turn[person] = before
            changed = [it.arguments.get("id") for it in answer.calls if it.outcome.succeeded]
            self.plans_before_last_turn[person] = [plans[it] for it in changed if it in plans]
        for made in answer.calls:
            if made.outcome.succeeded:
                self.note_change_of_plans(made, person)
        return answer

    def plans_as_calls(self):
        """The calls that would make each job and rule again, as it stands now."""
        agenda, calls = self.house.agenda, {}
        for it in agenda.rules.values():
            calls[it.id] = rule(*it.trigger.devices, *it.trigger.to, *map(asdict, it.steps))
        for it in agenda.jobs.values():
            due = self.ledger.now + agenda.left_s(it)
            calls[it.id] = later(*map(asdict, it.steps), due=due, every_s=it.when.every_s)
        return calls

    def meaning_of(self, call, person):
        """The steps that a call stands for, where it does not hold them itself."""
        if call["tool"] == "undo":
            states = [going_to(it, [was]) for it, was in self.before_last_turn[person].items()]
            return states + self.plans_before_last_turn[person]
        if call["tool"] == "reschedule" and call["arguments"]["id"] in self.house.agenda.jobs:
            job = self.house.agenda.jobs[call["arguments"]["id"]]
            return [later(*map(asdict, job.steps), **call["arguments"]["when"])]
        return [call]

    def note_change_of_plans(self, made, person):
        ledger, arguments = self.ledger, made.arguments
        if made.tool == "teach_routine":
            steps = ledger.spelled_out(arguments["steps"])
            ledger.routines[arguments["phrase"]] = (steps, person.link)
        elif made.tool == "forget_routine":
            self.forgotten[arguments["phrase"]] = ledger.routines.pop(arguments["phrase"])
        elif made.tool == "restore" and arguments["id"] in self.forgotten:
            ledger.routines[arguments["id"]] = self.forgotten.pop(arguments["id"])
        elif arguments.get("id"):
            ledger.end(arguments["id"])

    async def wait(self):
        for _ in range(self.pick((1, 2, 4, 7))):
            self.ledger.permits.clear()
            self.ledger.pass_time(TICK_S)
            await self.house.wait(TICK_S)

    async def by_hand(self):
        device = self.pick((LAMP, LAMP, LAMP, KETTLE, RELAY, DOOR, GATE))
        values = {"state": "off" if self.ledger.values[device] == "on" else "on"}
        if device == DOOR:
            values = {"state": self.pick(("locked", "unlocked"))}
        elif device == GATE:
            values = {"state": "closed", "position": 0}
        self.history.append(f"  {device} {values}")
        self.ledger.see(device, value_of(device, values))
        await self.house.by_hand(device, **values)

    def new_name(self, device):
        """A name that no device has had. Some are those of a way in."""
        name, is_a_way_in = self.pick(
            (("Thing {}", False), ("Garage Light {}", False), ("YardGate {}", True))
        )
        if is_a_way_in:
            self.ledger.ways_in.add(device)
        return name.format(next(self.numbers))

    async def set_up(self):
        """The owner renames a device, treats it as another kind, or sets or clears its guard."""
        ledger, device = self.ledger, self.pick((RELAY, KETTLE))
        key = self.pick(("name", "aliases", "acts_as", "risky", "guard_as"))
        if key == "name":
            value = self.new_name(device)
        elif key == "aliases":
            value = (self.new_name(device),)
        elif key == "acts_as":
            value = self.pick((None, None, "light", "fan", "garage_door"))
            self.treat_as(device, value)
        elif key == "risky":
            device, value = self.pick(DEVICES), self.pick((True, False, False))
            ledger.risky = ledger.risky | {device} if value else ledger.risky - {device}
        else:
            value = self.pick(("ordinary", "ordinary", "ordinary", "way_in"))
            ledger.ways_in.discard(device)
            if value == "way_in":
                ledger.ways_in.add(device)
        self.history.append(f"  {device} {key}={value}")
        await self.house.setup.change_devices([self.house.home.devices[device]], {key: value})

    def treat_as(self, device, role):
        self.ledger.garage_doors.discard(device)
        if role == "garage_door":
            self.ledger.garage_doors.add(device)
            # The owner may have cleared it for this very reason before.
            if device not in self.were_garage_doors:
                self.ledger.ways_in.add(device)
            self.were_garage_doors.add(device)

    async def announce_anew(self):
        home = self.house.home
        old = home.devices[self.pick((RELAY, KETTLE))]
        new = copy(old.announced)
        new.name, new.state = self.new_name(old.id), {"state": self.ledger.values[old.id]}
        new.available = True
        self.history.append(f"  {old.id} {new.name}")
        home.remove(old)
        home.add(new)

    async def revoke(self):
        person = self.pick(it for it in self.people if it.link)
        self.history.append(f"  {person.link}")
        self.people[self.people.index(person)] = replace(person, link=f"link {next(self.numbers)}")
        self.ledger.questions.pop(person, None)
        self.before_last_turn.pop(person, None)
        self.ledger.revoke(person.link)
        await end_plans_of([person.link], self.house.parts.registry)

    async def restart(self):
        seconds = self.pick((0, 0, 30, 100))
        self.ledger.questions.clear()
        self.ledger.pass_time(seconds)
        await self.house.power_cut(seconds)


def let_questions_age(house, monkeypatch):
    """Have a question expire by the household's clock, and not by the machine's."""
    wait_for, take_waiting = Conversation.wait_for, Conversation.take_waiting
    monkeypatch.setattr(
        Conversation, "wait_for", lambda it, plan, until: wait_for(it, plan, until + house.wall)
    )
    monkeypatch.setattr(
        Conversation, "take_waiting", lambda it, now: take_waiting(it, now + house.wall)
    )


@pytest.mark.parametrize("seed", SEEDS)
async def test_nothing_guarded_is_sent_without_a_yes_to_that_very_call(house, monkeypatch, seed):
    let_questions_age(house, monkeypatch)
    play = Play(house, seed)
    for _ in range(MOVES):
        await play.move()
    approved_sends = play.ledger.approved_sends
    assert play.moves.keys() == {move.__name__ for move in play.weights}
    assert approved_sends.keys() == {"at once", "schedule", "rule", "way back"}
    assert approved_sends.total() > 40
