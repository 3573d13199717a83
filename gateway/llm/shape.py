"""The parts of the two bases that Hearth runs, shared by the trainer and the converter."""

from collections.abc import Sized

from gateway.errors import HearthError

# SmolLM2-135M
LAYERS = 20  # The first release's, of the base's 30. An adapter's own weights tell how many it has.
WIDTH = 576
MLP_WIDTH = 1536
HEADS = 9
KV_HEADS = 3
HEAD_SIZE = WIDTH // HEADS
ROPE_BASE = 100_000.0
NORM_EPSILON = 1e-5
START_TOKEN = 1
END_TOKEN = 2

ENCODER_WIDTH = 384
ENCODER_MLP_WIDTH = 1536
ENCODER_HEADS = 12
ENCODER_NORM_EPSILON = 1e-12

MAX_TOKENS = 128
HEAD = "head.npz"
LABELS = "labels.json"
"""The file in a built model that names its labels."""


def check_length(tokens: Sized) -> None:
    if len(tokens) > MAX_TOKENS:
        raise HearthError(f"over the model's limit of {MAX_TOKENS} tokens")
