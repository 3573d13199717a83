"""A sentence's bounded exchange with a chat model. Nothing that the model writes is spoken."""

import asyncio
import logging
import time
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue, ValidationError

from gateway.config import Chat, problems
from gateway.home import Call, Result
from gateway.language.context import Context, Decline, DeclinedError, Gap, UnclearError
from gateway.language.dialogue import Question
from gateway.language.frames import Action, Frame, Reading
from gateway.language.interpreter import ASK_FROM, Interpreter, Situation
from gateway.language.plan import Plan
from gateway.language.resolve.resolver import ANY_KIND
from gateway.language.text import Sentence, words_of
from gateway.language.words.pack import Pack
from gateway.llm.processor import llama_environment, usual_threads
from gateway.runtime.child import Child, ChildDownError, ChildRefusalError
from gateway.tools.registry import Registry
from gateway.tools.tool import Caller

from .formats import FORMATS
from .parsing import MalformedError
from .prompt import Message, Prompt, Proposal, inert
from .toolbox import Toolbox

log = logging.getLogger(__name__)

MOST_STEPS = 4
MOST_CALLS = 8
MOST_RETRIES = 2
MOST_ROWS = 5
LONGEST_RESULT = 400
LONGEST_SENTENCE = 60
GROWTH_MB = 1500


def chat_child(file: Path, config: Chat) -> Child:
    settings = (file, config.threads or usual_threads(), config.context, config.format)
    size_mb = file.stat().st_size >> 20 if file.exists() else 0
    # llama.cpp may hold the weights twice: mapped, and repacked for this processor.
    watermark_mb = 2 * size_mb + GROWTH_MB + config.context // 4
    arguments = list(map(str, settings))
    return Child("chat model", "gateway.chat.worker", arguments, watermark_mb, llama_environment())


@dataclass(slots=True)
class Attempt:
    """What has happened so far while the model works on one sentence."""

    sentence: Sentence
    situation: Situation
    written: list[str]
    """The model's raw answers, for the trace."""
    calls: list[Proposal] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    """The results of other servers' tools."""
    retries: int = 0


class Agent:
    """Has a chat model call tools for a sentence, and turns its calls into a plan."""

    def __init__(
        self, child: Child, config: Chat, pack: Pack, interpreter: Interpreter, registry: Registry
    ) -> None:
        self._child = child
        self._config = config
        self._pack = pack
        self._interpreter = interpreter
        self._registry = registry
        self._toolbox = Toolbox(pack)

    async def understand(self, attempt: Attempt, question: Question | None) -> Plan | Question:
        """The plan for a sentence, or a question about it. Raises `DeclinedError`."""
        if len(attempt.sentence.words) > LONGEST_SENTENCE:
            raise DeclinedError(Decline.TOO_LONG)
        self._registry.agenda.tell("thinking", area=attempt.situation.area)
        deadline = time.monotonic() + self._config.timeout_s
        try:
            async with asyncio.timeout(self._config.timeout_s):
                calls = await self._final_calls(attempt)
        except (TimeoutError, ChildDownError):
            late = time.monotonic() >= deadline
            raise DeclinedError(Decline.MODEL_SLOW if late else Decline.NO_CHAT_MODEL) from None
        except ChildRefusalError as refusal:
            log.warning("The chat model refused a prompt: %s", refusal)
            raise DeclinedError(Decline.TOO_LONG) from None
        return self._outcome_of(calls, attempt, question)

    async def _final_calls(self, attempt: Attempt) -> list[Proposal]:
        """Prompts the model until it makes its final calls, and returns those.

        Only tools that change nothing are run on the way.
        """
        conversation = attempt.situation.conversation
        earlier = list(conversation.said)
        outside = self._registry.outside
        prompt = self._toolbox.prompt(
            attempt.sentence, earlier, outside.values(), self._config.context
        )
        for _ in range(MOST_STEPS):
            calls = await self._propose(prompt, attempt)
            for call in calls:
                if call in attempt.calls or len(attempt.calls) >= MOST_CALLS:
                    if attempt.results and calls == [call]:
                        return []
                    raise DeclinedError(Decline.MODEL_LOST)
                attempt.calls.append(call)
            if not (reads := [it for it in calls if self._only_reads(it)]):
                return calls
            # What came with a look-up was chosen before its result was known.
            attempt.calls = [it for it in attempt.calls if it in reads or it not in calls]
            for call in reads:
                content = await self._read(call, attempt, prompt)
                prompt.messages.append(Message(role="result", text=call.name, content=content))
            self._offer_finish(prompt)
        raise DeclinedError(Decline.MODEL_LOST)

    async def _propose(self, prompt: Prompt, attempt: Attempt) -> list[Proposal]:
        while True:
            request = {"prompt": prompt.model_dump(), "constrained": self._config.grammar}
            answer, _ = await self._child.call(request, timeout_s=2 * self._config.timeout_s)
            text = answer["text"]
            form = FORMATS[answer["format"]]
            attempt.written.append(text)
            try:
                calls = form.read(text)
                for call in calls:
                    self._check(call, prompt)
            except MalformedError as mistake:
                attempt.retries += 1
                if attempt.retries > MOST_RETRIES:
                    raise DeclinedError(Decline.MODEL_LOST) from None
                again = self._pack.prompt["again"].format(mistake=mistake)
                prompt.messages += [
                    Message(role="model", text=inert(text[:LONGEST_RESULT])),
                    Message(role="user", text=again),
                ]
            else:
                written = form.between_calls.join(map(form.write, calls))
                prompt.messages.append(Message(role="model", text=written))
                return calls

    def _check(self, call: Proposal, prompt: Prompt) -> None:
        self._toolbox.check(call, prompt)
        if tool := self._registry.outside.get(call.name):
            try:
                tool.model_validate(call.arguments)
            except ValidationError as error:
                raise MalformedError(problems(error)[0]) from None

    def _only_reads(self, call: Proposal) -> bool:
        return call.name == "look_up" or self._registry.only_reads(Call(call.name))

    def _offer_finish(self, prompt: Prompt) -> None:
        if (finish := self._toolbox.specs["finish"]) not in prompt.tools:
            prompt.tools.append(finish)

    async def _read(self, call: Proposal, attempt: Attempt, prompt: Prompt) -> dict[str, JsonValue]:
        if call.name == "look_up":
            return self._look_up(call, attempt.situation, prompt)
        caller = Caller(attempt.situation.area)
        (result,) = await self._registry.run([Call(call.name, None, call.arguments)], caller)
        attempt.results.append(result)
        text = str(result.subject or "")
        content: dict[str, JsonValue] = {
            "status": "ok" if result.outcome.succeeded else "failed",
            "data": text[:LONGEST_RESULT],
        }
        if len(text) > LONGEST_RESULT:
            content["shown"] = f"{LONGEST_RESULT} of {len(text)} characters"
        return content

    def _look_up(
        self, call: Proposal, situation: Situation, prompt: Prompt
    ) -> dict[str, JsonValue]:
        planner = self._interpreter.planner
        target = words_of(str(call.arguments["target"]))
        context = Context(situation.area, situation.conversation.devices)
        try:
            devices = planner.resolver.resolve(target, ANY_KIND, context).devices
        except UnclearError as tie:
            devices = list(tie.devices)
        except DeclinedError:
            return {"status": "not found"}
        shown = {planner.wording.names([it]): it for it in devices[:MOST_ROWS]}
        prompt.quotable += map(words_of, shown)
        states: JsonValue = {name: planner.wording.status(it) for name, it in shown.items()}
        return {"status": "ok", "shown": f"{len(shown)} of {len(devices)}", "devices": states}

    def _outcome_of(
        self, calls: list[Proposal], attempt: Attempt, question: Question | None
    ) -> Plan | Question:
        """What the model's final calls come to. It may also have finished, declined or asked."""
        names = {call.name for call in calls}
        if attempt.results and names <= {"finish", "decline", "ask"}:
            return Plan(looked_up=attempt.results)
        if "ask" in names:
            return Question((Frame(Action.NONE),), UnclearError(Gap.MEANING))
        if names == {"finish"}:
            # The last look-up is answered as a question is, from the devices' own states.
            calls = [it for it in attempt.calls if it.name == "look_up"][-1:]
        elif names & {"decline", "finish"}:
            raise DeclinedError(Decline.NOT_UNDERSTOOD)
        return self._plan_with_outside_calls(calls, attempt, question)

    def _plan_with_outside_calls(
        self, calls: list[Proposal], attempt: Attempt, question: Question | None
    ) -> Plan | Question:
        """Plans the calls of Hearth's own tools, and adds those of other servers' tools."""
        results = attempt.results
        own = [it for it in calls if it.name in self._toolbox.specs]
        understood = self._plan(own, attempt, question) if own else Plan()
        if isinstance(understood, Question):
            if results or len(own) < len(calls):
                raise DeclinedError(Decline.NOT_UNDERSTOOD)
            return understood
        understood.calls += [Call(it.name, None, it.arguments) for it in calls if it not in own]
        understood.looked_up = results
        return understood

    def _plan(
        self, calls: list[Proposal], attempt: Attempt, question: Question | None
    ) -> Plan | Question:
        """Plans calls of Hearth's own tools, and asks first if the sentence does not support them.

        Such a model does not know when it is wrong.
        """
        sentence = attempt.sentence
        words = self._pack.single_words
        doubted = (
            self._config.confirms
            or len(attempt.calls) > len(calls)
            or self._toolbox.is_cued("look_up", sentence)
            or not (words["negation"] | words["refusal"]).isdisjoint(sentence.words)
            or not all(self._toolbox.is_cued(call.name, sentence) for call in calls)
        )
        reading = Reading(tuple(map(self._toolbox.frame, calls)), ASK_FROM if doubted else 1)
        return self._interpreter.reading(reading, sentence, attempt.situation, question)
