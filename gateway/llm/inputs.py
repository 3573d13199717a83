"""How words get into llama.cpp, for each of the two ways in which a model's folder is laid out."""

import ctypes
from collections.abc import Sequence
from pathlib import Path
from typing import Protocol

import llama_cpp

from .head import Floats
from .vocabulary import TABLE, Tokenizer, TokenTable


class Inputs(Protocol):
    def tokens(self, text: str) -> list[int]: ...

    def batch(self, tokens: Sequence[int]) -> llama_cpp.llama_batch:
        """The tokens as llama.cpp takes them. The batch keeps what it points to alive."""


def inputs_of(folder: Path, model: llama_cpp.llama_model_p) -> Inputs:
    if (folder / TABLE).exists():
        return _FromFiles(folder)
    return _FromTheGguf(model)


def batch_of_rows(rows: Floats) -> llama_cpp.llama_batch:
    array = (ctypes.c_float * rows.size).from_buffer(rows.data)
    return llama_cpp.llama_batch(n_tokens=len(rows), embd=array)


class _FromFiles:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer(folder)
        self._table = TokenTable(folder)

    def tokens(self, text: str) -> list[int]:
        return self._tokenizer.tokens(text)

    def batch(self, tokens: Sequence[int]) -> llama_cpp.llama_batch:
        return batch_of_rows(self._table.rows(tokens))


class _FromTheGguf:
    """For a model that an earlier version built, with the tokenizer and the table in its GGUF."""

    def __init__(self, model: llama_cpp.llama_model_p) -> None:
        self._vocabulary = llama_cpp.llama_model_get_vocab(model)

    def tokens(self, text: str) -> list[int]:
        data = text.encode()
        tokens = (llama_cpp.llama_token * len(data))()
        count = llama_cpp.llama_tokenize(
            self._vocabulary, data, len(data), tokens, len(data), False, False
        )
        return tokens[:count]

    def batch(self, tokens: Sequence[int]) -> llama_cpp.llama_batch:
        array = (llama_cpp.llama_token * len(tokens))(*tokens)
        return llama_cpp.llama_batch(n_tokens=len(tokens), token=array)
