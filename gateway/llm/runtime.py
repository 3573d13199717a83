"""The quantized model under llama.cpp. A sentence costs one forward pass."""

import ctypes
import json
from collections.abc import Sequence
from pathlib import Path

import llama_cpp
import numpy as np

from gateway.errors import HearthError

from .causal import CausalLabeller
from .decoding import Decoder
from .encoder import EncoderLabeller
from .head import Floats
from .pieces import PIECES
from .shape import HEAD as HEAD
from .shape import LABELS, MAX_TOKENS

GGUF = "model.gguf"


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
        self._width = llama_cpp.llama_model_n_embd(model)
        self._labeller: EncoderLabeller | CausalLabeller
        if (folder / PIECES).exists():
            self._labeller = EncoderLabeller(folder, self._states)
        else:
            self._labeller = CausalLabeller(folder, model, self._states)
        self.decoder = Decoder(json.loads((folder / LABELS).read_text()))

    def logits(self, words: Sequence[str]) -> Floats:
        """A row of label scores for each word."""
        return self._labeller.logits(words)

    def _states(self, batch: llama_cpp.llama_batch) -> Floats:
        if memory := llama_cpp.llama_get_memory(self._context):
            llama_cpp.llama_memory_clear(memory, False)
        if llama_cpp.llama_decode(self._context, batch):
            raise RuntimeError("llama.cpp could not run the model")
        states = llama_cpp.llama_get_embeddings(self._context)
        return np.ctypeslib.as_array(states, (batch.n_tokens, self._width))
