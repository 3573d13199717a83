"""Microphones and speakers: the conversation at each one, and what they share."""
