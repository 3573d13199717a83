"""Finds the parts of a rule in writing that has no spaces, such as Chinese."""
