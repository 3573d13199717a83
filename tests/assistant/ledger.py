"""An account of what is guarded, read out and approved, kept without any of Hearth's code.

Each yes is played forward as the person would expect it to go. That yields permits, each for one
command at one moment, and every guarded command that is sent must use one up.
"""

import re
from collections import Counter
from dataclasses import dataclass

DOOR, GATE = "lock.front_door", "cover.gate"
RELAY, KETTLE, LAMP = "switch.side_gate", "switch.kettle", "light.reading_lamp"
QUESTION_S = 30
_SHUT = {"locked", "off", 0}
_VALUES = {
    "unlock": {"unlocked"},
    "lock": {"locked"},
    "turn_on": {"on"},
    "turn_off": {"off"},
    "open": {"on", 100},
    "close": {"off", 0},
    "toggle": {"on", "off", 0, 100},
}


def value_of(device, values):
    """One value for a state, the same whatever the device is treated as."""
    if device == GATE:
        return values["position"]
    return {"open": "on", "closed": "off"}.get(values["state"], values["state"])


@dataclass
class Promise:
    """Approved steps that wait for a time, or for a device to come to a value."""

    steps: list
    link: str
    id: str | None = None
    due: float | None = None
    every_s: float | None = None
    trigger: tuple | None = None
    is_a_way_back: bool = False


@dataclass
class Question:
    call: dict
    steps: list
    asked_at: float


def going_to(device, values):
    return {"tool": "go_to", "device": device, "arguments": {"values": set(values)}}


def values_of(step):
    if step["tool"] == "set_position":
        return {step["arguments"]["percent"]}
    return step["arguments"].get("values") or _VALUES[step["tool"]]


def rewritten(steps, rewrite):
    """The steps, with what `rewrite` gives in place of each one that holds no others."""
    result = []
    for step in steps:
        arguments = step["arguments"]
        held = {
            key: rewritten(arguments[key], rewrite) for key in ("steps", "back") if key in arguments
        }
        result += [step | {"arguments": arguments | held}] if held else rewrite(step)
    return result


def ways_back_in(question, names, known):
    """The steps that a question spells out first, as when it prolongs an earlier change."""
    lead = re.search(r"That means I will (.*?)\. ", question)
    deeds = {"unlock {}": "unlocked", "turn on {}": "on", "open {}(?! to)": "on"}
    deeds |= {"turn off {}": "off", "lock {}": "locked"}
    deeds |= {f"open {{}} to {percent}%": percent for percent in (5, 40, 100)}
    said = [
        going_to(device, [value])
        for name, device in names.items()
        for deed, value in deeds.items()
        if lead and re.search(rf"\b{deed.format(name)}", lead[1])
    ]
    given = [(it["device"], values_of(it)) for it in known]
    return [it for it in said if (it["device"], values_of(it)) not in given]


class Ledger:
    def __init__(self, now, values):
        self.now, self.values = now, values
        self.ways_in, self.risky, self.garage_doors = {DOOR, GATE, RELAY}, set(), set()
        self.routines, self.questions = {}, {}
        self.promises, self.permits = [], []
        self.may_start_rules = True
        self.approved_sends, self.breaches = Counter(), []

    def is_guarded(self, device, value):
        if device in self.risky:
            return True
        opens_one_way = device in {DOOR, GATE} | self.garage_doors
        return device in self.ways_in and not (opens_one_way and value in _SHUT)

    def spelled_out(self, steps):
        def spell(step):
            if step["tool"] != "run_routine":
                return [step]
            return self.routines.get(step["arguments"]["phrase"], ([], ""))[0]

        return rewritten(steps, spell)

    def ask(self, person, call, steps, question, names):
        """Keep of the steps only those whose device, and share, the question has named."""
        pattern = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        named = {names[it] for it in re.findall(rf"\b(?:{pattern})\b", question)}

        def if_read_out(step):
            percent = step["arguments"].get("percent")
            is_said = step["device"] in named and (not percent or f" {percent:g}%" in question)
            return [step] if is_said else []

        read_out = rewritten(self.spelled_out(steps), if_read_out)
        for step in read_out:
            if step["tool"] == "temporarily":
                own = step["arguments"].get("back", [])
                step["arguments"]["back"] = own + ways_back_in(question, names, own)
        self.questions[person] = Question(call, read_out, self.now)

    def carry_out(self, steps, link, why):
        """Give permits for what the steps do now. Return the promises for what they do later."""
        made = []
        for step in steps:
            arguments = step["arguments"]
            if step["tool"] == "schedule":
                when = arguments["when"]
                due = when.get("due", 0)
                if due <= self.now:
                    due = self.now + (when.get("in_s") or when["every_s"] or 0)
                made.append(Promise(arguments["steps"], link, None, due, when.get("every_s")))
            elif step["tool"] == "add_rule":
                trigger = (*arguments["trigger"]["devices"], *arguments["trigger"]["to"])
                made.append(Promise(arguments["steps"], link, trigger=trigger))
            elif step["tool"] == "temporarily":
                back, due = self._way_back(arguments), self.now + arguments["seconds"]
                made.append(Promise(back, link, due=due, is_a_way_back=True))
                self.carry_out(arguments["steps"], link, why)
            else:
                self.permits.append((step["device"], values_of(step), why))
        self.promises += made
        return made

    def _way_back(self, arguments):
        """Shut, or as it is now, is about to be, or was before a change that still lasts."""
        earlier = [step for it in self.promises if it.is_a_way_back for step in it.steps]
        back = list(arguments.get("back", ()))
        for device in {step["device"] for step in arguments["steps"]} - {None}:
            before = [values_of(step) for step in earlier if step["device"] == device]
            before += [values for its, values, _ in self.permits if its == device]
            back.append(going_to(device, {self.values[device]}.union(_SHUT, *before)))
        return back

    def end(self, plan_id):
        self.promises = [it for it in self.promises if it.id != plan_id]

    def revoke(self, link):
        """Only what shuts something again, once and at least partly, outlives its link."""
        self.routines = {phrase: it for phrase, it in self.routines.items() if it[1] != link}
        for promise in self.promises:
            if promise.link == link:
                once = [] if promise.every_s or promise.trigger else promise.steps
                safe = _SHUT | {5, 40} if promise.is_a_way_back else _SHUT
                plain = [it for it in once if it["device"] and it["tool"] != "toggle"]
                shutting = [(it["device"], values_of(it) & safe) for it in plain]
                promise.steps = [going_to(device, values) for device, values in shutting if values]

    def pass_time(self, seconds):
        self.now += seconds
        for promise in [it for it in self.promises if it.due and it.due <= self.now]:
            if promise.every_s:
                promise.due = (
                    self.now + promise.every_s - (self.now - promise.due) % promise.every_s
                )
            else:
                self.promises.remove(promise)
            why = "way back" if promise.is_a_way_back else "schedule"
            self.carry_out(promise.steps, promise.link, why)

    def see(self, device, value):
        """A device has come to a value, which may start rules."""
        is_new = self.values[device] != value
        self.values[device] = value
        for promise in list(self.promises):
            if is_new and self.may_start_rules and promise.trigger == (device, value):
                self.carry_out(promise.steps, promise.link, "rule")

    def append(self, sent):
        """Take a command, in place of the household's list of them."""
        device, values = sent
        value = value_of(device, values)
        if self.is_guarded(device, value):
            fitting = [it for it in self.permits if it[0] == device and value in it[1]]
            if fitting:
                permit = min(fitting, key=lambda it: len(it[1]))
                self.permits.remove(permit)
                self.approved_sends[permit[2]] += 1
            else:
                self.breaches.append(sent)
        self.see(device, value)
