"""The part of SmolLM2-135M that Hearth runs, shared by the trainer and the converter."""

LAYERS = 20  # of the base's 30
WIDTH = 576
MLP_WIDTH = 1536
HEADS = 9
KV_HEADS = 3
HEAD_SIZE = WIDTH // HEADS
ROPE_BASE = 100_000.0
NORM_EPSILON = 1e-5
START_TOKEN = 1
END_TOKEN = 2
MAX_TOKENS = 128
