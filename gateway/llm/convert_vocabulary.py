"""Writes the files that `vocabulary.py` reads, from the base as its maker publishes it."""

import json
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401 - teaches NumPy the base's bfloat16
import numpy as np
from gguf.vocab import bytes_to_unicode
from safetensors import safe_open

from .vocabulary import MERGES, NO_TOKEN, TABLE, pair_key


def write_merges(base: Path, folder: Path) -> None:
    model = json.loads((base / "tokenizer.json").read_bytes())["model"]
    token_of = model["vocab"]
    merges = [merge.split(" ") for merge in model["merges"]]
    pairs = np.array([pair_key(token_of[left], token_of[right]) for left, right in merges], "u4")
    merged = np.array([token_of[left + right] for left, right in merges], "u2")
    ranks = pairs.argsort().astype("u2")
    spelling = bytes_to_unicode()
    np.savez(
        folder / MERGES,
        bytes=[token_of.get(spelling[byte], NO_TOKEN) for byte in range(256)],
        pairs=pairs[ranks],
        ranks=ranks,
        merged=merged[ranks],
    )


def write_table(base: Path, folder: Path) -> None:
    with safe_open(base / "model.safetensors", "numpy") as file:
        table = file.get_tensor("model.embed_tokens.weight").astype(np.float16)
    gguf.quantize(table, gguf.GGMLQuantizationType.Q8_0).tofile(folder / TABLE)
