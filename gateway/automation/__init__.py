"""Runs what was planned: jobs when they are due, and rules when their devices change."""
