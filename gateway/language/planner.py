"""Turns the frames of one sentence into tool calls and answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from gateway.home import Call, Device, Home, Kind

from .context import Context, DeclinedError, Gap, NotFoundError, UnclearError
from .frames import Action, Frame, Topic
from .lists import ListWords
from .needs import PLAYERS, Need, in_state, is_active, need_of
from .orders import calls_for
from .pack import Pack
from .questions import Questions
from .resolver import Bound, Resolver
from .speech import Speech, sentence_case
from .values import Amount, ValueReader

_ACTIONS = list(Action)
DEVICE_ACTIONS = frozenset(_ACTIONS[1 : _ACTIONS.index(Action.ASK)])
NOT_YET = frozenset(_ACTIONS[_ACTIONS.index(Action.WHEN) :])
QUESTIONS = (Action.ASK, Action.ASK_WHICH, Action.ASK_COUNT)
STEPPING = (Action.INCREASE, Action.DECREASE)
LATEST_HOUR = 24


@dataclass(slots=True)
class Plan:
    calls: list[Call] = field(default_factory=list)
    answers: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    """Targets that the home lacks, beside others that it has."""
    guessed: bool = False
    """It rests on a guess, so it wants a yes."""
    subject: tuple[Frame, tuple[str, ...]] | None = None
    """The last clause and its devices, for what is said next."""


@dataclass(frozen=True, slots=True)
class Facts:
    """What a plan may need from outside the home's devices."""

    now: datetime
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)


class Planner:
    def __init__(self, home: Home, pack: Pack) -> None:
        self.resolver = Resolver(home, pack)
        self.values = ValueReader(pack)
        self.speech = Speech(home, pack)
        self.lists = ListWords(home.lists, self.resolver.terms)
        self._home = home
        self._pack = pack
        self._questions = Questions(self.resolver, self.speech)

    def plan(self, frames: Sequence[Frame], context: Context, facts: Facts) -> Plan:
        """Raises `DeclinedError` or `UnclearError`, and then nothing of the sentence is done."""
        for frame in frames:
            if frame.action in NOT_YET:
                raise DeclinedError("later" if frame.action is Action.WHEN else "not_yet")
            if frame.time and frame.action not in (Action.LIST_READ, Action.DATE, Action.TIME):
                raise DeclinedError("later")
        plan, skipping = Plan(), False
        not_found: list[NotFoundError] = []
        for at, frame in enumerate(frames):
            try:
                if frame.action is Action.IF:
                    skipping = not self._check(plan, frame, context)
                    if skipping and at == len(frames) - 1:
                        plan.calls.clear()
                elif not skipping:
                    self._add(plan, frame, context, facts)
            except UnclearError as unclear:
                unclear.clause = at
                raise
            except NotFoundError as error:
                if frame.action is Action.IF or not frame.target:
                    raise
                not_found.append(error)
                plan.subject, context = None, replace(context, recent=())
            if plan.subject:
                context = replace(context, recent=plan.subject[1])
        if not plan.calls and (
            not_found or not plan.answers or all(f.action is Action.IF for f in frames)
        ):
            raise not_found[0] if not_found else DeclinedError("not_understood")
        plan.missing += [error.fields["words"] for error in not_found]
        return plan

    def _check(self, plan: Plan, frame: Frame, context: Context) -> bool:
        holds, facts, devices = self._questions.check(frame, self.values.read(frame.value), context)
        if not holds:
            plan.answers.append(self.speech.say("answer", "condition_false", facts=facts))
        if frame.topic is Topic.NONE:
            plan.subject = (frame, _ids(devices))
        return holds

    def _add(self, plan: Plan, frame: Frame, context: Context, facts: Facts) -> None:
        amount = self.values.read(frame.value)
        if frame.action in DEVICE_ACTIONS:
            self._command(plan, frame, amount, context)
        elif frame.action in QUESTIONS:
            answer, devices = self._questions.answer(frame, amount, context)
            plan.answers.append(answer)
            plan.subject = (frame, _ids(devices))
        elif frame.action.startswith("list_"):
            self._list(plan, frame, facts)
        elif frame.action in (Action.TIME, Action.DATE):
            plan.answers.append(self.speech.say("answer", frame.action, time=facts.now))
        elif frame.action is Action.HELP:
            plan.answers.append(self._help())
        elif frame.action is not Action.NONE:
            raise DeclinedError("no_context")

    def _command(self, plan: Plan, frame: Frame, amount: Amount, context: Context) -> None:
        action, amount = self._settle(frame, amount)
        topic = (
            Topic.POSITION
            if frame.action in (Action.OPEN, Action.CLOSE) and action is not frame.action
            else frame.topic
        )
        bound = self._targets(frame, need_of(action, topic, amount), action, context)
        devices = bound.devices
        if frame.exception:
            devices = self.resolver.without(devices, frame.exception, context)
            if not devices:
                raise DeclinedError("nothing_left")
        if action is Action.SET and not (amount.settable and amount.understood):
            raise UnclearError(Gap.COLOR if topic is Topic.COLOR else Gap.VALUE, devices)
        if len(devices) > 1 and action in STEPPING:
            lit = [d for d in devices if d.kind not in (Kind.LIGHT, Kind.FAN) or is_active(d)]
            devices = lit or devices
        mode = self._implied_mode(frame) if frame.action is Action.TURN_ON else None
        for device in devices:
            if mode in device.states:
                plan.calls.append(Call("set_mode", device.id, {"mode": mode}))
                if action is Action.TURN_ON:
                    continue
            plan.calls += calls_for(device, action, topic, amount)
        if devices[0].kind is Kind.VACUUM and action is Action.TURN_ON:
            places = self.resolver.matcher.split(self.resolver.terms.of_words(frame.target))[0]
            if places and not set(places) <= set(
                self.resolver.terms.of_name(devices[0].name, True)
            ):
                plan.answers.append(self.speech.say("outcome", "whole_floor"))
        plan.missing += [" ".join(words) for words in bound.missing]
        plan.guessed |= bound.guessed or not amount.understood
        plan.subject = (frame, _ids(devices))

    def _settle(self, frame: Frame, amount: Amount) -> tuple[Action, Amount]:
        """The value can overrule the verb: "turn up to 90" sets, and "open a bit" steps."""
        action = frame.action
        bare_number = amount.number is not None and not (amount.unit or amount.degrees)
        if bare_number and action is not Action.SET and self._pack.speaks_of_later(frame.value):
            if (amount.number or 0) <= LATEST_HOUR:
                raise DeclinedError("later")
        if action in STEPPING:
            sets = amount.absolute or amount.color or amount.kelvin
            whole_way = amount.named_share and amount.absolute is None
            return Action.SET if amount.settable and (sets or whole_way) else action, amount
        if action in (Action.OPEN, Action.CLOSE):
            opens = action is Action.OPEN
            if amount.size or amount.absolute is False:
                return Action.INCREASE if opens else Action.DECREASE, amount
            if amount.number is not None:
                closes_by = not opens and not amount.absolute and amount.number > 1
                return Action.SET, replace(
                    amount, number=100 - amount.number
                ) if closes_by else amount
        if action is Action.TURN_ON and amount.settable:
            return Action.SET, amount
        return action, amount

    def _targets(self, frame: Frame, need: Need, action: Action, context: Context) -> Bound:
        target = frame.target
        noun = self._pack.words["topic_nouns"].get(frame.topic)
        if noun and action in (Action.TURN_ON, Action.TURN_OFF, Action.STOP):
            # "Make coffee" names no device, and "water the garden" only a place.
            for words in ((*target, noun), target if frame.topic is Topic.WATER else (), (noun,)):
                try:
                    if words:
                        wanted = replace(need, default=(Kind.VALVE,), likely=())
                        return self.resolver.resolve(words, wanted, replace(context, exact=True))
                except NotFoundError:
                    continue
            raise NotFoundError(())
        vague = not target or self.resolver.terms.phrase(target).pronoun
        if vague and not context.recent and target not in context.chosen:
            playing = any(in_state("playing")(device) for device in self._players())
            if action in STEPPING and frame.topic is Topic.NONE and need.needs_target and playing:
                need = PLAYERS
        if vague and action is Action.STOP:
            need = replace(
                need,
                able=lambda device: (
                    any(likely(device) for likely in need_of(action, frame.topic, Amount()).likely)
                    or (bool(target) and device.id in context.recent)
                ),
            )
            try:
                bound = self.resolver.resolve(target, need, context)
            except UnclearError as tie:
                bound = Bound(list(tie.devices))
            bound.devices = [device for device in bound.devices if need.able(device)]
            if not bound.devices:
                raise DeclinedError("nothing_playing")
            return bound
        return self.resolver.resolve(target, need, context, frame.retracted)

    def _players(self) -> list[Device]:
        entries = self.resolver.matcher.indexes[0].of_kind.get(Kind.MEDIA_PLAYER, ())
        return [entry.device for entry in entries]

    def _implied_mode(self, frame: Frame) -> str | None:
        terms = self.resolver.terms
        modes = map(self._pack.words["mode_nouns"].get, terms.unified(terms.of_words(frame.target)))
        return next(filter(None, modes), None)

    def _list(self, plan: Plan, frame: Frame, facts: Facts) -> None:
        name = self.lists.list_called(frame.target)
        items, listed = self.lists.items(frame.texts), facts.lists.get(name, ())
        say, join = self.speech.say, self.speech.join
        if frame.action is Action.LIST_READ:
            if items:
                has = all(self.lists.as_listed(item, listed) for item in items)
                answer = say(
                    "list",
                    "has" if has else "lacks",
                    many=len(items) > 1,
                    list=name,
                    items=join(items),
                )
            else:
                answer = say(
                    "list",
                    "read" if listed else "empty",
                    list=name,
                    items=listed and join(listed, most=20),
                )
            plan.answers.append(sentence_case(answer))
        elif frame.action is Action.LIST_CLEAR:
            plan.calls.append(Call("list_clear", None, {"list": name}))
        elif not items:
            raise UnclearError(Gap.ITEM)
        else:
            removes = frame.action is Action.LIST_REMOVE
            for item in items:
                arguments = {
                    "list": name,
                    "item": (removes and self.lists.as_listed(item, listed)) or item,
                }
                plan.calls.append(Call("list_remove" if removes else "list_add", None, arguments))
        plan.guessed |= frame.action is Action.LIST_HINT
        plan.subject = (frame, ())

    def _help(self) -> str:
        lights = (d for d in self._home.devices.values() if d.kind is Kind.LIGHT and not d.minor)
        light = next(lights, None)
        example = self.speech.say(
            "answer", "example" if light else "no_example", name=light and light.name
        )
        return self.speech.say("answer", "help", example=example)


def _ids(devices: Sequence[Device]) -> tuple[str, ...]:
    return tuple(device.id for device in devices)
