"""Sums and conversions, computed from the words: terms, then an expression, then a reply."""
