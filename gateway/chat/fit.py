"""Checks that a GGUF file is a model that this machine has room for."""

from pathlib import Path

import llama_cpp

from gateway.errors import HearthError
from gateway.runtime.memory import free_mb

WORKING_MB = 200


def check_fit(file: Path, context: int) -> dict[str, str]:
    """Returns the model's metadata. Raises `HearthError`, with the figures, if it does not fit."""
    try:
        vocabulary = llama_cpp.Llama(str(file), vocab_only=True, verbose=False)
    except ValueError:
        raise HearthError(f"{file} is missing, or is no GGUF model that llama.cpp knows") from None
    metadata: dict[str, str] = vocabulary.metadata
    vocabulary.close()
    weights = file.stat().st_size >> 20
    cache = _cache_mb(metadata, context)
    free = free_mb()
    if (needed := weights + cache + WORKING_MB) > free:
        raise HearthError(
            f"{file.name} needs about {needed} MB ({weights} for its weights, {cache} for "
            f"{context} tokens of context, {WORKING_MB} to work in), and {free} MB are free; take "
            "a smaller model, lower chat.context, or raise the unit's MemoryMax"
        )
    return metadata


def _cache_mb(metadata: dict[str, str], context: int) -> int:
    def figure(name: str, otherwise: int = 1) -> int:
        text = metadata.get(f"{metadata.get('general.architecture')}.{name}", "")
        return int(text) if text.isdigit() else otherwise

    heads = figure("attention.head_count") or 1
    size = figure("attention.key_length", figure("embedding_length") // heads)
    numbers_per_token = figure("block_count") * figure("attention.head_count_kv", heads) * size
    # A key and a value for each token, of two bytes a number.
    return (4 * context * numbers_per_token) >> 20
