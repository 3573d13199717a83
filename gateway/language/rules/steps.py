"""Plans one step of a rule: a message, a mode, a fade, or whatever an ordinary command can be."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from gateway.clock.triggers import WHAT_HAPPENED
from gateway.home import Call, Device, Kind
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.dialogue import Question
from gateway.language.frames import HEADINGS, QUESTIONS, Action, Frame, Role
from gateway.language.plan import Plan
from gateway.language.planning.compound_commands import RESTART_S
from gateway.language.planning.planner import Planner
from gateway.language.text import Sentence, Words, joined, words_of

from .live import LiveTargets
from .modes import ModeCommands
from .parts import UnkeptError
from .vocabulary import Found, Line, Vocabulary

ReadCommand = Callable[[Sentence, Context], Awaitable[Plan | Question]]
"""Plans an ordinary command, in the context's room and with its devices as "it"."""

_FADING = ("set_brightness", "set_volume", "set_speed")
_SAYS_WHY = (Decline.NOT_FOUND, Decline.NOT_THERE, Decline.CANNOT_DO_THAT, Decline.NO_MODEL)


@dataclass(frozen=True, slots=True)
class StepScope:
    """What a step's "it", and a light with no place, can mean."""

    context: Context
    subjects: tuple[Words, ...] = ()
    """The words for the device of the step before, or else for those of the clauses before."""
    room: str | None = None
    """That of the trigger."""
    is_for_the_house: bool = False
    """Whether the house is left, so that "the lights" are not only those of the speaker's room."""


def devices_in(calls: Sequence[Call], planner: Planner) -> tuple[Device, ...]:
    devices = planner.resolver.home.devices
    own = (devices[it.device] for it in calls if it.device in devices and it.device)
    held = (device for call in calls if call.steps for device in devices_in(call.steps, planner))
    return tuple(dict.fromkeys((*own, *held)))


class StepPlanner:
    """Accounts for every word of a step, since one that is passed over may be a condition."""

    def __init__(
        self, vocabulary: Vocabulary, planner: Planner, modes: ModeCommands, live: LiveTargets
    ) -> None:
        self.live = live
        self._words = vocabulary
        self._planner = planner
        self._modes = modes

    def is_special(self, line: Line) -> bool:
        """Whether no ordinary command could do it."""
        is_a_mode = self._mode(line.words, may_be_new=False)
        return bool(is_a_mode or self._fading(line.words) or self._publishing(line))

    def is_a_message(self, line: Line) -> bool:
        return bool(self._words.match("notify", line.words))

    async def plan(self, line: Line, scope: StepScope, read: ReadCommand) -> Plan:
        """Raises `UnkeptError`, or `UnclearError` if the speaker must pick a device."""
        if call := self._publishing(line) or self._message(line):
            return Plan([call])
        if plan := self._mode(line.words, may_be_new=False):
            return plan
        if fading := self._fading(line.words):
            return await self._fade(line, fading, scope, read)
        is_a_text = any(self._words.openings("opens_a_text", line.words))
        if not (is_a_text or scope.room) and self._words.match("in_there", line.words):
            raise UnkeptError(line, Decline.UNKEPT_STEP)
        words = [(it,) for at, it in enumerate(line.words) if not line.is_quoted(at)]
        if not is_a_text and any(self._words.is_a("stating", word) for word in words):
            raise UnkeptError(line, Decline.UNKEPT_STEP)
        try:
            return await self._command(line, self._as_a_command(line), scope, read)
        except UnkeptError:
            if plan := self._mode(line.words, may_be_new=True):
                return plan
            raise

    def _mode(self, words: Words, *, may_be_new: bool) -> Plan | None:
        timed = self._words.match("for_a_while", words)
        plan = self._modes.plan(timed["rest"] if timed else words, may_be_new=may_be_new)
        if not (plan and timed):
            return plan
        seconds = self._planner.times.read(timed["span"]).seconds
        plan.calls = [lasting(plan.calls, seconds=seconds)]
        return plan if seconds else None

    def _publishing(self, line: Line) -> Call | None:
        """A topic and a payload are taken as they are written, signs and all."""
        found = self._words.match_text("publish", line.as_written)
        if not found:
            return None
        payload = found["payload"]
        if len(payload) > 1 and payload[0] == payload[-1] and payload[0] in "\"'":
            payload = payload[1:-1]
        return Call("publish", None, {"topic": found["topic"].strip("\"'"), "payload": payload})

    def _message(self, line: Line) -> Call | None:
        for tool, pattern in (("notify", "notify"), ("say", "speaking")):
            if not (found := self._words.match(pattern, line.words)):
                continue
            if not found["text"] or self._words.match("says_what_happened", found["text"]):
                return Call(tool, None, {"text": WHAT_HAPPENED})
            text = line.group(found, "text")
            if self._words.match("no_message", text.words) and not text.is_quoted(0):
                raise UnkeptError(line, Decline.UNKEPT_STEP)
            if tool == "notify" or text.is_quoted(len(text) - 1):
                return Call(tool, None, {"text": text.unquoted})
        return None

    def _as_a_command(self, line: Line) -> str:
        match, command = self._words.match, self._words.command
        if found := match("elliptic", line.words):
            return command("switch", subject=command("it"), way=found.text("way"))
        if found := match("keeping", line.words):
            way = self._words.tables["ways"].get(found.text("way"), found.text("way"))
            return command("switch", subject=line.group(found, "subject").said, way=way)
        if found := match("speaking", line.words):
            return command("announce", text=line.group(found, "text").said)
        valves = self._planner.resolver.devices_that(_is_a_water_valve)
        if len(valves) == 1 and match("water_off", line.words):
            return command("close", subject=valves[0].name)
        verb = (self._words.pack.singular(line.words[0]),)
        if verb != line.words[:1] and self._words.is_a("verb", verb) and match("does", line.words):
            return f"{verb[0]} {line.part(1).said}"
        return line.said

    async def _command(self, line: Line, text: str, scope: StepScope, read: ReadCommand) -> Plan:
        """Plan the first wording that fits the home."""
        errors: list[DeclinedError | UnclearError] = []
        for sentence, context in self._attempts(text, scope):
            try:
                understood = await read(sentence, context)
            except DeclinedError as declined:
                errors.append(declined)
                continue
            if isinstance(understood, Question):
                errors.append(understood.unclear)
            elif understood.missing:
                errors.append(DeclinedError(Decline.NOT_FOUND, words=understood.missing[0]))
            elif _only_acts(understood) and self._is_whole(understood.frames):
                return _with_whole_restarts(understood)
        error = errors[-1] if errors else None
        if isinstance(error, UnclearError) and error.gap is Gap.DEVICE and error.phrase:
            raise error
        says_why = isinstance(error, DeclinedError) and error.reply in _SAYS_WHY
        why = (
            self._planner.wording.declining(error)
            if says_why and isinstance(error, DeclinedError)
            else ""
        )
        raise UnkeptError(line, Decline.UNKEPT_STEP, f" {why}".rstrip())

    def _attempts(self, text: str, scope: StepScope) -> Iterator[tuple[Sentence, Context]]:
        """With "it" as the trigger's device and in the trigger's room, and then as it was said."""
        context = scope.context
        if scope.room:
            text = self._replaced(text, "in_there", self._words.command("in_room", room=scope.room))
        if scope.is_for_the_house:
            text = self._replaced(text, "the_lights", self._words.command("all_lights"))
            text = self._reworded("for_the_house", text)
        texts = [self._replaced(text, "with_it", joined(it)) for it in scope.subjects]
        may_stay = bool(context.recent) or not texts
        texts += [text] if may_stay else []
        texts += [self._reworded("without_fillers", it) for it in texts]
        for sentence in map(Sentence.of, dict.fromkeys(texts)):
            says_here = not self._words.pack.single_words["here"].isdisjoint(sentence.words[-2:])
            if scope.room and scope.room != context.area and not says_here:
                yield sentence, replace(context, area=scope.room)
            yield sentence, context

    def _reworded(self, table: str, text: str) -> str:
        unspaced = self._words.unspaced
        return unspaced.reworded(table, text) if unspaced.can_read(text) else text

    def _replaced(self, text: str, pattern: str, new: str) -> str:
        """The text with other words in the place of the pattern's only group."""
        sentence = Sentence.of(text)
        if not (found := self._words.match(pattern, sentence.words)):
            return text
        ((first, end),) = found.places.values()
        return f"{text[: sentence.spans[first][0]]}{new}{text[sentence.spans[end - 1][1] :]}"

    def _is_whole(self, frames: Sequence[Frame]) -> bool:
        """Whether each word that a model gave no part is one that commands are made of."""
        passed_over = (Role.NONE, Role.ASIDE)
        words = [word for it in frames for word, role in it.labelled if role in passed_over]
        is_a_text = any(frame.texts for frame in frames)
        return is_a_text or all(word in self._command_words for word in words)

    @cached_property
    def _command_words(self) -> frozenset[str]:
        pack = self._words.pack
        cues = " ".join([*pack.cues["verbs"].values(), pack.cues["common"]])
        own = (self._words.phrases[it] for it in ("idle", "verb", "joiner", "determiner"))
        words = {word for phrases in own for phrase in phrases for word in phrase}
        groups = ("filler", "setting", "exception", "courtesy")
        words = words.union(words_of(cues), *(pack.single_words[it] for it in groups))
        return frozenset(words - {word for word, *_ in self._words.phrases["of_time"]})

    def _fading(self, words: Words) -> Found | None:
        match = self._words.match
        if found := match("span_first", words):
            words = found["rest"] + found["span"]
        elif found := match("fade_in", words):
            words = (*found["head"], self._words.command("over"), *found["span"])
        return match("fade", words)

    async def _fade(self, line: Line, found: Found, scope: StepScope, read: ReadCommand) -> Plan:
        command, pack = self._words.command, self._words.pack
        way = found.text("way") or found.text("verb")
        goes_down = way in self._words.tables["fades_down"].split(", ")
        level = found.text("level") or ("0" if goes_down else "100")
        level = self._words.tables["fade_levels"].get(level, level)
        if level.isdigit():
            level = command("percent", level=level)
        text = command("level", subject=found.text("subject"), level=level)
        plan = await self._command(line, text, scope, read)
        seconds = self._planner.times.read(pack.numbers.as_digits(found["span"])).seconds
        if not seconds or any(call.tool not in _FADING for call in plan.calls):
            raise UnkeptError(line, Decline.UNKEPT_STEP)
        start = {"start": float(found.text("start"))} if found["start"] else {}
        plan.calls = [Call.holding("fade", plan.calls, seconds=seconds, **start)]
        return plan


def _only_acts(plan: Plan) -> bool:
    """A clause that was read as a question would be answered now, and be no part of the rule."""
    asks = any(frame.action in QUESTIONS for frame in plan.frames)
    has_a_head = any(frame.action in (Action.IF, *HEADINGS) for frame in plan.frames)
    return bool(plan.calls) and not (plan.undoes or has_a_head or (asks and plan.answers))


def _is_a_water_valve(device: Device) -> bool:
    return device.kind is Kind.VALVE and device.device_class == "water"


def _with_whole_restarts(plan: Plan) -> Plan:
    """An ordinary restart only turns on what is off now. By the time of a rule it may be on."""
    if [frame.action for frame in plan.frames] == [Action.RESTART] and plan.subject:
        _, device_ids = plan.subject
        on = Call.holding("wait", [Call("turn_on", it) for it in device_ids], seconds=RESTART_S)
        plan.calls = [*(Call("turn_off", it) for it in device_ids), on]
    return plan


def lasting(calls: Sequence[Call], **arguments: object) -> Call:
    """The calls for a while. A mode has no way back of its own, so that is spelled out."""
    if calls and calls[0].tool == "temporarily" and len(calls) == 1:
        return replace(calls[0], arguments={**calls[0].arguments, **arguments})
    if "back" not in arguments and all(call.tool == "set_house_mode" for call in calls):
        turned = [{**it.arguments, "on": not it.arguments.get("on", True)} for it in calls]
        arguments["back"] = [{"tool": "set_house_mode", "arguments": it} for it in turned]
    return Call.holding("temporarily", calls, **arguments)
