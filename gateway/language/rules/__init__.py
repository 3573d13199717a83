"""Reads a sentence that makes a rule: its triggers, conditions, steps and ending."""
