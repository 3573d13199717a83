"""Microphones in other rooms. A protocol's library is imported only if a satellite uses it."""
