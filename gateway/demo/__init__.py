"""A simulated home and a private broker, for `hearth demo`, `hearth bench` and the tests."""
