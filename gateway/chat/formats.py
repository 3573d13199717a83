"""Each family's way of writing a prompt and a call. The markers are those of its maker."""

import json
import re
from collections.abc import Mapping

from pydantic import JsonValue

from .parsing import MalformedError, loaded, proposal_of, proposals_in
from .prompt import Message, Prompt, Proposal, Spec, inert

Turns = list[tuple[str, str]]
"""Roles and their texts."""


class Format:
    """Plain JSON, for any model that follows instructions. Its own template frames the turns."""

    name = "json"
    opening = '{"name": "'
    """What stands before a call's name."""
    middle = '", "arguments": {'
    """What stands between its name and its arguments."""
    closing = "}}"
    """What stands after its arguments."""
    quote = '"'
    key = '"{}": '
    comma = ", "
    between_calls = "\n"
    stop = ""
    """What ends an answer, beside the model's own end token."""

    def write(self, call: Proposal) -> str:
        arguments = self.comma.join(
            self.key.format(name) + self.value(it) for name, it in call.arguments.items()
        )
        return f"{self.opening}{call.name}{self.middle}{arguments}{self.closing}"

    def value(self, value: JsonValue) -> str:
        return inert(json.dumps(value, ensure_ascii=False))

    def read(self, text: str) -> list[Proposal]:
        parts = re.split(r"(?<=\})[\n;]\s*(?=\{)", text) if "```" not in text else [text]
        return [call for part in parts for call in proposals_in(part)]

    def turns(self, prompt: Prompt) -> Turns:
        turns = [("system", f"{prompt.rules} Write each call as JSON.")]
        for said, call in prompt.examples:
            turns += [("user", said), ("assistant", self.write(call))]
        tools = "\n".join(map(_signature, prompt.tools))
        first, *rest = map(self.turn, prompt.messages)
        return [*turns, ("user", f"Tools:\n{inert(tools)}\n\n{first[1]}"), *rest]

    def turn(self, message: Message) -> tuple[str, str]:
        if message.role == "model":
            return "assistant", message.text
        if message.role == "result":
            return "user", f"Result of {message.text}: {self.value(message.content)}"
        return "user", inert(message.text)

    def framed(self, turns: Turns) -> str | None:
        """The whole prompt, or None to leave that to the model's own template."""
        return None

    def _preamble(self, prompt: Prompt) -> str:
        examples = (f"{said}\n{self.write(call)}" for said, call in prompt.examples)
        return "\n\n".join([prompt.rules, "Examples:", *examples])

    def _function(self, spec: Spec) -> str:
        parameters = spec.schema_of_arguments()
        function: JsonValue = {"name": spec.name, "description": spec.use, "parameters": parameters}
        return self.value({"type": "function", "function": function})


class Hermes(Format):
    """The format of Hermes 2 Pro and 3, and of Qwen 2.5 and 3."""

    name = "hermes"
    opening = '<tool_call>\n{"name": "'
    closing = "}}\n</tool_call>"

    def read(self, text: str) -> list[Proposal]:
        text = text.rpartition("</think>")[2]
        bodies = _between("<tool_call>", "</tool_call>", text) or [text]
        return [call for body in bodies for call in proposals_in(body)]

    def turns(self, prompt: Prompt) -> Turns:
        tools = "\n".join(map(self._function, prompt.tools))
        how = "Put each call, as JSON with its name and arguments, in <tool_call></tool_call> tags."
        system = f"{self._preamble(prompt)}\n\n# Tools\n\n<tools>\n{tools}\n</tools>\n\n{how}"
        return [("system", system), *map(self.turn, prompt.messages)]

    def turn(self, message: Message) -> tuple[str, str]:
        if message.role == "result":
            return "user", f"<tool_response>\n{self.value(message.content)}\n</tool_response>"
        return super().turn(message)

    def framed(self, turns: Turns) -> str:
        text = "".join(f"<|im_start|>{role}\n{content}<|im_end|>\n" for role, content in turns)
        return f"{text}<|im_start|>assistant\n"


class Llama3(Format):
    """The format of the Llama 3 family."""

    name = "llama3"
    middle = '", "parameters": {'
    between_calls = "; "
    stop = "<|eom_id|>"

    def read(self, text: str) -> list[Proposal]:
        return super().read(text.strip().removeprefix("<|python_tag|>"))

    def turns(self, prompt: Prompt) -> Turns:
        tools = "\n\n".join(map(self._function, prompt.tools))
        how = 'Answer with a call of one of these functions, as JSON with "name" and "parameters".'
        first, *rest = map(self.turn, prompt.messages)
        return [
            ("system", f"Environment: ipython\n\n{self._preamble(prompt)}"),
            ("user", f"{how}\n\n{tools}\n\n{first[1]}"),
            *rest,
        ]

    def turn(self, message: Message) -> tuple[str, str]:
        if message.role == "result":
            return "ipython", self.value(message.content)
        return super().turn(message)

    def framed(self, turns: Turns) -> str:
        header = "<|start_header_id|>{}<|end_header_id|>\n\n"
        text = "".join(f"{header.format(role)}{content}<|eot_id|>" for role, content in turns)
        return text + header.format("assistant")


class FunctionGemma(Format):
    """The format of FunctionGemma, which has its own notation in place of JSON."""

    name = "functiongemma"
    opening = "<start_function_call>call:"
    middle = "{"
    closing = "}<end_function_call>"
    quote = "<escape>"
    key = "{}:"
    comma = ","
    between_calls = ""
    stop = "<start_function_response>"
    # The model calls functions only after these very words.
    _TRIGGER = "You are a model that can do function calling with the following functions"

    def value(self, value: JsonValue) -> str:
        if isinstance(value, dict):
            return "{" + ",".join(f"{inert(k)}:{self.value(v)}" for k, v in value.items()) + "}"
        if isinstance(value, list):
            return "[" + ",".join(map(self.value, value)) + "]"
        return f"<escape>{inert(value)}<escape>" if isinstance(value, str) else json.dumps(value)

    def read(self, text: str) -> list[Proposal]:
        bodies = _between("<start_function_call>", "<end_function_call>", text)
        calls = [re.fullmatch(r"\s*call:([\w.-]+)\s*(\{.*\})\s*", it, re.S) for it in bodies]
        if not (calls and all(calls)):
            raise MalformedError("it is not a call")
        return [proposal_of({"name": it[1], "arguments": _json(it[2])}) for it in calls if it]

    def turns(self, prompt: Prompt) -> Turns:
        developer = f"{self._preamble(prompt)}\n\n{self._TRIGGER}"
        for spec in prompt.tools:
            about = self.value({"description": spec.use, "parameters": spec.schema_of_arguments()})
            about = re.sub(r"type:<escape>(\w+)", lambda it: f"type:<escape>{it[1].upper()}", about)
            developer += (
                f"<start_function_declaration>declaration:{spec.name}{about}"
                "<end_function_declaration>"
            )
        return [("developer", developer), *map(self.turn, prompt.messages)]

    def turn(self, message: Message) -> tuple[str, str]:
        if message.role == "result":
            response = f"response:{message.text}{self.value(message.content)}"
            return "model", f"<start_function_response>{response}<end_function_response>"
        return ("model", message.text) if message.role == "model" else super().turn(message)

    def framed(self, turns: Turns) -> str:
        """The whole prompt. A result stands within the model's turn, which then goes on."""
        text = ""
        last_role = None
        for role, content in (*turns, ("model", "")):
            if role != last_role:
                if last_role:
                    text += "<end_of_turn>\n"
                text += f"<start_of_turn>{role}\n"
            text += content
            last_role = role
        return text


FORMATS = {it.name: it for it in (Format(), Hermes(), Llama3(), FunctionGemma())}


def format_for(metadata: Mapping[str, str]) -> Format:
    templates = " ".join(v for k, v in metadata.items() if k.startswith("tokenizer.chat_template"))
    name = metadata.get("general.name", "").lower()
    if "<start_function_call>" in templates or "functiongemma" in name:
        return FORMATS["functiongemma"]
    if "<|im_start|>" in templates and ("<tool_call>" in templates or "hermes" in name):
        return FORMATS["hermes"]
    return FORMATS["llama3" if "<|start_header_id|>" in templates else "json"]


def _signature(spec: Spec) -> str:
    parameters = []
    for name, parameter in spec.parameters.items():
        text = name if parameter.required else f"{name}?"
        if parameter.choices:
            text += f": {'|'.join(parameter.choices)}"
        parameters.append(text)
    return f"{spec.name}({', '.join(parameters)}): {spec.use}"


def _between(opening: str, closing: str, text: str) -> list[str]:
    bodies = re.findall(f"{opening}(.*?){closing}", text, re.S)
    if len(bodies) != text.count(opening):
        raise MalformedError("a call is not closed")
    return bodies


def _json(arguments: str) -> object:
    def quoted(found: re.Match[str]) -> str:
        return json.dumps(found[1]) if found[2] is None else f'"{found[2]}":'

    return loaded(re.sub(r"<escape>(.*?)<escape>|([\w-]+)\s*:", quoted, arguments, flags=re.S))
