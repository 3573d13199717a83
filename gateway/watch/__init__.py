"""Watches the home: raises alerts, pushes messages to the owner, and records the history."""
