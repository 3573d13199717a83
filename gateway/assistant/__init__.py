"""One turn of a conversation, from a sentence or a tool call to its answer."""

from .assistant import Assistant

__all__ = ["Assistant"]
