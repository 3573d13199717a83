"""Merges the adapter into the base, writes GGUF and quantizes it, without PyTorch."""

import ctypes
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import llama_cpp
import ml_dtypes  # noqa: F401 - teaches NumPy the base's bfloat16
import numpy as np
from safetensors import safe_open

from gateway.errors import HearthError

from . import convert_encoder, shape
from .convert_vocabulary import write_merges, write_table
from .head import Floats
from .runtime import GGUF, HEAD, Runtime, silence_llama
from .shape import LABELS

# The trainer fuses matrices that read the same input: its name, then the base's and GGUF's.
MATRICES = {
    "qkv": {
        "self_attn.q_proj": "attn_q",
        "self_attn.k_proj": "attn_k",
        "self_attn.v_proj": "attn_v",
    },
    "out": {"self_attn.o_proj": "attn_output"},
    "gate_up": {"mlp.gate_proj": "ffn_gate", "mlp.up_proj": "ffn_up"},
    "down": {"mlp.down_proj": "ffn_down"},
}
NORMS = {"input_layernorm": "attn_norm", "post_attention_layernorm": "ffn_norm"}
PROBE_TOLERANCE = 0.1
LAYOUT = 2
"""Counts the changes to what `build` writes, so that a pull builds the same adapter anew."""
_FILE_TYPES = {4: llama_cpp.LLAMA_FTYPE_MOSTLY_Q4_0, 8: llama_cpp.LLAMA_FTYPE_MOSTLY_Q8_0}


def build(base: Path, adapter: Path, folder: Path) -> None:
    """Fill `folder` with a model that has been checked against the trainer's own output."""
    with safe_open(adapter, "numpy") as file:
        kept = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        about = file.metadata()
    tuned = {name: value.astype(np.float32) for name, value in kept.items()}
    (folder / LABELS).write_text(about["labels"])
    head = {n.removeprefix("head."): value for n, value in tuned.items() if n.startswith("head.")}
    np.savez(folder / HEAD, allow_pickle=False, **head)
    merged = folder / "merged.gguf"
    if convert_encoder.is_an_encoder(kept):
        convert_encoder.write_vocabulary(base, folder)
        _finish(convert_encoder.writer_for(merged, kept), convert_encoder.tensors(base, kept))
    else:
        write_merges(base, folder)
        write_table(base, folder)
        _write(merged, base, tuned)
    quantize(merged, folder / GGUF, int(about.get("quantization", 8)))
    merged.unlink()

    runtime = Runtime(folder, threads=1)
    ours = np.hstack(runtime.decoder.probabilities(runtime.logits(about["probe"].split())))
    trainers = np.hstack(runtime.decoder.probabilities(tuned["probe"]))
    if not np.allclose(ours, trainers, atol=PROBE_TOLERANCE):
        raise HearthError("the built model does not answer as it did in training")


def _layers_of(tuned: dict[str, Floats]) -> int:
    return sum(name.endswith(".qkv.a") for name in tuned)


def _write(path: Path, base: Path, tuned: dict[str, Floats]) -> None:
    # This architecture is Llama without its output matrix, which would cost a quarter of a pass.
    writer = gguf.GGUFWriter(path, "llama-embed")
    writer.add_name("Hearth, tuned from SmolLM2-135M-Instruct")
    writer.add_block_count(_layers_of(tuned))
    writer.add_context_length(shape.MAX_TOKENS)
    writer.add_embedding_length(shape.WIDTH)
    writer.add_feed_forward_length(shape.MLP_WIDTH)
    writer.add_head_count(shape.HEADS)
    writer.add_head_count_kv(shape.KV_HEADS)
    writer.add_rope_dimension_count(shape.HEAD_SIZE)
    writer.add_rope_freq_base(shape.ROPE_BASE)
    writer.add_layer_norm_rms_eps(shape.NORM_EPSILON)
    writer.add_causal_attention(True)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(1)
    write_tensors(writer, _tensors(base, tuned))


def write_tensors(writer: gguf.GGUFWriter, tensors: Iterator[tuple[str, Floats]]) -> None:
    _finish(writer, ((f"{name}.weight", tensor) for name, tensor in tensors))


def _finish(writer: gguf.GGUFWriter, tensors: Iterator[tuple[str, Floats]]) -> None:
    for name, tensor in tensors:
        writer.add_tensor(name, tensor.astype(np.float16) if tensor.ndim > 1 else tensor)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def write_tokenizer(writer: gguf.GGUFWriter, tokenizer: dict[str, Any]) -> None:
    vocabulary = tokenizer["model"]["vocab"]
    merges = tokenizer["model"]["merges"]
    special = {token["id"] for token in tokenizer["added_tokens"]}
    kinds = [
        gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL
        for token in range(len(vocabulary))
    ]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(vocabulary, key=vocabulary.get))
    writer.add_token_types(kinds)
    writer.add_token_merges(merges)
    writer.add_bos_token_id(shape.START_TOKEN)
    writer.add_eos_token_id(shape.END_TOKEN)
    writer.add_add_bos_token(False)


def _tensors(base: Path, tuned: dict[str, Floats]) -> Iterator[tuple[str, Floats]]:
    with safe_open(base / "model.safetensors", "numpy") as file:

        def weight(name: str) -> Floats:
            return np.asarray(file.get_tensor(f"model.{name}.weight"), np.float32)

        # llama.cpp insists on a token table, though it is handed each token's row.
        yield "token_embd", np.zeros((1, shape.WIDTH), np.float32)
        # The head was trained on states that are normalised but not scaled.
        yield "output_norm", np.ones(shape.WIDTH, np.float32)
        for layer in range(_layers_of(tuned)):
            for theirs, ours in NORMS.items():
                yield f"blk.{layer}.{ours}", weight(f"layers.{layer}.{theirs}")
            for fused, parts in MATRICES.items():
                update = tuned[f"layers.{layer}.{fused}.b"] @ tuned[f"layers.{layer}.{fused}.a"]
                for theirs, ours in parts.items():
                    matrix = weight(f"layers.{layer}.{theirs}")
                    rows = len(matrix)
                    matrix = matrix + update[:rows]
                    update = update[rows:]
                    rotated = ours in ("attn_q", "attn_k")
                    yield f"blk.{layer}.{ours}", interleave(matrix) if rotated else matrix


def interleave(matrix: Floats, head_size: int = shape.HEAD_SIZE) -> Floats:
    """The matrix with its rows in llama.cpp's order.

    llama.cpp rotates neighbouring rows of a head, where the base pairs its two halves.
    """
    halves = matrix.reshape(-1, 2, head_size // 2, matrix.shape[1])
    return halves.swapaxes(1, 2).reshape(matrix.shape)


def quantize(source: Path, target: Path, bits: int = 8) -> None:
    silence_llama()
    settings = llama_cpp.llama_model_quantize_default_params()
    settings.ftype = _FILE_TYPES[bits]
    if llama_cpp.llama_model_quantize(bytes(source), bytes(target), ctypes.pointer(settings)):
        raise HearthError(f"could not write {target}; is the disk full?")
