"""The tools that a chat model is offered, and the clauses that its calls come to.

They take the speaker's words, not devices: the resolver binds those as it does for any route.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from gateway.language.dialogue import Said
from gateway.language.frames import Frame, Topic
from gateway.language.parse.template import parse_heading
from gateway.language.splitting import is_unspaced
from gateway.language.text import Sentence, Words, find, without_needless_spaces, words_of
from gateway.language.words.pack import Pack
from gateway.tools.outside import OutsideTool

from .parsing import MalformedError
from .prompt import Message, Parameter, Prompt, Proposal, Spec

ANSWER_TOKENS = 96
MOST_TOOLS = 5
MOST_OUTSIDE = 3
MOST_CALLS = 3
RECENT_TURNS = 2
CHARACTERS_PER_TOKEN = 3
HISTORY_SHARE = 0.1
LONGEST_USE = 160
_SPANS = ("target", "exception", "value", "time")


class Toolbox:
    """Builds the prompt for a sentence, and checks and translates the model's calls."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._texts = pack.prompt
        tools = self._texts["tools"]
        parameters = self._texts["parameters"]
        self.specs = {
            name: Spec(
                name=name,
                use=tool["use"],
                parameters={
                    key.rstrip("?"): Parameter(
                        **parameters[key.rstrip("?")], required=not key.endswith("?")
                    )
                    for key in tool.get("takes", "").split()
                },
            )
            for name, tool in tools.items()
        }
        more = self._texts.get("more_cues", {})
        self._cues = {
            name: {*tool.get("cues", "").split(), *more.get(name, "").split()}
            for name, tool in tools.items()
        }
        self.examples = [
            (said, Proposal.model_validate(call)) for said, call in self._texts["examples"].items()
        ]

    def prompt(
        self,
        sentence: Sentence,
        earlier: Sequence[Said],
        outside: Iterable[type[OutsideTool]],
        context: int,
    ) -> Prompt:
        history = self._history(earlier, int(context * HISTORY_SHARE * CHARACTERS_PER_TOKEN))
        joins = self._pack.single_words["conjunction"] & set(sentence.words)
        return Prompt(
            rules=self._texts["rules"],
            examples=self.examples,
            tools=[*self._fitting_outside(sentence, outside), *self._fitting(sentence)],
            messages=[Message(role="user", text=history + " ".join(sentence.words))],
            quotable=[sentence.words],
            most_calls=MOST_CALLS if joins else 1,
        )

    def is_cued(self, name: str, sentence: Sentence) -> bool:
        return bool(self._cues[name] & self._stems(sentence.words))

    def check(self, call: Proposal, prompt: Prompt) -> None:
        """Raises `MalformedError` unless the call fits a tool that the prompt offers."""
        spec = next((it for it in prompt.tools if it.name == call.name), None)
        if spec is None:
            names = ", ".join(it.name for it in prompt.tools)
            raise MalformedError(f"there is no such tool; the tools are {names}")
        if not call.arguments.keys() <= spec.parameters.keys():
            raise MalformedError(
                f"{spec.name} takes only: {', '.join(spec.parameters) or 'nothing'}"
            )
        for name, parameter in spec.parameters.items():
            value = call.arguments.get(name)
            if value in (None, ""):
                if parameter.required:
                    raise MalformedError(f"{spec.name} needs {name}")
            elif parameter.choices and value not in parameter.choices:
                raise MalformedError(f"{name} is one of: {', '.join(parameter.choices)}")
            elif parameter.quoted and not self._was_said(value, prompt.quotable):
                raise MalformedError(f"{name} must be words that the person said")

    def frame(self, call: Proposal) -> Frame:
        action, topic = parse_heading(self._texts["tools"][call.name]["means"])
        given = {name: str(it) for name, it in call.arguments.items() if it not in (None, "")}
        spans: dict[str, Any] = {name: words_of(given.get(name, "")) for name in _SPANS}
        texts = (without_needless_spaces(given["text"]),) if "text" in given else ()
        return Frame(action, Topic(given.get("setting", topic)), texts=texts, **spans)

    def _was_said(self, value: object, quotable: Sequence[Words]) -> bool:
        digits = self._pack.numbers.as_digits
        words = words_of(str(value)) if isinstance(value, str | int | float) else ()
        return bool(words) and any(
            find(said, words) is not None or find(digits(said), digits(words)) is not None
            for said in quotable
        )

    def _stems(self, words: Words) -> set[str]:
        characters = "".join(filter(is_unspaced, words))
        return {*words, *map(self._pack.singular, words), *characters}

    def _fitting(self, sentence: Sentence) -> list[Spec]:
        stems = self._stems(sentence.words)
        scores = {name: len(cues & stems) for name, cues in self._cues.items()}
        cued = sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])
        names = [*(cued[:MOST_TOOLS] or self._texts["usual"].split()), "ask", "decline"]
        return [spec for name, spec in self.specs.items() if name in names]

    def _fitting_outside(
        self, sentence: Sentence, tools: Iterable[type[OutsideTool]]
    ) -> list[Spec]:
        stems = self._stems(sentence.words) - self._pack.single_words["filler"]
        specs = filter(None, map(_spec_of, tools))
        scored = [(len(stems & self._stems(words_of(f"{it.name} {it.use}"))), it) for it in specs]
        best = sorted(scored, key=lambda pair: -pair[0])[:MOST_OUTSIDE]
        return [spec for score, spec in best if score]

    def _history(self, earlier: Sequence[Said], room: int) -> str:
        """The latest turns in full, and of the older ones only what they were about."""
        lines: list[str] = []
        for turn in reversed(earlier[-RECENT_TURNS:]):
            line = self._texts["earlier"].format(said=turn.text, reply=turn.reply)
            room -= len(line)
            if room < 0:
                break
            lines.insert(0, line)
        older = earlier[: len(earlier) - len(lines)]
        subjects = ", ".join(dict.fromkeys(turn.about for turn in older if turn.about))
        summary = self._texts["summary"].format(subjects=subjects)
        if subjects and len(summary) <= max(room, LONGEST_USE):
            lines.insert(0, summary)
        return "\n".join([*lines, self._texts["now"]]) if lines else ""


def _spec_of(tool: type[OutsideTool]) -> Spec | None:
    """The tool with only its plain parameters, or None if it needs a list or an object."""
    required = tool.takes.get("required", ())
    parameters = {}
    properties: Mapping[str, Any] = tool.takes.get("properties", {})
    for name, schema in properties.items():
        kind = tool.type_of(name)
        if kind in ("string", "number", "integer", "boolean") and re.fullmatch(r"[\w-]+", name):
            parameters[name] = Parameter(
                about=str(schema.get("description", ""))[:LONGEST_USE],
                type=kind,
                choices=tuple(it for it in schema.get("enum", ()) if isinstance(it, str)),
                required=name in required,
            )
    if not set(required) <= parameters.keys():
        return None
    return Spec(name=tool.known_as, use=tool.about[:LONGEST_USE], parameters=parameters)
