"""The tuned language model: its worker process, its decoding, and its conversion."""
