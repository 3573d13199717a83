"""Benchmarks. `docs/figures.md` says how to run each, and what it showed."""
