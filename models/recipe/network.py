"""The trainer's copy of the network: the base's first layers with LoRA, and the head.

`gateway/llm/head.py` is the same head in NumPy.
"""

from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from gateway.llm.shape import HEAD_SIZE, HEADS, KV_HEADS, NORM_EPSILON, ROPE_BASE, WIDTH

from .batches import Inputs

RANK = 16
HEAD_WIDTH = 256
FUSED = {
    "qkv": ("self_attn.q_proj", "self_attn.k_proj", "self_attn.v_proj"),
    "out": ("self_attn.o_proj",),
    "gate_up": ("mlp.gate_proj", "mlp.up_proj"),
    "down": ("mlp.down_proj",),
}


class Adapted(nn.Module):
    """A frozen matrix plus a trained one of low rank."""

    def __init__(self, weight: Tensor) -> None:
        super().__init__()
        self.weight = weight
        self.a = nn.Parameter(torch.randn(RANK, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.b = nn.Parameter(torch.zeros(weight.shape[0], RANK))

    def forward(self, x: Tensor) -> Tensor:
        x = x.to(self.weight.dtype)
        low = functional.linear(x, self.a.to(x.dtype))
        return torch.addmm(functional.linear(x, self.weight), low, self.b.to(x.dtype).T)


class Layer(nn.Module):
    """One layer of the base model, with each of its matrices adapted."""

    def __init__(self, base: dict[str, Tensor], index: int, dtype: torch.dtype) -> None:
        super().__init__()

        def weight(name: str) -> Tensor:
            return base[f"model.layers.{index}.{name}.weight"]

        self.qkv, self.out, self.gate_up, self.down = (
            Adapted(torch.cat([weight(name) for name in names]).to(dtype))
            for names in FUSED.values()
        )
        self.before_attention = weight("input_layernorm").float()
        self.before_mlp = weight("post_attention_layernorm").float()

    def forward(self, x: Tensor, rotation: Tensor) -> Tensor:
        length = rotation.shape[0]
        qkv = self.qkv(_norm(x) * self.before_attention).float()
        qk, v = qkv.view(-1, length, HEADS + 2 * KV_HEADS, HEAD_SIZE).split(HEADS + KV_HEADS, 2)
        turned = torch.complex(*qk.chunk(2, -1)) * rotation
        q, k = torch.view_as_real(turned).flatten(-2).transpose(1, 2).split(HEADS, 1)
        attended = functional.scaled_dot_product_attention(
            q, k, v.transpose(1, 2), is_causal=True, enable_gqa=True
        )
        x = x + self.out(attended.transpose(1, 2).reshape(-1, WIDTH))
        gate, up = self.gate_up(_norm(x) * self.before_mlp).chunk(2, -1)
        result: Tensor = x + self.down(functional.silu(gate) * up)
        return result


class Head(nn.Module):
    """Labels each token. It reads backwards, since the base lets a word see only earlier ones."""

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.entry = nn.Linear(WIDTH, HEAD_WIDTH)
        self.back = nn.GRU(HEAD_WIDTH, HEAD_WIDTH, batch_first=True)
        self.mix = nn.Linear(3 * HEAD_WIDTH, HEAD_WIDTH)
        self.exit = nn.Linear(HEAD_WIDTH, labels)

    def forward(self, states: Tensor) -> Tensor:
        x = torch.tanh(self.entry(functional.dropout(states, 0.1, self.training)))
        later = self.back(x.flip(1))[0].flip(1)
        mixed = self.mix(torch.cat([x, later, x[:, -1:].expand_as(x)], -1))
        logits: Tensor = self.exit(functional.relu(mixed))
        return logits


class Network(nn.Module):
    """The base model's embedding and first layers, and the head that labels each token."""

    def __init__(self, base_file: Path, labels: int, dtype: torch.dtype, layers: int) -> None:
        super().__init__()
        base = load_file(base_file)
        self.embedding = base["model.embed_tokens.weight"].float()
        self.layers = nn.ModuleList(Layer(base, index, dtype) for index in range(layers))
        self.head = Head(labels)

    def forward(self, inputs: Inputs) -> Tensor:
        """Return the logits for each word of a batch of sentences with as many tokens each."""
        tokens = inputs.tokens
        steps = ROPE_BASE ** -(torch.arange(0, HEAD_SIZE, 2) / HEAD_SIZE)
        angles = torch.outer(torch.arange(tokens.shape[1]).float(), steps)[:, None]
        rotation = torch.polar(torch.ones_like(angles), angles)
        x = self.embedding[tokens.flatten()]
        for layer in self.layers:
            x = layer(x, rotation)
        logits: Tensor = self.head(_norm(x).view(*tokens.shape, WIDTH))
        return logits.gather(1, inputs.places[..., None].expand(-1, -1, logits.shape[-1]))

    def packed(self) -> dict[str, Tensor]:
        """Return the weights as they are shipped."""
        return {name: value.half().contiguous() for name, value in self.state_dict().items()}

    def unpacked(self, packed: dict[str, Tensor]) -> dict[str, Tensor]:
        return packed


def _norm(x: Tensor) -> Tensor:
    return functional.rms_norm(x, (WIDTH,), eps=NORM_EPSILON)
