"""The language model: its worker process, its decoding, and the store that builds it."""
