"""The second base: a multilingual BERT encoder, all of whose layers are trained.

It is paraphrase-multilingual-MiniLM-L12-v2. Its token table stays as it is.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 384
HEADS = 12
MLP_WIDTH = 1536
NORM_EPSILON = 1e-12
START_TOKEN = 0
END_TOKEN = 2
# The names of a layer's parts in PyTorch, and in the base's file.
_PARTS = {
    "self_attn.out_proj": "attention.output.dense",
    "norm1": "attention.output.LayerNorm",
    "linear1": "intermediate.dense",
    "linear2": "output.dense",
    "norm2": "output.LayerNorm",
}


class Encoder(nn.Module):
    """The base's embeddings and first `layers`, and a head that labels each token."""

    def __init__(self, base_file: Path, labels: int, layers: int) -> None:
        super().__init__()
        base = load_file(base_file)
        self.words = base["embeddings.word_embeddings.weight"].float()
        token_type = base["embeddings.token_type_embeddings.weight"][0]
        self.positions = (base["embeddings.position_embeddings.weight"] + token_type).float()
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.norm.load_state_dict(
            {name: base[f"embeddings.LayerNorm.{name}"] for name in ("weight", "bias")}
        )
        self.layers = nn.Sequential(*(_layer(base, index) for index in range(layers)))
        self.head = nn.Sequential(nn.Linear(2 * WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, labels))

    def forward(self, tokens: Tensor) -> Tensor:
        """Return the logits for each token of a batch of sentences of one length."""
        states = self.layers(self.norm(self.words[tokens] + self.positions[: tokens.shape[1]]))
        states = functional.dropout(states, 0.1, self.training)
        sentence = states.mean(1, keepdim=True).expand_as(states)
        logits: Tensor = self.head(torch.cat([states, sentence], -1))
        return logits


def _layer(base: dict[str, Tensor], index: int) -> nn.Module:
    layer = nn.TransformerEncoderLayer(
        WIDTH, HEADS, MLP_WIDTH, 0.0, "gelu", NORM_EPSILON, batch_first=True
    )
    prefix = f"encoder.layer.{index}"
    weights = {}
    for kind in ("weight", "bias"):
        for ours, theirs in _PARTS.items():
            weights[f"{ours}.{kind}"] = base[f"{prefix}.{theirs}.{kind}"]
        weights[f"self_attn.in_proj_{kind}"] = torch.cat(
            [base[f"{prefix}.attention.self.{name}.{kind}"] for name in ("query", "key", "value")]
        )
    layer.load_state_dict(weights)
    return layer
