"""Adds the tuned changes to the multilingual encoder, and writes it as GGUF."""

from collections.abc import Iterator, Mapping
from pathlib import Path

import gguf
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from . import shape
from .head import Floats
from .pieces import Pieces
from .vocabulary import TABLE

CHANGE = gguf.GGMLQuantizationType.Q4_0
"""How a matrix's change from the base is kept. It is small, so four bits lose next to nothing."""

# The parts of a layer: the trainer's name, then the base's and GGUF's. The first is three in one.
PARTS = {
    "self_attn.in_proj_": (
        ("attention.self.query", "attention.self.key", "attention.self.value"),
        "attn_qkv",
    ),
    "self_attn.out_proj.": (("attention.output.dense",), "attn_output"),
    "norm1.": (("attention.output.LayerNorm",), "attn_output_norm"),
    "linear1.": (("intermediate.dense",), "ffn_up"),
    "linear2.": (("output.dense",), "ffn_down"),
    "norm2.": (("output.LayerNorm",), "layer_output_norm"),
}
Tuned = Mapping[str, NDArray[np.generic]]


def is_an_encoder(tuned: Tuned) -> bool:
    return "layers.0.linear1.weight" in tuned


def write_vocabulary(base: Path, folder: Path) -> None:
    pieces, rows = Pieces.of_the_base(base)
    pieces.save(folder)
    with safe_open(base / "model.safetensors", "numpy") as file:
        table = file.get_tensor("embeddings.word_embeddings.weight")[rows]
    gguf.quantize(table, gguf.GGMLQuantizationType.Q8_0).tofile(folder / TABLE)


def writer_for(path: Path, tuned: Tuned) -> gguf.GGUFWriter:
    writer = gguf.GGUFWriter(path, "bert")
    writer.add_name("Hearth, tuned from paraphrase-multilingual-MiniLM-L12-v2")
    writer.add_block_count(_layers_of(tuned))
    writer.add_context_length(shape.MAX_TOKENS)
    writer.add_embedding_length(shape.ENCODER_WIDTH)
    writer.add_feed_forward_length(shape.ENCODER_MLP_WIDTH)
    writer.add_head_count(shape.ENCODER_HEADS)
    writer.add_layer_norm_eps(shape.ENCODER_NORM_EPSILON)
    writer.add_causal_attention(False)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(1)
    writer.add_token_type_count(1)
    return writer


def base_layer(base: Path, layer: int) -> dict[str, Floats]:
    """Return one layer of the base, by the trainer's names."""
    with safe_open(base / "model.safetensors", "numpy") as file:
        return {
            ours + kind: np.concatenate(
                [file.get_tensor(f"encoder.layer.{layer}.{name}.{kind}") for name in theirs]
            )
            for ours, (theirs, _) in PARTS.items()
            for kind in ("weight", "bias")
        }


def base_positions(base: Path) -> Floats:
    """Return what is added to the token at each position. Every token is of the first type."""
    with safe_open(base / "model.safetensors", "numpy") as file:
        positions = file.get_tensor("embeddings.position_embeddings.weight")[: shape.MAX_TOKENS]
        token_types = file.get_tensor("embeddings.token_type_embeddings.weight")
    return np.asarray(positions + token_types[0], np.float32)


def tensors(base: Path, tuned: Tuned) -> Iterator[tuple[str, Floats]]:
    # llama.cpp insists on a token table, though it is handed each token's row.
    yield "token_embd.weight", np.zeros((1, shape.ENCODER_WIDTH), np.float32)
    yield "position_embd.weight", base_positions(base)
    for kind in ("weight", "bias"):
        yield f"token_embd_norm.{kind}", tuned[f"norm.{kind}"].astype(np.float32)
    for layer in range(_layers_of(tuned)):
        before = base_layer(base, layer)
        for ours, (_, name) in PARTS.items():
            for kind in ("weight", "bias"):
                kept = tuned[f"layers.{layer}.{ours}{kind}"]
                yield f"blk.{layer}.{name}.{kind}", restored(kept, before[ours + kind])


def restored(kept: NDArray[np.generic], before: Floats) -> Floats:
    """Return a tuned tensor. Bytes are a matrix's change; anything else is the tensor itself."""
    if kept.dtype == np.uint8:
        return np.asarray(before + gguf.dequantize(kept, CHANGE), np.float32)
    return kept.astype(np.float32)


def _layers_of(tuned: Tuned) -> int:
    return sum(name.endswith(".linear1.weight") for name in tuned)
