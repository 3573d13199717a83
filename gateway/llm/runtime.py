"""The quantized model under llama.cpp. A sentence costs one forward pass."""

import ctypes
import json
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import llama_cpp
import numpy as np

from gateway.errors import HearthError

from .decoding import Decoder
from .head import Floats, Head
from .inputs import inputs_of
from .shape import END_TOKEN, LABELS, MAX_TOKENS, START_TOKEN, WIDTH

GGUF = "model.gguf"
HEAD = "head.npz"
GROUP = 4


@llama_cpp.llama_log_callback  # type: ignore[untyped-decorator]
def _quiet(_level: int, _text: bytes, _data: ctypes.c_void_p) -> None:
    pass


def silence_llama() -> None:
    llama_cpp.llama_log_set(_quiet, ctypes.c_void_p())


def uses_dot_product() -> bool:
    """Whether the llama.cpp that is loaded has Arm's dot-product kernels."""
    return b"DOTPROD = 1" in llama_cpp.llama_print_system_info()


class Runtime:
    """The loaded model, with its head and its decoder."""

    def __init__(self, folder: Path, threads: int) -> None:
        silence_llama()
        llama_cpp.llama_backend_init()
        loading = llama_cpp.llama_model_default_params()
        # llama.cpp repacks the weights for this processor, so a mapped file would hold them twice.
        loading.load_mode = llama_cpp.LLAMA_LOAD_MODE_NONE
        model = llama_cpp.llama_model_load_from_file(bytes(folder / GGUF), loading)
        if not model:
            raise HearthError(f"{folder / GGUF} is damaged; run `hearth models pull`")
        settings = llama_cpp.llama_context_default_params()
        settings.n_ctx = settings.n_batch = settings.n_ubatch = MAX_TOKENS
        settings.n_threads = settings.n_threads_batch = threads
        settings.embeddings = True
        settings.pooling_type = llama_cpp.LLAMA_POOLING_TYPE_NONE
        settings.flash_attn_type = llama_cpp.LLAMA_FLASH_ATTN_TYPE_ENABLED
        context = llama_cpp.llama_init_from_model(model, settings)
        if not context:
            raise HearthError("there is not enough memory for the model")
        self._context = context
        self._inputs = inputs_of(folder, model)
        with np.load(folder / HEAD) as weights:
            self._head = Head(weights)
        self._tokens_of = lru_cache(maxsize=4096)(self._inputs.tokens)
        self.decoder = Decoder(json.loads((folder / LABELS).read_text()))

    def logits(self, words: Sequence[str]) -> Floats:
        """A row of label scores for each word."""
        tokens = [START_TOKEN]
        ends = []
        for word in words:
            tokens += self._tokens_of(f" {word}")
            ends.append(len(tokens) - 1)
        tokens.append(END_TOKEN)
        if len(tokens) > MAX_TOKENS:
            raise HearthError(f"over the model's limit of {MAX_TOKENS} tokens")
        states = self._states(_padded(tokens))
        return self._head(states[: len(tokens)])[ends]

    def _states(self, tokens: list[int]) -> Floats:
        if memory := llama_cpp.llama_get_memory(self._context):
            llama_cpp.llama_memory_clear(memory, False)
        if llama_cpp.llama_decode(self._context, self._inputs.batch(tokens)):
            raise RuntimeError("llama.cpp could not run the model")
        states = llama_cpp.llama_get_embeddings(self._context)
        return np.ctypeslib.as_array(states, (len(tokens), WIDTH))


def _padded(tokens: list[int]) -> list[int]:
    """Fill up a last group that lacks one token. No token sees those after it.

    llama.cpp multiplies whole groups at once and the rest singly, so four are quicker than three.
    """
    lacks_one = len(tokens) % GROUP == GROUP - 1
    return [*tokens, END_TOKEN] if lacks_one else tokens
