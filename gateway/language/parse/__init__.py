"""From a sentence to frames by exact patterns, and checks on the frames that a model gives."""
