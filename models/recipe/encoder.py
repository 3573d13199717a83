"""The trainer's copy of the second base: a multilingual BERT encoder, with all its layers trained.

It is paraphrase-multilingual-MiniLM-L12-v2. Its token table stays as it is.
`gateway/llm/encoder.py` has the same head in NumPy.
"""

from pathlib import Path

import gguf
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from gateway.llm import convert_encoder
from gateway.llm.shape import ENCODER_HEADS, ENCODER_MLP_WIDTH, ENCODER_NORM_EPSILON
from gateway.llm.shape import ENCODER_WIDTH as WIDTH

from .batches import Inputs


class EncoderHead(nn.Module):
    """Labels a unit by its token's state, the sentence's mean, and its own row of the table."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.token = nn.Linear(WIDTH, WIDTH)
        self.sentence = nn.Linear(WIDTH, WIDTH)
        self.unit = nn.Linear(WIDTH, WIDTH)
        self.exit = nn.Linear(WIDTH, labels)

    def forward(self, states: Tensor, places: Tensor, rows: Tensor) -> Tensor:
        states = functional.dropout(states, 0.1, self.training)
        own = states.gather(1, places[..., None].expand(-1, -1, WIDTH))
        mixed = self.token(own) + self.sentence(states.mean(1, keepdim=True)) + self.unit(rows)
        logits: Tensor = self.exit(functional.relu(mixed))
        return logits


class Encoder(nn.Module):
    """The base's first `layers`, the `rows` of its token table, and the head."""

    def __init__(self, base: Path, rows: list[int], labels: int, layers: int) -> None:
        super().__init__()
        weights = load_file(base / "model.safetensors")
        self.words = weights["embeddings.word_embeddings.weight"][rows].float()
        self.positions = torch.from_numpy(convert_encoder.base_positions(base))
        self.norm = nn.LayerNorm(WIDTH, ENCODER_NORM_EPSILON)
        self.norm.load_state_dict(
            {name: weights[f"embeddings.LayerNorm.{name}"] for name in ("weight", "bias")}
        )
        self.layers = nn.Sequential(*(_layer(base, index) for index in range(layers)))
        self.head = EncoderHead(labels)
        self._untuned = {
            f"layers.{name}": value.numpy().copy()
            for name, value in self.layers.state_dict().items()
            if value.ndim == 2
        }

    def forward(self, inputs: Inputs) -> Tensor:
        """Return the logits for each unit of a batch of sentences with as many tokens each."""
        embedded = self.words[inputs.tokens] + self.positions[: inputs.tokens.shape[1]]
        states = self.layers(self.norm(embedded))
        logits: Tensor = self.head(states, inputs.places, self.words[inputs.own_tokens])
        return logits

    def packed(self) -> dict[str, Tensor]:
        """Return the weights as they are shipped: the layers' matrices as quantized changes."""
        packed = {}
        for name, value in self.state_dict().items():
            if name in self._untuned:
                change = value.numpy() - self._untuned[name]
                packed[name] = torch.from_numpy(gguf.quantize(change, convert_encoder.CHANGE))
            else:
                packed[name] = value.half().contiguous()
        return packed

    def unpacked(self, packed: dict[str, Tensor]) -> dict[str, Tensor]:
        restored = {
            name: torch.from_numpy(convert_encoder.restored(packed[name].numpy(), before))
            for name, before in self._untuned.items()
            if name in packed
        }
        return packed | restored


def _layer(base: Path, index: int) -> nn.Module:
    layer = nn.TransformerEncoderLayer(
        WIDTH, ENCODER_HEADS, ENCODER_MLP_WIDTH, 0.0, "gelu", ENCODER_NORM_EPSILON, batch_first=True
    )
    weights = convert_encoder.base_layer(base, index)
    layer.load_state_dict({name: torch.from_numpy(value) for name, value in weights.items()})
    return layer
