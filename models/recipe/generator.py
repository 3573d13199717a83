"""Generates seeded sentences about invented homes, from `sentences.yaml` and `things.yaml`."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from gateway.language.frames import DEVICE_ACTIONS, Action, Role, Topic
from gateway.language.parse.template import Choice, Node, Slot, Templates, parse_heading

from .example import Clause, Example, Token, starting_a_text

KINDS = (
    *("light", "fan", "cover", "door", "valve", "lock", "climate"),
    *("player", "vacuum", "plug", "odd", "sensor", "any"),
)
TARGET_SHAPES = """
    {target: <the> NAME}
    {target: <the> NAME}
    {target: <the> NAME}
    {target: <the> <place> NAME}
    {target: <the> <place> NAME}
    {target: <the> NAME <where>}
    {target: <the> NAME <where>|<all> [<place>||] NAME [<where>|]|(this|that|these|our) NAME}
"""
SYLLABLES = "ba co da el fi go hu ix jo ka lu mi no or pe qui ra so ta ul vi we xo ya zen tron bot"
OPPOSITES = {
    Action.TURN_ON: "off|turn it off|turn them off|switch it off",
    Action.TURN_OFF: "on|turn it on|turn them on|switch it on",
    Action.OPEN: "close it|close them|shut it",
    Action.CLOSE: "open it|open them",
    Action.LOCK: "unlock it",
    Action.UNLOCK: "lock it",
    Action.INCREASE: "down|turn it down",
    Action.DECREASE: "up|turn it up",
}
OPPOSITE_ACTION = {
    Action.TURN_ON: Action.TURN_OFF,
    Action.TURN_OFF: Action.TURN_ON,
    Action.OPEN: Action.CLOSE,
    Action.CLOSE: Action.OPEN,
    Action.LOCK: Action.UNLOCK,
    Action.UNLOCK: Action.LOCK,
    Action.INCREASE: Action.DECREASE,
    Action.DECREASE: Action.INCREASE,
}
_IRREGULAR = """
    put:putting:put set:setting:set shut:shutting:shut dim:dimming:dimmed make:making:made
    stop:stopping:stopped run:running:ran skip:skipping:skipped bring:bringing:brought
    get:getting:got draw:drawing:drew send:sending:sent cut:cutting:cut
"""
_REGULAR = """turn switch open close lock unlock start change raise lower increase decrease reduce
    brighten pause play mute activate vacuum clean brew resume"""
VERB_FORMS = {
    verb: {"ing": f"{verb.removesuffix('e')}ing", "past": f"{verb.removesuffix('e')}ed"}
    for verb in _REGULAR.split()
} | {
    verb: {"ing": ing, "past": past}
    for verb, ing, past in (entry.split(":") for entry in _IRREGULAR.split())
}
VALUE_KINDS = ("[to] <percent>", "<hue>", "[to] <degrees>")

Group = tuple[Action, Topic, Choice]


class Generator:
    """Makes labelled sentences at random. The same seed gives the same ones."""

    def __init__(self, seed: int, vocabulary: Sequence[str], more: Mapping[str, str] = {}) -> None:
        """`more` has further named templates, for `say`."""
        self.random = random.Random(seed)
        folder = Path(__file__).parent
        things, sentences = (
            yaml.load((folder / name).read_text(), yaml.BaseLoader)  # noqa: S506
            for name in ("things.yaml", "sentences.yaml")
        )
        brands = ("".join(self.random.sample(SYLLABLES.split(), 2 + n % 2)) for n in range(800))
        targets = {kind: TARGET_SHAPES.replace("NAME", f"<{kind}_name>") for kind in KINDS}
        made_up = {"word": "|".join(vocabulary), "brand": "|".join(brands)}
        self._templates = Templates(things | sentences.pop("rules") | targets | made_up | more)
        self._groups = {name: self._weighted(groups) for name, groups in sentences.items()}
        self._makers: dict[Callable[[], Example], float] = {
            self._order: 33,
            self._inflected: 6,
            self._terse_chain: 1.5,
            self._other: 30,
            self._chain: 9,
            self._excepting: 3.5,
            self._delayed: 4,
            self._conditional: 4,
            self._corrected: 6,
            self._negated: 3.5,
            self._quoted: 3,
            self._explained: 2.5,
            self._partly_negated: 1.5,
        }

    def example(self) -> Example:
        return self.random.choices(list(self._makers), list(self._makers.values()))[0]()

    def say(self, template: str) -> tuple[Token, ...]:
        return self._expand(self._templates.parse(template), Role.NONE)

    def _weighted(self, groups: dict[str, str]) -> tuple[list[Group], list[float]]:
        headed = [(*heading.rsplit(" ", 1), source) for heading, source in groups.items()]
        return (
            [(*parse_heading(name), self._templates.parse(source)) for name, _, source in headed],
            [float(weight) for _, weight, _ in headed],
        )

    def _expand(self, node: Node, role: Role) -> tuple[Token, ...]:
        if isinstance(node, str):
            return ((node, role),)
        if isinstance(node, Slot):
            return self._slot(node, role)
        option = self.random.choice(node.options)
        return tuple(token for part in option for token in self._expand(part, role))

    def _slot(self, slot: Slot, outer: Role) -> tuple[Token, ...]:
        """Expand a slot. In an aside, nothing has another role."""
        if not slot.body:
            return ()
        if outer is Role.ASIDE:
            return self._expand(slot.body, outer)
        tokens = self._expand(slot.body, slot.role)
        return starting_a_text(tokens) if slot.role is Role.TEXT else tokens

    def _clause(self, section: str, fits: Callable[[Clause], object] = bool) -> Clause:
        while True:
            action, topic, template = self.random.choices(*self._groups[section])[0]
            clause = Clause(action, topic, self._expand(template, Role.NONE))
            if clause.tokens and fits(clause):
                return clause.void() if action is Action.NONE else clause

    def _command(self, needs: Role | None = None) -> Clause:
        return self._clause(
            "orders", lambda c: c.action in DEVICE_ACTIONS and (not needs or c.words(needs))
        )

    def _maybe(self, chance: float, template: str) -> tuple[Token, ...]:
        return self.say(template) if self.random.random() < chance else ()

    def _polite(self, clause: Clause) -> Clause:
        return clause.between(self._maybe(0.33, "<before_order>"), self._maybe(0.17, "<after>"))

    def _order(self) -> Example:
        return (self._polite(self._clause("orders")),)

    def _other(self) -> Example:
        clause = self._clause("others")
        after = self._maybe(0.1, "please|please|thanks|now")
        return (clause.between(self._maybe(0.1, "<before_other>"), after),)

    def _inflected(self) -> Example:
        """Make a verb in another form: "would you mind closing it", "I was closing it".

        The first asks for something, and the second only tells.
        """
        command = self._clause(
            "orders", lambda c: c.action in DEVICE_ACTIONS and c.tokens[0][0] in VERB_FORMS
        )
        form = self.random.choice(("ing", "past"))
        verb, role = command.tokens[0]
        command = replace(command, tokens=((VERB_FORMS[verb][form], role), *command.tokens[1:]))
        if self.random.random() < 0.45:
            return (command.between(self.say(f"<asks_{form}>"), self._maybe(0.2, "<after>")),)
        after = self._maybe(0.3, "earlier|yesterday|again|already|last night|for me|this morning")
        return (command.between(self.say(f"<tells_{form}>"), after).void(),)

    def _terse_chain(self) -> Example:
        wordings = {
            Action.TURN_ON: "<any> on",
            Action.TURN_OFF: "<any> off",
            Action.SET: "<light> {value: [to] (<hue>|<amount> percent)}",
            Action.CLOSE: "<cover> (down|closed)",
            Action.OPEN: "<cover> (up|open)",
        }
        actions = self.random.choices(
            list(wordings), (4, 4, 2, 1, 1), k=self.random.choice((2, 2, 3))
        )
        clauses: list[Clause] = []
        for action in actions:
            joint = self._maybe(0.4 if clauses else 0, "and")
            clauses.append(Clause(action, Topic.NONE, joint + self.say(wordings[action])))
        return tuple(clauses)

    def _chain(self) -> Example:
        first = self._command() if self.random.random() < 0.9 else self._clause("orders")
        clauses = [first.between(self._maybe(0.2, "<before_order>"))]
        for _ in range(self.random.choice((1, 1, 1, 1, 2))):
            clauses.append(self._link(clauses[-1]).between(self.say("<joint>")))
        return tuple(clauses)

    def _link(self, previous: Clause) -> Clause:
        """Make the next clause of a chain, which may leave out the verb that it shares."""
        chance = self.random.random()
        if previous.action in (Action.TURN_ON, Action.TURN_OFF) and chance < 0.2:
            word = self.random.choice(("on", "off"))
            return Clause(Action(f"turn_{word}"), Topic.NONE, self.say(f"<any> {word}"))
        if previous.action is Action.SET and chance < 0.4:
            rest = "(<light>|<area>|<fan>) {value: to <percent>}|<light> {value: [to] <hue>}"
            return Clause(Action.SET, Topic.NONE, self.say(rest))
        if chance > 0.85:
            return self._clause("orders", lambda c: c.words(Role.TARGET) in (("it",), ("them",)))
        if chance > 0.78:
            return self._clause("others", lambda c: c.action.startswith("ask"))
        return self._command() if chance > 0.06 else self._clause("orders")

    def _excepting(self) -> Example:
        action, wording = self.random.choice(
            [
                (Action.TURN_OFF, "(turn|switch|shut) off MANY BUT|turn MANY BUT off|MANY off BUT"),
                (Action.TURN_OFF, "(turn|switch) MANY off BUT|(turn off|kill) MANY (BUT|KEEP)"),
                (Action.TURN_ON, "<turn> on MANY BUT|<turn> MANY on BUT|turn on MANY KEEP"),
                (Action.TURN_ON, "turn on <any> [but|and] not {exception: <the> <any_name>}"),
                (Action.TURN_OFF, "FIRST (turn|switch) (off (MANY|REST)|(MANY|REST) off)"),
                (Action.CLOSE, "(close|shut) SHADES (BUT|BUT|KEEP)"),
                (Action.OPEN, "open SHADES (BUT|BUT|KEEP)"),
                (Action.LOCK, "lock {target: all the doors|every door|everything} BUT"),
                (Action.SET, "set LIGHTS (<to_share> BUT|BUT <to_share>|{value: to <hue>} BUT)"),
                (Action.DECREASE, "(dim|dim down) LIGHTS BUT"),
            ]
        )
        one = (
            "(<the> <room>|<the> <room>|<the> [<room>] <any_name>|<the> <light_name>|<in_room>"
            "|the (one|ones) <in_room>|<here>|this one|<side>|the [<room>] (<cover_name>|door))"
        )
        spared = f"{{exception: {one} [and {one}||]}}"
        for name, text in {
            "FIRST": f"((except [for]|apart from) {spared}|(leave|keep) {spared} on [and|but])",
            "REST": "{target: ([all] the other|the rest of the) lights|everything else|the rest}",
            "BUT": f"<but_not> {spared}",
            "KEEP": f"(but|and|just) ((leave|keep) {spared} STILL|don't touch {spared})",
            "STILL": "(on|off|alone|going|as it is|)",
            "MANY": "(<spared>|LIGHTS|LIGHTS|{target: <all> (fans|plugs|lamps)|them all})",
            "LIGHTS": "{target: (<all>|<all>|the) [<place>||] (lights|lights|light) [<where>||]}",
            "SHADES": "{target: (<all>|the) (blinds|curtains|shades|windows) [<where>||]}",
        }.items():
            wording = wording.replace(name, text)
        topic = Topic.BRIGHTNESS if action is Action.DECREASE else Topic.NONE
        return (self._polite(Clause(action, topic, self.say(wording))),)

    def _delayed(self) -> Example:
        when = self.say("{time: <later>}")
        if self.random.random() < 0.25:
            return (self._polite(self._command()).between(before=when),)
        return (self._polite(self._command().between(after=when)),)

    def _conditional(self) -> Example:
        condition = self._clause("conditions")
        commands = [self._command()]
        if self.random.random() < 0.2:
            commands.append(self._command().between(self.say("and")))
        if condition.action is not Action.ROUTINE_TEACH and self.random.random() < 0.45:
            return (*commands, condition)
        return (condition, commands[0].between(self._maybe(0.2, "then|please")), *commands[1:])

    def _corrected(self) -> Example:
        chance = self.random.random()
        sorry = self.say("<sorry>")
        if chance < 0.12:
            return (self._broken_off(sorry),)
        if chance < 0.4:
            clause = self._command(Role.TARGET).recast({Role.TARGET: Role.RETRACTED})
            kind = "<cover>" if clause.action in (Action.OPEN, Action.CLOSE) else "<any>"
            kind = "<lock>" if clause.action in (Action.LOCK, Action.UNLOCK) else kind
            new = self.say(f"[just||] ({kind}|{kind}|<area>|<at>|{{target: the <room> one}})")
            sorry += self._maybe(0.12, "not {retracted: that one|the <quality>|the <room>}")
            return (clause.between(after=sorry + new + self._maybe(0.1, "instead")),)
        if chance < 0.6:
            old = self.random.choice(VALUE_KINDS)
            subject = "<climate>" if "degrees" in old else "(<light>|<light>|<fan>|<cover>)"
            wording = (
                f"<set> {subject} {{aside: to {old.removeprefix('[to]')} <sorry>}} {{value: {old}}}"
            )
            return (Clause(Action.SET, Topic.NONE, self.say(wording)),)
        if chance < 0.73:
            clause = self._clause(
                "orders",
                lambda c: c.action in OPPOSITES and c.topic is Topic.NONE and c.words(Role.TARGET),
            ).recast({Role.VALUE: Role.ASIDE})
            correction = sorry + self.say(OPPOSITES[clause.action])
            clause = replace(clause, action=OPPOSITE_ACTION[clause.action])
            return (clause.between(after=correction),)
        if chance < 0.76:
            wording = "add {aside: <grocery>} (<sorry> ITEM to <list>|to <list> <sorry> ITEM)"
            tokens = self.say(wording.replace("ITEM", "{text: <grocery>}"))
            return (Clause(Action.LIST_ADD, Topic.NONE, tokens),)
        if chance < 0.88:
            return (self._command().between(after=self.say("<drop_it>")).void(),)
        dropped = self._command().recast(dict.fromkeys((Role.NONE, Role.VALUE), Role.ASIDE))
        dropped = dropped.recast({Role.TARGET: Role.RETRACTED})
        return (self._command(Role.TARGET).between(dropped.tokens + sorry),)

    def _broken_off(self, sorry: tuple[Token, ...]) -> Clause:
        """Make a false start: "open the, no, close the blinds", "the hall, sorry, the den"."""
        command = self._command(Role.TARGET)
        if self.random.random() < 0.5:
            start = self._command().tokens[: self.random.randint(1, 3)]
            return command.between(tuple((word, Role.ASIDE) for word, _ in start + sorry))
        at = next(i for i, (_, role) in enumerate(command.tokens) if role is Role.TARGET)
        slip = self.say("{retracted: the (<room>|<quality>)}") + sorry
        return replace(command, tokens=command.tokens[:at] + slip + command.tokens[at:])

    def _negated(self) -> Example:
        after = self._maybe(0.15, "yet|please|just yet|right now|anymore")
        return (self._clause("orders").between(self.say("<dont>"), after).void(),)

    def _quoted(self) -> Example:
        after = self._maybe(0.25, "myself|later|at night|by hand|yesterday|every day|sometimes")
        return (self._command().between(self.say("<quoting>"), after).void(),)

    def _explained(self) -> Example:
        command = self._polite(self._command())
        if self.random.random() < 0.6:
            return (command.between(before=self.say("{aside: <reason>} [so]")),)
        return (command.between(after=self.say("{aside: [because|since] <reason>}")),)

    def _partly_negated(self) -> Example:
        refused = self._command().between(self.say("don't|do not"))
        if self.random.random() < 0.55:
            return refused.void(), self._command().between(self.say("just|but|only|instead|"))
        if self.random.random() < 0.5:
            refused = replace(refused, tokens=self.say("<leave>"))
        kept = refused.recast({Role.TARGET: Role.EXCEPTION, Role.VALUE: Role.NONE})
        return (self._command().between(after=self.say("but|and") + kept.tokens),)
