"""The encoder's tokenizer, which the trainer shares. It splits words into the likeliest pieces."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np

from gateway.language.splitting import RUN, is_unspaced

PIECES = "pieces.npz"
START, UNKNOWN = 0, 3
_SPECIAL_TOKENS = 4
_WORD_START = "\u2581"
_LONGEST_PIECE = 16
_UNKNOWN_SCORE = -30.0


@dataclass(frozen=True, slots=True)
class Encoded:
    """A sentence's tokens, and its units: each word, or each character where there are no spaces.

    A piece may hold characters of two roles, so it is the units that are labelled.
    """

    tokens: list[int]
    places: list[int]
    """For each unit, the position of the token that it ends in."""
    own_tokens: list[int]
    """For each unit, the token that it would end in if it stood alone."""


def units_of(word: str) -> Sequence[str]:
    return list(word) if is_unspaced(word) else [word]


class Pieces:
    """A unigram tokenizer. A piece's token is its place among the pieces."""

    def __init__(self, pieces: Sequence[str], scores: Sequence[float]) -> None:
        self._token_of = {piece: token for token, piece in enumerate(pieces)}
        self._scores = np.array(scores, np.float32)

    @classmethod
    def of_the_base(cls, base: Path) -> tuple["Pieces", list[int]]:
        """Return the pieces of the shipped languages, and their rows in the base's token table."""
        vocabulary = json.loads((base / "tokenizer.json").read_bytes())["model"]["vocab"]
        rows = [
            row
            for row, (piece, _) in enumerate(vocabulary)
            if row < _SPECIAL_TOKENS or _is_of_a_shipped_language(piece)
        ]
        pieces, scores = zip(*(vocabulary[row] for row in rows), strict=True)
        return cls(pieces, scores), rows

    @classmethod
    def load(cls, folder: Path) -> "Pieces":
        with np.load(folder / PIECES) as file:
            return cls(file["pieces"].tobytes().decode().split("\n"), file["scores"])

    def save(self, folder: Path) -> None:
        text = np.frombuffer("\n".join(self._token_of).encode(), np.uint8)
        np.savez(folder / PIECES, pieces=text, scores=self._scores)

    def encode(self, words: Sequence[str]) -> Encoded:
        tokens = [START]
        places = []
        own_tokens: list[int] = []
        for has_no_spaces, group in groupby(words, is_unspaced):
            if has_no_spaces:
                for piece in self._split("".join(group)):
                    places += [len(tokens)] * len(piece)
                    own_tokens += map(self._token, piece)
                    tokens.append(self._token(piece))
            else:
                for word in group:
                    tokens += map(self._token, self._split(_WORD_START + word))
                    places.append(len(tokens) - 1)
                    own_tokens.append(tokens[-1])
        # The base's end token is left out, since each token costs a tenth of a sentence's time.
        return Encoded(tokens, places, own_tokens)

    def _token(self, piece: str) -> int:
        return self._token_of.get(piece, UNKNOWN)

    def _split(self, text: str) -> list[str]:
        """Return the pieces whose scores have the highest sum."""
        best = [(0.0, 0)]
        for end in range(1, len(text) + 1):
            best.append(max((best[at][0] + score, at) for at, score in self._ending_at(text, end)))
        pieces = []
        end = len(text)
        while end:
            _, start = best[end]
            pieces.append(text[start:end])
            end = start
        return pieces[::-1]

    def _ending_at(self, text: str, end: int) -> Iterator[tuple[int, float]]:
        """Yield the start and the score of each piece that can end there."""
        yield end - 1, _UNKNOWN_SCORE
        for start in range(max(0, end - _LONGEST_PIECE), end):
            if token := self._token_of.get(text[start:end]):
                yield start, float(self._scores[token])


def _is_of_a_shipped_language(piece: str) -> bool:
    letters = piece.removeprefix(_WORD_START)
    is_plain = letters.isascii() and letters == letters.lower()
    return is_plain or bool(RUN.fullmatch(piece))
