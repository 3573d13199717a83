"""The part of SmolLM2-135M that Hearth runs, shared by the trainer and the converter."""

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
MAX_TOKENS = 128
LABELS = "labels.json"
"""The file in a built model that names its labels."""
