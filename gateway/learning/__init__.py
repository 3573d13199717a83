"""Traces of turns, and what is learnt from the ones that went wrong."""
