"""Turns a whole SmolLM2-Instruct model, as its maker publishes it, into a quantized GGUF."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from safetensors import safe_open

from .convert import MATRICES, NORMS, interleave, quantize, write_tensors, write_tokenizer
from .head import Floats


def build(base: Path, name: str, target: Path) -> None:
    config, tokenizer, settings = (
        json.loads((base / f"{file}.json").read_bytes())
        for file in ("config", "tokenizer", "tokenizer_config")
    )
    whole = target.with_suffix(".f16")
    writer = gguf.GGUFWriter(whole, "llama", use_temp_file=True)
    writer.add_name(name)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(float(config["rope_theta"]))
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_chat_template(settings["chat_template"])
    write_tokenizer(writer, tokenizer)
    # On a Pi, the usual folder for temporary files is in memory.
    with tempfile.SpooledTemporaryFile(1, dir=str(target.parent)) as writer.temp_file:
        write_tensors(writer, _tensors(base, config))
    quantize(whole, target)
    whole.unlink()


def _tensors(base: Path, config: dict[str, Any]) -> Iterator[tuple[str, Floats]]:
    head_size = config["hidden_size"] // config["num_attention_heads"]
    names = NORMS | {theirs: ours for parts in MATRICES.values() for theirs, ours in parts.items()}
    with safe_open(base / "model.safetensors", "numpy") as file:

        def weight(name: str) -> Floats:
            return np.asarray(file.get_tensor(f"model.{name}.weight"), np.float32)

        yield "token_embd", weight("embed_tokens")
        yield "output_norm", weight("norm")
        for layer in range(config["num_hidden_layers"]):
            for theirs, ours in names.items():
                matrix = weight(f"layers.{layer}.{theirs}")
                rotated = ours in ("attn_q", "attn_k")
                yield f"blk.{layer}.{ours}", interleave(matrix, head_size) if rotated else matrix
