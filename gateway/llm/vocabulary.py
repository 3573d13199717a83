"""The base's tokenizer and token table, kept beside the GGUF.

Inside it they would hold 46 MB of memory, of which a sentence reads a few kilobytes.
"""

import os
import re
import unicodedata
import weakref
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import numpy as np

from .head import Floats
from .shape import WIDTH

MERGES = "merges.npz"
TABLE = "tokens.q8"

# GGUF's Q8_0.
_BLOCK = np.dtype([("scale", "<f2"), ("values", "i1", 32)])
# An ending, letters, signs or a space.
_PIECE = re.compile(r"'(?:[stmd]|re|ve|ll)| ?[^\W\d_]+| ?(?:[^\w\s]|_)+|\s")
NO_TOKEN = -1


def pair_key(left: int, right: int) -> int:
    return left << 16 | right


def _pieces(text: str) -> Iterator[str]:
    """The parts of a text that no token crosses. Each numeral is a part of its own."""
    for are_numerals, characters in groupby(text, _is_numeral):
        if are_numerals:
            yield from characters
        else:
            yield from _PIECE.findall("".join(characters))


def _is_numeral(character: str) -> bool:
    return unicodedata.category(character).startswith("N")


class Tokenizer:
    """Byte pair encoding, from arrays of half a megabyte.

    `bytes` has each byte's token. `pairs` has the sorted keys of the tokens that merge,
    `ranks` the order in which they do, and `merged` the token that each pair becomes.
    """

    def __init__(self, folder: Path) -> None:
        with np.load(folder / MERGES) as file:
            self._bytes: list[int] = file["bytes"].tolist()
            self._pairs = file["pairs"]
            self._ranks = file["ranks"]
            self._merged = file["merged"]

    def tokens(self, text: str) -> list[int]:
        return [token for piece in _pieces(text) for token in self._encode(piece)]

    def _encode(self, piece: str) -> list[int]:
        tokens = [self._bytes[it] for it in piece.encode() if self._bytes[it] != NO_TOKEN]
        while len(tokens) > 1:
            keys = np.array(list(map(pair_key, tokens, tokens[1:])), self._pairs.dtype)
            places = self._pairs.searchsorted(keys).clip(max=len(self._pairs) - 1)
            mergeable = np.flatnonzero(self._pairs[places] == keys)
            if not mergeable.size:
                break
            first = mergeable[self._ranks[places[mergeable]].argmin()]
            tokens[first : first + 2] = [int(self._merged[places[first]])]
        return tokens


class TokenTable:
    """Each token's input to the model, read from the file when a sentence has that token."""

    def __init__(self, folder: Path, width: int = WIDTH) -> None:
        self._width = width
        self._row_bytes = width // 32 * _BLOCK.itemsize
        # Kept open, so that it can be read after a newer model has taken its place.
        self._descriptor = os.open(folder / TABLE, os.O_RDONLY)
        weakref.finalize(self, os.close, self._descriptor)

    def rows(self, tokens: Sequence[int]) -> Floats:
        size = self._row_bytes
        rows = (os.pread(self._descriptor, size, token * size) for token in tokens)
        blocks = np.frombuffer(b"".join(rows), _BLOCK)
        values: Floats = blocks["values"] * blocks["scale"].astype(np.float32)[:, np.newaxis]
        return values.reshape(len(tokens), self._width)
