"""The chat model's process: `python -m gateway.chat.worker FILE THREADS CONTEXT FORMAT`."""

import sys
from collections.abc import Callable
from pathlib import Path

import jinja2
import llama_cpp
from llama_cpp.llama_chat_format import CHATML_CHAT_TEMPLATE, Jinja2ChatFormatter
from llama_cpp.llama_grammar import LlamaGrammar

from gateway.errors import HearthError
from gateway.language.text import Sentence
from gateway.language.words.pack import english
from gateway.llm.runtime import silence_llama
from gateway.runtime.manifest import verify
from gateway.runtime.serving import Json, Packet, serve

from .fit import check_fit
from .formats import FORMATS, Turns, format_for
from .grammar import grammar_of
from .prompt import Prompt
from .toolbox import ANSWER_TOKENS, Toolbox


class Writer:
    """Runs the chat model on one prompt at a time.

    llama.cpp keeps its state for as many tokens as a prompt shares with the last one.
    """

    def __init__(self, file: Path, threads: int, context: int, format_name: str) -> None:
        verify(file.parent)
        metadata = check_fit(file, context)
        self._format = FORMATS.get(format_name) or format_for(metadata)
        try:
            self._model = llama_cpp.Llama(
                str(file), n_ctx=context, n_threads=threads, n_threads_batch=threads, verbose=False
            )
        except ValueError as error:
            raise HearthError(f"llama.cpp cannot run {file}: {error}") from None
        end = self._model.detokenize([self._model.token_eos()], special=True).decode()
        template = metadata.get("tokenizer.chat_template", CHATML_CHAT_TEMPLATE)
        self._template = Jinja2ChatFormatter(template, eos_token=end, bos_token="")
        self._vocabulary = llama_cpp.llama_model_get_vocab(self._model.model)

    def answer(self, request: Json, _data: bytes) -> Packet:
        prompt = Prompt.model_validate(request["prompt"])
        form = self._format
        model = self._model
        turns = form.turns(prompt)
        tokens = model.tokenize((form.framed(turns) or self._framed(turns)).encode(), special=True)
        if len(tokens) + ANSWER_TOKENS > model.n_ctx():
            raise HearthError(f"a prompt of {len(tokens)} tokens does not fit chat.context")
        grammar = None
        if request["constrained"]:
            grammar = LlamaGrammar.from_string(grammar_of(prompt, form))
        written = b""
        stop = form.stop.encode()
        generated = model.generate(tokens, temp=0, grammar=grammar)
        for _, token in zip(range(ANSWER_TOKENS), generated, strict=False):
            piece = model.detokenize([token], special=True)
            if llama_cpp.llama_vocab_is_eog(self._vocabulary, token) or (stop and piece == stop):
                break
            written += piece
        return {"text": written.decode(errors="replace"), "format": form.name}, b""

    def _framed(self, turns: Turns) -> str:
        """The whole prompt, written by the model's own template.

        Some templates know no system role, so there the rules open the first turn.
        """
        (_, rules), (_, first), *rest = turns
        for attempt in (turns, [("user", f"{rules}\n\n{first}"), *rest]):
            messages: list[Json] = [{"role": role, "content": text} for role, text in attempt]
            try:
                return str(self._template(messages=messages).prompt)  # type: ignore[arg-type]
            except (ValueError, jinja2.TemplateError) as error:
                problem = error
        raise HearthError(f"the model's chat template fails: {problem}; set chat.format")


def load() -> Callable[[Json, bytes], Packet]:
    silence_llama()
    file, threads, context, format_name = sys.argv[1:]
    writer = Writer(Path(file), int(threads), int(context), format_name)
    # The rules and examples that this warms up are the same in each shipped language.
    toolbox = Toolbox(english())
    sample = toolbox.prompt(Sentence.of(toolbox.examples[0][0]), [], (), int(context))
    writer.answer({"prompt": sample.model_dump(), "constrained": True}, b"")
    return writer.answer


if __name__ == "__main__":
    serve(load)
